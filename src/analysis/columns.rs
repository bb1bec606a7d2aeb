//! Looking up a column of the user's by its name, for each turn of a dialogue.

use std::collections::HashMap;

use entrain_core::dialogue::{Dialogue, column_names};
use entrain_core::error::{Result, Setting};

/// These can be named like a column, unless the user has a column of that name.
pub const BUILT_IN: [&str; 5] = ["condition", "speaker", "act", "file", "folder"];
const MISSING: [&str; 6] = ["na", "n/a", "#n/a", "nan", "null", "-"];

fn cell<'a>(dialogue: &'a Dialogue, turn: usize, name: &str) -> Option<&'a str> {
    if let Some(value) = dialogue.column(turn, name) {
        let is_missing = MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(value));
        return if is_missing { None } else { Some(value) };
    }
    match name {
        "condition" => dialogue.condition.as_deref(),
        "speaker" => Some(&dialogue.turns[turn].speaker),
        "act" => dialogue.turns[turn].act.as_deref(),
        "file" => dialogue.file.as_deref(),
        "folder" => dialogue.file.as_deref()?.rsplit(['/', '\\']).nth(1),
        _ => None,
    }
}

/// Each turn's value. People often fill in one row only, so a blank takes its speaker's value if they have just one.
pub fn by_speaker<'a>(dialogue: &'a Dialogue, name: &str) -> Vec<Option<&'a str>> {
    let mut values = Vec::new();
    // `None` for a speaker who has several.
    let mut only_values: HashMap<&str, Option<&str>> = HashMap::new();
    for (position, turn) in dialogue.turns.iter().enumerate() {
        let value = cell(dialogue, position, name);
        values.push(value);
        if value.is_some() {
            let only_value = only_values.entry(&turn.speaker).or_insert(value);
            if *only_value != value {
                *only_value = None;
            }
        }
    }
    for (value, turn) in values.iter_mut().zip(&dialogue.turns) {
        if value.is_none() {
            *value = only_values.get(turn.speaker.as_str()).copied().flatten();
        }
    }
    values
}

/// As [`by_speaker`], and then a blank takes the dialogue's value if that has just one.
pub fn by_dialogue<'a>(dialogue: &'a Dialogue, name: &str) -> Vec<Option<&'a str>> {
    let values = by_speaker(dialogue, name);
    match only_value(&values) {
        Some(value) => vec![Some(value); values.len()],
        None => values,
    }
}

/// Each turn's condition: from the chosen column, or else the one that the dialogue was read with.
pub fn conditions<'a>(dialogue: &'a Dialogue, column: Option<&str>) -> Vec<Option<&'a str>> {
    match column {
        Some(name) => by_dialogue(dialogue, name),
        None => vec![dialogue.condition.as_deref(); dialogue.turns.len()],
    }
}

/// `None` where there are several values, or none.
pub fn only_value<'a>(values: &[Option<&'a str>]) -> Option<&'a str> {
    let first = *values.iter().flatten().next()?;
    if values.iter().flatten().all(|&value| value == first) { Some(first) } else { None }
}

/// Refuses a name under which no turn has a value.
pub fn check(dialogues: &[&Dialogue], name: &str) -> Result<()> {
    for dialogue in dialogues {
        if (0..dialogue.turns.len()).any(|turn| cell(dialogue, turn, name).is_some()) {
            return Ok(());
        }
    }
    Err(Setting::UnknownColumn { name: name.to_owned(), known: names(dialogues).join(", ") }.into())
}

/// The user's columns, and then the built-in ones that have values.
pub fn names<'a>(dialogues: &[&'a Dialogue]) -> Vec<&'a str> {
    let mut names = column_names(dialogues.iter().copied());
    for name in BUILT_IN {
        let has_value =
            dialogues.iter().any(|dialogue| !dialogue.turns.is_empty() && cell(dialogue, 0, name).is_some());
        if has_value && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
