//! Results as plain data. The field names are public: they are the JSON that users get.

mod by_chance;
mod details;
mod explanation;
pub mod own_columns;
mod style;
mod table;
mod trial;

use std::collections::{BTreeMap, HashMap};

use entrain_core::model_kind::ModelKind;
use entrain_core::signature::Signature;

pub use details::{Details, LexiconEntry};
pub use explanation::*;
use serde::{Deserialize, Serialize};
pub use style::{StyleMark, StyleOfTurn, StyleValues};
pub use table::{Table, estimate, number, p_text, percent};
pub use trial::{Timed, Trial};

use crate::chance::lags::Lags;
use crate::chance::{Level, Test};
use crate::columns;
use crate::measure::{Measure, Reason};
use entrain_core::dialogue::{Columns, Dialogue, Turn};
use entrain_core::stats;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    /// The turn was longer than the BERT model's limit, and its start was kept.
    Truncated,
    /// The joined partner turns were longer than the limit, and their end was kept.
    ContextTruncated,
    /// A model knows less than half of the turn.
    LowCoverage,
    EqualWeights,
    /// The turn, or the partner so far, gave too little to judge a style by.
    LittleStyle,
}

/// The share of a turn's words or tokens that each model knows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vectors: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<f64>,
}

impl Coverage {
    fn merge(&mut self, other: Coverage) {
        *self = Coverage { vectors: other.vectors.or(self.vectors), model: other.model.or(self.model) };
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnRow {
    pub dialogue: String,
    /// From 1.
    pub turn: usize,
    pub speaker: String,
    pub text: String,
    #[serde(flatten, with = "by_chance")]
    pub chance: BTreeMap<Measure, Option<Level>>,
    #[serde(flatten, deserialize_with = "by_chance::others")]
    pub scores: BTreeMap<Measure, Option<f64>>,
    pub reasons: BTreeMap<Measure, Reason>,
    /// The partner turn that gave each best-match score.
    pub matches: BTreeMap<Measure, usize>,
    pub coverage: Coverage,
    pub flags: Vec<Flag>,
    /// With `sim_style`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub style: Option<StyleOfTurn>,
    pub words: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<String>,
    /// The mean of this turn's ratings, or else of its speaker's or its dialogue's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base: Option<f64>,
    /// The user's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "own_columns")]
    pub columns: Columns,
    pub signature: Signature,
}

impl TurnRow {
    /// With no scores yet. `index` is from 0.
    pub fn new(dialogue: &Dialogue, index: usize, signature: &Signature) -> Self {
        let Turn { speaker, text, .. } = dialogue.turns[index].clone();
        TurnRow {
            dialogue: dialogue.id.clone(),
            turn: index + 1,
            speaker,
            text,
            signature: signature.to_owned(),
            ..TurnRow::default()
        }
    }

    pub fn set(&mut self, measure: Measure, outcome: Result<f64, Reason>) {
        self.scores.insert(measure, outcome.ok().map(stats::rounded));
        self.reasons.extend(outcome.err().map(|reason| (measure, reason)));
    }

    /// Whether this score rests on less than half of the turn, or on too little text.
    pub fn is_doubtful(&self, measure: Measure) -> bool {
        if measure == Measure::SimStyle {
            return self.flags.contains(&Flag::LittleStyle);
        }
        let coverage = match measure.model() {
            Some(ModelKind::Bert) => self.coverage.model,
            Some(ModelKind::Vectors) => self.coverage.vectors,
            None => None,
        };
        matches!(self.scores.get(&measure), Some(Some(_))) && coverage.is_some_and(|share| share < 0.5)
    }

    /// Adds the scores of other measures for the same turn.
    pub fn merge(&mut self, other: TurnRow) {
        self.words = other.words;
        self.condition = other.condition;
        self.rating = other.rating;
        self.base = other.base;
        self.columns = other.columns;
        self.chance.extend(other.chance);
        self.scores.extend(other.scores);
        self.reasons.extend(other.reasons);
        self.matches.extend(other.matches);
        self.coverage.merge(other.coverage);
        if other.style.is_some() {
            self.style = other.style;
        }
        self.flags.extend(other.flags);
        self.flags.sort();
        self.flags.dedup();
        self.signature = self.signature.merged(&other.signature);
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SpeakerRow {
    pub dialogue: String,
    pub speaker: String,
    pub turns: usize,
    pub words: usize,
    /// The mean over the turns.
    pub coverage: Coverage,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    #[serde(flatten, with = "by_chance")]
    pub chance: BTreeMap<Measure, Option<Test>>,
    /// The mean of the speaker's turns, or the measure's own value for a whole dialogue.
    #[serde(flatten, deserialize_with = "by_chance::others")]
    pub means: BTreeMap<Measure, Option<f64>>,
    /// How many turns each value leaves out.
    pub unscored: BTreeMap<Measure, usize>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub details: BTreeMap<Measure, Details>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub lags: BTreeMap<Measure, Lags>,
    /// Too few dialogues have a partner's role and condition, so others stood in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unmatched_swap: bool,
    /// The user's own, where they have one value for the speaker.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "own_columns")]
    pub columns: Columns,
    pub signature: Signature,
}

impl SpeakerRow {
    /// Adds the values of other measures for the same speaker.
    pub fn merge(&mut self, other: SpeakerRow) {
        self.coverage.merge(other.coverage);
        self.chance.extend(other.chance);
        self.means.extend(other.means);
        self.unscored.extend(other.unscored);
        self.details.extend(other.details);
        self.lags.extend(other.lags);
        self.unmatched_swap |= other.unmatched_swap;
        self.signature = self.signature.merged(&other.signature);
    }

    /// The details that are single numbers, named `MEASURE_DETAIL`.
    pub fn figures(&self) -> impl Iterator<Item = (String, Option<f64>)> {
        self.details.iter().flat_map(|(measure, details)| {
            let numbers = details.figures.iter().filter(|(_, value)| value.is_number() || value.is_null());
            numbers.map(move |(name, value)| (format!("{measure}_{name}"), value.as_f64()))
        })
    }
}

/// One dialogue's results.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub turns: Vec<TurnRow>,
    pub speakers: Vec<SpeakerRow>,
}

impl Report {
    /// Takes the dialogue's condition, ratings, `base` and own columns, which can change without its scores changing.
    pub fn label(&mut self, dialogue: &Dialogue, condition_column: Option<&str>) {
        let conditions = columns::conditions(dialogue, condition_column);
        let ratings = dialogue.ratings_by_turn();
        let mut turns_by_speaker: HashMap<&str, Vec<usize>> = HashMap::new();
        for (position, (row, turn)) in self.turns.iter_mut().zip(&dialogue.turns).enumerate() {
            row.condition = conditions[position].map(str::to_owned);
            row.rating = ratings[position];
            row.base = turn.base;
            row.columns = own_columns::of_turn(dialogue, position);
            turns_by_speaker.entry(&turn.speaker).or_default().push(position);
        }
        for row in &mut self.speakers {
            let Some(turns) = turns_by_speaker.get(row.speaker.as_str()) else { continue };
            let own_conditions: Vec<Option<&str>> = turns.iter().map(|&turn| conditions[turn]).collect();
            let own_ratings: Vec<f64> = turns.iter().filter_map(|&turn| ratings[turn]).collect();
            row.condition = columns::only_value(&own_conditions).map(str::to_owned);
            row.rating = stats::mean(&own_ratings).map(stats::rounded);
            row.columns = own_columns::in_common(turns.iter().map(|&turn| &self.turns[turn].columns));
        }
    }
}
