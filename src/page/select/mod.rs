//! The Select view: an example corpus goes in, and answers what the user says.

mod charts;
mod chat;
mod own_replies;
mod replies;

use std::rc::Rc;

use chat::{Chat, ChatState};
use entrain_analysis::select::Answer;
use entrain_analysis::select::{Cosine, Options, Question, Summary};
use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_core::samples;
use entrain_protocol::{Examples, request};
use entrain_work::{Area, Part};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web_sys::File;
use yew::prelude::*;

use super::browser;
use super::client::{Call, OwnModels, with_file};
use super::controls::Switch;
use super::job::{ByAddress, use_job_read_by, use_result};
use super::open_file::OpenFile;
use super::status::{Notices, Status};
use super::storage::session::{use_piece_name, use_stored, use_tab_session};
use super::text::use_text;

const FILE_NAME: &str = "entrain-examples.json";
const CORPUS: Part<Option<Corpus>> = Part::made(Area::Select, "corpus");
const COSINE: Part<Cosine> = Part::choice(Area::Select, "cosine");
const CHAT: Part<ChatState> = Part::made(Area::Select, "chat");

/// Examples, or a model that was fitted to some.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Corpus {
    name: String,
    text: Rc<str>,
}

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
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let session = use_tab_session();
    let corpus = use_stored(CORPUS);
    let cosine = use_stored(COSINE);
    let chat = use_stored(CHAT);
    use_piece_name(Area::Select, corpus.as_ref().map(|corpus| corpus.name.clone()).unwrap_or_default());

    // A new corpus takes the place of the stored one only once it has been fitted.
    let opened = use_state(|| None::<Corpus>);
    let options = Options { cosine: *cosine, ..Options::default() };
    let request = opened.as_ref().or(corpus.as_ref()).map(|corpus| request::Fit { text: corpus.text.clone(), options });
    let job = use_job_read_by(request.map(|request| models.call(request, None)), read_fitted);
    let take_opened = Callback::from({
        let opened = opened.clone();
        let chat = chat.clone();
        move |_| {
            if opened.is_some() && *opened != *corpus {
                if *chat != ChatState::default() {
                    session.set_aside(Area::Select);
                }
                corpus.set((*opened).clone());
                chat.set(ChatState::default());
            }
        }
    });
    use_result(&job, take_opened);
    // A corpus that fails to load leaves the last one, and the chat with it, on the page.
    let shown = use_mut_ref(|| None::<Rc<Fitted>>);
    let fitted = job.result.clone().or_else(|| shown.borrow().clone());
    shown.replace(fitted.clone());

    let load = opened.setter().to_callback().reform(Some);
    let sample = |language: Language| {
        let corpus = Corpus { name: text.of("select-sample", language), text: samples::examples(language).into() };
        html! {
            <button
                class={classes!((language == text.locale.sample_language() && fitted.is_none()).then_some("primary"))}
                onclick={load.reform(move |_| corpus.clone())}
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
                    <OpenFile label={text.get("select-open")} on_text={load.reform(|(name, text)| Corpus { name, text })} />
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
                    <Chat source={source.clone()} state={chat} />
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
