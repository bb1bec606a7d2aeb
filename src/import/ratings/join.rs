//! Joining ratings to their dialogues.

use std::collections::{BTreeSet, HashMap};

use entrain_core::dialogue::{Dialogue, Rating};
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;

use super::{Given, questions};
use crate::{fold, number};

/// By id, then by the name of a dialogue's file, with or without its ending. `None` where several answer to a name.
fn positions(dialogues: &[Dialogue]) -> [HashMap<&str, Option<usize>>; 3] {
    let names: [fn(&str) -> &str; 3] =
        [|id| id, file_name, |id| file_name(id).rsplit_once('.').map_or(id, |(stem, _)| stem)];
    names.map(|name| {
        let mut found = HashMap::new();
        for (position, dialogue) in dialogues.iter().enumerate() {
            found.entry(name(&dialogue.id)).and_modify(|known| *known = None).or_insert(Some(position));
        }
        found
    })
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
    let (positions, mut ratings, mut unmatched) = (positions(dialogues), vec![Vec::new(); dialogues.len()], Vec::new());
    let all_names: BTreeSet<&String> = new_names.values().collect();
    for row in rows.iter().filter(|row| row.question == *question) {
        let Some(found) = positions.iter().find_map(|by_name| by_name.get(row.dialogue.as_str())) else {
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
    Ok(unmatched.first().map(|&line| Notice::UnmatchedRatings { count: unmatched.len(), line }).into_iter().collect())
}

fn rating(row: &Given, dialogue: &Dialogue, speaker: Option<&String>) -> Result<Option<Rating>> {
    let turn = number::optional(&row.turn)?.map(|number| {
        let index = (number as usize).checked_sub(1).filter(|_| number.fract() == 0.0);
        let fits = |&index: &usize| {
            dialogue.turns.get(index).is_some_and(|turn| speaker.is_none_or(|name| *name == turn.speaker))
        };
        index.filter(fits).ok_or(Cause::UnknownTurn { turn: row.turn.clone() })
    });
    let turn = turn.transpose()?;
    let speaker = turn.map(|turn| &dialogue.turns[turn].speaker).or(speaker).cloned();
    Ok(number::optional(&row.rating)?.map(|value| Rating { speaker, turn, value }))
}
