//! Lists of candidate replies, as people and generators write them.

mod chatbot;
mod fairseq;
mod generated;
mod moses;
mod plain;
mod python;
mod tokens;

pub use generated::candidate;

use std::collections::BTreeSet;

use entrain_analysis::rerank::{Candidate, LeftOut};
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use super::json;
use tokens::detokenised;

/// The candidates for one context. Only some formats have the other fields.
#[derive(Debug, Default)]
pub struct List {
    pub id: Option<String>,
    pub context: Option<Vec<Turn>>,
    pub reference: Option<String>,
    pub candidates: Vec<Candidate>,
    /// Whether the scores are logarithms to base 2.
    pub scores_in_bits: bool,
    pub left_out: Vec<LeftOut>,
    pub notices: Vec<Notice>,
}

/// One list or more, in the order of their ids where those are numbers. `text` must be `lines::cleaned`.
/// In a plain list, the lines in `kept` are replies whatever they look like.
pub fn read(text: &str, kept: &BTreeSet<usize>) -> Result<Vec<List>> {
    if json::is_json(text) || python::is_literal(text) {
        generated::read(&python::to_json(text))
    } else if fairseq::is_log(text) {
        fairseq::read(text)
    } else if moses::is_nbest(text) {
        moses::read(text)
    } else {
        Ok(vec![plain::read(text, kept)?])
    }
}

#[cfg(test)]
mod tests;
