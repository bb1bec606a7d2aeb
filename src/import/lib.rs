//! Reading what users bring: transcripts, ratings, candidate lists and rerank cases.

mod archive;
mod cases;
mod cells;
mod collector;
mod columns;
mod companions;
mod decode;
mod files;
mod formats;
mod json;
mod judged;
mod layout;
mod lines;
mod markup;
mod names;
pub mod number;
mod order;
mod placeholder;
mod quotes;
pub mod ratings;
mod replies;
pub mod returns;
mod shape;
mod source;
mod speaker_files;
mod stamp;
mod times;
mod unsaid;
mod word;
mod workbook;
mod xml;

pub use cases::{read_case, read_cases, read_replies};
use collector::Collector;

pub use decode::{MAX_BYTES, check_size};
pub use files::CorpusReader;
use names::fold;
pub use source::{is_transcript_name, one_text};

use entrain_core::corpus::{Format, ReadOptions};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Error, Result};
use entrain_core::language::Language;
use entrain_core::notice::Notice;
use entrain_core::reshape;

const MAX_TURN_CHARACTERS: usize = 200_000;

#[derive(Debug)]
pub struct Transcript {
    pub format: Format,
    pub dialogues: Vec<Dialogue>,
    pub notices: Vec<Notice>,
    pub label_error: Option<Error>,
}

impl Transcript {
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.dialogues.iter().flat_map(Dialogue::texts)
    }

    pub fn language(&self) -> Language {
        Language::recognise(self.texts())
    }
}

/// Recognises the format and reads it. A dialogue without an id gets `default_id`.
pub fn read_transcript(text: &str, default_id: &str) -> Result<Transcript> {
    check_size(text.len() as u64)?;
    let options = ReadOptions::default();
    let mut collected = Collector::new(default_id, &options);
    let format = formats::read(&lines::cleaned(text), &mut collected)?;
    collected.finish(format)
}

pub fn check_turn_length(text: &str) -> Result<()> {
    if text.len() > MAX_TURN_CHARACTERS && text.chars().count() > MAX_TURN_CHARACTERS {
        return Err(Cause::TurnTooLong { limit: MAX_TURN_CHARACTERS }.into());
    }
    Ok(())
}

#[cfg(test)]
mod tests;
