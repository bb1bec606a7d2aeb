//! Reading what users bring: transcripts, candidate lists and rerank cases.

mod cases;
mod cells;
mod decode;
mod json;
mod lines;
mod replies;
mod table;
mod typed;

use std::collections::HashMap;

pub use cases::{read_case, read_cases, read_replies};
pub use decode::{MAX_BYTES, check_size, decode};
use unicode_normalization::UnicodeNormalization;

use crate::dialogue::{Dialogue, Turn, speakers};
use crate::error::{Cause, Result};
use crate::language::Language;
use crate::notice::Notice;
use crate::report::Format;

const MAX_TURNS: usize = 1_000_000;
const MAX_TURN_CHARACTERS: usize = 200_000;
/// How some formats start that would pass for typed dialogue, with their markup taken for speakers.
const UNREAD_FORMATS: [(&str, &str); 4] =
    [("@UTF8", "CHAT"), ("@Begin", "CHAT"), ("WEBVTT", "WebVTT"), ("[LINE]", "LINE")];

#[derive(Debug)]
pub struct Transcript {
    pub format: Format,
    pub dialogues: Vec<Dialogue>,
    pub notices: Vec<Notice>,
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
    let text = lines::cleaned(text);
    if let Some((_, format)) = UNREAD_FORMATS.iter().find(|(start, _)| text.starts_with(start)) {
        return Err(Cause::UnreadFormat { format: (*format).to_owned() }.into());
    }
    let mut collected = Collector::new(default_id);
    let format = if json::is_json(&text) {
        json::read(&text, &mut collected)?
    } else if let Some(format) = table::read(&text, &mut collected)? {
        format
    } else {
        typed::read(&text, &mut collected)?
    };
    collected.finish(format)
}

pub fn check_turn_length(text: &str) -> Result<()> {
    if text.len() > MAX_TURN_CHARACTERS && text.chars().count() > MAX_TURN_CHARACTERS {
        return Err(Cause::TurnTooLong { limit: MAX_TURN_CHARACTERS }.into());
    }
    Ok(())
}

/// Gathers turns into dialogues, within the limits.
struct Collector<'a> {
    default_id: &'a str,
    dialogues: Vec<Dialogue>,
    positions: HashMap<String, usize>,
    turns: usize,
    notices: Vec<Notice>,
}

impl<'a> Collector<'a> {
    fn new(default_id: &'a str) -> Self {
        Collector { default_id, dialogues: Vec::new(), positions: HashMap::new(), turns: 0, notices: Vec::new() }
    }

    /// Later turns with this id go to a new dialogue, even if the id was seen before.
    fn start_dialogue(&mut self, id: &str) -> usize {
        self.positions.insert(id.to_owned(), self.dialogues.len());
        self.dialogues.push(Dialogue { id: id.to_owned(), turns: Vec::new() });
        self.dialogues.len() - 1
    }

    fn push(&mut self, id: Option<&str>, turn: Turn) -> Result<()> {
        check_turn_length(&turn.text)?;
        self.turns += 1;
        if self.turns > MAX_TURNS {
            return Err(Cause::TooManyTurns { limit: MAX_TURNS }.into());
        }
        let id = id.unwrap_or(self.default_id);
        let position = self.positions.get(id).copied().unwrap_or_else(|| self.start_dialogue(id));
        self.dialogues[position].turns.push(turn);
        Ok(())
    }

    fn note_skipped(&mut self, lines: &[usize]) {
        self.notices.extend(lines.first().map(|&line| Notice::SkippedLines { count: lines.len(), line }));
    }

    fn finish(self, format: Format) -> Result<Transcript> {
        let Collector { mut dialogues, mut notices, .. } = self;
        dialogues.retain(|dialogue| !dialogue.turns.is_empty());
        if dialogues.is_empty() {
            return Err(Cause::NoTurns.into());
        }
        let speaker_twins = dialogues.iter().find_map(|dialogue| similar(speakers(&dialogue.turns)));
        notices.extend(speaker_twins.map(|(first, second)| Notice::SimilarSpeakers { first, second }));
        let id_twins = similar(dialogues.iter().map(|dialogue| dialogue.id.as_str()));
        notices.extend(id_twins.map(|(first, second)| Notice::SimilarDialogues { first, second }));
        let count = dialogues.iter().filter(|dialogue| speakers(&dialogue.turns).len() == 1).count();
        notices.extend((count > 0).then_some(Notice::OneSpeaker { count }));
        Ok(Transcript { format, dialogues, notices })
    }
}

/// Two names that differ only in case, width, accents' spelling or punctuation probably mean one thing.
fn similar<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<(String, String)> {
    let mut seen = HashMap::new();
    names.into_iter().find_map(|name| {
        // Between digits, punctuation counts: 1-11 is not 11-1.
        let numbers: Vec<String> =
            name.split(|c: char| !c.is_numeric()).map(fold).filter(|number| !number.is_empty()).collect();
        let first = seen.insert((Some(fold(name)).filter(|folded| !folded.is_empty())?, numbers), name)?;
        (first != name).then(|| (first.to_owned(), name.to_owned()))
    })
}

/// A name reduced to its lower-case letters and digits.
fn fold(name: &str) -> String {
    name.nfkc().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests;
