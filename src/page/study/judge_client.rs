//! A judge's run in the page: its requests, its timers, and its memory of answers.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use entrain_analysis::judge::{
    Judge, Memory, Outcome, PARALLEL_REQUESTS, Place, Request, Response, Run, Step, TIMEOUT_SECONDS,
};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Error, JudgeFault, Result};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::browser;

/// Before each key in local storage. Another layout needs another name.
const STORED: &str = "entrain-judge-1:";
/// Outcomes go to the corpus in batches, since each change stores it and works out the study again.
const BATCH_SECONDS: f64 = 2.0;
/// In a large corpus that takes longer, so each batch waits this much more for each turn.
const BATCH_SECONDS_PER_TURN: f64 = 0.001;

#[wasm_bindgen(raw_module = "./page/network.js")]
extern "C" {
    async fn post(url: &str, key: &str, body: &str, seconds: u32) -> JsValue;
    #[wasm_bindgen(js_name = abortPosts)]
    fn abort_posts();
    async fn pause(seconds: f64);
}

/// Local storage, with a copy that serves where the storage is full or shut off.
#[derive(Clone, Default)]
pub struct BrowserMemory(Rc<RefCell<HashMap<String, String>>>);

fn storage() -> Option<web_sys::Storage> {
    browser::window().local_storage().ok()?
}

impl Memory for BrowserMemory {
    fn get(&self, key: &str) -> Option<String> {
        if let Some(json) = self.0.borrow().get(key) {
            return Some(json.clone());
        }
        storage()?.get_item(&format!("{STORED}{key}")).ok()?
    }

    fn set(&mut self, key: &str, json: &str) -> Result<()> {
        self.0.borrow_mut().insert(key.to_owned(), json.to_owned());
        if let Some(storage) = storage() {
            storage.set_item(&format!("{STORED}{key}"), json).ok();
        }
        Ok(())
    }
}

#[derive(Clone, PartialEq)]
pub enum State {
    /// How many turns are done, and for how many seconds the run now waits.
    Running {
        done: usize,
        wait: f64,
    },
    Ended(Result<()>),
}

pub struct Listeners {
    pub on_state: Callback<State>,
    pub on_outcomes: Callback<Vec<(Place, Outcome)>>,
}

pub struct Runner {
    run: RefCell<Run<BrowserMemory>>,
    url: String,
    key: String,
    listeners: Listeners,
    batch: RefCell<Vec<(Place, Outcome)>>,
    batch_seconds: f64,
    done: Cell<usize>,
    has_timer: Cell<bool>,
    has_ended: Cell<bool>,
}

fn now() -> f64 {
    js_sys::Date::now() / 1000.0
}

impl Runner {
    pub fn start(
        judge: &Judge,
        key: &str,
        dialogues: &[Rc<Dialogue>],
        memory: BrowserMemory,
        listeners: Listeners,
    ) -> Rc<Self> {
        abort_posts();
        let turns: usize = dialogues.iter().map(|dialogue| dialogue.turns.len()).sum();
        let runner = Rc::new(Runner {
            run: RefCell::new(Run::new(judge.clone(), dialogues.to_vec(), memory, PARALLEL_REQUESTS)),
            url: judge.url(),
            key: key.trim().to_owned(),
            listeners,
            batch: RefCell::default(),
            batch_seconds: BATCH_SECONDS + BATCH_SECONDS_PER_TURN * turns as f64,
            done: Cell::new(0),
            has_timer: Cell::new(false),
            has_ended: Cell::new(false),
        });
        runner.advance();
        runner
    }

    /// Nothing more is sent. An answer that is on its way is paid for, so it is still kept when it comes.
    pub fn cancel(&self) {
        if !self.has_ended.get() {
            self.end(Err(Error::from(Cause::Cancelled)));
        }
    }

    fn end(&self, ending: Result<()>) {
        self.has_ended.set(true);
        self.deliver_batch();
        self.listeners.on_state.emit(State::Ended(ending));
    }

    /// Sends all that may be sent now.
    fn advance(self: &Rc<Self>) {
        while !self.has_ended.get() {
            let step = self.run.borrow_mut().next_step(now());
            self.collect_outcomes();
            match step {
                Step::Send(request) => spawn_local(self.clone().exchange(request)),
                Step::Wait(seconds) => {
                    if !self.has_timer.replace(true) {
                        spawn_local(self.clone().advance_after(seconds));
                    }
                    return self.listeners.on_state.emit(State::Running { done: self.done.get(), wait: seconds });
                }
                Step::Busy => return self.listeners.on_state.emit(State::Running { done: self.done.get(), wait: 0.0 }),
                Step::Finished(ending) => self.end(ending),
            }
        }
    }

    /// A second at a time, so that the wait is seen to count down.
    async fn advance_after(self: Rc<Self>, seconds: f64) {
        pause(seconds.min(1.0)).await;
        self.has_timer.set(false);
        self.advance();
    }

    async fn exchange(self: Rc<Self>, request: Request) {
        let outcome = post(&self.url, &self.key, &request.body, TIMEOUT_SECONDS).await;
        let response: std::result::Result<Response, JudgeFault> =
            serde_wasm_bindgen::from_value(outcome).unwrap_or(Err(JudgeFault::NoServer));
        self.run.borrow_mut().receive(request, response.map(|response| response.without_key(&self.key)), now());
        self.collect_outcomes();
        self.advance();
    }

    fn collect_outcomes(self: &Rc<Self>) {
        let outcomes = self.run.borrow_mut().take_outcomes();
        if !outcomes.is_empty() && self.batch.borrow().is_empty() {
            let runner = self.clone();
            spawn_local(async move {
                pause(runner.batch_seconds).await;
                runner.deliver_batch();
            });
        }
        self.done.set(self.done.get() + outcomes.len());
        self.batch.borrow_mut().extend(outcomes);
    }

    fn deliver_batch(&self) {
        let batch = self.batch.take();
        if !batch.is_empty() {
            self.listeners.on_outcomes.emit(batch);
        }
    }
}
