//! Makes the files in `data/` from public corpora: the lists of common words, and the reference figures.
//!
//!     cargo run --release -p entrain-summary --example make-data -- FOLDER
//!
//! FOLDER holds the corpora that [`SOURCES`] names, as CSV with the columns dialogue, speaker and text first.

mod common_words;
mod figures;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;

use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::language::Language;

/// Each file with the name that a summary gives it. For each length, the first that has enough gives the figures.
const SOURCES: [(Language, &[(&str, &str)]); 2] = [
    (
        Language::En,
        &[
            ("en-topical-chat.csv", "Topical-Chat"),
            ("en-crd3.csv", "CRD3"),
            ("en-persuasion.csv", "Persuasion for Good"),
            ("en-casino.csv", "CaSiNo"),
            ("en-ubuntu-irc.csv", "Ubuntu IRC"),
        ],
    ),
    (
        Language::Ja,
        &[
            ("ja-real-persona-chat.csv", "RealPersonaChat"),
            ("ja-multi-party-chat.csv", "Multi-Relational Multi-Party Chat"),
        ],
    ),
];
/// More of one corpus would change little.
const MOST_TURNS: usize = 120_000;

pub struct Corpus {
    pub name: &'static str,
    pub dialogues: Vec<Dialogue>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("name the folder that holds the corpora")?;
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    for (language, sources) in SOURCES {
        let mut corpora = Vec::new();
        for &(file, name) in sources {
            corpora.push(Corpus { name, dialogues: sample(read(&Path::new(&folder).join(file))?) });
        }
        let code = language.code();
        std::fs::write(data.join(format!("common.{code}.txt")), common_words::list(&corpora))?;
        if language == Language::Ja {
            // No single Japanese dialogue is long, but the same two people met many times.
            let (file, name) = sources[0];
            corpora.push(Corpus { name, dialogues: joined(read(&Path::new(&folder).join(file))?) });
        }
        let mut lines = String::new();
        for reference in figures::references(&corpora, language) {
            lines += &serde_json::to_string(&reference)?;
            lines.push('\n');
        }
        std::fs::write(data.join(format!("reference.{code}.jsonl")), lines)?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<Dialogue>, csv::Error> {
    let mut dialogues: Vec<Dialogue> = Vec::new();
    for record in csv::Reader::from_path(path)?.records() {
        let record = record?;
        let turn = Turn::new(&record[1], &record[2]);
        match dialogues.last_mut() {
            Some(last) if last.id == record[0] => last.turns.push(turn),
            _ => dialogues.push(Dialogue::new(&record[0], vec![turn])),
        }
    }
    Ok(dialogues)
}

/// Spread evenly, up to about [`MOST_TURNS`].
fn sample(dialogues: Vec<Dialogue>) -> Vec<Dialogue> {
    let turn_count: usize = dialogues.iter().map(|dialogue| dialogue.turns.len()).sum();
    dialogues.into_iter().step_by(turn_count.div_ceil(MOST_TURNS).max(1)).collect()
}

/// The dialogues of the same speakers, end to end.
fn joined(dialogues: Vec<Dialogue>) -> Vec<Dialogue> {
    let mut by_speakers: BTreeMap<BTreeSet<String>, Vec<Turn>> = BTreeMap::new();
    for dialogue in dialogues {
        let speakers = dialogue.turns.iter().map(|turn| turn.speaker.clone()).collect();
        by_speakers.entry(speakers).or_default().extend(dialogue.turns);
    }
    by_speakers.into_values().map(|turns| Dialogue::new("", turns)).collect()
}
