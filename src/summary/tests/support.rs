//! Dialogues for the tests.

use crate::{Pair, Place, Summary, summarise};
use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::language::Language;

pub const LANGUAGES: [Language; 2] = [Language::En, Language::Ja];

/// Takes a line `speaker: text` for each turn.
pub fn dialogue(lines: &str) -> Dialogue {
    let mut turns = Vec::new();
    for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (speaker, text) = line.split_once([':', '：']).expect("a speaker");
        turns.push(Turn::new(speaker, text.trim()));
    }
    Dialogue::new("test", turns)
}

pub fn summary(lines: &str) -> Summary {
    summarise(&dialogue(lines), None)
}

pub fn mover<'a>(summary: &'a Summary, pair: &Pair) -> Option<&'a str> {
    pair.mover.map(|mover| summary.speakers[mover].as_str())
}

pub fn text_at<'a>(dialogue: &'a Dialogue, place: &Place) -> &'a str {
    &dialogue.turns[place.turn].text[place.range.clone()]
}

pub struct Case {
    /// Its line in the file: the pattern, the mover or `-`, and what it tries.
    pub heading: &'static str,
    pub pattern: &'static str,
    pub mover: Option<&'static str>,
    pub dialogue: Dialogue,
}

pub fn cases(language: Language) -> Vec<Case> {
    let file = match language {
        Language::En => include_str!("patterns.en.txt"),
        Language::Ja => include_str!("patterns.ja.txt"),
    };
    let mut cases = Vec::new();
    for block in file.split("\n\n") {
        let (heading, lines) = block.split_once('\n').expect("a heading");
        let labels: Vec<&str> = heading.split([' ', ':']).collect();
        let mover = Some(labels[2]).filter(|&mover| mover != "-");
        cases.push(Case { heading, pattern: labels[1], mover, dialogue: dialogue(lines) });
    }
    cases
}

/// What one speaker says in the first case whose heading starts so.
pub fn texts(language: Language, heading: &str, speaker: &str) -> Vec<String> {
    let case = cases(language).into_iter().find(|case| case.heading.starts_with(heading)).expect("such a case");
    case.dialogue.turns.into_iter().filter(|turn| turn.speaker == speaker).map(|turn| turn.text).collect()
}

pub fn casual_texts(language: Language) -> Vec<String> {
    texts(language, "# apart", "A")
}

pub fn formal_texts(language: Language) -> Vec<String> {
    texts(language, "# apart", "B")
}

/// The speakers take turns. `is_formal` tells, from a turn's speaker and its round, which style it has.
pub fn built(language: Language, names: &[&str], rounds: usize, is_formal: impl Fn(&str, usize) -> bool) -> Dialogue {
    let casual = casual_texts(language);
    let formal = formal_texts(language);
    let mut turns = Vec::new();
    for round in 0..rounds {
        for (place, &name) in names.iter().enumerate() {
            let texts = if is_formal(name, round) { &formal } else { &casual };
            turns.push(Turn::new(name, &texts[(round + 2 * place) % texts.len()]));
        }
    }
    Dialogue::new("built", turns)
}
