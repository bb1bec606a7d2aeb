//! The page's side of `www/engine/client.js`.

use std::marker::PhantomData;
use std::rc::Rc;

use entrain_core::error::{Cause, DeviceFault, Error};
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_core::notice::Message;
use entrain_protocol::{Ask, Progress, Request};
use entrain_work::corpus::ReadRequest;
use js_sys::{Array, Object, Promise, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::File;
use yew::Callback;

#[wasm_bindgen(raw_module = "./engine/client.js")]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Client;
    #[wasm_bindgen(constructor)]
    fn new(backend: &str, on_change: &JsValue) -> Client;
    #[wasm_bindgen(method)]
    fn start(this: &Client, kinds: &Array) -> Promise;
    #[wasm_bindgen(method)]
    pub fn close(this: &Client);
}

#[wasm_bindgen(raw_module = "./page/jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = beginJob)]
    fn begin_job(
        client: &Client,
        request: &Promise,
        models: &JsValue,
        kinds: &JsValue,
        on_progress: &JsValue,
        kept: &JsValue,
    ) -> Running;
}

#[wasm_bindgen(raw_module = "./page/frames.js")]
extern "C" {
    /// Lets the browser draw and take input.
    pub async fn pause();
}

#[wasm_bindgen]
extern "C" {
    pub type Running;
    #[wasm_bindgen(method, getter)]
    fn result(this: &Running) -> Promise;
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Running);
}

/// What a job does with the results that the browser has kept.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kept {
    Use,
    /// The job is run for what it fetches, not for its answer.
    Skip,
    /// Nothing is computed. Without a kept result the job fails.
    Only,
}

/// The user's own models, as `entrain.d.ts` describes them. `None` is the language's pack.
#[derive(Clone, Default, PartialEq)]
pub struct OwnModels {
    pub vectors: Option<JsValue>,
    pub model: Option<JsValue>,
    pub layer: Option<usize>,
    pub predictor: Option<JsValue>,
    /// A fitted model for selection.
    pub examples: Option<JsValue>,
    /// `None` is the newest.
    pub pack_version: Option<u32>,
}

/// A request whose answer is an `A`.
pub struct Call<A> {
    pub request: WorkerRequest,
    answer: PhantomData<A>,
}

impl<A> Clone for Call<A> {
    fn clone(&self) -> Self {
        Call::new(self.request.clone())
    }
}

impl<A> PartialEq for Call<A> {
    fn eq(&self, other: &Self) -> bool {
        self.request == other.request
    }
}

impl<A> Call<A> {
    fn new(request: WorkerRequest) -> Self {
        Call { request, answer: PhantomData }
    }
}

impl Call<String> {
    /// Gives the corpus as JSON.
    pub fn read(request: ReadRequest) -> Self {
        Call::new(WorkerRequest::Read(request))
    }

    /// Gives the file's text.
    pub fn decode(file: File, encoding: &'static str) -> Self {
        Call::new(WorkerRequest::Decode { file, encoding })
    }
}

/// What the worker is sent.
#[derive(Clone, PartialEq)]
pub enum WorkerRequest {
    Engine {
        request: Request,
        language: Option<Language>,
        models: OwnModels,
    },
    Read(ReadRequest),
    /// Asks which of a folder's files may be transcripts.
    ChooseFiles {
        paths: Vec<String>,
    },
    Decode {
        file: File,
        encoding: &'static str,
    },
}

impl WorkerRequest {
    async fn to_js(&self) -> JsValue {
        match self {
            WorkerRequest::Engine { request, .. } => {
                request.pack(pause).await;
                to_js(request)
            }
            WorkerRequest::Read(request) => to_js(request),
            WorkerRequest::ChooseFiles { paths } => object([("kind", "choose-files".into()), ("paths", to_js(paths))]),
            WorkerRequest::Decode { file, encoding } => {
                object([("kind", "decode".into()), ("file", file.into()), ("encoding", (*encoding).into())])
            }
        }
    }
}

impl OwnModels {
    fn to_js(&self, language: Option<Language>) -> JsValue {
        let or_null = |source: &Option<JsValue>| source.clone().unwrap_or(JsValue::NULL);
        object([
            ("language", to_js(&language)),
            ("vectors", or_null(&self.vectors)),
            ("model", or_null(&self.model)),
            ("predictor", or_null(&self.predictor)),
            ("examples", or_null(&self.examples)),
            ("layer", to_js(&self.layer)),
            ("packVersion", to_js(&self.pack_version)),
        ])
    }

    /// Names only the models that the request uses, so that changing another does not run it again.
    pub fn call<R: Ask>(&self, request: R, language: Option<Language>) -> Call<R::Answer> {
        let request: Request = request.into();
        let vectors = request.needs_model(ModelKind::Vectors);
        let bert = request.needs_model(ModelKind::Bert);
        let models = OwnModels {
            vectors: self.vectors.clone().filter(|_| vectors),
            model: self.model.clone().filter(|_| bert),
            layer: self.layer.filter(|_| bert),
            examples: self.examples.clone(),
            pack_version: self.pack_version.filter(|_| vectors || bert),
            predictor: self.predictor.clone().filter(|_| request.takes_predictor()),
        };
        Call::new(WorkerRequest::Engine { request, language, models })
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

fn object<const N: usize>(fields: [(&str, JsValue); N]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).ok();
    }
    object.into()
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<Rc<T>, Message> {
    serde_wasm_bindgen::from_value(value).map(Rc::new).map_err(|error| Cause::device(error).into())
}

/// Reads an answer that is a `WithFile<T>`. The bytes stay outside the page's memory.
pub fn with_file<T: DeserializeOwned>(answer: &JsValue, name: &str) -> Result<(Rc<T>, File), Message> {
    let field = |name: &str| Reflect::get(answer, &name.into()).unwrap_or_default();
    let file = File::new_with_u8_array_sequence(&Array::of1(&field("bytes")), name)
        .map_err(|error| Error::from(DeviceFault::Library { detail: format!("{error:?}") }))?;
    Ok((from_js(field("about"))?, file))
}

impl Client {
    /// `on_change` hears which backend runs BERT, and why not the GPU if one was wanted.
    pub fn open(backend: &str, on_change: Callback<(String, Option<Message>)>) -> Self {
        let listener = move |backend: String, notice: JsValue| {
            on_change.emit((backend, serde_wasm_bindgen::from_value(notice).ok()))
        };
        Client::new(backend, &Closure::<dyn Fn(String, JsValue)>::new(listener).into_js_value())
    }

    /// Fetches the engine, but no model, while the user is still typing.
    pub fn warm_up(&self) {
        let started = JsFuture::from(self.start(&Array::new()));
        // A failure is reported by the first request.
        wasm_bindgen_futures::spawn_local(async move { drop(started.await) });
    }

    pub fn run(
        &self,
        request: &WorkerRequest,
        on_progress: Callback<Progress>,
    ) -> (Running, impl Future<Output = Result<JsValue, Message>> + use<>) {
        self.run_with(request, Kept::Use, on_progress)
    }

    pub fn run_with(
        &self,
        request: &WorkerRequest,
        kept: Kept,
        on_progress: Callback<Progress>,
    ) -> (Running, impl Future<Output = Result<JsValue, Message>> + use<>) {
        let mut models = object([]);
        let mut kinds = Vec::new();
        if let WorkerRequest::Engine { request, language, models: own } = request {
            models = own.to_js(*language);
            kinds = request.models_for_backend();
        }
        let listener = Closure::<dyn Fn(JsValue)>::new(move |progress| {
            if let Ok(progress) = serde_wasm_bindgen::from_value(progress) {
                on_progress.emit(progress);
            }
        });
        let kinds = to_js(&kinds);
        let request = request.clone();
        let written = future_to_promise(async move { Ok(request.to_js().await) });
        let running = begin_job(self, &written, &models, &kinds, &listener.into_js_value(), &to_js(&kept));
        let result = JsFuture::from(running.result());
        (running, async move { result.await.map_err(as_message) })
    }
}

fn as_message(thrown: JsValue) -> Message {
    match serde_wasm_bindgen::from_value::<Message>(thrown.clone()) {
        Ok(message) if !thrown.is_instance_of::<js_sys::Error>() => message,
        _ => Error::from(DeviceFault::Library { detail: format!("{thrown:?}") }).into(),
    }
}
