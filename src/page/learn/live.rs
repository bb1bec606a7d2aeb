//! A result that follows the reader's typing, and the large figure that shows it.

use std::rc::Rc;

use entrain_core::model_kind::ModelKind;
use entrain_protocol::{Ask, Progress, Request, Stage};
use gloo_timers::callback::Timeout;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::client::OwnModels;
use crate::job::{Phase, use_job};
use crate::status::Status;
use crate::text::use_text;

const PAUSE_MILLISECONDS: u32 = 150;

pub struct Live<R: Ask> {
    /// The latest, with the request that it answers. It stays while the next is computed, so that nothing jumps.
    pub shown: Option<(R, Rc<R::Answer>)>,
    pub status: Html,
}

#[hook]
pub fn use_live<R>(request: R) -> Live<R>
where
    R: Ask + Clone + PartialEq + 'static,
    R::Answer: DeserializeOwned,
{
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let settled = use_state_eq(|| request.clone());
    let is_typing = *settled != request;
    use_effect_with(request, {
        let settled = settled.setter();
        move |request| {
            let request = request.clone();
            let pause = Timeout::new(PAUSE_MILLISECONDS, move || settled.set(request));
            || drop(pause)
        }
    });
    let job = use_job(Some(models.call((*settled).clone(), None)));
    let latest = use_mut_ref(|| None);
    let is_awaited = is_typing || job.is_running();
    if !job.is_running() {
        *latest.borrow_mut() = job.result.map(|result| ((*settled).clone(), result));
    }
    let shown = latest.borrow().clone();
    let is_brief = matches!(job.control.phase, Phase::Running(None | Some(Progress { stage: Stage::Work, .. })));
    let request: Request = (*settled).clone().into();
    let name = if request.needs_model(ModelKind::Bert) {
        text.get("job-bert")
    } else if request.needs_model(ModelKind::Vectors) {
        text.get("job-words")
    } else {
        text.get("job-counts")
    };
    let status = html! {
        <>
            if shown.is_none() || !is_brief { <Status control={job.control} {name} /> }
            if is_awaited { <span hidden=true data-awaited="" /> }
        </>
    };
    Live { shown, status }
}

/// Labels with their values, which a screen reader announces as they change.
pub fn readings(values: impl IntoIterator<Item = (String, String)>) -> Html {
    let reading =
        |(label, value): (String, String)| html! { <p><output>{ value }</output><span dir="auto">{ label }</span></p> };
    html! { <div class="readings">{ for values.into_iter().map(reading) }</div> }
}
