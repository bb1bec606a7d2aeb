//! The page's side of `www/page/stored-files.js`.

use entrain_work::StoredFile;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::File;

use crate::client::to_js;

#[wasm_bindgen(raw_module = "./page/stored-files.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepFile)]
    async fn keep_file(file: &File, path: &str) -> JsValue;
    #[wasm_bindgen(js_name = keepBytes)]
    fn keep_bytes_js(id: &str, bytes: Uint8Array);
    #[wasm_bindgen(js_name = allowRemote)]
    pub fn allow_remote(name: &str);
    #[wasm_bindgen(js_name = storedBytes, catch)]
    async fn stored_bytes(id: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = openFile, catch)]
    async fn open_file(stored: JsValue) -> Result<JsValue, JsValue>;
}

/// The file is stored as soon as a part names it.
pub async fn keep(file: &File, path: &str) -> StoredFile {
    serde_wasm_bindgen::from_value(keep_file(file, path).await).expect("keepFile gives an id and a path")
}

pub fn keep_bytes(id: &str, bytes: &[u8]) {
    keep_bytes_js(id, Uint8Array::from(bytes));
}

pub async fn bytes(id: &str) -> Option<Vec<u8>> {
    Some(stored_bytes(id).await.ok()?.dyn_into::<Uint8Array>().ok()?.to_vec())
}

pub async fn open(stored: &StoredFile) -> Option<File> {
    open_file(to_js(stored)).await.ok()?.dyn_into().ok()
}
