//! Joining ratings to their dialogues.

use std::collections::{BTreeSet, HashMap, HashSet};

use entrain_core::dialogue::{Dialogue, Rating};
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;

use super::{Given, questions};
use crate::{fold, number};

/// The position of the dialogue that has each name. `None` where several have it.
type Positions = HashMap<String, Option<usize>>;

/// By id, then by the name of a dialogue's file, with or without its ending. Each also has `file: id`.
fn positions(dialogues: &[Dialogue]) -> [Positions; 3] {
    let forms: [fn(&str) -> &str; 3] =
        [|path| path, file_name, |path| file_name(path).rsplit_once('.').map_or(path, |(stem, _)| stem)];
    forms.map(|form| {
        let mut found = Positions::new();
        for (position, dialogue) in dialogues.iter().enumerate() {
            let mut names = vec![form(&dialogue.id).to_owned()];
            names.extend(dialogue.file.as_ref().map(|file| format!("{}: {}", form(file), dialogue.id)));
            for name in names {
                found.entry(name).and_modify(|known| *known = None).or_insert(Some(position));
            }
        }
        found
    })
}

/// `None` if no dialogue is the row's, and `Some(None)` if several may be.
fn find(row: &Given, positions: &[Positions], files: &HashSet<&str>) -> Option<Option<usize>> {
    let named = |name: &str| positions.iter().find_map(|by_name| by_name.get(name).copied());
    if row.file.is_empty() {
        return named(&row.dialogue);
    }
    let in_file = [&row.file, file_name(&row.file)].iter().find_map(|file| named(&format!("{file}: {}", row.dialogue)));
    // The column may name something else, such as a recording.
    let is_our_file = files.contains(file_name(&row.file));
    in_file.or_else(|| if is_our_file { named(&row.file) } else { named(&row.dialogue).or_else(|| named(&row.file)) })
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Replaces the dialogues' ratings. Speakers may go by their names in the files or by their new ones.
pub fn join(
    rows: &[Given],
    question: Option<&str>,
    dialogues: &mut [Dialogue],
    new_names: &HashMap<String, String>,
) -> Result<Vec<Notice>> {
    let known = questions(rows);
    let question = match question {
        Some(asked) => known.iter().find(|known| fold(known) == fold(asked)),
        None => known.first().filter(|_| known.len() == 1),
    };
    let question = question.ok_or_else(|| {
        if rows.is_empty() { Cause::NoRatings } else { Cause::WhichQuestion { known: known.join(", ") } }
    })?;
    let positions = positions(dialogues);
    let files: HashSet<&str> =
        dialogues.iter().filter_map(|dialogue| Some(file_name(dialogue.file.as_ref()?))).collect();
    let mut ratings = vec![Vec::new(); dialogues.len()];
    let mut unmatched = Vec::new();
    let all_names: BTreeSet<&String> = new_names.values().collect();
    for row in rows.iter().filter(|row| row.question == *question) {
        let Some(found) = find(row, &positions, &files) else {
            unmatched.push(row.line);
            continue;
        };
        let position = found.ok_or_else(|| Cause::RepeatedDialogue { id: row.dialogue.clone() }.at_line(row.line))?;
        let speaker = new_names.get(&row.speaker).or_else(|| all_names.get(&row.speaker).copied());
        if speaker.is_none() && !row.speaker.is_empty() {
            return Err(Cause::UnknownSpeaker { name: row.speaker.clone() }.at_line(row.line));
        }
        ratings[position].extend(rating(row, &dialogues[position], speaker).map_err(|error| error.at_line(row.line))?);
    }
    if ratings.iter().all(Vec::is_empty) {
        return Err(Cause::NoRatedDialogue.at_line(rows[0].line));
    }
    for (dialogue, ratings) in dialogues.iter_mut().zip(ratings) {
        dialogue.ratings = ratings;
        dialogue.question = Some(question.clone()).filter(|name| !name.is_empty());
    }
    match unmatched.first() {
        Some(&line) => Ok(vec![Notice::UnmatchedRatings { count: unmatched.len(), line }]),
        None => Ok(Vec::new()),
    }
}

/// `None` for a row whose rating is blank.
fn rating(row: &Given, dialogue: &Dialogue, speaker: Option<&String>) -> Result<Option<Rating>> {
    let mut speaker = speaker.cloned();
    let mut turn = None;
    if let Some(number) = number::optional(&row.turn)? {
        let index = turn_index(number, dialogue, speaker.as_ref());
        let index = index.ok_or(Cause::UnknownTurn { turn: row.turn.clone() })?;
        speaker = Some(dialogue.turns[index].speaker.clone());
        turn = Some(index);
    }
    Ok(number::optional(&row.rating)?.map(|value| Rating { speaker, turn, value }))
}

/// The turn with this number, counted from 1, if there is one and the speaker said it.
fn turn_index(number: f64, dialogue: &Dialogue, speaker: Option<&String>) -> Option<usize> {
    let index = (number as usize).checked_sub(1)?;
    let turn = dialogue.turns.get(index)?;
    let is_theirs = speaker.is_none_or(|name| *name == turn.speaker);
    if number.fract() == 0.0 && is_theirs { Some(index) } else { None }
}
