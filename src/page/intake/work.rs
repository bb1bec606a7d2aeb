//! The open corpus, with the user's edits and choices.

use std::rc::Rc;

use entrain_analysis::chance::{Baseline, pool};
use entrain_core::corpus::Corpus;
use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use yew::prelude::*;

use crate::job::ByAddress;

/// What the user has done with one corpus since it was read.
#[derive(Clone, PartialEq)]
pub struct Work {
    /// Tells it from the corpus before.
    pub number: usize,
    pub corpus: ByAddress<Corpus>,
    /// With any edits, and a judge's scores.
    pub dialogues: ByAddress<Vec<Rc<Dialogue>>>,
    /// The dialogue that Analyse shows.
    pub position: usize,
    pub chosen_language: Option<Language>,
}

impl Work {
    /// That of the dialogue that Analyse shows.
    pub fn recognised_language(&self) -> Language {
        Language::recognise(self.dialogues[self.position].texts())
    }

    pub fn can_swap(&self) -> bool {
        self.dialogues.len() >= pool::LEAST_DIALOGUES
    }

    pub fn best_baseline(&self) -> Baseline {
        if self.can_swap() { Baseline::Swap } else { Baseline::Shuffle }
    }

    /// Where the same corpus was read again for a table of ratings, its edits and a judge's scores carry over.
    fn rated_as(&self, corpus: &Corpus) -> Option<Vec<Rc<Dialogue>>> {
        let [before, now] =
            [&self.corpus.dialogues, &corpus.dialogues].map(|all| all.iter().map(|one| (&one.id, &one.turns)));
        let joined = |(edited, read): (&Rc<Dialogue>, &Rc<Dialogue>)| {
            Rc::new(Dialogue { turns: edited.turns.clone(), ..(**read).clone() })
        };
        (corpus.ratings.is_some() && before.eq(now))
            .then(|| self.dialogues.iter().zip(&corpus.dialogues).map(joined).collect())
    }

    pub fn dialogue_mut(&mut self, position: usize) -> &mut Dialogue {
        Rc::make_mut(&mut Rc::make_mut(&mut self.dialogues.0)[position])
    }
}

type Change = Box<dyn FnOnce(&mut Work)>;

/// The last corpus that gave any dialogue: a failed read leaves the results, and the edits made in them, on the page.
pub struct Held {
    pub work: Option<Work>,
    /// The dialogue and the language chosen for the next corpus, as before a reload.
    pub resumed: (usize, Option<Language>),
}

pub enum Action {
    Read(Rc<Corpus>),
    Resume(Option<Language>),
    Change(Change),
}

impl Reducible for Held {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let (mut work, mut resumed) = (self.work.clone(), self.resumed);
        match action {
            Action::Read(corpus) if corpus.dialogues.is_empty() => {}
            Action::Read(corpus) => {
                let (position, chosen_language) = std::mem::take(&mut resumed);
                let dialogues =
                    work.as_ref().and_then(|work| work.rated_as(&corpus)).unwrap_or_else(|| corpus.dialogues.clone());
                work = Some(Work {
                    number: work.map_or(0, |work| work.number + 1),
                    position: position.min(dialogues.len() - 1),
                    dialogues: ByAddress(Rc::new(dialogues)),
                    corpus: ByAddress(corpus),
                    chosen_language,
                });
            }
            Action::Resume(language) => resumed = (0, language),
            Action::Change(change) => _ = work.as_mut().map(change),
        }
        Rc::new(Held { work, resumed })
    }
}
