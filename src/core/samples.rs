//! Model-written samples, each in its own language.

use serde::Serialize;

use crate::dialogue::{Dialogue, Turn};
use crate::language::Language;

/// What a sample dialogue shows.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sample {
    Converging,
    Diverging,
    /// Casual against formal.
    Register,
    Parrot,
    /// Two of three speakers match each other.
    Three,
}

impl Sample {
    pub const ALL: [Sample; 5] =
        [Sample::Converging, Sample::Diverging, Sample::Register, Sample::Parrot, Sample::Three];

    pub fn text(self, language: Language) -> &'static str {
        let files = &language.data().files;
        match self {
            Sample::Converging => files.converging,
            Sample::Diverging => files.diverging,
            Sample::Register => files.register,
            Sample::Parrot => files.parrot,
            Sample::Three => files.three,
        }
    }

    /// For the page, which has no readers. Each line of a sample is a speaker, a colon and a turn.
    pub fn dialogue(self, language: Language) -> Dialogue {
        let mut turns = Vec::new();
        for line in self.text(language).lines() {
            let (speaker, text) = line.split_once([':', '：']).unwrap_or_default();
            turns.push(Turn::new(speaker, text.trim()));
        }
        Dialogue::new("1", turns)
    }
}

/// A context and its candidates, whose log-likelihoods are invented too.
pub fn case(language: Language) -> (&'static str, &'static str) {
    language.data().files.case.split_once("\n\n").unwrap_or_default()
}

/// Short chats whose acts are model-labelled.
pub fn examples(language: Language) -> &'static str {
    language.data().files.examples
}

/// Invented, for the examples' dialogues.
pub const RATINGS: &str = include_str!("sample-ratings.csv");
