//! Merging turns, and renaming or masking speakers.

use std::collections::HashMap;

use crate::corpus::ReadOptions;
use crate::dialogue::{Dialogue, Turn, parent};
use crate::stats;

/// What each of `speakers` is to be called. A mask holds across dialogues, and renaming two alike joins them.
pub fn new_names(speakers: &[String], options: &ReadOptions) -> HashMap<String, String> {
    let mut masks = HashMap::new();
    let new_name = |name: &String| {
        let renamed =
            options.renames.get(name).map(|new| new.trim()).filter(|new| !new.is_empty()).unwrap_or(name).to_owned();
        let next = format!("S{}", masks.len() + 1);
        (name.clone(), if options.mask { masks.entry(renamed).or_insert(next).clone() } else { renamed })
    };
    speakers.iter().map(new_name).collect()
}

pub fn rename(dialogue: &mut Dialogue, names: &HashMap<String, String>) {
    let rated = dialogue.ratings.iter_mut().flat_map(|rating| &mut rating.speaker);
    for name in dialogue.turns.iter_mut().map(|turn| &mut turn.speaker).chain(rated) {
        names.get(name).into_iter().for_each(|new| name.clone_from(new));
    }
}

/// A merged turn has its first part's act, and the mean of its parts' `base`.
pub fn merge(dialogue: &mut Dialogue) {
    let turns = std::mem::take(&mut dialogue.turns);
    let mut places: Vec<usize> = Vec::with_capacity(turns.len());
    for run in turns.chunk_by(|first, next| first.speaker == next.speaker && next.reply_to.is_none()) {
        let (place, first) = (dialogue.turns.len(), places.len());
        let reply_to = run[0].reply_to.map(|_| parent(&turns, first).map_or(place, |parent| places[parent]));
        let base = stats::mean(&run.iter().filter_map(|turn| turn.base).collect::<Vec<_>>());
        let mut merged = Turn { reply_to, base, ..run[0].clone() };
        run[1..].iter().for_each(|turn| merged.append(&turn.text));
        dialogue.turns.push(merged);
        places.resize(first + run.len(), place);
    }
    dialogue.ratings.iter_mut().for_each(|rating| rating.turn = rating.turn.map(|turn| places[turn]));
}
