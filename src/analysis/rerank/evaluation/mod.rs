//! How the replies that each system chose compare with the real ones (Kanezaki's table) and with the known best.

mod figures;
mod prediction;

use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_core::signature::Signature;
use serde::{Deserialize, Serialize};

pub use figures::{Choice, Comparison, Figures, Metric};
pub use prediction::{Prediction, TargetErrors};

use super::{Target, TargetKind};
use crate::measure::Measure;

/// An engine that evaluates must have both in its settings.
pub const EVALUATED: [Measure; 2] = [Measure::LidWmd, Measure::LidBert];
pub const SEED: u64 = 1;
pub const SWEPT_BETAS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// The system that takes the most likely reply, or the first of a list with no scores.
pub const LIKELIHOOD: &str = "likelihood";
pub const BALANCED: &str = "balanced";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SystemRow {
    /// `likelihood`, `balanced`, or the measure by which the paper's method reranked.
    pub system: String,
    pub target_kind: Option<TargetKind>,
    pub beta: Option<f64>,
    #[serde(flatten)]
    pub figures: Figures,
    /// For a predicted target.
    pub prediction: Option<Prediction>,
    pub language: Language,
    pub signature: Signature,
}

impl SystemRow {
    pub fn measure(&self) -> Option<Measure> {
        self.system.parse().ok()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    /// The most likely reply's comes first, and the balanced method's last.
    pub rows: Vec<SystemRow>,
    /// Whether any candidate came with a score.
    pub has_likelihoods: bool,
    pub notices: Vec<Message>,
}

impl Evaluation {
    /// Those that some row has a value for.
    pub fn metrics(&self) -> Vec<Metric> {
        let mut metrics = Vec::new();
        for metric in Metric::OF_BEST.into_iter().chain(Metric::ALL) {
            if self.rows.iter().any(|row| row.figures.value(metric).is_some()) {
                metrics.push(metric);
            }
        }
        metrics
    }

    /// The rows worth showing to a reader: lists with no scores have no most likely reply.
    pub fn for_reading(mut self) -> Self {
        if !self.has_likelihoods {
            self.rows.retain(|row| row.system != LIKELIHOOD);
        }
        self
    }
}

/// The predicted, constant and oracle targets, each at every swept β.
pub fn sweep() -> Vec<(Option<Target>, f64)> {
    let mut trials = Vec::new();
    for target in [None, Some(Target::Median), Some(Target::Oracle)] {
        for beta in SWEPT_BETAS {
            trials.push((target, beta));
        }
    }
    trials
}
