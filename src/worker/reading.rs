//! Reading the user's files, which `www/engine/worker.js` hands over one at a time.

use std::rc::Rc;

use entrain_core::corpus::Corpus;
use entrain_core::error::{Cause, Result};
use entrain_import::returns::{self, Returns};
use entrain_import::{self as import, CorpusReader};
use entrain_protocol::{Agreed, Packed};
use entrain_rating::agree::agreements;
use entrain_rating::agree::alpha::Metric;
use wasm_bindgen::prelude::*;

use super::{from_js, to_js};

#[wasm_bindgen]
pub struct Reading(CorpusReader);

#[wasm_bindgen]
impl Reading {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<Reading> {
        from_js(options).map(CorpusReader::new).map(Reading)
    }

    /// `bytes` is absent for a file that is too large to fetch, or that the browser could not read.
    pub fn add(&mut self, name: &str, size: f64, bytes: Option<Vec<u8>>, encoding: &str, is_ratings: bool) {
        let unread = || Cause::FileUnreadable.into();
        let bytes = import::check_size(size as u64).and_then(|()| bytes.as_deref().ok_or_else(unread));
        match is_ratings {
            true => self.0.add_ratings(name, bytes.and_then(|bytes| import::one_text(bytes, encoding))),
            false => self.0.add(name, bytes, encoding),
        }
    }

    pub fn finish(self) -> Result<JsValue> {
        let (corpus, dialogues) = self.0.finish();
        to_js(&Packed(Corpus { dialogues: dialogues.into_iter().map(Rc::new).collect(), ..corpus }))
    }
}

#[wasm_bindgen(js_name = isTranscriptName)]
pub fn is_transcript_name(path: &str) -> bool {
    import::is_transcript_name(path)
}

#[wasm_bindgen(js_name = maxInputBytes)]
pub fn max_input_bytes() -> f64 {
    import::MAX_BYTES as f64
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8], encoding: &str) -> Result<String> {
    import::one_text(bytes, encoding)
}

#[wasm_bindgen(js_name = checkInputSize)]
pub fn check_input_size(bytes: f64) -> Result<()> {
    import::check_size(bytes as u64)
}

pub fn agree(files: &[(String, Rc<str>)], metric: Metric, order: &[String]) -> Agreed {
    let files: Vec<(&str, &str)> = files.iter().map(|(name, text)| (name.as_str(), &**text)).collect();
    let Returns { merged, notices, errors } = returns::read(&files, metric == Metric::Nominal, order);
    let errors = errors.into_iter().map(Into::into).collect();
    Agreed { agreements: agreements(&merged.rows, metric), merged, notices, errors }
}
