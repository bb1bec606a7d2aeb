//! Lists of candidate replies, as people and generators write them.

mod fairseq;
mod generated;
mod moses;
mod plain;
mod python;

pub use generated::candidate;

use entrain_analysis::rerank::Candidate;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use super::json;

/// The candidates for one context. Only some formats have the other fields.
#[derive(Debug, Default)]
pub struct List {
    pub id: Option<String>,
    pub context: Option<Vec<Turn>>,
    pub reference: Option<String>,
    pub candidates: Vec<Candidate>,
    pub notices: Vec<Notice>,
}

/// One list or more, in the order of their ids where those are numbers. `text` must be `lines::cleaned`.
pub fn read(text: &str) -> Result<Vec<List>> {
    if json::is_json(text) || python::is_literal(text) {
        generated::read(&python::to_json(text))
    } else if fairseq::is_log(text) {
        fairseq::read(text)
    } else if moses::is_nbest(text) {
        moses::read(text)
    } else {
        let mut notices = Vec::new();
        Ok(vec![List { candidates: plain::read(text, &mut notices)?, notices, ..List::default() }])
    }
}

/// Joins SentencePiece and BPE pieces, and drops the special tokens that decoders leave in.
fn detokenised(text: &str) -> String {
    let specials = ["<pad>", "<s>", "</s>", "<|endoftext|>", "<|im_end|>"];
    let text = specials.iter().fold(text.to_owned(), |text, special| text.replace(special, ""));
    if text.contains('▁') { text.replace(' ', "").replace('▁', " ") } else { text.replace("@@ ", "") }.trim().to_owned()
}

#[cfg(test)]
mod tests;
