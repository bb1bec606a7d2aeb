//! One request: parsed, given its models, and run.

use std::collections::{BTreeMap, BTreeSet};

use entrain_analysis::measure::counting::Needs;
use entrain_analysis::rerank::evaluation::EVALUATED;
use entrain_core::error::{Error, Result};
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_engine::LoadedModels;
use entrain_protocol::Request;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::examples::LoadedExamples;
use crate::from_js;
use crate::input::Input;
use crate::models::{Device, LoadedModel, LoadedPredictor, LoadedSentenceModel, LoadedVectors};
use crate::slices::Slices;

#[wasm_bindgen]
pub struct Job {
    pub(crate) request: Request,
    pub(crate) input: Input,
    pub(crate) chosen_language: Option<Language>,
    /// Has an entry for each language that the request needs.
    pub(crate) models: BTreeMap<Language, LoadedModels>,
    pub(crate) examples: Option<LoadedExamples>,
}

#[wasm_bindgen]
impl Job {
    /// `language` is a code, or `null` to have it recognised.
    #[wasm_bindgen(constructor)]
    pub fn new(request: JsValue, language: JsValue) -> Result<Job> {
        let request: Request = from_js(request)?;
        if let Some(settings) = request.settings() {
            settings.check()?;
        }
        let input = Input::read(&request)?;
        let mut job =
            Job { request, input, chosen_language: from_js(language)?, models: BTreeMap::new(), examples: None };
        for language in job.needed_languages() {
            job.models.insert(language, LoadedModels::default());
        }
        Ok(job)
    }

    #[wasm_bindgen(getter)]
    pub fn languages(&self) -> Vec<String> {
        self.models.keys().map(|language| language.code().to_owned()).collect()
    }

    pub fn needs(&self, kind: JsValue) -> Result<bool> {
        Ok(self.request.needs_model(from_js::<ModelKind>(kind)?))
    }

    #[wasm_bindgen(getter, js_name = needsTagger)]
    pub fn needs_tagger(&self) -> bool {
        self.request.settings().is_some_and(|settings| settings.needs(Needs::Tags))
    }

    #[wasm_bindgen(getter, js_name = needsSentenceModel)]
    pub fn needs_sentence_model(&self) -> bool {
        self.input.cases.iter().any(|case| self.request.needs_sentence_model(case))
    }

    #[wasm_bindgen(getter, js_name = takesPredictor)]
    pub fn takes_predictor(&self) -> bool {
        self.request.takes_predictor()
    }

    /// The measures that could use a predictor and have been given none.
    #[wasm_bindgen(js_name = lackingPredictors)]
    pub fn lacking_predictors(&mut self, language: JsValue) -> Result<Vec<String>> {
        let measures = self.request.settings().map(|settings| settings.measures).unwrap_or_default();
        let given = &self.models_for(language)?.predictors;
        let mut lacking = Vec::new();
        for measure in measures {
            if EVALUATED.contains(&measure) && given.iter().all(|predictor| predictor.measure != measure) {
                lacking.push(measure.to_string());
            }
        }
        Ok(lacking)
    }

    #[wasm_bindgen(js_name = usePredictor)]
    pub fn use_predictor(&mut self, language: JsValue, predictor: &LoadedPredictor) -> Result<()> {
        self.models_for(language)?.predictors.push(predictor.0.clone());
        Ok(())
    }

    #[wasm_bindgen(js_name = useVectors)]
    pub fn use_vectors(&mut self, language: JsValue, vectors: &LoadedVectors) -> Result<()> {
        self.models_for(language)?.vectors = Some(vectors.0.clone());
        Ok(())
    }

    #[wasm_bindgen(js_name = useWordDevice)]
    pub fn use_word_device(&mut self, language: JsValue, device: &Device) -> Result<()> {
        self.models_for(language)?.word_backend = Some(device.0.clone());
        Ok(())
    }

    #[wasm_bindgen(js_name = useModel)]
    pub fn use_model(&mut self, language: JsValue, model: &LoadedModel) -> Result<()> {
        self.models_for(language)?.encoder = Some(model.0.clone());
        Ok(())
    }

    #[wasm_bindgen(js_name = useSentenceModel)]
    pub fn use_sentence_model(&mut self, language: JsValue, model: &LoadedSentenceModel) -> Result<()> {
        self.models_for(language)?.sentence_model = Some(model.0.clone());
        Ok(())
    }

    #[wasm_bindgen(js_name = useExamples)]
    pub fn use_examples(&mut self, examples: &LoadedExamples) {
        self.examples = Some(examples.clone());
    }

    /// `pause(done, total)` gives a promise, which rejects to cancel the job.
    pub async fn run(&self, pause: Function) -> std::result::Result<JsValue, Error> {
        self.answer(&Slices::new(pause, self.steps())).await
    }
}

impl Job {
    fn models_for(&mut self, language: JsValue) -> Result<&mut LoadedModels> {
        Ok(self.models.entry(from_js(language)?).or_default())
    }

    pub(crate) fn language_of<'a>(&self, texts: impl Iterator<Item = &'a str>) -> Language {
        self.chosen_language.unwrap_or_else(|| Language::recognise(texts))
    }

    /// Dialogues to score and cases to rank each have their own. All other input has one as a whole.
    fn needed_languages(&self) -> BTreeSet<Language> {
        match &self.request {
            Request::Score(_) | Request::ScoreText(_) | Request::Study(_) | Request::StudyFile(_) => {
                self.input.dialogues.iter().map(|dialogue| self.language_of(dialogue.texts())).collect()
            }
            Request::Winners(_) | Request::Evaluate(_) => {
                self.input.cases.iter().map(|case| self.language_of(case.texts())).collect()
            }
            _ => BTreeSet::from([self.language_of(self.input.texts())]),
        }
    }

    /// What the progress counts up to.
    fn steps(&self) -> usize {
        let Some(settings) = self.request.settings() else { return self.input.texts().count() };
        let candidates: usize = self.input.cases.iter().map(|case| case.candidates.len()).sum();
        if candidates > 0 {
            candidates * (settings.measures.len() + usize::from(self.needs_sentence_model()))
        } else {
            self.input.texts().count() * settings.passes()
        }
    }
}
