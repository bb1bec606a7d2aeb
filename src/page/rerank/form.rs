//! The boxes for a context and its candidates.

use std::rc::Rc;

use entrain_analysis::rerank::Pasted;
use entrain_core::language::Language;
use entrain_core::samples;
use yew::prelude::*;

use super::submission::{Origin, Submission};
use crate::controls::{area_value, change, input_value, on_shortcut, on_submit};
use crate::open_file::{OpenFile, box_content};
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub draft: UseStateHandle<Pasted>,
    pub on_submit: Callback<Submission>,
}

#[component]
pub fn Form(props: &Props) -> Html {
    let text = use_text();
    let draft = &props.draft;
    let submit = props.on_submit.reform({
        let draft = draft.clone();
        move |()| Submission { pasted: Rc::new(Pasted::clone(&draft)), origin: Origin::Form }
    });
    let sample = |language: Language| {
        let onclick = props.on_submit.reform(move |_| {
            let (context, candidates) = samples::case(language);
            let candidates = candidates.trim_end().to_owned();
            let pasted = Pasted { context: context.to_owned(), candidates, ..Pasted::default() };
            Submission { pasted: Rc::new(pasted), origin: Origin::Sample }
        });
        html! { <button type="button" class="quiet" {onclick}>{ text.of("sample", language) }</button> }
    };
    let open = props.on_submit.reform({
        let draft = draft.clone();
        move |(_, content): (String, Rc<str>)| {
            // A real reply that is still in its box was said after the earlier list.
            let reference = if draft.candidates.is_empty() { draft.reference.clone() } else { String::new() };
            let pasted = Pasted {
                context: draft.context.clone(),
                candidates: content.to_string(),
                speaker: draft.speaker.clone(),
                reference,
                ..Pasted::default()
            };
            Submission { pasted: Rc::new(pasted), origin: Origin::File }
        }
    });
    let (value, placeholder) = box_content("candidates", &draft.candidates, "candidates-placeholder", &text);
    html! {
        <form class="card input" onsubmit={on_submit(submit.clone())} onkeydown={on_shortcut(submit)}>
            <div class="pair">
                <div>
                    <label for="context">{ text.get("input-context") }</label>
                    <textarea
                        id="context"
                        spellcheck="false"
                        placeholder={text.get("context-placeholder")}
                        value={draft.context.clone()}
                        oninput={change(draft, |draft, event| draft.context = area_value(event))}
                    />
                </div>
                <div>
                    <label for="candidates">{ text.get("input-candidates") }</label>
                    <textarea
                        id="candidates"
                        spellcheck="false"
                        {placeholder}
                        {value}
                        oninput={change(draft, |draft, event| edit_candidates(draft, area_value(event)))}
                    />
                </div>
            </div>
            <div class="actions">
                <button class="primary">{ text.get("rerank-button") }</button>
                { for Language::all().map(sample) }
                <OpenFile label={text.get("open-cases")} on_text={open} />
                <label class="field apart">
                    { text.get("responder") }
                    <input
                        type="text"
                        size="10"
                        placeholder={text.get("optional")}
                        value={draft.speaker.clone()}
                        oninput={change(draft, |draft, event| draft.speaker = input_value(event))}
                    />
                </label>
                <label class="field">
                    { text.get("reference") }
                    <input
                        type="text"
                        size="28"
                        placeholder={text.get("optional")}
                        value={draft.reference.clone()}
                        oninput={change(draft, |draft, event| draft.reference = input_value(event))}
                    />
                </label>
            </div>
        </form>
    }
}

/// A line that was taken back stays so, wherever the edit moves it.
fn edit_candidates(draft: &mut Pasted, edited: String) {
    let mut kept_texts = Vec::new();
    for (written, line) in draft.candidates.lines().zip(1..) {
        if draft.kept_lines.contains(&line) {
            kept_texts.push(written);
        }
    }
    let kept = edited.lines().zip(1..).filter(|(written, _)| kept_texts.contains(written));
    draft.kept_lines = kept.map(|(_, line)| line).collect();
    draft.candidates = edited;
}
