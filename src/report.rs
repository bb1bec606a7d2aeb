//! Results as plain data. The field names are public: they are the JSON that users get.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::dialogue::{Dialogue, Turn};
use crate::language::{Language, Wording};
use crate::measure::{Measure, Reason};
use crate::stats;

/// The layout in which a transcript came.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Typed,
    Lines,
    Csv,
    Tsv,
    Json,
    Convai2,
}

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
}

/// The share of a turn's words or tokens that each model knows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vectors: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<f64>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnRow {
    pub dialogue: String,
    /// From 1.
    pub turn: usize,
    pub speaker: String,
    pub text: String,
    #[serde(flatten)]
    pub scores: BTreeMap<Measure, Option<f64>>,
    pub reasons: BTreeMap<Measure, Reason>,
    /// The partner turn that gave each best-match score.
    pub matches: BTreeMap<Measure, usize>,
    pub coverage: Coverage,
    pub flags: Vec<Flag>,
    pub signature: String,
}

impl TurnRow {
    /// With no scores yet. `index` is from 0.
    pub fn new(dialogue: &Dialogue, index: usize, signature: &str) -> Self {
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

    /// Whether this score rests on less than half of the turn.
    pub fn is_doubtful(&self, measure: Measure) -> bool {
        let coverage = if measure.needs_bert() {
            self.coverage.model
        } else {
            self.coverage.vectors.filter(|_| measure.needs_vectors())
        };
        matches!(self.scores.get(&measure), Some(Some(_))) && coverage.is_some_and(|share| share < 0.5)
    }

    /// Adds the scores of other measures for the same turn.
    pub fn merge(&mut self, other: TurnRow) {
        self.scores.extend(other.scores);
        self.reasons.extend(other.reasons);
        self.matches.extend(other.matches);
        self.coverage.vectors = other.coverage.vectors.or(self.coverage.vectors);
        self.coverage.model = other.coverage.model.or(self.coverage.model);
        self.flags.extend(other.flags);
        self.flags.sort();
        self.flags.dedup();
        self.signature = crate::signature::join([&self.signature, &other.signature]);
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SpeakerRow {
    pub dialogue: String,
    pub speaker: String,
    pub turns: usize,
    /// The mean of the speaker's turns, or the measure's own value for a whole dialogue.
    #[serde(flatten)]
    pub means: BTreeMap<Measure, Option<f64>>,
    /// How many turns each value leaves out.
    pub unscored: BTreeMap<Measure, usize>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub details: BTreeMap<Measure, Value>,
    pub signature: String,
}

impl SpeakerRow {
    /// Adds the values of other measures for the same speaker.
    pub fn merge(&mut self, other: SpeakerRow) {
        self.means.extend(other.means);
        self.unscored.extend(other.unscored);
        self.details.extend(other.details);
        self.signature = crate::signature::join([&self.signature, &other.signature]);
    }

    /// The details that are single numbers, named `MEASURE_DETAIL`.
    pub fn figures(&self) -> impl Iterator<Item = (String, Option<f64>)> {
        self.details.iter().flat_map(|(measure, details)| {
            let numbers =
                details.as_object().into_iter().flatten().filter(|(_, value)| value.is_number() || value.is_null());
            numbers.map(move |(name, value)| (format!("{measure}_{name}"), value.as_f64()))
        })
    }
}

/// One dialogue's results.
pub struct Report {
    pub turns: Vec<TurnRow>,
    pub speakers: Vec<SpeakerRow>,
}

/// Cells as they are to be shown.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(header: &[Wording], language: Language, rows: impl Iterator<Item = Vec<String>>) -> Self {
        Table { header: header.iter().map(|name| name.get(language).to_owned()).collect(), rows: rows.collect() }
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// How a word-count measure got a turn's score.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    pub turns: Vec<MarkedTurn>,
    pub table: Table,
    pub caption: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MarkedTurn {
    /// From 0.
    pub turn: usize,
    /// Together they are its text.
    pub pieces: Vec<Piece>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    /// A label, and the speaker whose colour it takes.
    pub mark: Option<(String, usize)>,
}

/// A word or token, by its bytes in the original text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub range: Range<usize>,
    pub known: bool,
}

/// How WMD moves the words of a turn onto those of a partner turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WordFlows {
    pub turn: Vec<Span>,
    pub partner: Vec<Span>,
    pub flows: Vec<WordFlow>,
    pub distance: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WordFlow {
    pub from: usize,
    pub to: usize,
    pub mass: f64,
    pub cost: f64,
}

/// The cosines behind a BERTScore, special tokens first and last.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TokenCosines {
    pub turn: Vec<String>,
    pub partner: Vec<String>,
    /// A row for each token of the turn.
    pub cosines: Vec<Vec<f32>>,
    pub precision: f64,
    pub recall: f64,
    pub f1: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Neighbours {
    /// The word as the vectors spell it.
    pub word: String,
    pub lists: Vec<NeighbourList>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NeighbourList {
    pub half: crate::settings::Half,
    /// Words with their cosines, nearest first.
    pub words: Vec<(String, f32)>,
}
