//! Checking and loading the files that `www/engine/models.js` has fetched.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use entrain_analysis::rerank::evaluation::EVALUATED;
use entrain_core::digest::{self, FileRecord};
use entrain_core::error::{Error, Result, Setting};
use entrain_engine::{Encoder, SentenceModel};
use entrain_models::bert::{Checkpoint, Config};
use entrain_models::catalog::Pack;
use entrain_models::pack::Manifest;
use entrain_models::vectors::Vectors;
use entrain_neural::backend::Backend;
use entrain_neural::bert::Bert;
use entrain_neural::predictor::Predictor;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{from_js, to_js};

/// A named pack's full name, language and pinned files; `null` if the name is no pack's.
#[wasm_bindgen(js_name = findPack)]
pub fn find_pack(name: &str) -> Result<JsValue> {
    to_js(&Pack::find(name)?.map(|pack| {
        let manifest = pack.manifest_record();
        let vectors = pack.vectors_record();
        let predictors = BTreeMap::from(EVALUATED.map(|measure| (measure, pack.predictor_record(measure.id()))));
        json!({
            "tagger": entrain_tagger::record(pack.language),
            "name": pack.name, "language": pack.language, "manifest": manifest, "vectors": vectors, "predictors": predictors,
            "lastLayers": pack.last_layers_record().ok(),
        })
    }))
}

#[wasm_bindgen(js_name = checkFile)]
pub fn check_file(record: JsValue, content: &[u8]) -> Result<()> {
    from_js::<FileRecord>(record)?.check(content)
}

#[wasm_bindgen(js_name = manifestFiles)]
pub fn manifest_files(manifest: &[u8]) -> Result<JsValue> {
    to_js(&Manifest::read(manifest)?.files)
}

/// Refuses an unsupported model before its weights are fetched.
#[wasm_bindgen(js_name = checkConfig)]
pub fn check_config(config: &[u8], layer: Option<usize>) -> Result<()> {
    Config::read(config)?.layer(layer).map(drop)
}

#[wasm_bindgen]
pub struct LoadedVectors(pub(super) Rc<Vectors>);

#[wasm_bindgen]
impl LoadedVectors {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], name: &str) -> Result<LoadedVectors> {
        // A user's file may have a pack's name, and must still be read as it is.
        let vectors = match Pack::find(name) {
            Ok(Some(pack)) if pack.vectors_record().check(bytes).is_ok() => Vectors::of_pack(pack, bytes)?,
            _ => Vectors::read(bytes, name)?,
        };
        Ok(LoadedVectors(Rc::new(vectors)))
    }
}

/// A tagger stays loaded for good, so this holds nothing.
#[wasm_bindgen]
pub struct LoadedTagger;

#[wasm_bindgen]
impl LoadedTagger {
    /// `name` is that of a pack of its language.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], name: &str) -> Result<LoadedTagger> {
        let pack = Pack::find(name)?.ok_or(Setting::ModelNotLoaded)?;
        entrain_tagger::load(pack.language, bytes)?;
        Ok(LoadedTagger)
    }
}

#[wasm_bindgen]
pub struct LoadedPredictor(pub(super) Rc<Predictor>);

#[wasm_bindgen]
impl LoadedPredictor {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], name: &str) -> Result<LoadedPredictor> {
        Predictor::read(bytes, name).map(Rc::new).map(LoadedPredictor)
    }
}

#[wasm_bindgen]
pub struct LoadedModel(pub(super) Rc<Encoder>);

#[wasm_bindgen]
pub struct LoadedSentenceModel(pub(super) Rc<SentenceModel>);

#[wasm_bindgen]
impl LoadedSentenceModel {
    /// Takes the files of the language's newest pack, which must have been checked.
    pub async fn load(
        language: JsValue,
        config: Vec<u8>,
        tokenizer: Vec<u8>,
        weights: Vec<u8>,
        last_layers: Vec<u8>,
    ) -> std::result::Result<LoadedSentenceModel, Error> {
        let language = from_js(language)?;
        let bert = Bert::load_whole(Pack::newest(language), &Checkpoint { config, tokenizer, weights }, &last_layers)?;
        drop(last_layers);
        Ok(LoadedSentenceModel(Rc::new(SentenceModel::new(bert, language).await?)))
    }
}

#[wasm_bindgen]
pub struct Device(pub(super) Backend);

#[wasm_bindgen]
impl Device {
    pub async fn open(on_gpu: bool) -> std::result::Result<Device, Error> {
        Ok(Device(if on_gpu { Backend::gpu().await? } else { Backend::cpu() }))
    }

    pub async fn time(&self) -> std::result::Result<JsValue, Error> {
        to_js(&self.0.time(&js_sys::Date::now).await?)
    }

    /// A pack comes with its manifest, and its files must have been checked against that.
    pub async fn load(
        &self,
        name: &str,
        layer: Option<usize>,
        config: Vec<u8>,
        tokenizer: Vec<u8>,
        weights: Vec<u8>,
        manifest: Option<Vec<u8>>,
    ) -> std::result::Result<LoadedModel, Error> {
        let checkpoint = Checkpoint { config, tokenizer, weights };
        let label = match manifest {
            Some(manifest) => digest::labelled(&Manifest::read(&manifest)?.name, &digest::sha256(&manifest)),
            None => digest::labelled(name, &checkpoint.sha256()),
        };
        Ok(LoadedModel(Rc::new(Encoder::new(Arc::new(Bert::load(&checkpoint, label, layer, &self.0).await?)))))
    }
}
