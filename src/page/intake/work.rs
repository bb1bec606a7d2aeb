//! The open corpus, as the views see it.

use std::rc::Rc;

use entrain_analysis::chance::{Baseline, pool};
use entrain_core::corpus::Corpus;
use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use entrain_protocol::PackedDialogues;
use entrain_work::Workspace;
use entrain_work::corpus::{self, Layout};

use crate::job::ByAddress;

#[derive(Clone, PartialEq)]
pub struct Work {
    /// Changes when a turn's place may come to mean another turn.
    pub number: usize,
    /// How the files and any ratings were read. Its address changes with each reading, and not with an edit.
    pub corpus: ByAddress<Corpus>,
    /// With the user's edits, names and ratings, and a judge's scores.
    pub dialogues: ByAddress<Vec<Rc<Dialogue>>>,
    /// The dialogue that Analyse shows.
    pub position: usize,
    /// All the dialogues, and the one that Analyse shows, as requests take them.
    pub packed: PackedDialogues,
    pub packed_shown: PackedDialogues,
    pub chosen_language: Option<Language>,
    pub(super) layout: ByAddress<Layout>,
    /// Tells its piece from those that were opened later.
    pub(super) generation: usize,
}

impl Work {
    /// That of the dialogue that Analyse shows.
    pub fn recognised_language(&self) -> Language {
        Language::recognise(self.dialogues[self.position].texts())
    }

    pub fn turn_count(&self) -> usize {
        self.dialogues.iter().map(|dialogue| dialogue.turns.len()).sum()
    }

    pub fn can_swap(&self) -> bool {
        self.dialogues.len() >= pool::LEAST_DIALOGUES
    }

    pub fn best_baseline(&self) -> Baseline {
        if self.can_swap() { Baseline::Swap } else { Baseline::Shuffle }
    }

    /// Writes how this differs from `before` into the workspace.
    pub(super) fn store(&self, before: &Work, workspace: &mut Workspace) {
        if self.position != before.position {
            workspace.set(corpus::POSITION, self.position);
        }
        if self.chosen_language != before.chosen_language {
            workspace.set(corpus::LANGUAGE, self.chosen_language);
        }
    }
}
