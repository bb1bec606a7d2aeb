//! A rating session tied to the browser's storage. The screen moves on only once an answer is stored, or is known not
//! to be.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use entrain_core::error::Result;
use entrain_core::notice::Message;
use entrain_export as export;
use entrain_rating::agree::merge::{AnswerLogs, merge};
use entrain_rating::annotate::answer::Answer;
use entrain_rating::annotate::session::{Action, RatingSession, Stamp};
use entrain_rating::annotate::task::Task;
use entrain_rating::project::Project;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::file_part;
use crate::browser;
use crate::storage::task_store::{self, Place};
use crate::storage::{self, Entry};

#[wasm_bindgen(raw_module = "./page/attention.js")]
extern "C" {
    /// In seconds, by a clock that stands still while the page is out of sight.
    fn attention() -> f64;
}

/// What the browser holds of one rater's work on one task.
#[derive(Default)]
struct Stored {
    answers: Vec<Answer>,
    place: Option<Place>,
    exported_at: String,
}

impl Stored {
    async fn read(task: &str, rater: &str) -> Result<Self> {
        Ok(Stored {
            answers: task_store::answers(task).await?,
            place: task_store::place(task, rater).await?,
            exported_at: task_store::exported(task, rater).await?,
        })
    }
}

pub struct Driver {
    pub session: RefCell<RatingSession>,
    /// Why the storage failed, until it works again.
    pub failure: RefCell<Option<Message>>,
    pub on_change: RefCell<Callback<()>>,
    /// A note's box takes the keys only when the rater came by answering. One who moves by letter keys passes through.
    pub focuses_note: Cell<bool>,
    exported_at: RefCell<String>,
    /// Not yet stored, in the order in which they were made.
    unstored: RefCell<Vec<Entry>>,
    /// Keys pressed during a write wait their turn. `None` only asks for a write.
    queue: RefCell<VecDeque<Option<Action>>>,
    step_shown_at: Cell<f64>,
}

impl Driver {
    /// Where the storage cannot be read, rating still works, and says that it is unsaved.
    pub async fn open(task: Rc<Task>, rater: String) -> Rc<Self> {
        let (stored, failure) = match Stored::read(&task.id, &rater).await {
            Ok(stored) => (stored, None),
            Err(error) => (Stored::default(), Some(Message::from(error))),
        };
        let mut unstored = Vec::new();
        let mut session = RatingSession::new(task, rater, stored.answers);
        if let Some(place) = stored.place {
            session.position = place.position.min(session.steps.len());
            session.draft = place.draft;
        } else {
            unstored.push(task_store::task_entry(&session.task));
        }
        Rc::new(Driver {
            session: RefCell::new(session),
            failure: RefCell::new(failure),
            on_change: RefCell::default(),
            focuses_note: Cell::new(true),
            exported_at: RefCell::new(stored.exported_at),
            unstored: RefCell::new(unstored),
            queue: RefCell::default(),
            step_shown_at: Cell::new(attention()),
        })
    }

    /// How many items have changed since the last download.
    pub fn unexported(&self) -> usize {
        self.session.borrow().changed_since(&self.exported_at.borrow())
    }

    /// Some answers are in neither the browser's storage nor a downloaded file.
    pub fn could_lose_answers(&self) -> bool {
        self.failure.borrow().is_some() && self.unexported() > 0
    }

    pub fn act(self: &Rc<Self>, action: Action) {
        self.enqueue(Some(action));
    }

    pub fn store(self: &Rc<Self>) {
        self.enqueue(None);
    }

    /// A box stays on screen for a moment after its step is left, and what it gets then belongs to no step.
    pub fn type_note(self: &Rc<Self>, (position, note): (usize, String)) {
        if position == self.session.borrow().position {
            self.session.borrow_mut().draft = Some(note);
            self.store();
        }
    }

    pub fn record_from_other_tab(&self, answers: Vec<Answer>) {
        for answer in answers {
            self.session.borrow_mut().record(answer);
        }
        self.redraw();
    }

    fn redraw(&self) {
        let on_change = self.on_change.borrow().clone();
        on_change.emit(());
    }

    fn enqueue(self: &Rc<Self>, action: Option<Action>) {
        let was_idle = self.queue.borrow().is_empty();
        self.queue.borrow_mut().push_back(action);
        if was_idle {
            spawn_local(self.clone().work_through_queue());
        }
    }

    /// An action leaves the queue only once it is stored, so that no second loop starts meanwhile.
    async fn work_through_queue(self: Rc<Self>) {
        loop {
            let Some(action) = self.queue.borrow().front().cloned() else { return };
            let position_before = self.session.borrow().position;
            if let Some(action) = action {
                self.apply(action);
            }
            self.write_unstored().await;
            if self.session.borrow().position != position_before {
                self.step_shown_at.set(attention());
            }
            self.queue.borrow_mut().pop_front();
            // Drawing may queue more, which then starts its own loop.
            let is_done = self.queue.borrow().is_empty();
            self.redraw();
            if is_done {
                return;
            }
        }
    }

    fn apply(&self, action: Action) {
        let milliseconds = ((attention() - self.step_shown_at.get()) * 1000.0).round();
        let stamp = Stamp { id: storage::random_id(), time: storage::now(), seconds: milliseconds / 1000.0 };
        self.focuses_note.set(matches!(action, Action::Pick(_) | Action::Confirm));
        for answer in self.session.borrow_mut().act(action, stamp) {
            self.unstored.borrow_mut().push(task_store::answer_entry(&answer));
        }
    }

    async fn write_unstored(&self) {
        let mut entries = self.unstored.borrow().clone();
        entries.push(self.place_entry());
        let outcome = storage::write(&entries).await;
        if outcome.is_ok() {
            self.unstored.borrow_mut().retain(|entry| !entries.contains(entry));
        }
        self.failure.replace(outcome.err().map(Message::from));
    }

    fn place_entry(&self) -> Entry {
        let session = self.session.borrow();
        let place = Place { rater: session.rater.clone(), position: session.position, draft: session.draft.clone() };
        task_store::place_entry(&session.task.id, &place)
    }

    /// From memory, so that it holds what the storage has refused too.
    fn project(&self) -> Project {
        let session = self.session.borrow();
        Project { tasks: vec![session.task.clone()], answers: session.log().cloned().collect(), ..Project::default() }
    }

    fn file_name(&self, extension: &str) -> String {
        let session = self.session.borrow();
        format!("entrain-answers-{}-{}.{extension}", file_part(&session.task.title), file_part(&session.rater))
    }

    /// A file must hold all that is on screen.
    fn save_typed_note(&self) {
        let position = self.session.borrow().position;
        self.apply(Action::GoTo(position));
    }

    pub fn download(self: &Rc<Self>) {
        self.save_typed_note();
        browser::save_text(&self.file_name("json"), "application/json", &self.project().to_json());
        self.mark_exported();
    }

    pub fn download_table(self: &Rc<Self>) {
        self.save_typed_note();
        let mut logs = AnswerLogs::default();
        logs.add("", self.project()).expect("a lone task clashes with none");
        let rows = merge(logs.rows(), Vec::new()).rows;
        browser::save_csv(&self.file_name("csv"), &export::csv(rows.iter().map(export::ratings::rating), true));
        self.mark_exported();
    }

    fn mark_exported(self: &Rc<Self>) {
        let now = storage::now();
        let session = self.session.borrow();
        self.unstored.borrow_mut().push(task_store::exported_entry(&session.task.id, &session.rater, &now));
        self.exported_at.replace(now);
        self.store();
    }
}
