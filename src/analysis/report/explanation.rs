//! What lies behind a score, for the page to draw.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Table;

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

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WordMap {
    pub words: Vec<String>,
    /// Unknown, or beyond the most that are drawn.
    pub left_out: Vec<String>,
    pub layouts: Vec<Layout>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub half: entrain_core::half::Half,
    pub points: Vec<[f64; 2]>,
    /// Of each word with the first.
    pub cosines: Vec<f64>,
}
