//! Sharing the encoder's work with other workers. `www/engine/helpers.js` runs them.

use entrain_core::error::{Cause, Result};
use entrain_engine::{HelperOutput, Helpers};
use entrain_models::bert::Integer;
use entrain_neural::bert::Stack;
use js_sys::{Float32Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::models::{LoadedModel, LoadedSentenceModel};

#[wasm_bindgen]
extern "C" {
    pub type Pool;
    #[wasm_bindgen(method)]
    fn available(this: &Pool, tokens: usize) -> usize;
    #[wasm_bindgen(method)]
    fn forward(this: &Pool, helper: usize, embedded: Vec<f32>, lengths: Vec<usize>) -> Promise;
    #[wasm_bindgen(method)]
    fn close(this: &Pool);
}

/// Ends the helpers when the model goes.
struct Held(Pool);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Helpers for Held {
    fn available(&self, tokens: usize) -> usize {
        self.0.available(tokens)
    }

    fn forward(&self, helper: usize, embedded: Vec<f32>, lengths: Vec<usize>) -> HelperOutput {
        let answer = JsFuture::from(self.0.forward(helper, embedded, lengths));
        Box::pin(async { Some(answer.await.ok()?.dyn_into::<Float32Array>().ok()?.to_vec()) })
    }
}

#[wasm_bindgen]
impl LoadedModel {
    /// Only the integer kernels are small enough to copy to helpers.
    #[wasm_bindgen(js_name = useHelpers)]
    pub fn use_helpers(&self, pool: Pool) {
        if matches!(self.0.bert.network.stack, Stack::Integer(_)) {
            self.0.helpers.get_or_init(|| Box::new(Held(pool)));
        }
    }

    /// What a [`Helper`] is made from.
    pub fn blocks(&self) -> Option<Vec<u8>> {
        let Stack::Integer(blocks) = &self.0.bert.network.stack else { return None };
        postcard::to_allocvec(blocks).ok()
    }
}

#[wasm_bindgen]
impl LoadedSentenceModel {
    #[wasm_bindgen(js_name = useHelpers)]
    pub fn use_helpers(&self, pool: Pool) {
        LoadedModel(self.0.encoder.clone()).use_helpers(pool);
    }

    pub fn blocks(&self) -> Option<Vec<u8>> {
        LoadedModel(self.0.encoder.clone()).blocks()
    }
}

/// This program, compiled, so that a helper need not fetch and compile it again.
#[wasm_bindgen]
pub fn program() -> JsValue {
    wasm_bindgen::module()
}

#[wasm_bindgen]
pub struct Helper(Integer);

#[wasm_bindgen]
impl Helper {
    #[wasm_bindgen(constructor)]
    pub fn new(blocks: &[u8]) -> Result<Helper> {
        postcard::from_bytes(blocks).map(Helper).map_err(Cause::device)
    }

    pub fn forward(&self, embedded: Vec<f32>, lengths: &[usize]) -> Vec<f32> {
        self.0.forward(embedded, lengths)
    }
}
