//! Reads the tables into writers and their turns.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use entrain_core::language::Language;
use entrain_core::random::Random;
use entrain_style::{Profile, read};

use crate::contrasts::{self, Contrast};

/// A turn is compared with this many others.
pub const HISTORY: usize = 5;
const MOST_WRITERS: usize = 1500;
const MOST_TURNS: usize = 16;

pub struct Sources {
    pub corpora: Vec<Corpus>,
    pub contrasts: Vec<Contrast>,
}

pub struct Corpus {
    pub name: String,
    pub writers: Vec<Writer>,
}

/// One speaker in one dialogue, with a sample of their turns in random order.
pub struct Writer {
    pub dialogue: String,
    pub speaker: String,
    pub turns: Vec<Turn>,
}

pub struct Turn {
    pub profile: Profile,
    pub characters: usize,
}

impl Sources {
    pub fn read(paths: &[String], language: Language) -> Result<Sources, Box<dyn Error>> {
        let mut sources = Sources { corpora: Vec::new(), contrasts: contrasts::built_in(language) };
        for path in paths {
            let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let mut table = csv::Reader::from_path(path)?;
            if table.headers()?.iter().any(|column| column == "informal") {
                let rows = columns(&mut table, &["informal", "formal"])?;
                sources.contrasts.push(Contrast::new(name, &rows, language));
            } else {
                let rows = columns(&mut table, &["dialogue", "speaker", "text"])?;
                sources.corpora.push(Corpus { name, writers: writers(rows, language) });
            }
        }
        Ok(sources)
    }
}

fn columns(table: &mut csv::Reader<std::fs::File>, names: &[&str]) -> Result<Vec<Vec<String>>, Box<dyn Error>> {
    let mut positions = Vec::new();
    for name in names {
        let position = table.headers()?.iter().position(|column| column == *name);
        positions.push(position.ok_or(format!("a table has no column called {name}"))?);
    }
    let mut rows = Vec::new();
    for record in table.records() {
        let record = record?;
        rows.push(positions.iter().map(|&position| record[position].to_owned()).collect());
    }
    Ok(rows)
}

fn writers(rows: Vec<Vec<String>>, language: Language) -> Vec<Writer> {
    let mut texts_by_writer = BTreeMap::<(String, String), Vec<String>>::new();
    for row in rows {
        if !row[2].trim().is_empty() {
            texts_by_writer.entry((row[0].clone(), row[1].clone())).or_default().push(row[2].clone());
        }
    }
    let mut random = Random::new(1);
    let mut chosen: Vec<_> = texts_by_writer.into_iter().filter(|(_, texts)| texts.len() > HISTORY).collect();
    random.shuffle(&mut chosen);
    chosen.truncate(MOST_WRITERS);

    let mut writers = Vec::new();
    for ((dialogue, speaker), mut texts) in chosen {
        random.shuffle(&mut texts);
        let mut turns = Vec::new();
        for text in texts.iter().take(MOST_TURNS) {
            turns.push(Turn { profile: read(text, language).profile, characters: text.chars().count() });
        }
        writers.push(Writer { dialogue, speaker, turns });
    }
    writers
}

/// A turn, five other turns by its writer, and five by a stranger from the same corpus.
pub struct Trial<'a> {
    pub turn: &'a Turn,
    pub own: Profile,
    pub stranger: Profile,
}

impl Corpus {
    pub fn trials(&self, count: usize) -> Vec<Trial<'_>> {
        let mut random = Random::new(2);
        let mut trials = Vec::new();
        for _ in 0..count {
            let writer = &self.writers[random.below(self.writers.len())];
            let stranger = &self.writers[random.below(self.writers.len())];
            // A partner is no stranger: fitting against partners would train entrainment away.
            // A name that is more than a role is likely to be the same person.
            let is_same_person = stranger.speaker == writer.speaker && !self.is_role(&writer.speaker);
            if stranger.dialogue == writer.dialogue || is_same_person {
                continue;
            }
            let position = random.below(writer.turns.len());
            let own = writer.history_after(position);
            trials.push(Trial { turn: &writer.turns[position], own, stranger: stranger.history_after(0) });
        }
        trials
    }

    fn is_role(&self, speaker: &str) -> bool {
        self.writers.iter().filter(|writer| writer.speaker == speaker).count() * 4 > self.writers.len()
    }
}

impl Writer {
    fn history_after(&self, position: usize) -> Profile {
        Profile::recent(self.turns.iter().cycle().skip(position + 1).take(HISTORY).map(|turn| &turn.profile))
    }
}
