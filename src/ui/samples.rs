//! Model-written samples, each in its own language.

use crate::language::Language;

pub fn dialogue(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("samples/dialogue.en.txt"),
        Language::Ja => include_str!("samples/dialogue.ja.txt"),
    }
}

/// A context and its candidates, whose log-likelihoods are invented too.
pub fn case(language: Language) -> (&'static str, &'static str) {
    let sample = match language {
        Language::En => include_str!("samples/case.en.txt"),
        Language::Ja => include_str!("samples/case.ja.txt"),
    };
    sample.split_once("\n\n").unwrap_or_default()
}

/// Short chats whose acts are model-labelled.
pub fn examples(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("samples/examples.en.csv"),
        Language::Ja => include_str!("samples/examples.ja.csv"),
    }
}

/// Invented, for the examples' dialogues.
pub const RATINGS: &str = include_str!("samples/ratings.csv");
