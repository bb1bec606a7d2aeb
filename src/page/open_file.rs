//! Opening a text file.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

use super::browser;
use super::client::Call;
use super::controls::FilePicker;
use super::job::{Phase, use_job, use_result};
use super::status::Status;
use super::text::{Text, use_text};

pub const ENCODINGS: [&str; 2] = ["Shift_JIS", "windows-1252"];
/// A text area holding more than this makes the whole page slow.
const EDITABLE_BYTES: usize = 200_000;
/// Up to this, a text stays in the box that it was typed or pasted into. Emptied, the box would lose it at the next key.
const TYPED_BYTES: usize = 2_000_000;

/// The value and the placeholder of the box `id`, which a file may have filled. A large text is kept but not shown.
pub fn box_content(id: &str, content: &str, placeholder: &str, text: &Text) -> (String, String) {
    if content.len() <= EDITABLE_BYTES || (content.len() <= TYPED_BYTES && holds(id, content)) {
        return (content.to_owned(), text.get(placeholder));
    }
    let megabytes = format!("{:.1}", content.len() as f64 / 1e6);
    (String::new(), text.with("input-large", [("megabytes", megabytes.into())]))
}

fn holds(id: &str, content: &str) -> bool {
    let area = browser::document().get_element_by_id(id);
    area.is_some_and(|area| area.unchecked_into::<HtmlTextAreaElement>().value() == content)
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
    let decoded = use_job((*picked).clone().map(|(file, encoding)| Call::decode(file, encoding)));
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
            <button type="button" onclick={pick.reform(move |_| Some((file.clone(), encoding)))}>
                { text.with("read-as", [("encoding", encoding.into())]) }
            </button>
        }
    };
    html! {
        <>
            <FilePicker {label} on_pick={pick.reform(|files: Vec<File>| Some((files[0].clone(), "utf-8")))} />
            <Status control={decoded.control} {name} />
            { for other_encodings.map(read_as) }
        </>
    }
}
