//! The Rerank view: contexts and candidate replies go in, and rankings come out.

mod cases;
mod dials;
mod evaluation;
mod form;
mod pins;
mod plot;
mod ranking;
mod sweep;
mod table;

use std::rc::Rc;

use cases::{Cases, SaveChoices};
use entrain_analysis::rerank::{Case, Pasted, Reranked};
use entrain_core::dialogue::Turn;
use entrain_export as export;
use entrain_protocol::request;
use form::Form;
use yew::prelude::*;

use super::client::OwnModels;
use super::controls::change;
use super::job::{ByAddress, use_job};
use super::status::Status;
use super::storage::session::{part, use_stored};
use super::text::use_text;

#[component]
pub fn Rerank() -> Html {
    let text = use_text();
    let (draft, options) = (use_stored(part!(rerank_draft)), use_stored(part!(rerank_options)));
    let (submitted, accepted, number) =
        (use_stored(part!(rerank_cases)), use_stored(part!(rerank_choices)), use_state(|| 0));
    let request = (*submitted).clone().map(|pasted| request::ReadCases { pasted });
    let read = use_job(request.map(|request| OwnModels::default().call(request, None)));
    // Each submission starts afresh, at its first case and with no choices.
    let submit = Callback::from({
        let (submitted, accepted, number) = (submitted.setter(), accepted.setter(), number.clone());
        move |pasted| {
            submitted.set(Some(Rc::new(pasted)));
            accepted.set(Default::default());
            number.set(*number + 1);
        }
    });
    // An accepted reply joins the context, and the box is cleared for the next turn's candidates.
    let choices = use_stored(part!(rerank_turns));
    let carry_on = Callback::from({
        let (draft, submitted) = (draft.setter(), submitted.setter());
        let keep = change(&choices, |choices, result| choices.push(result));
        move |(case, result): (Rc<Case>, Rc<Reranked>)| {
            let newcomer = ["A", "B"].into_iter().find(|name| case.context.iter().all(|turn| turn.speaker != *name));
            let reply = Turn::new(result.speaker.as_deref().or(newcomer).unwrap_or("?"), &result.ranking[0].text);
            draft.set(Pasted { context: export::transcript(case.context.iter().chain([&reply])), ..Pasted::default() });
            submitted.set(None);
            keep.emit(result);
        }
    });

    html! {
        <>
            <div class="hero" hidden={submitted.is_some() || !choices.is_empty()}>
                <h1>{ text.get("rerank-title") }</h1>
                <p>{ text.get("rerank-lead") }</p>
            </div>
            <Form {draft} on_submit={submit} />
            <Status control={read.control} name={text.get("job-reading")} />
            if let Some(cases) = read.result.map(ByAddress) {
                <Cases key={*number} {cases} {options} {accepted} on_continue={carry_on} />
            }
            <div
                class="actions"
            >
                <SaveChoices choices={(*choices).clone()} />
            </div>
        </>
    }
}
