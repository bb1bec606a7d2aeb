//! Results as plain data. The field names are public: they are the JSON that users get.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use serde::{Deserialize, Serialize};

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
    /// Whether this score rests on less than half of the turn.
    pub fn is_doubtful(&self, measure: Measure) -> bool {
        let coverage = if measure.needs_bert() { self.coverage.model } else { self.coverage.vectors };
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

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct SpeakerRow {
    pub dialogue: String,
    pub speaker: String,
    pub turns: usize,
    #[serde(flatten)]
    pub means: BTreeMap<Measure, Option<f64>>,
    /// How many turns each mean leaves out.
    pub unscored: BTreeMap<Measure, usize>,
    pub signature: String,
}

/// Each speaker's means over the rows of one dialogue.
pub fn by_speaker(rows: &[TurnRow]) -> Vec<SpeakerRow> {
    let (mut groups, mut positions) = (Vec::<Vec<&TurnRow>>::new(), HashMap::new());
    for row in rows {
        let position = *positions.entry(&row.speaker).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(row);
    }
    let summarise = |group: Vec<&TurnRow>| {
        let (mut means, mut unscored) = (BTreeMap::new(), BTreeMap::new());
        for &measure in group[0].scores.keys() {
            let values: Vec<f64> = group.iter().filter_map(|row| *row.scores.get(&measure)?).collect();
            means.insert(measure, stats::mean(&values).map(stats::rounded));
            unscored.insert(measure, group.len() - values.len());
        }
        let TurnRow { dialogue, speaker, signature, .. } = group[0].clone();
        SpeakerRow { dialogue, speaker, turns: group.len(), means, unscored, signature }
    };
    groups.into_iter().map(summarise).collect()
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
