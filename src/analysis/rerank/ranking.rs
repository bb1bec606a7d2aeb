//! A measured case, and its ranking.

use std::collections::HashSet;

use entrain_core::choice::name_of;
use entrain_core::dialogue::Turn;
use entrain_core::notice::{Message, Notice, messages};
use entrain_core::signature::{Key, Signature};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Options, Target, TargetKind, paper};
use crate::measure::{Measure, Reason};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Its place in the input, from 0.
    pub index: usize,
    pub text: String,
    pub lid: Option<f64>,
    pub score: Option<f64>,
    pub logprob: Option<f64>,
    pub likelihood_term: Option<f64>,
    pub entrainment_term: Option<f64>,
    /// Its place by likelihood alone, from 1.
    pub likelihood_rank: usize,
    /// The turn of the context that gave its LID, from 1.
    #[serde(rename = "match")]
    pub matched: Option<usize>,
    pub reason: Option<Reason>,
    /// It only says again what a recent partner turn said.
    pub echo: bool,
}

/// A case with its LIDs: all that ranking needs, so that the page can rank again without the engine.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    pub id: Value,
    pub speaker: Option<String>,
    pub context: Vec<Turn>,
    /// In input order, and not yet ranked.
    pub entries: Vec<Entry>,
    pub reference_lid: Option<f64>,
    pub predicted: Option<f64>,
    /// The label of the predictor that belongs to the models, if one does.
    pub predictor: Option<String>,
    pub median: Option<f64>,
    pub median_kind: TargetKind,
    pub notices: Vec<Message>,
    pub signature: Signature,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reranked {
    pub id: Value,
    pub speaker: Option<String>,
    pub target: Option<f64>,
    pub target_kind: TargetKind,
    pub ranking: Vec<Entry>,
    pub notices: Vec<Message>,
    pub signature: Signature,
}

impl Reranked {
    /// All that is kept of a ranking once its winner is accepted.
    pub fn winner(&self) -> Reranked {
        Reranked { ranking: self.ranking.iter().take(1).cloned().collect(), notices: Vec::new(), ..self.clone() }
    }
}

impl Measured {
    /// What the options' target comes to for this case.
    pub fn target(&self, options: &Options) -> Target {
        match options.target.unwrap_or(Target::Predicted) {
            // Reranking by style looks for the closest.
            Target::Predicted | Target::Median if options.measure == Measure::SimVec => Target::Closest,
            Target::Predicted if self.predictor.is_none() => Target::Median,
            other => other,
        }
    }

    pub fn rank(&self, options: &Options) -> Reranked {
        let (target, target_kind) = self.target_value(self.target(options));
        let mut own_notices = self.target_notices(options);
        let ranking = paper::rank(self.entries.clone(), target, options, &mut own_notices);
        let signature =
            self.target_signature(options).with(Key::Beta, options.beta).with(Key::Blend, name_of(options.blend));

        let mut notices = self.notices.clone();
        notices.extend(messages(&own_notices));
        Reranked {
            id: self.id.clone(),
            speaker: self.speaker.clone(),
            target,
            target_kind,
            ranking,
            notices,
            signature,
        }
    }

    fn target_value(&self, target: Target) -> (Option<f64>, TargetKind) {
        match target {
            Target::Predicted => (self.predicted, TargetKind::Predicted),
            Target::Median => (self.median, self.median_kind),
            Target::Oracle => (self.reference_lid, TargetKind::Oracle),
            Target::Closest => (Some(0.0), TargetKind::Closest),
            Target::Number(lid) => (Some(lid), TargetKind::Number),
        }
    }

    fn target_notices(&self, options: &Options) -> Vec<Notice> {
        let mut notices = Vec::new();
        if options.wants_predictor() && self.predictor.is_none() {
            notices.push(Notice::NoPredictor);
        }
        match self.target(options) {
            Target::Predicted if self.predicted.is_none() => notices.push(Notice::NoPrediction),
            Target::Median if self.median.is_none() => notices.push(Notice::NoMedian),
            Target::Oracle if self.reference_lid.is_none() => notices.push(Notice::NoOracle),
            _ => {}
        }
        notices
    }

    /// How the LIDs and the target were found.
    fn target_signature(&self, options: &Options) -> Signature {
        let target = self.target(options);
        let name = match target {
            Target::Median => name_of(self.median_kind),
            _ => target.to_string(),
        };
        let signature = self.signature.with(Key::Measure, options.measure).with(Key::Target, name);
        match &self.predictor {
            Some(label) if target == Target::Predicted => signature.with(Key::Predictor, label),
            _ => signature,
        }
    }
}

/// A notice, if some candidates repeat an earlier one.
pub(super) fn duplicates(entries: &[Entry]) -> Option<Notice> {
    let texts: HashSet<&str> = entries.iter().map(|entry| entry.text.as_str()).collect();
    let count = entries.len() - texts.len();
    if count > 0 { Some(Notice::Duplicates { count }) } else { None }
}
