//! How the turns that were read become the turns on show.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::rc::Rc;

use entrain_core::corpus::ReadOptions;
use entrain_core::dialogue::Dialogue;
use entrain_core::reshape;
use serde::{Deserialize, Serialize};

use super::{EDITS, Edits, READ, Read, SCORES, SHAPE, ratings};
use crate::piece::hash_of;
use crate::{Piece, Workspace};

/// Between the ids of a merged turn's parts, in its own id.
pub(super) const JOINER: &str = "+";

/// The choices that hold for all files. The fields are as in [`ReadOptions`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shape {
    pub merge: bool,
    pub mask: bool,
    pub renames: BTreeMap<String, String>,
}

impl Shape {
    pub(super) fn added_to(&self, options: ReadOptions) -> ReadOptions {
        ReadOptions { merge: self.merge, mask: self.mask, renames: self.renames.clone(), ..options }
    }
}

/// A corpus under one shape. A job that holds on to it can name turns by their places, whatever changes meanwhile.
pub struct Layout {
    pub read: Rc<Read>,
    merges: bool,
    /// Only the names that change.
    new_names: HashMap<String, String>,
}

impl Layout {
    pub fn new(read: Rc<Read>, shape: &Shape) -> Self {
        let mut new_names = reshape::new_names(&read.corpus.speakers, &shape.added_to(ReadOptions::default()));
        new_names.retain(|old, new| old != new);
        Layout { read, merges: shape.merge, new_names }
    }

    pub fn of(workspace: &Workspace) -> Self {
        Layout::new(workspace.get(READ), &workspace.get(SHAPE))
    }

    pub fn of_piece(piece: &Piece) -> Self {
        Layout::new(piece.get(READ), &piece.get(SHAPE))
    }

    /// Changes when a place may come to mean another turn.
    pub fn number(workspace: &Workspace) -> u64 {
        let shape = workspace.get(SHAPE);
        let joining_names = if shape.merge { Some(&shape.renames) } else { None };
        hash_of(&(workspace.revision(READ), joining_names))
    }

    /// The dialogues with all that the user has added to `piece`.
    pub fn shown(&self, piece: &Piece) -> Vec<Rc<Dialogue>> {
        let edits = piece.get(EDITS);
        let scores = piece.get(SCORES);
        let mut dialogues = self.edited(&edits);
        ratings::apply(piece, &mut dialogues);
        for (place, dialogue) in dialogues.iter_mut().enumerate() {
            if !scores.is_empty() {
                for (turn, id) in self.read.ids()[place].iter().enumerate() {
                    if let Some(score) = scores.get(id) {
                        score.give_to(&mut Rc::make_mut(dialogue).turns[turn]);
                    }
                }
            }
            if !self.new_names.is_empty() {
                reshape::rename(Rc::make_mut(dialogue), &self.new_names);
            }
            if !self.merges {
                continue;
            }
            let runs = reshape::runs(&dialogue.turns);
            let merged = Rc::make_mut(dialogue);
            reshape::merge(merged);
            if !scores.is_empty() {
                for (turn, run) in merged.turns.iter_mut().zip(runs) {
                    if let Some(score) = scores.get(&self.id_of(place, run)) {
                        score.give_to(turn);
                    }
                }
            }
        }
        dialogues
    }

    /// The dialogues as they were read, but for the edits.
    pub(super) fn edited(&self, edits: &Edits) -> Vec<Rc<Dialogue>> {
        let mut dialogues = self.read.corpus.dialogues.clone();
        if edits.is_empty() {
            return dialogues;
        }
        for (dialogue, ids) in dialogues.iter_mut().zip(self.read.ids()) {
            for (turn, id) in ids.iter().enumerate() {
                if let Some(text) = edits.get(id) {
                    Rc::make_mut(dialogue).turns[turn].text.clone_from(text);
                }
            }
        }
        dialogues
    }

    /// How many of the edits belong to turns that this reading has.
    pub fn count_in_use(&self, edits: &Edits) -> usize {
        if edits.is_empty() {
            return 0;
        }
        self.read.ids().iter().flatten().filter(|id| edits.contains_key(*id)).count()
    }

    /// For each turn on show in one dialogue, the turns that were read for it.
    pub(super) fn runs(&self, place: usize) -> Vec<Range<usize>> {
        let dialogue = &self.read.corpus.dialogues[place];
        if !self.merges {
            return (0..dialogue.turns.len()).map(|turn| turn..turn + 1).collect();
        }
        let mut renamed = (**dialogue).clone();
        reshape::rename(&mut renamed, &self.new_names);
        reshape::runs(&renamed.turns)
    }

    pub(super) fn id_of(&self, place: usize, run: Range<usize>) -> String {
        self.read.ids()[place][run].join(JOINER)
    }

    pub(super) fn shown_name<'a>(&'a self, name: &'a String) -> &'a String {
        self.new_names.get(name).unwrap_or(name)
    }
}
