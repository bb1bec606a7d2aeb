//! A call to the worker's readers. Their answer can be large, so it comes as text and is parsed in steps.

use std::rc::Rc;

use entrain_core::corpus::Corpus;
use entrain_core::error::Result;
use entrain_work::corpus::{ReadRequest, steps};
use yew::prelude::*;

use crate::client::{Call, pause};
use crate::job::{ByAddress, Job, Phase, use_job, use_task};

pub struct Answer {
    pub corpus: Rc<Corpus>,
    pub json: Rc<String>,
}

#[hook]
pub fn use_reading(request: Option<ReadRequest>) -> Job<Answer> {
    let Job { result, mut control } = use_job(request.map(Call::read));
    let json = result.map(ByAddress);
    let latest = use_state(|| None::<(ByAddress<String>, Result<Rc<Answer>>)>);
    let set_latest = latest.setter();
    use_task(json.clone(), async move |json, is_live| {
        let Some(json) = json else {
            set_latest.set(None);
            return;
        };
        let corpus = steps::parse_corpus(&json, pause).await;
        let answer = corpus.map(|corpus| Rc::new(Answer { corpus: Rc::new(corpus), json: json.0.clone() }));
        // A slow parse must not overwrite the answer to a later call.
        if is_live.get() {
            set_latest.set(Some((json, answer)));
        }
    });

    let parsed = latest.as_ref().filter(|(source, _)| Some(source) == json.as_ref());
    let mut result = None;
    match parsed {
        Some((_, Ok(answer))) => result = Some(answer.clone()),
        Some((_, Err(error))) => control.phase = Phase::Failed(error.clone().into()),
        None if json.is_some() => control.phase = Phase::Running(None),
        None => {}
    }
    Job { result, control }
}
