//! The files that the user picks or drops.

use entrain_core::notice::Message;
use entrain_work::corpus::SourceFile;
use js_sys::Promise;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, File};
use yew::Callback;

use crate::client::{Client, WorkerRequest, from_js};
use crate::storage::files;

#[wasm_bindgen(raw_module = "./page/files.js")]
extern "C" {
    fn picked(files: Vec<File>) -> JsValue;
    fn dropped(transfer: &DataTransfer) -> Promise;
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Picked {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub file: File,
    pub path: String,
    in_folder: bool,
}

impl Picked {
    pub fn from_files(files: Vec<File>) -> Vec<Picked> {
        serde_wasm_bindgen::from_value(picked(files)).unwrap_or_default()
    }

    pub fn from_drop(transfer: &DataTransfer) -> impl Future<Output = Vec<Picked>> + use<> {
        let found = wasm_bindgen_futures::JsFuture::from(dropped(transfer));
        async { found.await.ok().and_then(|found| serde_wasm_bindgen::from_value(found).ok()).unwrap_or_default() }
    }
}

/// Stores the files. Of a folder's, it takes only those that may be transcripts.
pub async fn as_sources(client: &Client, picked: Vec<Picked>) -> Result<Vec<SourceFile>, Message> {
    let mut wanted: Vec<&Picked> = picked.iter().collect();
    if picked.iter().any(|one| one.in_folder) {
        let paths = picked.iter().map(|one| one.path.clone()).collect();
        let (_, answer) = client.run(&WorkerRequest::ChooseFiles { paths }, Callback::noop());
        let chosen = from_js::<Vec<bool>>(answer.await?)?;
        let mut is_transcript = chosen.iter();
        wanted.retain(|one| is_transcript.next() == Some(&true) || !one.in_folder);
        // A folder with no transcript gets its first file's error.
        if wanted.is_empty() {
            wanted.extend(picked.first());
        }
    }
    let mut sources = Vec::new();
    for one in wanted {
        sources.push(SourceFile::of_stored(files::keep(&one.file, &one.path).await));
    }
    Ok(sources)
}
