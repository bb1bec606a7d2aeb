//! The user's own columns in a row of results. In JSON they are one object.

use entrain_core::dialogue::{Columns, Dialogue, SpeakerIndex};
use serde::{Deserialize, Deserializer, Serializer};
use serde_json::{Map, Value};

use crate::measure::Measure;

/// What our own files add to a table of turns, besides the measures' columns.
const WRITTEN_BY_US: [&str; 12] = [
    "turn",
    "reasons",
    "flags",
    "vector_coverage",
    "model_coverage",
    "signature",
    "words",
    "characters",
    "base_reason",
    "base_answer",
    "rating_of",
    "rating_question",
];

/// A turn's columns, its dialogue's, and its act. Results that are scored again do not carry their former scores.
pub fn of_turn(dialogue: &Dialogue, turn: usize) -> Columns {
    let mut columns = dialogue.turns[turn].columns.clone();
    for column in &dialogue.columns {
        if columns.iter().all(|(name, _)| *name != column.0) {
            columns.push(column.clone());
        }
    }
    if let Some(act) = &dialogue.turns[turn].act {
        columns.push(("act".into(), act.clone()));
    }
    let has = |name| dialogue.column(turn, name).is_some();
    let is_signed = dialogue.column(turn, "signature").is_some_and(|signature| signature.starts_with("entrain:"));
    // A long signature is not kept when a file is read.
    if is_signed || (has("turn") && has("words") && has("characters")) {
        let is_measure = |name: &str| Measure::ALL.iter().any(|measure| name.starts_with(measure.id()));
        columns.retain(|(name, _)| !WRITTEN_BY_US.contains(&&**name) && !is_measure(name));
    }
    columns
}

/// Those that have one value over all these turns, blanks aside.
pub fn in_common<'a>(turns: impl Iterator<Item = &'a Columns>) -> Columns {
    let mut common = Columns::new();
    let mut varies = Vec::new();
    for (name, value) in turns.flatten() {
        match common.iter().position(|(known, _)| known == name) {
            Some(place) => varies[place] |= common[place].1 != *value,
            None => {
                common.push((name.clone(), value.clone()));
                varies.push(false);
            }
        }
    }
    common.into_iter().zip(varies).filter(|(_, varies)| !varies).map(|(column, _)| column).collect()
}

pub(super) fn serialize<S: Serializer>(columns: &Columns, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(columns.iter().map(|(name, value)| (name, value)))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Columns, D::Error> {
    let fields = Map::<String, Value>::deserialize(deserializer)?;
    Ok(fields.iter().filter_map(|(name, value)| Some((name.as_str().into(), value.as_str()?.to_owned()))).collect())
}

/// Those of a dialogue's turns, or with `by_speaker` of its speakers, as its results will have them.
pub fn of_rows(dialogue: &Dialogue, by_speaker: bool) -> Vec<Columns> {
    let of_turns: Vec<Columns> = (0..dialogue.turns.len()).map(|turn| of_turn(dialogue, turn)).collect();
    if !by_speaker {
        return of_turns;
    }
    let speakers = SpeakerIndex::new(&dialogue.turns);
    let mut by_speaker = vec![Vec::new(); speakers.names.len()];
    for (columns, &speaker) in of_turns.iter().zip(&speakers.of_turn) {
        by_speaker[speaker].push(columns);
    }
    by_speaker.into_iter().map(|turns| in_common(turns.into_iter())).collect()
}
