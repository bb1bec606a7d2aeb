//! The page's side of `www/page/example.js`.

use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use wasm_bindgen::prelude::*;

use super::client::{OwnModels, WorkerRequest, from_js, to_js};

#[wasm_bindgen(raw_module = "./page/example.js")]
extern "C" {
    /// The engine's answers for the worked example, as the build recorded them.
    #[derive(Clone, PartialEq)]
    pub type Recorded;
    #[wasm_bindgen(js_name = fetchExample, catch)]
    async fn fetch_example(language: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn dialogue(this: &Recorded) -> JsValue;
    #[wasm_bindgen(method)]
    fn answer(this: &Recorded, request: &JsValue) -> JsValue;
}

impl Recorded {
    /// `None` where the site was built without this language's BERT.
    pub async fn fetch(language: Language) -> Option<(Recorded, Rc<Dialogue>)> {
        let recorded: Recorded = fetch_example(language.code()).await.ok()?.unchecked_into();
        from_js(recorded.dialogue()).ok().map(|dialogue| (recorded, dialogue))
    }

    /// The answers hold only for the packs of the example's own language.
    pub fn find(&self, call: &WorkerRequest) -> Option<JsValue> {
        let WorkerRequest::Engine { request, language, models } = call else { return None };
        let own = Language::recognise(from_js::<Dialogue>(self.dialogue()).ok()?.texts());
        let holds = *models == OwnModels::default() && language.is_none_or(|chosen| chosen == own);
        holds.then(|| self.answer(&to_js(request))).filter(|answer| !answer.is_undefined())
    }
}
