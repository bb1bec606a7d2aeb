//! The Select view: an example corpus goes in, and answers what the user says.

mod charts;
mod chat;
mod own_replies;
mod replies;

use std::rc::Rc;

use chat::Chat;
use entrain_analysis::select::Answer;
use entrain_analysis::select::{Cosine, Options, Question, Summary};
use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_core::samples;
use entrain_core::signature::Key;
use entrain_protocol::{Examples, request};
use wasm_bindgen::JsValue;
use web_sys::File;
use yew::prelude::*;

use super::browser;
use super::client::{Call, OwnModels, with_file};
use super::controls::Switch;
use super::job::{ByAddress, use_file_job};
use super::open_file::OpenFile;
use super::status::{Notices, Status};
use super::text::use_text;

const FILE_NAME: &str = "entrain-examples.json";

/// A fitted model, as the worker wants it named in each request.
#[derive(Clone, PartialEq)]
pub struct Source {
    file: File,
    summary: ByAddress<Summary>,
}

impl Source {
    fn call(&self, models: &OwnModels, question: Question) -> Call<Answer> {
        let request = request::Select { question: Rc::new(question), cosine: self.summary.options.cosine };
        OwnModels { examples: Some(self.file.clone().into()), ..models.clone() }
            .call(request, Some(self.summary.language))
    }
}

#[derive(Clone)]
struct Fitted {
    source: Source,
    notices: Vec<Message>,
}

fn read_fitted(result: JsValue) -> Result<Rc<Fitted>, Message> {
    let (examples, file) = with_file(&result, FILE_NAME)?;
    let Examples { summary, notices } = Rc::unwrap_or_clone(examples);
    Ok(Rc::new(Fitted { source: Source { file, summary: ByAddress(Rc::new(summary)) }, notices }))
}

#[component]
pub fn SelectView() -> Html {
    let (text, models) = (use_text(), use_context::<OwnModels>().unwrap_or_default());
    let (corpus, cosine) = (use_state(|| None::<Rc<str>>), use_state_eq(Cosine::default));
    let options = Options { cosine: *cosine, ..Options::default() };
    let job =
        use_file_job((*corpus).clone().map(|text| models.call(request::Fit { text, options }, None)), read_fitted);
    // A corpus that fails to load leaves the last one, and the chat with it, on the page.
    let shown = use_mut_ref(|| None::<Rc<Fitted>>);
    let fitted = job.result.clone().or_else(|| shown.borrow().clone());
    shown.replace(fitted.clone());

    let load = corpus.setter().to_callback().reform(Some);
    let sample = |language: Language| {
        html! {
            <button
                class={classes!((language == text.locale.sample_language() && fitted.is_none()).then_some("primary"))}
                onclick={load.reform(move |_| samples::examples(language).into())}
            >
                { text.of("select-sample", language) }
            </button>
        }
    };
    let cosines = [Cosine::Words, Cosine::Vectors].map(|cosine| (cosine, text.of("cosine", cosine)));
    html! {
        <>
            <div class="hero" hidden={fitted.is_some()}>
                <h1>{ text.get("select-title") }</h1>
                <p>{ text.get("select-lead") }</p>
            </div>
            <div class="card stack">
                <div class="actions">
                    { for Language::all().map(sample) }
                    <OpenFile label={text.get("select-open")} on_text={load.reform(|(_, content)| content)} />
                    <span class="apart">
                        <Switch<Cosine>
                            id="cosine"
                            label={text.get("select-cosine")}
                            options={cosines.to_vec()}
                            value={*cosine}
                            on_change={cosine.setter().to_callback()}
                        />
                    </span>
                </div>
                <p class="caption" hidden={fitted.is_some()}>{ text.get("select-formats") }</p>
            </div>
            <Status control={job.control} name={text.get("job-fitting")} />
            if let Some(Fitted { source, notices }) = fitted.as_deref() {
                <div class="facts">
                    <h1>{ facts(&source.summary, &text) }</h1>
                    <button
                        class="apart"
                        onclick={let file = source.file.clone(); move |_| browser::save(FILE_NAME, &file)}
                    >
                        { text.get("select-save") }
                    </button>
                </div>
                <Notices notices={notices.clone()} />
                <div class="view">
                    <Chat
                        key={source.summary.signature.only(&[Key::Examples]).to_string()}
                        source={source.clone()}
                    />
                </div>
            }
        </>
    }
}

fn facts(summary: &Summary, text: &super::text::Text) -> String {
    let examples: usize = summary.acts.iter().map(|fit| fit.examples).sum();
    let cosine = text.of("cosine", summary.options.cosine);
    text.with(
        "select-facts",
        [("examples", examples.into()), ("acts", summary.acts.len().into()), ("cosine", cosine.into())],
    )
}
