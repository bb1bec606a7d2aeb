//! Opening a text file.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::client::Call;
use super::controls::FilePicker;
use super::job::{Phase, use_job, use_result};
use super::status::Status;
use super::text::{Text, use_text};

pub const ENCODINGS: [&str; 2] = ["Shift_JIS", "windows-1252"];
/// A text area holding more than this makes the whole page slow.
const EDITABLE_BYTES: usize = 200_000;

/// The value and the placeholder of a box that a file may have filled. A large one is kept but not shown.
pub fn box_content(content: &str, placeholder: &str, text: &Text) -> (String, String) {
    match content.len() {
        0..=EDITABLE_BYTES => (content.to_owned(), text.get(placeholder)),
        bytes => {
            (String::new(), text.with("input-large", [("megabytes", format!("{:.1}", bytes as f64 / 1e6).into())]))
        }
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
