//! A measured case, and its ranking.

use std::collections::HashSet;

use entrain_core::choice::name_of;
use entrain_core::dialogue::Turn;
use entrain_core::locale::Locale;
use entrain_core::notice::{Message, Notice, messages};
use entrain_core::say;
use entrain_core::signature::{Key, Signature};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::balanced::{self, Assessed};
use super::likelihood::{Scale, descending};
use super::{Grade, Method, Options, Remark, StyleGap, Target, TargetKind, Terms, paper};
use crate::measure::{Measure, Reason};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Its place in the input, from 0.
    pub index: usize,
    /// Its place in the ranking, from 1. A stored winner may have 0.
    #[serde(default)]
    pub rank: usize,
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
    /// This and the rest are the balanced method's.
    pub terms: Option<Terms>,
    pub grade: Option<Grade>,
    #[serde(default)]
    pub remarks: Vec<Remark>,
    /// Where its style is wrong.
    pub style_gap: Option<StyleGap>,
    /// The partner's words that it takes up.
    #[serde(default)]
    pub shared_words: Vec<String>,
}

impl Entry {
    /// The ids of its remarks' wordings, in this crate's catalog. A wrong style is named by its dimension.
    pub fn remark_keys(&self) -> Vec<String> {
        let key = |remark: &Remark| match &self.style_gap {
            Some(gap) if *remark == Remark::OtherStyle => gap.key(),
            _ => format!("balanced-remark-{}", remark.id()),
        };
        self.remarks.iter().map(key).collect()
    }

    pub fn remarks_in(&self, locale: Locale) -> Vec<String> {
        self.remark_keys().iter().map(|key| say!(locale, key)).collect()
    }
}

/// A case with its LIDs: all that ranking needs, so that the page can rank again without the engine.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    pub id: Value,
    pub speaker: Option<String>,
    pub context: Vec<Turn>,
    /// In input order, and not yet ranked.
    pub entries: Vec<Entry>,
    pub scores_in_bits: bool,
    pub reference_lid: Option<f64>,
    pub predicted: Option<f64>,
    /// The label of the predictor that belongs to the models, if one does.
    pub predictor: Option<String>,
    pub median: Option<f64>,
    pub median_kind: TargetKind,
    /// What the balanced method needs, if it was asked for.
    pub assessed: Option<Assessed>,
    pub notices: Vec<Message>,
    pub signature: Signature,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reranked {
    pub id: Value,
    pub speaker: Option<String>,
    /// The number that the reply would have in its dialogue. A stored ranking may lack it.
    pub turn: Option<usize>,
    #[serde(default)]
    pub method: Method,
    pub target: Option<f64>,
    pub target_kind: TargetKind,
    pub ranking: Vec<Entry>,
    /// Whether the balanced method found no reply better than poor.
    #[serde(default)]
    pub all_poor: bool,
    pub notices: Vec<Message>,
    pub signature: Signature,
}

impl Reranked {
    /// All that is kept of a ranking once the candidate with this index is accepted.
    pub fn keeping(&self, index: usize) -> Reranked {
        let mut kept = Reranked { notices: Vec::new(), ..self.clone() };
        kept.ranking.retain(|entry| entry.index == index);
        kept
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

    pub fn has_likelihoods(&self) -> bool {
        self.entries.iter().any(|entry| entry.logprob.is_some())
    }

    /// The candidates' indices, the likeliest first.
    pub fn likelihood_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.entries.len()).collect();
        order.sort_by(|&a, &b| descending(self.entries[a].logprob, self.entries[b].logprob));
        order
    }

    pub fn rank(&self, options: &Options) -> Reranked {
        let method = match (options.method, &self.assessed) {
            (None, None) => Method::Paper,
            _ => options.method_for(self.has_likelihoods()),
        };
        let (target, target_kind) = self.target_value(self.target(options));
        let mut own_notices = Vec::new();
        // The target is reported under either method.
        if options.wants_predictor() && self.predictor.is_none() {
            own_notices.push(Notice::NoPredictor);
        }
        let scale = Scale::of(&self.entries, self.scores_in_bits);
        let (mut ranking, signature) = match method {
            Method::Paper => {
                own_notices.extend(self.missing_target(options));
                (
                    paper::rank(self.entries.clone(), scale, target, options, &mut own_notices),
                    self.paper_signature(options),
                )
            }
            Method::Balanced => {
                let ranking =
                    balanced::rank(self.entries.clone(), scale, self.assessed.as_ref(), options, &mut own_notices);
                (ranking, self.balanced_signature(options))
            }
        };
        for (entry, rank) in ranking.iter_mut().zip(1..) {
            entry.rank = rank;
        }
        let mut notices = self.notices.clone();
        notices.extend(messages(&own_notices));
        Reranked {
            id: self.id.clone(),
            speaker: self.speaker.clone(),
            turn: Some(self.context.len() + 1),
            method,
            target,
            target_kind,
            ranking,
            all_poor: own_notices.contains(&Notice::AllPoor),
            notices,
            signature,
        }
    }

    fn paper_signature(&self, options: &Options) -> Signature {
        self.target_signature(options).with(Key::Beta, options.beta).with(Key::Blend, name_of(options.blend))
    }

    /// The LIDs and the target are reported under this method too, although it does not rank by them.
    fn balanced_signature(&self, options: &Options) -> Signature {
        let register = options.register.map_or_else(|| "partner".to_owned(), name_of);
        let signature =
            self.target_signature(options).with(Key::Weights, options.weights).with(Key::Register, register);
        match &self.assessed {
            Some(assessed) => signature.merged(&assessed.signature),
            None => signature,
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

    fn missing_target(&self, options: &Options) -> Option<Notice> {
        match self.target(options) {
            Target::Predicted if self.predicted.is_none() => Some(Notice::NoPrediction),
            Target::Median if self.median.is_none() => Some(Notice::NoMedian),
            Target::Oracle if self.reference_lid.is_none() => Some(Notice::NoOracle),
            _ => None,
        }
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
