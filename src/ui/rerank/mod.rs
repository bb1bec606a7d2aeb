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

use yew::prelude::*;

use super::client::OwnModels;
use super::controls::change;
use super::job::{Same, use_job};
use super::status::Status;
use super::text::use_text;
use crate::dialogue::Turn;
use crate::export;
use crate::protocol::Request;
use crate::rerank::{Case, Options, Pasted, Reranked};
use cases::{Cases, SaveChoices};
use form::Form;

#[component]
pub fn Rerank() -> Html {
    let text = use_text();
    let draft = use_state(Pasted::default);
    // Numbered, so that each submission starts with fresh choices.
    let submitted = use_state(|| None::<(usize, Rc<Pasted>)>);
    let options = use_state_eq(Options::default);
    let request = submitted.as_ref().map(|(_, pasted)| Request::ReadCases { pasted: pasted.clone() });
    let read = use_job::<Vec<Rc<Case>>>(request.map(|request| OwnModels::default().call(request, None)));
    let number = submitted.as_ref().map_or(0, |(number, _)| *number);
    let submit = submitted.setter().to_callback().reform(move |pasted| Some((number + 1, Rc::new(pasted))));
    // An accepted reply joins the context, and the box is cleared for the next turn's candidates.
    let choices = use_state(Vec::<Rc<Reranked>>::new);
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
            if let Some(cases) = read.result.map(Same) { <Cases key={number} {cases} {options} on_continue={carry_on} /> }
            <div class="actions"><SaveChoices choices={(*choices).clone()} /></div>
        </>
    }
}
