//! A hook that keeps one call to the worker running, and cancels it when the call changes.

use std::cell::Cell;
use std::rc::Rc;

use entrain_core::error::{Cause, Error};
use entrain_core::notice::Message;
use entrain_protocol::Progress;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::client::{Call, Client, Kept, WorkerRequest, from_js};
use super::recorded::Recorded;

#[derive(Clone, PartialEq)]
pub enum Phase {
    Idle,
    Running(Option<Progress>),
    Failed(Message),
    Done,
}

/// What a status line needs of a job, whatever its result's type.
#[derive(Clone, PartialEq)]
pub struct Control {
    pub phase: Phase,
    pub retry: Callback<()>,
    pub cancel: Callback<()>,
}

pub struct Job<T> {
    /// Always that of the present call, never of an earlier one.
    pub result: Option<Rc<T>>,
    pub control: Control,
}

#[derive(Clone, PartialEq)]
struct Attempt {
    call: Option<WorkerRequest>,
    kept: Kept,
    number: u32,
}

#[hook]
pub fn use_job<T>(call: Option<Call<T>>) -> Job<T>
where
    T: DeserializeOwned + 'static,
{
    use_worker_request(call.map(|call| call.request), Kept::Use, from_js)
}

/// For a job that is run for the models that it fetches.
#[hook]
pub fn use_fresh_job<T>(call: Option<Call<T>>) -> Job<T>
where
    T: DeserializeOwned + 'static,
{
    use_worker_request(call.map(|call| call.request), Kept::Skip, from_js)
}

/// For a job that can take minutes. It is idle until the callback starts it, but a result that was kept shows at once.
/// A job that was started runs on if the call changes, so that its result is there when the call changes back.
#[hook]
pub fn use_job_on_request<T>(call: Call<T>) -> (Job<T>, Callback<()>)
where
    T: DeserializeOwned + 'static,
{
    let asked = use_state(|| None::<Call<T>>);
    let is_asked = asked.as_ref() == Some(&call);
    let started = use_job((*asked).clone());
    let mut kept = use_worker_request((!is_asked).then(|| call.request.clone()), Kept::Only, from_js);
    if kept.result.is_none() {
        kept.control.phase = Phase::Idle;
    }
    let start = Callback::from(move |()| asked.set(Some(call.clone())));
    (if is_asked { started } else { kept }, start)
}

/// For an answer that `read` makes into a `T`, such as one that comes with a file.
#[hook]
pub fn use_job_read_by<A, T>(call: Option<Call<A>>, read: Read<T>) -> Job<T>
where
    A: 'static,
    T: 'static,
{
    use_worker_request(call.map(|call| call.request), Kept::Use, read)
}

type Read<T> = fn(JsValue) -> Result<Rc<T>, Message>;

#[hook]
fn use_worker_request<T>(call: Option<WorkerRequest>, kept: Kept, read: Read<T>) -> Job<T>
where
    T: 'static,
{
    let client = use_context::<Client>().expect("the app provides the client");
    let recorded = use_context::<Recorded>();
    let number = use_state(|| 0);
    let attempt = use_memo(Attempt { call, kept, number: *number }, Attempt::clone);
    let latest = use_state(|| None::<(Rc<Attempt>, Phase, Option<Rc<T>>)>);
    let canceller = use_mut_ref(Callback::<()>::noop);

    use_effect_with(attempt.clone(), {
        let latest = latest.setter();
        let canceller = canceller.clone();
        move |attempt| {
            // Once another call has replaced this one, its last messages must not overwrite the new state.
            let is_live = Rc::new(Cell::new(true));
            let report = Callback::from({
                let attempt = attempt.clone();
                let is_live = is_live.clone();
                move |(phase, result)| {
                    if is_live.get() {
                        latest.set(Some((attempt.clone(), phase, result)));
                    }
                }
            });
            let finish = report.reform(move |outcome: Result<JsValue, Message>| match outcome.and_then(read) {
                Ok(result) => (Phase::Done, Some(result)),
                Err(failure) => (Phase::Failed(failure), None),
            });
            if let Some(answer) = recorded.zip(attempt.call.as_ref()).and_then(|(recorded, call)| recorded.find(call)) {
                finish.emit(Ok(answer));
            } else if let Some(call) = &attempt.call {
                let on_progress = report.reform(|progress| (Phase::Running(Some(progress)), None));
                let (running, outcome) = client.run_with(call, attempt.kept, on_progress);
                let is_live = is_live.clone();
                *canceller.borrow_mut() = Callback::from(move |()| {
                    report.emit((Phase::Failed(Error::from(Cause::Cancelled).into()), None));
                    is_live.set(false);
                    running.cancel();
                });
                wasm_bindgen_futures::spawn_local(async move { finish.emit(outcome.await) });
            }
            move || {
                is_live.set(false);
                canceller.replace(Callback::noop()).emit(());
            }
        }
    });

    let (phase, result) = match &*latest {
        _ if attempt.call.is_none() => (Phase::Idle, None),
        Some((reported, phase, result)) if Rc::ptr_eq(reported, &attempt) => (phase.clone(), result.clone()),
        _ => (Phase::Running(None), None),
    };
    let cancel = Callback::from(move |()| {
        let cancel = canceller.borrow().clone();
        cancel.emit(());
    });
    let retry = Callback::from(move |()| number.set(*number + 1));
    Job { result, control: Control { phase, retry, cancel } }
}

impl<T> Job<T> {
    pub fn is_running(&self) -> bool {
        matches!(self.control.phase, Phase::Running(_))
    }
}

/// Equal only to itself, so that a large result is never compared field by field.
pub struct ByAddress<T: ?Sized>(pub Rc<T>);

impl<T: ?Sized> Clone for ByAddress<T> {
    fn clone(&self) -> Self {
        ByAddress(self.0.clone())
    }
}

impl<T: ?Sized> PartialEq for ByAddress<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> std::ops::Deref for ByAddress<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Calls `then` once with each new result.
#[hook]
pub fn use_result<T>(job: &Job<T>, then: Callback<Rc<T>>)
where
    T: 'static,
{
    use_effect_with(job.result.clone().map(ByAddress), move |result| {
        if let Some(result) = result {
            then.emit(result.0.clone());
        }
    });
}

/// Starts `work` whenever `inputs` change. The flag that it gets turns false once they change again, or the component goes.
#[hook]
pub fn use_task<I, F>(inputs: I, work: F)
where
    I: Clone + PartialEq + 'static,
    F: AsyncFnOnce(I, &Cell<bool>) + 'static,
{
    use_effect_with(inputs, move |inputs| {
        let is_live = Rc::new(Cell::new(true));
        wasm_bindgen_futures::spawn_local({
            let inputs = inputs.clone();
            let is_live = is_live.clone();
            async move { work(inputs, &is_live).await }
        });
        move || is_live.set(false)
    });
}
