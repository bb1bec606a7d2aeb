//! Saving a study's files. Those of the scores come from the worker, which has them.

use std::rc::Rc;

use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_export::study::{SCORE_FILES, file, file_names};
use entrain_protocol::{Packed, Studied, request};
use wasm_bindgen::JsValue;
use web_sys::File;
use yew::prelude::*;

use crate::browser;
use crate::client::{OwnModels, with_file};
use crate::job::{ByAddress, use_job_read_by, use_result};
use crate::status::Status;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub studied: ByAddress<Packed<Studied>>,
    pub request: request::Study,
    pub language: Option<Language>,
}

fn read_file(answer: JsValue) -> Result<Rc<File>, Message> {
    let (_, file) = with_file::<()>(&answer, "scores.csv")?;
    Ok(Rc::new(file))
}

#[component]
pub fn Files(Props { studied, request, language }: &Props) -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let wanted = use_state_eq(|| None::<&'static str>);
    let call =
        wanted.map(|name| models.call(request::StudyFile { study: request.clone(), name: name.to_owned() }, *language));
    let job = use_job_read_by(call, read_file);
    use_result(&job, {
        let wanted = wanted.clone();
        Callback::from(move |file: Rc<File>| {
            if let Some(name) = *wanted {
                browser::save(&format!("entrain-{name}"), &file);
            }
            wanted.set(None);
        })
    });

    let button = |name: &'static str| {
        let studied = studied.clone();
        let wanted = wanted.setter();
        let locale = text.locale;
        let onclick = move |_| {
            if SCORE_FILES.contains(&name) {
                wanted.set(Some(name));
            } else {
                let content = file(name, &studied.study, locale);
                browser::save_text(&format!("entrain-{name}"), "application/octet-stream", &content);
            }
        };
        html! { <button {onclick}>{ name }</button> }
    };
    let mut control = job.control;
    control.cancel = wanted.setter().to_callback().reform(|()| None);
    html! {
        <>
            <div class="actions">
                <span class="caption">{ text.get("export") }</span>
                { for file_names(&studied.study).into_iter().map(button) }
            </div>
            <Status {control} name={text.get("export")} />
        </>
    }
}
