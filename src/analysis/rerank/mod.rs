//! Reranking candidate replies toward a target amount of entrainment (Kanezaki et al.).

mod bleu;
pub mod evaluation;
mod paper;

use std::fmt;
use std::str::FromStr;

use entrain_core::choice::name_of;
use entrain_core::dialogue::{self, Turn};
use entrain_core::error::{Quantity, Result, Setting};
use entrain_core::notice::{Message, Notice};
use entrain_core::signature::{Key, Signature};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::measure::{Measure, Reason};

/// For `sim_vec`, one minus the similarity stands in for the LID.
pub const MEASURES: [Measure; 3] = [Measure::LidWmd, Measure::LidBert, Measure::SimVec];

/// What a user gives: candidates or whole cases, and what they lack. Blank is absent.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub context: String,
    pub candidates: String,
    pub speaker: String,
    pub reference: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub text: String,
    pub logprob: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// A string or a number, as it was given.
    pub id: Value,
    pub context: Vec<Turn>,
    pub speaker: Option<String>,
    /// What was really said next.
    pub reference: Option<String>,
    pub candidates: Vec<Candidate>,
    /// From reading it.
    pub notices: Vec<Message>,
}

impl Case {
    /// The context, then the candidates, then the real reply.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let replies = self.candidates.iter().map(|candidate| &candidate.text).chain(&self.reference);
        self.context.iter().map(|turn| &turn.text).chain(replies).map(String::as_str)
    }

    /// `None` is a new speaker.
    pub fn responder(&self) -> Option<&str> {
        self.speaker.as_deref().or_else(|| dialogue::responder(&self.context))
    }
}

/// The LID that a reply should have.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "Value")]
pub enum Target {
    Predicted,
    Median,
    Oracle,
    Closest,
    Number(f64),
}

impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let named = [Target::Predicted, Target::Median, Target::Oracle, Target::Closest];
        let number = || text.trim().parse().ok().filter(|lid| (0.0..=2.0).contains(lid)).map(Target::Number);
        let found =
            named.into_iter().find(|target| target.to_string().eq_ignore_ascii_case(text.trim())).or_else(number);
        found.ok_or_else(|| {
            format!("the target '{text}' is not predicted, median, oracle, closest or a number from 0 to 2")
        })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Target::Predicted => f.write_str("predicted"),
            Target::Median => f.write_str("median"),
            Target::Oracle => f.write_str("oracle"),
            Target::Closest => f.write_str("closest"),
            Target::Number(lid) => lid.fmt(f),
        }
    }
}

impl TryFrom<Value> for Target {
    type Error = String;

    fn try_from(value: Value) -> std::result::Result<Self, String> {
        value.as_str().map_or_else(|| value.to_string().parse(), str::parse)
    }
}

impl From<Target> for String {
    fn from(target: Target) -> Self {
        target.to_string()
    }
}

/// Where a target's value came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TargetKind {
    Predicted,
    /// The median LID in the corpus that the pack's vectors were trained on.
    CorpusMedian,
    /// The median LID of the context's own turns.
    ContextMedian,
    Oracle,
    Closest,
    Number,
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
    pub measure: Measure,
    /// `None` is the predicted LID, or the median where no predictor belongs to the models.
    pub target: Option<Target>,
    pub beta: f64,
    pub blend: Blend,
}

impl Default for Options {
    fn default() -> Self {
        Options { measure: Measure::LidWmd, target: None, beta: 1.0, blend: Blend::Paper }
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
        Ok(())
    }

    pub fn wants_predictor(&self) -> bool {
        self.measure != Measure::SimVec && self.target.is_none_or(|target| target == Target::Predicted)
    }

    /// Whether to refuse rather than fall back on the median.
    pub fn needs_predictor(&self) -> bool {
        self.wants_predictor() && self.target.is_some()
    }
}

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

/// A case's id, without the quotes of a JSON string.
pub fn id_text(id: &Value) -> String {
    id.as_str().map_or_else(|| id.to_string(), str::to_owned)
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
        let chosen = self.target(options);
        let (target, target_kind, if_unknown) = match chosen {
            Target::Predicted => (self.predicted, TargetKind::Predicted, Some(Notice::NoPrediction)),
            Target::Median => (self.median, self.median_kind, Some(Notice::NoMedian)),
            Target::Oracle => (self.reference_lid, TargetKind::Oracle, Some(Notice::NoOracle)),
            Target::Closest => (Some(0.0), TargetKind::Closest, None),
            Target::Number(lid) => (Some(lid), TargetKind::Number, None),
        };
        let mut notices = Vec::new();
        notices.extend((options.wants_predictor() && self.predictor.is_none()).then_some(Notice::NoPredictor));
        notices.extend(if_unknown.filter(|_| target.is_none()));
        let ranking = paper::rank(self.entries.clone(), target, options, &mut notices);

        let target_name = if target_kind == TargetKind::Number { chosen.to_string() } else { name_of(target_kind) };
        let mut signature = self
            .signature
            .with(Key::Measure, options.measure)
            .with(Key::Target, target_name)
            .with(Key::Beta, options.beta)
            .with(Key::Blend, name_of(options.blend));
        if let Some(label) = &self.predictor
            && chosen == Target::Predicted
        {
            signature = signature.with(Key::Predictor, label);
        }
        let notices = self.notices.iter().cloned().chain(notices.iter().map(Message::from)).collect();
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
}
