//! Model-written samples, each in its own language.

use serde::Serialize;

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
        let [english, japanese] = match self {
            Sample::Converging => [include_str!("converging.en.txt"), include_str!("converging.ja.txt")],
            Sample::Diverging => [include_str!("diverging.en.txt"), include_str!("diverging.ja.txt")],
            Sample::Register => [include_str!("register.en.txt"), include_str!("register.ja.txt")],
            Sample::Parrot => [include_str!("parrot.en.txt"), include_str!("parrot.ja.txt")],
            Sample::Three => [include_str!("three.en.txt"), include_str!("three.ja.txt")],
        };
        if language == Language::En { english } else { japanese }
    }
}

/// A context and its candidates, whose log-likelihoods are invented too.
pub fn case(language: Language) -> (&'static str, &'static str) {
    let sample = match language {
        Language::En => include_str!("case.en.txt"),
        Language::Ja => include_str!("case.ja.txt"),
    };
    sample.split_once("\n\n").unwrap_or_default()
}

/// Short chats whose acts are model-labelled.
pub fn examples(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("examples.en.csv"),
        Language::Ja => include_str!("examples.ja.csv"),
    }
}

/// Invented, for the examples' dialogues.
pub const RATINGS: &str = include_str!("ratings.csv");
