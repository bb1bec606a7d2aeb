//! The engine as `www/engine/worker.js` sees it. That script owns the network and the message loop.

mod answer;
mod dictionary;
mod examples;
mod helpers;
mod input;
mod job;
mod models;
mod reading;
mod slices;
mod study;
mod summary;

use entrain_core::error::{Cause, Error, Setting};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Defined by `worker.js`. After a panic no promise settles, so the client must be told directly.
    #[wasm_bindgen(js_name = reportCrash)]
    fn report_crash(detail: &str);
}

fn main() {
    std::panic::set_hook(Box::new(|panic| report_crash(&panic.to_string())));
}

/// Maps become plain objects and `None` becomes `null`, as in JSON.
fn to_js(value: &impl Serialize) -> Result<JsValue, Error> {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).map_err(Cause::device)
}

fn from_js<T: serde::de::DeserializeOwned>(value: JsValue) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| Setting::Library { detail: error.to_string().trim_start_matches("Error: ").to_owned() }.into())
}
