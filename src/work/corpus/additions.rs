//! The user's edits and a judge's scores, under the ids of their turns.

use std::collections::BTreeMap;

use entrain_core::dialogue::Turn;
use entrain_core::judgement::Judgement;
use serde::{Deserialize, Serialize};

use super::{EDITS, Layout, SCORES};
use crate::{Area, Workspace};

/// Each edited turn's new text.
pub type Edits = BTreeMap<String, String>;

/// A merged turn has a score of its own, beside any that its parts have.
pub type Scores = BTreeMap<String, Score>;

/// What a judge made of a turn, in the fields of a [`Turn`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub base: Option<f64>,
    pub judged: Option<Box<Judgement>>,
}

impl Score {
    /// A score that the turn has is never lost to a failure.
    pub(super) fn give_to(&self, turn: &mut Turn) {
        if self.base.is_some() || turn.base.is_none() {
            turn.base = self.base;
            turn.judged.clone_from(&self.judged);
        }
    }
}

/// Takes each score with its dialogue's and its turn's place in `layout`. No other turn's score changes.
pub fn add_scores(workspace: &mut Workspace, layout: &Layout, added: Vec<(usize, usize, Score)>) {
    if added.is_empty() {
        return;
    }
    let mut runs_by_place = BTreeMap::new();
    workspace.update(SCORES, |scores| {
        for (place, turn, score) in added {
            let runs = runs_by_place.entry(place).or_insert_with(|| layout.runs(place));
            let id = layout.id_of(place, runs[turn].clone());
            if score.base.is_some() || scores.get(&id).is_none_or(|known| known.base.is_none()) {
                scores.insert(id, score);
            }
        }
    });
}

/// Gives a turn on show a new text.
pub fn edit(workspace: &mut Workspace, layout: &Layout, place: usize, turn: usize, text: &str) {
    let run = layout.runs(place)[turn].clone();
    let ids = &layout.read.ids()[place][run.clone()];
    let originals = &layout.read.corpus.dialogues[place].turns[run];
    workspace.update(EDITS, |edits| {
        let mut parts = Vec::new();
        for (id, original) in ids.iter().zip(originals) {
            parts.push(edits.get(id).unwrap_or(&original.text).clone());
        }
        for ((id, original), part) in ids.iter().zip(originals).zip(divide(text, &parts)) {
            if part == original.text {
                edits.remove(id);
            } else {
                edits.insert(id.clone(), part);
            }
        }
    });
}

/// Goes back to the text of the sources. It can be undone.
pub fn remove_edits(workspace: &mut Workspace) {
    workspace.set_aside(Area::Corpus);
    workspace.set(EDITS, Edits::new());
}

/// Shares a merged turn's new text among its parts, so that the edit holds when they are no longer merged.
/// The parts that it still starts or ends with stay as they are, and the first of the others takes the rest.
fn divide(text: &str, parts: &[String]) -> Vec<String> {
    let mut rest = text;
    let mut first = 0;
    let mut last = parts.len() - 1;
    while first < last
        && let Some(after) = rest.strip_prefix(parts[first].as_str())
        && is_joined_as(&[parts[first].as_str(), after.trim_start()], rest)
    {
        rest = after.trim_start();
        first += 1;
    }
    while first < last
        && let Some(before) = rest.strip_suffix(parts[last].as_str())
        && is_joined_as(&[before.trim_end(), parts[last].as_str()], rest)
    {
        rest = before.trim_end();
        last -= 1;
    }
    let mut divided = parts.to_vec();
    divided[first..=last].fill(String::new());
    divided[first] = rest.to_owned();
    divided
}

fn is_joined_as(parts: &[&str], text: &str) -> bool {
    let mut joined = Turn::default();
    for part in parts {
        joined.append(part);
    }
    joined.text == text
}
