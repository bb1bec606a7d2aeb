//! How to rank.

use entrain_core::error::{Quantity, Result, Setting};
use serde::{Deserialize, Serialize};

use super::{Register, Target, Weights};
use crate::measure::Measure;

/// For `sim_vec`, one minus the similarity stands in for the LID.
pub const MEASURES: [Measure; 3] = [Measure::LidWmd, Measure::LidBert, Measure::SimVec];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Kanezaki's blend of likelihood and nearness to a target LID
    // A stored ranking that names no method was made by this one.
    #[default]
    Paper,
    /// By topic, new content, style and shared words
    Balanced,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Blend {
    /// Kanezaki's formula, made for long lists.
    #[default]
    Paper,
    /// Gives no candidate 0, so it suits lists of a few.
    Smooth,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// `None` leaves the choice to [`Options::method_for`].
    pub method: Option<Method>,
    pub weights: Weights,
    /// `None` is the partner's style.
    pub register: Option<Register>,
    pub measure: Measure,
    /// `None` is the predicted LID, or the median where no predictor belongs to the models.
    pub target: Option<Target>,
    pub beta: f64,
    pub blend: Blend,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            method: None,
            weights: Weights::default(),
            register: None,
            measure: Measure::LidWmd,
            target: None,
            beta: 1.0,
            blend: Blend::Paper,
        }
    }
}

impl Options {
    pub fn check(&self) -> Result<()> {
        if !MEASURES.contains(&self.measure) {
            return Err(Setting::RerankMeasure.into());
        }
        if !(0.0..=1e6).contains(&self.beta) {
            return Err(Setting::Range { quantity: Quantity::Beta, low: 0.0, high: 1e6 }.into());
        }
        self.weights.check()
    }

    /// The paper's method leaves sense to the likelihoods, so a list without any gets the balanced one.
    pub fn method_for(&self, has_likelihoods: bool) -> Method {
        match self.method {
            Some(method) => method,
            None if has_likelihoods => Method::Paper,
            None => Method::Balanced,
        }
    }

    pub fn wants_predictor(&self) -> bool {
        self.measure != Measure::SimVec && self.target.is_none_or(|target| target == Target::Predicted)
    }

    /// Whether to refuse rather than fall back on the median.
    pub fn needs_predictor(&self) -> bool {
        self.wants_predictor() && self.target.is_some()
    }
}
