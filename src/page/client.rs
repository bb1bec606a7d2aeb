//! The page's side of `www/engine/client.js`.

use std::marker::PhantomData;
use std::rc::Rc;

use entrain_core::corpus::Corpus;
use entrain_core::error::{Cause, DeviceFault, Error};
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_core::notice::Message;
use entrain_protocol::{Ask, Progress, Request};
use js_sys::{Array, Object, Promise, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;
use yew::Callback;

use super::intake::Source;

#[wasm_bindgen(raw_module = "./engine/client.js")]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Client;
    #[wasm_bindgen(constructor)]
    fn new(backend: &str, on_change: &JsValue) -> Client;
    #[wasm_bindgen(method)]
    fn start(this: &Client, for_bert: bool) -> Promise;
    #[wasm_bindgen(method)]
    pub fn close(this: &Client);
    #[wasm_bindgen(method)]
    fn begin(this: &Client, request: &JsValue, models: &JsValue, for_bert: bool, on_progress: &JsValue) -> Running;
}

#[wasm_bindgen]
extern "C" {
    pub type Running;
    #[wasm_bindgen(method, getter)]
    fn result(this: &Running) -> Promise;
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Running);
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
}

/// An errand whose answer is an `A`.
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
    fn new(errand: WorkerRequest) -> Self {
        Call { request: errand, answer: PhantomData }
    }
}

impl Call<Corpus> {
    pub fn read(source: Source) -> Self {
        Call::new(WorkerRequest::Read(source))
    }
}

impl Call<String> {
    /// Gives the file's text.
    pub fn decode(file: File, encoding: &'static str) -> Self {
        Call::new(WorkerRequest::Decode { file, encoding })
    }
}

/// What the worker is sent.
#[derive(Clone, PartialEq)]
pub enum WorkerRequest {
    Engine { request: Request, language: Option<Language>, models: OwnModels },
    Read(Source),
    Decode { file: File, encoding: &'static str },
}

impl OwnModels {
    /// Those that a host names in the address. A link can come from anyone, so each is a path below this site.
    pub fn in_address() -> Self {
        let named = |name| super::browser::parameter(name).map(|path| JsValue::from(format!("./{path}")));
        OwnModels { vectors: named("vectors"), model: named("model"), predictor: named("predictor"), ..Self::default() }
    }

    /// Names only the models that the request uses, so that changing another does not run it again.
    pub fn call<R: Ask>(&self, request: R, language: Option<Language>) -> Call<R::Answer> {
        let request: Request = request.into();
        let (vectors, bert) = (request.needs_model(ModelKind::Vectors), request.needs_model(ModelKind::Bert));
        let models = OwnModels {
            vectors: self.vectors.clone().filter(|_| vectors),
            model: self.model.clone().filter(|_| bert),
            layer: self.layer.filter(|_| bert),
            examples: self.examples.clone(),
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
        let started = JsFuture::from(self.start(false));
        // A failure is reported by the first request.
        wasm_bindgen_futures::spawn_local(async move { drop(started.await) });
    }

    pub fn run(
        &self,
        errand: &WorkerRequest,
        on_progress: Callback<Progress>,
    ) -> (Running, impl Future<Output = Result<JsValue, Message>> + use<>) {
        let (request, models, for_bert) = match errand {
            WorkerRequest::Engine { request, language, models } => {
                let [vectors, model, predictor, examples] =
                    [&models.vectors, &models.model, &models.predictor, &models.examples]
                        .map(|source| source.clone().unwrap_or(JsValue::NULL));
                let models = object([
                    ("language", to_js(language)),
                    ("vectors", vectors),
                    ("model", model),
                    ("predictor", predictor),
                    ("examples", examples),
                    ("layer", to_js(&models.layer)),
                ]);
                (to_js(request), models, request.needs_model(ModelKind::Bert))
            }
            WorkerRequest::Read(source) => (to_js(source), object([]), false),
            WorkerRequest::Decode { file, encoding } => (
                object([("kind", "decode".into()), ("file", file.into()), ("encoding", (*encoding).into())]),
                object([]),
                false,
            ),
        };
        let listener = move |progress: JsValue| {
            serde_wasm_bindgen::from_value(progress).into_iter().for_each(|progress| on_progress.emit(progress))
        };
        let running =
            self.begin(&request, &models, for_bert, &Closure::<dyn Fn(JsValue)>::new(listener).into_js_value());
        let result = JsFuture::from(running.result());
        let as_message = |thrown: JsValue| {
            serde_wasm_bindgen::from_value(thrown.clone())
                .unwrap_or_else(|_| Error::from(DeviceFault::Library { detail: format!("{thrown:?}") }).into())
        };
        (running, async move { result.await.map_err(as_message) })
    }
}
