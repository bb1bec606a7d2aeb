//! The paste box.

use std::rc::Rc;

use yew::prelude::*;

use crate::language::Language;
use crate::ui::controls::{area_value, on_shortcut, on_submit};
use crate::ui::open_file::{OpenFile, box_content};
use crate::ui::samples;
use crate::ui::text::use_text;

#[derive(Properties, PartialEq)]
pub struct InputProps {
    pub on_submit: Callback<Rc<str>>,
    pub compact: bool,
}

#[component]
pub fn Input(props: &InputProps) -> Html {
    let text = use_text();
    let draft = use_state(|| Rc::<str>::from(""));
    let load = Callback::from({
        let (draft, submit) = (draft.setter(), props.on_submit.clone());
        move |content: Rc<str>| {
            draft.set(content.clone());
            submit.emit(content);
        }
    });
    let submit = props.on_submit.reform({
        let draft = draft.clone();
        move |()| (*draft).clone()
    });
    let sample = |language: Language| {
        html! {
            <button type="button" class="quiet" onclick={load.reform(move |_| samples::dialogue(language).into())}>
                { text.of("sample", language) }
            </button>
        }
    };
    let (value, placeholder) = box_content(&draft, "input-placeholder", &text);
    html! {
        <form
            class={classes!("card", "input", props.compact.then_some("compact"))}
            onsubmit={on_submit(submit.clone())}
        >
            <label for="dialogue">{ text.get("input-label") }</label>
            <textarea
                id="dialogue"
                spellcheck="false"
                {value}
                {placeholder}
                onkeydown={on_shortcut(submit)}
                oninput={draft.setter().to_callback().reform(|event| area_value(event).into())}
            />
            <div class="actions">
                <button class="primary">{ text.get("analyse-button") }</button>
                { sample(Language::En) }
                { sample(Language::Ja) }
                <OpenFile label={text.get("open-file")} on_text={load.reform(|(_, content)| content)} />
            </div>
        </form>
    }
}
