//! A sitting tied to the browser's storage. The screen moves on only once an answer is stored, or is known not to be.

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
    fn attention() -> f64;
}

pub struct Driver {
    pub sitting: RefCell<RatingSession>,
    /// Why the storage failed, until it works again.
    pub failure: RefCell<Option<Message>>,
    pub redraw: RefCell<Callback<()>>,
    exported: RefCell<String>,
    /// Not yet stored, in the order in which they were made.
    unstored: RefCell<Vec<Entry>>,
    /// Keys pressed during a write wait their turn. `None` only asks for a write.
    waiting: RefCell<VecDeque<Option<Action>>>,
    shown_at: Cell<f64>,
}

impl Driver {
    /// Where the storage cannot be read, rating still works, and says that it is unsaved.
    pub async fn open(task: Rc<Task>, rater: String) -> Rc<Self> {
        let stored: Result<_> = async {
            let id = &task.id;
            Ok((
                task_store::answers(id).await?,
                task_store::place(id, &rater).await?,
                task_store::exported(id, &rater).await?,
            ))
        }
        .await;
        let failure = stored.as_ref().err().cloned().map(Message::from);
        let (log, place, exported) = stored.unwrap_or_default();
        let unstored = if place.is_none() { vec![task_store::task_entry(&task)] } else { Vec::new() };
        let mut sitting = RatingSession::new(task, rater, log);
        if let Some(Place { position, draft, .. }) = place {
            (sitting.position, sitting.draft) = (position.min(sitting.steps.len()), draft);
        }
        Rc::new(Driver {
            sitting: sitting.into(),
            failure: failure.into(),
            redraw: RefCell::default(),
            exported: exported.into(),
            unstored: unstored.into(),
            waiting: RefCell::default(),
            shown_at: attention().into(),
        })
    }

    pub fn unexported(&self) -> usize {
        self.sitting.borrow().changed_since(&self.exported.borrow())
    }

    pub fn send(self: &Rc<Self>, action: Option<Action>) {
        let mut waiting = self.waiting.borrow_mut();
        waiting.push_back(action);
        if waiting.len() == 1 {
            spawn_local(self.clone().work());
        }
    }

    pub fn type_note(self: &Rc<Self>, note: String) {
        self.sitting.borrow_mut().draft = Some(note);
        self.send(None);
    }

    pub fn hear(&self, answers: Vec<Answer>) {
        answers.into_iter().for_each(|answer| self.sitting.borrow_mut().record(answer));
        self.draw();
    }

    fn draw(&self) {
        let redraw = self.redraw.borrow().clone();
        redraw.emit(());
    }

    async fn work(self: Rc<Self>) {
        loop {
            let Some(action) = self.waiting.borrow().front().cloned() else { break };
            let (entries, has_moved) = self.apply(action);
            let outcome = storage::write(&entries).await;
            if outcome.is_ok() {
                self.unstored.borrow_mut().retain(|entry| !entries.contains(entry));
            }
            self.failure.replace(outcome.err().map(Message::from));
            if has_moved {
                self.shown_at.set(attention());
            }
            self.waiting.borrow_mut().pop_front();
            let is_last = self.waiting.borrow().is_empty();
            self.draw();
            if is_last {
                break;
            }
        }
    }

    /// Gives all that must be written, and whether another step is now on screen.
    fn apply(&self, action: Option<Action>) -> (Vec<Entry>, bool) {
        let (mut sitting, mut unstored) = (self.sitting.borrow_mut(), self.unstored.borrow_mut());
        let seconds = ((attention() - self.shown_at.get()) * 1000.0).round() / 1000.0;
        let (before, stamp) = (sitting.position, Stamp { id: storage::random_id(), time: storage::now(), seconds });
        unstored.extend(action.and_then(|action| sitting.act(action, stamp)).as_ref().map(task_store::answer_entry));
        let place = Place { rater: sitting.rater.clone(), position: sitting.position, draft: sitting.draft.clone() };
        let entries = unstored.iter().cloned().chain([task_store::place_entry(&sitting.task.id, &place)]);
        (entries.collect(), before != sitting.position)
    }

    fn project(&self) -> Project {
        let sitting = self.sitting.borrow();
        Project { tasks: vec![sitting.task.clone()], answers: sitting.log().cloned().collect(), work: None }
    }

    fn file_name(&self, extension: &str) -> String {
        let sitting = self.sitting.borrow();
        format!("entrain-answers-{}-{}.{extension}", file_part(&sitting.task.title), file_part(&sitting.rater))
    }

    /// From memory, so that it holds what the storage has refused too.
    pub fn download(self: &Rc<Self>) {
        browser::save_text(&self.file_name("json"), "application/json", &self.project().to_json());
        self.mark_exported();
    }

    pub fn download_table(self: &Rc<Self>) {
        let mut logs = AnswerLogs::default();
        logs.add("", self.project()).expect("a lone task clashes with none");
        let rows = merge(logs.rows(), Vec::new()).rows;
        browser::save_csv(&self.file_name("csv"), &export::csv(rows.iter().map(export::ratings::rating), true));
        self.mark_exported();
    }

    fn mark_exported(self: &Rc<Self>) {
        let (sitting, now) = (self.sitting.borrow(), storage::now());
        self.unstored.borrow_mut().push(task_store::exported_entry(&sitting.task.id, &sitting.rater, &now));
        self.exported.replace(now);
        self.send(None);
    }
}
