//! The paste box, and opening a file.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use crate::language::Language;
use crate::ui::client::Call;
use crate::ui::controls::{FilePicker, area_value, on_shortcut, on_submit};
use crate::ui::job::{Phase, use_job, use_result};
use crate::ui::samples;
use crate::ui::status::Status;
use crate::ui::text::use_text;

/// A text area holding more than this makes the whole page slow.
const EDITABLE_BYTES: usize = 200_000;
const ENCODINGS: [&str; 2] = ["Shift_JIS", "windows-1252"];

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
            <button type="button" class="quiet" onclick={load.reform(move |_| samples::dialogue(language).into())}>{text.of("sample", language)}</button>
        }
    };
    let (value, placeholder) = match draft.len() {
        0..=EDITABLE_BYTES => (AttrValue::from((*draft).clone()), text.get("input-placeholder")),
        bytes => (
            AttrValue::default(),
            text.with("input-large", [("megabytes", format!("{:.1}", bytes as f64 / 1e6).into())]),
        ),
    };
    html! {
        <form class={classes!("card", "input", props.compact.then_some("compact"))} onsubmit={on_submit(submit.clone())}>
            <label for="dialogue">{text.get("input-label")}</label>
            <textarea id="dialogue" spellcheck="false" {value} {placeholder} onkeydown={on_shortcut(submit)}
                oninput={draft.setter().to_callback().reform(|event| area_value(event).into())} />
            <div class="actions">
                <button class="primary">{text.get("analyse-button")}</button>
                {sample(Language::En)}{sample(Language::Ja)}
                <OpenFile label={text.get("open-file")} on_text={load.reform(|(_, content)| content)} />
            </div>
        </form>
    }
}

#[derive(Properties, PartialEq)]
pub struct OpenFileProps {
    pub label: AttrValue,
    /// Gets the file's name and its text.
    pub on_text: Callback<(String, Rc<str>)>,
}

/// Reads a text file as UTF-8. If it is not, another encoding is one click away.
#[component]
pub fn OpenFile(OpenFileProps { label, on_text }: &OpenFileProps) -> Html {
    let text = use_text();
    let picked = use_state(|| None::<(File, &'static str)>);
    let decoded = use_job::<String>((*picked).clone().map(|(file, encoding)| Call::Decode { file, encoding }));
    let name = picked.as_ref().map(|(file, _)| file.name()).unwrap_or_default();
    use_result(
        &decoded,
        on_text.reform({
            let name = name.clone();
            move |content: Rc<String>| (name.clone(), content.as_str().into())
        }),
    );

    let pick = picked.setter().to_callback();
    let is_misencoded = matches!(&decoded.control.phase, Phase::Failed(message) if message.code == "encoding");
    let other_encodings = picked
        .iter()
        .filter(|_| is_misencoded)
        .flat_map(|(file, _)| ENCODINGS.map(|encoding| (file.clone(), encoding)));
    let read_as = |(file, encoding): (File, &'static str)| {
        html! {
            <button type="button" onclick={pick.reform(move |_| Some((file.clone(), encoding)))}>{text.with("read-as", [("encoding", encoding.into())])}</button>
        }
    };
    html! {
        <>
            <FilePicker {label} on_pick={pick.reform(|files: Vec<File>| Some((files[0].clone(), "utf-8")))} />
            <Status control={decoded.control} {name} />
            {for other_encodings.map(read_as)}
        </>
    }
}
