//! The page's side of `www/page/store.js`.

pub mod earlier;
pub mod files;
mod resume;
pub mod session;
mod tabs;
pub mod task_store;

use entrain_core::error::{Cause, Error, Result};
use entrain_work::{Records, Write};
use js_sys::{Date, Function};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page/store.js")]
extern "C" {
    #[wasm_bindgen(js_name = read, catch)]
    async fn read_js(prefix: &str) -> std::result::Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = write, catch)]
    async fn write_js(entries: JsValue) -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(js_name = erase, catch)]
    async fn erase_js() -> std::result::Result<(), JsValue>;
    #[wasm_bindgen(js_name = hearAnswers)]
    fn hear_answers(listener: &JsValue) -> Function;
    #[wasm_bindgen(js_name = askToPersist)]
    pub async fn ask_to_persist() -> JsValue;
    #[wasm_bindgen(js_name = randomId)]
    pub fn random_id() -> String;
}

#[wasm_bindgen(raw_module = "./page/results.js")]
extern "C" {
    #[wasm_bindgen(js_name = forgetResults, catch)]
    async fn forget_results_js() -> std::result::Result<(), JsValue>;
}

/// A key and its text.
pub type Entry = (String, String);

fn failure(thrown: JsValue) -> Error {
    let error: js_sys::Error = thrown.unchecked_into();
    let [name, message] = [error.name(), error.message()].map(|part| part.as_string().unwrap_or_default());
    match name.as_str() {
        "QuotaExceededError" => Cause::StorageFull.into(),
        "VersionError" => Cause::NewerStorage.into(),
        _ => Cause::Storage { detail: if message.is_empty() { name } else { message } }.into(),
    }
}

/// The keys come without the prefix.
async fn read(prefix: &str) -> Result<Vec<Entry>> {
    serde_wasm_bindgen::from_value(read_js(prefix).await.map_err(failure)?).map_err(Cause::device)
}

async fn read_records(prefix: &str) -> Result<Records> {
    let entries = read(prefix).await?;
    Ok(entries.into_iter().map(|(key, text)| (format!("{prefix}{key}"), text.into())).collect())
}

pub async fn write(entries: &[Entry]) -> Result<()> {
    write_js(serde_wasm_bindgen::to_value(entries).map_err(Cause::device)?).await.map_err(failure)
}

async fn write_or_delete(writes: &[Write]) -> Result<()> {
    write_js(serde_wasm_bindgen::to_value(writes).map_err(Cause::device)?).await.map_err(failure)
}

/// Deletes everything, and reloads every tab.
pub async fn erase() -> Result<()> {
    erase_js().await.map_err(failure)
}

pub async fn forget_results() -> Result<()> {
    forget_results_js().await.map_err(failure)
}

fn entry(key: String, value: &impl serde::Serialize) -> Entry {
    (key, serde_json::to_string(value).expect("plain data has a JSON form"))
}

pub fn now() -> String {
    Date::new_0().to_iso_string().into()
}
