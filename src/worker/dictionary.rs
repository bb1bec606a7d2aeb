//! The Japanese dictionary, for `www/engine/dictionary.js`.

use entrain_core::error::Result;
use entrain_models::catalog;
use entrain_text::dictionary;
use wasm_bindgen::prelude::*;

use super::to_js;

#[wasm_bindgen(js_name = dictionaryRecord)]
pub fn dictionary_record() -> Result<JsValue> {
    to_js(&catalog::dictionary_record())
}

#[wasm_bindgen(js_name = loadDictionary)]
pub fn load_dictionary(file: &[u8]) {
    dictionary::load(file);
}

#[wasm_bindgen(js_name = dictionaryMisses)]
pub fn dictionary_misses() -> usize {
    dictionary::misses()
}
