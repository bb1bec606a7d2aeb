//! The Rerank view: contexts and candidate replies go in, and rankings come out.

mod accepted;
mod cases;
mod dials;
mod evaluation;
mod form;
mod left_out;
mod next_turn;
mod pins;
mod plot;
mod ranking;
mod reasons;
mod submission;
mod sweep;
mod table;
mod weights;

use std::collections::BTreeSet;
use std::rc::Rc;

use entrain_analysis::rerank::{Case, Pasted, Reranked};
use entrain_protocol::request;
use entrain_work::{Area, Part, parts};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use accepted::{Accepted, AcceptedReplies};
use cases::{Cases, Viewing};
use form::Form;
use left_out::LeftOutLines;
use submission::{Origin, Submission, use_submission};

use super::browser;
use super::client::OwnModels;
use super::job::{ByAddress, use_job};
use super::status::Status;
use super::storage::session::{use_piece_name, use_stored, use_tab_session};
use super::text::use_text;

const VIEWING: Part<Viewing> = Part::choice(Area::Rerank, "viewing");

#[component]
pub fn Rerank() -> Html {
    let text = use_text();
    let session = use_tab_session();
    let draft = use_stored(parts::RERANK_DRAFT);
    let submitted = use_stored(parts::RERANK_CASES);
    let options = use_stored(parts::RERANK_OPTIONS);
    let accepted = Accepted { earlier: use_stored(parts::RERANK_TURNS), of_cases: use_stored(parts::RERANK_CHOICES) };
    let viewing = use_stored(VIEWING);
    let results = use_node_ref();
    let awaits_results = use_mut_ref(|| false);
    let opening = if draft.context.is_empty() { &draft.candidates } else { &draft.context };
    use_piece_name(Area::Rerank, opening.lines().next().unwrap_or_default().to_owned());

    let request = (*submitted).clone().map(|pasted| request::ReadCases { pasted });
    let read = use_job(request.map(|request| OwnModels::default().call(request, None)));

    let fill_form = Callback::from({
        let draft = draft.clone();
        move |pasted: Rc<Pasted>| {
            if *draft != *pasted {
                session.set_aside(Area::Rerank);
                draft.set(Pasted::clone(&pasted));
            }
        }
    });
    let on_read = Callback::from({
        let fill_form = fill_form.clone();
        let submitted = submitted.clone();
        let accepted = accepted.clone();
        let viewing = viewing.clone();
        let awaits_results = awaits_results.clone();
        let results = results.clone();
        move |(submission, cases): (Submission, Rc<Vec<Rc<Case>>>)| {
            if submission.origin != Origin::Form {
                fill_form.emit(submission.pasted.clone());
            }
            if submitted.as_ref() == Some(&submission.pasted) {
                scroll_to(&results);
                return;
            }
            accepted.carry_over(&cases);
            let has_same_list = submitted.as_ref().is_some_and(|old| old.candidates == submission.pasted.candidates);
            if !has_same_list {
                viewing.set(Viewing { half: viewing.half, ..Viewing::default() });
            }
            submitted.set(Some(submission.pasted));
            awaits_results.replace(true);
        }
    });
    let (submit, submitting) = use_submission(on_read, fill_form);
    use_effect_with(read.result.clone().map(ByAddress), {
        let awaits_results = awaits_results.clone();
        let results = results.clone();
        move |cases| {
            if cases.is_some() && awaits_results.replace(false) {
                scroll_to(&results);
            }
        }
    });

    let keep_lines = Callback::from({
        let draft = draft.clone();
        let submitted = submitted.clone();
        let viewing = viewing.clone();
        move |kept_lines: BTreeSet<usize>| {
            let Some(pasted) = submitted.as_deref() else { return };
            if draft.candidates == pasted.candidates {
                draft.set(Pasted { kept_lines: kept_lines.clone(), ..Pasted::clone(&draft) });
            }
            viewing.set(Viewing { pins: Vec::new(), ..Viewing::clone(&viewing) });
            awaits_results.replace(true);
            submitted.set(Some(Rc::new(Pasted { kept_lines, ..pasted.clone() })));
        }
    });
    let carry_on = Callback::from({
        let draft = draft.clone();
        let submitted = submitted.clone();
        let accepted = accepted.clone();
        move |(case, choice): (Rc<Case>, Reranked)| {
            let Some(ranked) = submitted.as_deref() else { return };
            let next = next_turn::draft_after(&draft, ranked, &case, &choice);
            focus_context(&next.context);
            draft.set(next);
            submitted.set(None);
            accepted.add_turn(&case, choice);
        }
    });

    let cases = read.result.map(ByAddress);
    let left_out = match (cases.as_deref().map(Vec::as_slice), submitted.as_ref()) {
        (Some([case]), Some(pasted)) => {
            html! { <LeftOutLines case={ByAddress(case.clone())} pasted={ByAddress(pasted.clone())} on_keep={keep_lines} /> }
        }
        _ => html! {},
    };
    html! {
        <>
            <div class="hero" hidden={submitted.is_some() || accepted.count() > 0}>
                <h1>{ text.get("rerank-title") }</h1>
                <p>{ text.get("rerank-lead") }</p>
            </div>
            <Form {draft} on_submit={submit} />
            <Status control={submitting.unwrap_or(read.control)} name={text.get("job-reading")} />
            <AcceptedReplies accepted={accepted.clone()} />
            <div class="stack reranked" ref={results}>
                if let Some(cases) = cases {
                    <Cases {cases} {options} {viewing} {accepted} {left_out} on_continue={carry_on} />
                }
            </div>
        </>
    }
}

/// Unless they already start in the upper half of the window.
fn scroll_to(results: &NodeRef) {
    let Some(element) = results.cast::<Element>() else { return };
    let height = browser::window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0);
    if element.get_bounding_client_rect().top() > height / 2.0 {
        element.scroll_into_view();
    }
}

/// Puts the caret after the accepted reply, where the partner's answer goes.
fn focus_context(context: &str) {
    let found = browser::document().get_element_by_id("context");
    let Some(area) = found.and_then(|element| element.dyn_into::<HtmlTextAreaElement>().ok()) else { return };
    area.set_value(context);
    area.focus().ok();
    area.set_scroll_top(area.scroll_height());
}
