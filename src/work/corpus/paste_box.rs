//! The paste box shows the corpus's own text, with the edits that were made in the transcript.

use std::collections::{HashMap, HashSet};

use entrain_core::corpus::Format;

use super::layout::JOINER;
use super::read::turn_ids;
use super::{DRAFT, EDITS, Edits, Layout, READ, Read, SCORES, Scores};
use crate::Workspace;

pub fn box_text(workspace: &Workspace) -> String {
    match &*workspace.get(DRAFT) {
        Some(draft) => draft.clone(),
        None => edited_text(&workspace.get(READ), &workspace.get(EDITS)),
    }
}

/// What was pasted, or the text of a lone small file.
pub(super) fn source_text(read: &Read) -> Option<&str> {
    read.sources.pasted_text().or(read.corpus.text.as_deref())
}

/// Only a turn that ends a typed line can be rewritten in place. Other edits hold without showing in the box.
pub(super) fn edited_text(read: &Read, edits: &Edits) -> String {
    let mut rest = source_text(read).unwrap_or_default();
    let is_typed = read.corpus.files.iter().all(|file| matches!(file.format, Some(Format::Typed | Format::Lines)));
    if edits.is_empty() || !is_typed || rest.is_empty() {
        return rest.to_owned();
    }
    let mut text = String::new();
    let turns = read.corpus.dialogues.iter().flat_map(|dialogue| &dialogue.turns);
    for (turn, id) in turns.zip(read.ids().iter().flatten()) {
        let Some(start) = find_at_line_end(rest, &turn.text) else { continue };
        let edit = edits.get(id).filter(|edit| !edit.trim().is_empty() && !edit.contains('\n'));
        text.push_str(&rest[..start]);
        text.push_str(edit.unwrap_or(&turn.text));
        rest = &rest[start + turn.text.len()..];
    }
    text + rest
}

fn find_at_line_end(text: &str, wanted: &str) -> Option<usize> {
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        if let Some(before) = line.trim_end().strip_suffix(wanted).filter(|_| !wanted.is_empty()) {
            return Some(line_start + before.len());
        }
        line_start += line.len();
    }
    None
}

/// How a text from the box stands to the corpus that the box showed.
#[derive(PartialEq)]
pub(super) enum Change {
    /// It still has every turn.
    Extension,
    /// It has half of the turns or more.
    Revision,
    Replacement,
}

pub(super) fn change(workspace: &Workspace, new: &Read) -> Change {
    let layout = Layout::of(workspace);
    if source_text(&layout.read).is_none() || new.sources.pasted_text().is_none() || new.sources.sample.is_some() {
        return Change::Replacement;
    }
    let new_ids: HashSet<&String> = new.ids().iter().flatten().collect();
    let moved = moved_ids(workspace, new);
    let kept = moved.values().filter(|id| new_ids.contains(id)).count();
    if kept == moved.len() {
        Change::Extension
    } else if kept * 2 >= moved.len() {
        Change::Revision
    } else {
        Change::Replacement
    }
}

/// An edit that the new text holds is an edit no longer. Its turn has a new id, to which its score moves.
pub(super) fn carry_over(workspace: &mut Workspace, new: &Read) {
    let moved = moved_ids(workspace, new);
    let taken_in = edits_taken_in(workspace, new);
    let new_id = |id: &str| moved.get(id).cloned().unwrap_or_else(|| id.to_owned());

    let mut edits = Edits::new();
    for (id, text) in workspace.get(EDITS).iter() {
        if !taken_in.contains_key(id) {
            edits.insert(new_id(id), text.clone());
        }
    }
    let mut scores = Scores::new();
    for (id, score) in workspace.get(SCORES).iter() {
        let parts: Vec<String> = id.split(JOINER).map(new_id).collect();
        scores.insert(parts.join(JOINER), score.clone());
    }
    workspace.set(EDITS, edits);
    workspace.set(SCORES, scores);
}

/// The edits whose text the new reading has more often than the old one, from the same speaker.
fn edits_taken_in(workspace: &Workspace, new: &Read) -> Edits {
    let old = workspace.get(READ);
    let edits = workspace.get(EDITS);
    let mut gains: HashMap<(&str, &str), isize> = HashMap::new();
    for turn in new.corpus.dialogues.iter().flat_map(|dialogue| &dialogue.turns) {
        *gains.entry((&turn.speaker, &turn.text)).or_default() += 1;
    }
    let old_turns = || old.corpus.dialogues.iter().flat_map(|dialogue| &dialogue.turns).zip(old.ids().iter().flatten());
    for (turn, id) in old_turns() {
        if !edits.contains_key(id) {
            *gains.entry((&turn.speaker, &turn.text)).or_default() -= 1;
        }
    }
    let mut taken_in = Edits::new();
    for (turn, id) in old_turns() {
        let Some(text) = edits.get(id) else { continue };
        let gain = gains.entry((&turn.speaker, text.trim())).or_default();
        if *gain > 0 {
            *gain -= 1;
            taken_in.insert(id.clone(), text.trim().to_owned());
        }
    }
    taken_in
}

/// The id that each turn has once the edits that were taken in are a part of the text.
fn moved_ids(workspace: &Workspace, new: &Read) -> HashMap<String, String> {
    let layout = Layout::of(workspace);
    let new_ids = turn_ids(&layout.edited(&edits_taken_in(workspace, new)), false);
    layout.read.ids().iter().flatten().cloned().zip(new_ids.into_iter().flatten()).collect()
}
