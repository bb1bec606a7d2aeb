//! The boxes for a context and its candidates.

use std::rc::Rc;

use entrain_analysis::rerank::Pasted;
use entrain_core::language::Language;
use entrain_core::samples;
use yew::prelude::*;

use crate::controls::{area_value, change, input_value, on_shortcut, on_submit};
use crate::open_file::{OpenFile, box_content};
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub draft: UseStateHandle<Pasted>,
    pub on_submit: Callback<Pasted>,
}

#[component]
pub fn Form(props: &Props) -> Html {
    let (text, draft) = (use_text(), &props.draft);
    let submit = props.on_submit.reform({
        let draft = draft.clone();
        move |()| (*draft).clone()
    });
    let sample = |language: Language| {
        let (draft, submit) = (draft.setter(), props.on_submit.clone());
        let onclick = move |_| {
            let (context, candidates) = samples::case(language);
            let sample = Pasted {
                context: context.to_owned(),
                candidates: candidates.trim_end().to_owned(),
                ..Pasted::default()
            };
            draft.set(sample.clone());
            submit.emit(sample);
        };
        html! { <button type="button" class="quiet" {onclick}>{ text.of("sample", language) }</button> }
    };
    let open = Callback::from({
        let (draft, submit) = (draft.clone(), props.on_submit.clone());
        move |(_, content): (String, Rc<str>)| {
            let filled = Pasted { candidates: content.to_string(), ..(*draft).clone() };
            draft.set(filled.clone());
            submit.emit(filled);
        }
    });
    let (value, placeholder) = box_content(&draft.candidates, "candidates-placeholder", &text);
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
                        oninput={change(draft, |draft, event| draft.candidates = area_value(event))}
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
