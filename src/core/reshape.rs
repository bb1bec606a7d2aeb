//! Merging turns, and renaming or masking speakers.

use std::collections::HashMap;
use std::ops::Range;

use crate::corpus::ReadOptions;
use crate::dialogue::{Dialogue, Turn, parent};
use crate::stats;

/// What each of `speakers` is to be called. A mask holds across dialogues, and renaming two alike joins them.
pub fn new_names(speakers: &[String], options: &ReadOptions) -> HashMap<String, String> {
    let mut masks = HashMap::new();
    let mut names = HashMap::new();
    for name in speakers {
        let mut new_name = match options.renames.get(name) {
            Some(given) if !given.trim().is_empty() => given.trim().to_owned(),
            _ => name.clone(),
        };
        if options.mask {
            let next_mask = format!("S{}", masks.len() + 1);
            new_name = masks.entry(new_name).or_insert(next_mask).clone();
        }
        names.insert(name.clone(), new_name);
    }
    names
}

pub fn rename(dialogue: &mut Dialogue, names: &HashMap<String, String>) {
    let rated = dialogue.ratings.iter_mut().flat_map(|rating| &mut rating.speaker);
    let speaking = dialogue.turns.iter_mut().map(|turn| &mut turn.speaker);
    for name in speaking.chain(rated) {
        if let Some(new_name) = names.get(name) {
            name.clone_from(new_name);
        }
    }
}

/// The turns that `merge` joins into each one.
pub fn runs(turns: &[Turn]) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut start = 0;
    for run in turns.chunk_by(|first, next| first.speaker == next.speaker && next.reply_to.is_none()) {
        runs.push(start..start + run.len());
        start += run.len();
    }
    runs
}

/// A merged turn has its first part's act, and the mean of its parts' `base`.
pub fn merge(dialogue: &mut Dialogue) {
    let turns = std::mem::take(&mut dialogue.turns);
    let mut new_places: Vec<usize> = Vec::with_capacity(turns.len());
    for (place, run) in runs(&turns).into_iter().enumerate() {
        let parts = &turns[run.clone()];
        let mut merged = parts[0].clone();
        if merged.reply_to.is_some() {
            merged.reply_to = Some(parent(&turns, run.start).map_or(place, |parent| new_places[parent]));
        }
        let bases: Vec<f64> = parts.iter().filter_map(|part| part.base).collect();
        merged.base = stats::mean(&bases);
        for part in &parts[1..] {
            merged.append(&part.text);
        }
        dialogue.turns.push(merged);
        new_places.resize(run.end, place);
    }
    for rating in &mut dialogue.ratings {
        rating.turn = rating.turn.map(|turn| new_places[turn]);
    }
}
