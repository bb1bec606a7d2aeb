//! What Analyse, Study and the rating views share: the corpus, the settings, and the ways to change them.

use std::cell::RefCell;
use std::rc::Rc;

use entrain_analysis::settings::Settings;
use entrain_core::corpus::Corpus;
use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use entrain_protocol::PackedDialogues;
use entrain_work::corpus::{self, Layout, SourceFile, intake, ratings};
use entrain_work::{Area, Workspace};
use yew::prelude::*;

use super::Work;
use crate::client::pause;
use crate::job::ByAddress;
use crate::storage::session::{TabSession, use_watched};

#[derive(Clone)]
pub struct Shared {
    pub work: Option<Work>,
    pub settings: Settings,
    pub set_settings: Callback<Settings>,
    has_source: bool,
    session: Rc<TabSession>,
    /// The work as it is now, for callbacks that were made before it changed.
    latest: Rc<RefCell<Option<Work>>>,
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        self.work == other.work
            && self.settings == other.settings
            && self.set_settings == other.set_settings
            && self.has_source == other.has_source
            && self.session == other.session
    }
}

impl Shared {
    /// Whether the user has given anything to read, even if it held no dialogue.
    pub fn has_source(&self) -> bool {
        self.has_source
    }

    /// Makes unstored work the user's own. What they had is set aside.
    pub fn take_over(&self, unstored: &Shared) {
        let Some(work) = &unstored.work else { return };
        self.session.change(|workspace| {
            intake::adopt(workspace, work.dialogues.to_vec());
            workspace.set(corpus::POSITION, work.position);
            workspace.set(corpus::LANGUAGE, work.chosen_language);
            workspace.set(corpus::SETTINGS, unstored.settings.clone());
        });
    }

    /// Gives a table of one question's ratings to the open corpus, or to another that sets it aside.
    pub fn rate(&self, question: &str, table: &str, other: Option<Vec<Rc<Dialogue>>>) {
        self.session.change(|workspace| {
            if let Some(dialogues) = other {
                intake::adopt(workspace, dialogues);
            }
            ratings::add(workspace, SourceFile::of_text(&format!("{question}.csv"), table));
        });
    }

    /// Keeps a judge's scores, each with its dialogue's and its turn's place in `judged`. Other scores stay.
    pub fn add_scores(&self, judged: &Work, scores: Vec<(usize, usize, corpus::Score)>) {
        self.session.change(|workspace| {
            if workspace.generation(Area::Corpus) == judged.generation {
                corpus::add_scores(workspace, &judged.layout, scores);
            }
        });
    }

    /// A callback that gives a turn of the dialogue on show a new text.
    pub fn edit(&self) -> Callback<(usize, String)> {
        let latest = self.latest.clone();
        self.session.callback(move |workspace, (turn, text): (usize, String)| {
            if let Some(work) = &*latest.borrow()
                && work.dialogues[work.position].turns[turn].text != text
            {
                corpus::edit(workspace, &work.layout, work.position, turn, &text);
            }
        })
    }

    /// A callback that changes the position or the language.
    pub fn change<V: 'static>(&self, apply: impl Fn(&mut Work, V) + Clone + 'static) -> Callback<V> {
        let latest = self.latest.clone();
        self.session.callback(move |workspace, value| {
            let Some(before) = latest.borrow().clone() else { return };
            let mut work = before.clone();
            apply(&mut work, value);
            work.store(&before, workspace);
            latest.replace(Some(work));
        })
    }
}

/// The revisions of the parts that each derived value rests on.
#[derive(Clone, PartialEq)]
struct Revisions {
    generation: usize,
    layout: [u64; 2],
    reports: [u64; 3],
    additions: [u64; 2],
    choices: [u64; 3],
    has_offer: bool,
}

impl Revisions {
    fn of(workspace: &Workspace) -> Self {
        let read = workspace.revision(corpus::READ);
        Revisions {
            generation: workspace.generation(Area::Corpus),
            layout: [read, workspace.revision(corpus::SHAPE)],
            reports: [read, workspace.revision(corpus::TABLES), workspace.revision(corpus::JOINED)],
            additions: [workspace.revision(corpus::EDITS), workspace.revision(corpus::SCORES)],
            choices: [
                workspace.revision(corpus::POSITION),
                workspace.revision(corpus::LANGUAGE),
                workspace.revision(corpus::SETTINGS),
            ],
            has_offer: workspace.get(corpus::OFFERED).is_some(),
        }
    }
}

/// `presses` counts the presses of Analyse, each of which is a new reading even if nothing changed.
#[hook]
pub fn use_shared(session: &Rc<TabSession>, presses: usize) -> Shared {
    let revisions = use_watched(session, Revisions::of);
    let layout = use_memo(revisions.layout, |_| session.look(Layout::of));
    use_effect_with(ByAddress(layout.read.clone()), |read| {
        let read = read.clone();
        wasm_bindgen_futures::spawn_local(async move { read.prepare_ids(pause).await });
    });
    let reports = use_memo((revisions.reports, presses), |_| session.look(reports));
    let dialogues = use_memo((revisions.layout, revisions.reports, revisions.additions), |_| {
        session.look(|workspace| workspace.piece(Area::Corpus).map(|piece| layout.shown(piece)).unwrap_or_default())
    });
    let set_settings = use_memo((), |()| session.callback(|workspace, value| workspace.set(corpus::SETTINGS, value)));
    let latest = use_mut_ref(|| None);

    let position = session.get(corpus::POSITION).min(dialogues.len().saturating_sub(1));
    let packed = use_memo(ByAddress(dialogues.clone()), |dialogues| PackedDialogues::new(dialogues));
    let packed_shown = use_memo(dialogues.get(position).cloned().map(ByAddress), |shown| {
        shown.as_ref().map(|shown| PackedDialogues::one(shown.0.clone()))
    });
    let work = (*packed_shown).clone().map(|packed_shown| Work {
        number: session.look(Layout::number) as usize,
        corpus: ByAddress(reports),
        dialogues: ByAddress(dialogues),
        position,
        packed: (*packed).clone(),
        packed_shown,
        chosen_language: session.get(corpus::LANGUAGE),
        layout: ByAddress(layout),
        generation: revisions.generation,
    });
    latest.replace(work.clone());
    let mut settings = session.get(corpus::SETTINGS);
    if work.as_ref().is_some_and(|work| !work.can_swap()) {
        settings = settings.without_swap();
    }
    Shared {
        has_source: work.is_some() || revisions.has_offer,
        work,
        settings,
        set_settings: (*set_settings).clone(),
        session: session.clone(),
        latest,
    }
}

/// Dialogues that are not the user's own, under the settings of `shared`. Changes to them are not stored.
#[hook]
pub fn use_unstored(
    shared: &Shared,
    dialogues: &[Rc<Dialogue>],
    position: usize,
    language: Option<Language>,
) -> Shared {
    let session = use_memo((), |()| {
        let session = TabSession::unstored();
        session.change(|workspace| {
            intake::adopt(workspace, dialogues.to_vec());
            workspace.set(corpus::POSITION, position);
            workspace.set(corpus::LANGUAGE, language);
        });
        session
    });
    let unstored = use_shared(&session, 0);
    let can_swap = unstored.work.as_ref().is_some_and(Work::can_swap);
    let settings = if can_swap { shared.settings.clone() } else { shared.settings.without_swap() };
    Shared { settings, set_settings: shared.set_settings.clone(), ..unstored }
}

/// The corpus as it was read, with the report of the ratings table in use.
fn reports(workspace: &Workspace) -> Corpus {
    let mut reports = workspace.get(corpus::READ).corpus.clone();
    if let Some(joined) = workspace.piece(Area::Corpus).and_then(ratings::joined) {
        reports.ratings = Some(joined.report);
        reports.questions = joined.questions;
    }
    reports
}
