//! The page's side of `www/page/example.js`.

use entrain_core::language::Language;
use wasm_bindgen::prelude::*;

use super::client::{OwnModels, WorkerRequest, to_js};

#[wasm_bindgen(raw_module = "./page/example.js")]
extern "C" {
    /// The engine's answers for the worked example, as the build recorded them.
    #[derive(Clone, PartialEq)]
    pub type Recorded;
    #[wasm_bindgen(js_name = fetchExample, catch)]
    async fn fetch_example(language: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn language(this: &Recorded) -> String;
    #[wasm_bindgen(method)]
    fn answer(this: &Recorded, request: &JsValue) -> JsValue;
}

impl Recorded {
    /// `None` where the build has recorded none for this language.
    pub async fn fetch(language: Language) -> Option<Recorded> {
        Some(fetch_example(language.code()).await.ok()?.unchecked_into())
    }

    /// The answers hold only for the packs of the example's own language.
    pub fn find(&self, call: &WorkerRequest) -> Option<JsValue> {
        let WorkerRequest::Engine { request, language, models } = call else { return None };
        let holds = *models == OwnModels::default() && language.is_none_or(|chosen| chosen.code() == self.language());
        holds.then(|| self.answer(&to_js(request))).filter(|answer| !answer.is_undefined())
    }
}
