//! The boxes for a context and its candidates.

use yew::prelude::*;

use crate::language::Language;
use crate::ui::controls::{area_value, change, input_value, on_shortcut, on_submit};
use crate::ui::samples;
use crate::ui::text::use_text;

#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    pub context: String,
    pub candidates: String,
    pub speaker: String,
    pub reference: String,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_submit: Callback<Draft>,
}

#[component]
pub fn Form(props: &Props) -> Html {
    let (text, draft) = (use_text(), use_state(Draft::default));
    let submit = props.on_submit.reform({
        let draft = draft.clone();
        move |()| (*draft).clone()
    });
    let sample = |language: Language| {
        let (draft, submit) = (draft.setter(), props.on_submit.clone());
        let onclick = move |_| {
            let (context, candidates) = samples::case(language);
            let sample =
                Draft { context: context.to_owned(), candidates: candidates.trim_end().to_owned(), ..Draft::default() };
            draft.set(sample.clone());
            submit.emit(sample);
        };
        html! { <button type="button" class="quiet" {onclick}>{text.of("sample", language)}</button> }
    };
    html! {
        <form class="card input" onsubmit={on_submit(submit.clone())} onkeydown={on_shortcut(submit)}>
            <div class="pair">
                <div>
                    <label for="context">{text.get("input-context")}</label>
                    <textarea id="context" spellcheck="false" placeholder={text.get("context-placeholder")} value={draft.context.clone()}
                        oninput={change(&draft, |draft, event| draft.context = area_value(event))} />
                </div>
                <div>
                    <label for="candidates">{text.get("input-candidates")}</label>
                    <textarea id="candidates" spellcheck="false" placeholder={text.get("candidates-placeholder")} value={draft.candidates.clone()}
                        oninput={change(&draft, |draft, event| draft.candidates = area_value(event))} />
                </div>
            </div>
            <div class="actions">
                <button class="primary">{text.get("rerank-button")}</button>
                {sample(Language::En)}{sample(Language::Ja)}
                <label class="field apart">{text.get("responder")}
                    <input type="text" size="10" placeholder={text.get("optional")} value={draft.speaker.clone()}
                        oninput={change(&draft, |draft, event| draft.speaker = input_value(event))} />
                </label>
                <label class="field">{text.get("reference")}
                    <input type="text" size="28" placeholder={text.get("optional")} value={draft.reference.clone()}
                        oninput={change(&draft, |draft, event| draft.reference = input_value(event))} />
                </label>
            </div>
        </form>
    }
}
