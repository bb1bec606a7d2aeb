//! `entrain preview`.

use std::collections::HashSet;
use std::ops::Range;

use entrain_core::choice::name_of;
use entrain_core::corpus::{FileReport, Grid};
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::language::Language;

use super::input::{Inputs, Loaded};
use super::output;

const SHOWN_TURNS: usize = 3;
const SHOWN_SPEAKERS: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(Arguments { inputs }: Arguments) -> Result<()> {
    let loaded = inputs.read_quietly();
    let mut start = 0;
    for file in loaded.corpus.files.iter().chain(&loaded.corpus.ratings) {
        output::print(&describe(file, &loaded, start..start + file.dialogues))?;
        start += file.dialogues;
    }
    loaded.check_whole()
}

/// `positions` are those of the file's dialogues.
fn describe(file: &FileReport, loaded: &Loaded, positions: Range<usize>) -> String {
    let turns: Vec<&Turn> = loaded.dialogues[positions.clone()].iter().flat_map(|dialogue| &dialogue.turns).collect();
    let mut lines = Vec::new();
    if let Some(format) = file.format {
        let size = format!("{} dialogue(s), {} turns", file.dialogues, turns.len());
        lines.push(("format", format!("{}: {size}, language {}", name_of(format), languages(loaded, positions))));
        lines.push(("speakers", speakers(&turns)));
    }
    if let Some(grid) = &file.grid {
        lines.push(("columns", columns(grid)));
    }
    for turn in turns.iter().take(SHOWN_TURNS) {
        lines.push(("turn", format!("{}: {}", turn.speaker, turn.text.chars().take(80).collect::<String>())));
    }
    for notice in &file.notices {
        lines.push(("note", notice.message.clone()));
    }
    for error in file.error.iter().chain(&file.label_error) {
        lines.push(("error", error.message.clone()));
    }
    output::table(&file.name, lines.into_iter().map(|(label, content)| vec![format!("  {label}"), content]))
}

/// A pack's language goes by its code, and any other by its name.
fn languages(loaded: &Loaded, positions: Range<usize>) -> String {
    let mut names = Vec::new();
    for position in positions {
        let name = match loaded.corpus.other_language(position) {
            Some(other) => other.name.as_str(),
            None => Language::recognise(loaded.dialogues[position].texts()).code(),
        };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names.join(", ")
}

fn speakers(turns: &[&Turn]) -> String {
    let mut seen = HashSet::new();
    let names: Vec<&str> = turns.iter().map(|turn| turn.speaker.as_str()).filter(|&name| seen.insert(name)).collect();
    if names.len() > SHOWN_SPEAKERS {
        return format!("{} and {} more", names[..SHOWN_SPEAKERS].join(", "), names.len() - SHOWN_SPEAKERS);
    }
    names.join(", ")
}

fn columns(grid: &Grid) -> String {
    let mut described = Vec::new();
    for (column, name) in grid.names.iter().enumerate() {
        described.push(match grid.assigned.iter().find(|(_, at)| **at == column) {
            Some((field, _)) => format!("{name} → {}", name_of(field)),
            None => name.clone(),
        });
    }
    described.join(", ")
}
