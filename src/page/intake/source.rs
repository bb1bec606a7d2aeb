//! The files that a corpus is read from.

use std::rc::Rc;

use entrain_core::corpus::ReadOptions;
use entrain_core::dialogue::Dialogue;
use entrain_rating::project::{Project, TabWork};
use js_sys::{Array, Promise};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, File};

#[wasm_bindgen(raw_module = "./page/files.js")]
extern "C" {
    fn picked(files: Vec<File>) -> JsValue;
    fn dropped(transfer: &DataTransfer) -> Promise;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Picked {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub file: File,
    pub path: String,
    /// Of a folder's files, only those that may be transcripts are read.
    in_folder: bool,
    #[serde(skip_deserializing)]
    pub encoding: Option<&'static str>,
}

impl Picked {
    pub fn from_files(files: Vec<File>) -> Vec<Picked> {
        serde_wasm_bindgen::from_value(picked(files)).unwrap_or_default()
    }

    pub fn from_drop(transfer: &DataTransfer) -> impl Future<Output = Vec<Picked>> + use<> {
        let found = wasm_bindgen_futures::JsFuture::from(dropped(transfer));
        async { found.await.ok().and_then(|found| serde_wasm_bindgen::from_value(found).ok()).unwrap_or_default() }
    }

    pub fn from_text(path: &str, text: &str) -> Option<Picked> {
        let file = File::new_with_str_sequence(&Array::of1(&text.into()), path).ok()?;
        Some(Picked { file, path: path.to_owned(), in_folder: false, encoding: None })
    }
}

#[derive(Clone, Default, PartialEq, Serialize)]
#[serde(tag = "kind", rename = "read")]
pub struct Source {
    pub files: Vec<Picked>,
    pub ratings: Option<Picked>,
    pub options: ReadOptions,
}

impl Source {
    /// Dialogues that were read before. Without a name, they count as pasted and leave the paste box alone.
    pub fn of(dialogues: Vec<Rc<Dialogue>>) -> Source {
        let project = (!dialogues.is_empty())
            .then(|| Project { work: Some(TabWork { dialogues, ..TabWork::default() }), ..Project::default() });
        Source {
            files: project.and_then(|project| Picked::from_text("", &project.to_json())).into_iter().collect(),
            ..Source::default()
        }
    }

    /// Columns picked for other files would misread these, so only what fits any corpus carries over.
    pub fn replaced(&self, files: Vec<Picked>) -> Source {
        let options = ReadOptions { merge: self.options.merge, mask: self.options.mask, ..ReadOptions::default() };
        Source { files, ratings: None, options }
    }
}
