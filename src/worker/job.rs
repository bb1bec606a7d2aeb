//! One request: parsed, given its models, and run.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

use js_sys::{Date, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::models::{LoadedModel, LoadedPredictor, LoadedVectors};
use super::{from_js, to_js};
use crate::dialogue::Dialogue;
use crate::engine::{self, Encoder, Engine, Progress, Tally};
use crate::error::{Cause, Error, Result};
use crate::import;
use crate::language::Language;
use crate::model::predictor::Predictor;
use crate::model::vectors::Vectors;
use crate::notice::{Message, messages};
use crate::protocol::{Corpus, ModelInfo, PredictorInfo, Request, Scored, VectorsInfo};
use crate::report::{TurnRow, by_speaker};
use crate::rerank::{Case, Measured, evaluation};
use crate::settings::{Level, Settings};
use crate::train::{self, Trainer};
use crate::train_options::TrainOptions;

/// How long a job may keep the worker from its other messages.
const SLICE_MILLISECONDS: f64 = 80.0;
const NEIGHBOURS: usize = 10;

/// What a request's text turned out to hold.
#[derive(Default)]
struct Input {
    dialogues: Vec<Rc<Dialogue>>,
    notices: Vec<Message>,
    cases: Vec<Rc<Case>>,
}

#[wasm_bindgen]
pub struct Job {
    request: Request,
    input: Input,
    vectors: Option<Rc<Vectors>>,
    encoder: Option<Rc<Encoder>>,
    predictors: Vec<Rc<Predictor>>,
}

#[wasm_bindgen]
impl Job {
    /// Reads the input and checks the settings, so that a bad request downloads nothing.
    #[wasm_bindgen(constructor)]
    pub fn new(request: JsValue) -> Result<Job> {
        let request: Request = from_js(request)?;
        request.settings().iter().try_for_each(Settings::check)?;
        let from_cases = |cases| Input { cases, ..Input::default() };
        let input = match &request {
            Request::ScoreText { text, .. } => {
                read(text).map(|Corpus { dialogues, notices, .. }| Input { dialogues, notices, cases: Vec::new() })?
            }
            Request::Score { dialogues, .. } => Input { dialogues: dialogues.clone(), ..Input::default() },
            Request::Measure { case, .. } => from_cases(vec![case.clone()]),
            Request::Evaluate { cases, .. } => from_cases(cases.clone()),
            Request::Rerank { case, options, .. } => {
                from_cases(vec![Rc::new(options.check().and_then(|()| import::read_case(case, 1))?)])
            }
            _ => Input::default(),
        };
        let job = Job { request, input, vectors: None, encoder: None, predictors: Vec::new() };
        job.texts().try_for_each(import::check_turn_length)?;
        Ok(job)
    }

    #[wasm_bindgen(getter)]
    pub fn language(&self) -> String {
        Language::recognise(self.texts()).code().to_owned()
    }

    #[wasm_bindgen(getter, js_name = needsVectors)]
    pub fn needs_vectors(&self) -> bool {
        self.request.needs_vectors()
    }

    #[wasm_bindgen(getter, js_name = needsModel)]
    pub fn needs_model(&self) -> bool {
        self.request.needs_bert()
    }

    #[wasm_bindgen(getter, js_name = takesPredictor)]
    pub fn takes_predictor(&self) -> bool {
        self.request.takes_predictor()
    }

    /// The measures that could use a predictor and have been given none.
    #[wasm_bindgen(getter, js_name = lackingPredictors)]
    pub fn lacking_predictors(&self) -> Vec<String> {
        let measures = self.request.settings().into_iter().flat_map(|settings| settings.measures);
        let lacks = |measure: &_| {
            evaluation::EVALUATED.contains(measure) && self.predictors.iter().all(|given| given.measure != *measure)
        };
        measures.filter(lacks).map(|measure| measure.to_string()).collect()
    }

    #[wasm_bindgen(js_name = usePredictor)]
    pub fn use_predictor(&mut self, predictor: &LoadedPredictor) {
        self.predictors.push(predictor.0.clone());
    }

    #[wasm_bindgen(js_name = useVectors)]
    pub fn use_vectors(&mut self, vectors: &LoadedVectors) {
        self.vectors = Some(vectors.0.clone());
    }

    #[wasm_bindgen(js_name = useModel)]
    pub fn use_model(&mut self, model: &LoadedModel) {
        self.encoder = Some(model.0.clone());
    }

    /// `pause(done, total)` gives a promise, which rejects to cancel the job.
    pub async fn run(&self, pause: Function) -> std::result::Result<JsValue, Error> {
        let measures = self.request.settings().map_or(0, |settings| settings.measures.len());
        let candidates: usize = self.input.cases.iter().map(|case| case.candidates.len()).sum();
        let total = if candidates > 0 { candidates * measures } else { self.texts().count() };
        let progress = &Slices { pause, done: Cell::new(0), total: Cell::new(total), last_pause: Cell::new(0.0) };
        let missing = || Cause::setting("the model is not loaded");
        let (vectors, encoder) =
            (self.vectors.as_deref().ok_or_else(missing), self.encoder.as_deref().ok_or_else(missing));
        match &self.request {
            Request::Read { text } => to_js(&read(text)?),
            Request::Score { settings, .. } | Request::ScoreText { settings, level: Level::Turn, .. } => {
                to_js(&self.score(settings, progress, |rows| rows).await?)
            }
            Request::ScoreText { settings, .. } => {
                to_js(&self.score(settings, progress, |rows| by_speaker(&rows)).await?)
            }
            Request::ReadCases { pasted } => to_js(&import::read_cases(pasted)?),
            Request::Evaluate { cases, blend, .. } => {
                let (settings, cases) =
                    (self.request.settings().unwrap_or_default(), cases.iter().map(Rc::as_ref).collect::<Vec<_>>());
                to_js(&self.engine(&settings)?.evaluate(&cases, &evaluation::sweep(), *blend, progress).await?)
            }
            Request::Measure { .. } => to_js(&self.measure(progress).await?),
            Request::Rerank { options, .. } => to_js(&self.measure(progress).await?.rank(options)),
            Request::Flows { turn, partner, half } => to_js(&engine::word_flows(vectors?.space(*half)?, turn, partner)),
            Request::Cosines { turn, partner } => {
                to_js(&engine::token_cosines(encoder?, turn, partner, progress).await?)
            }
            Request::Neighbours { word } => to_js(&vectors?.neighbours(word, NEIGHBOURS)),
            Request::OpenVectors => to_js(&vectors.map(|vectors| VectorsInfo {
                label: vectors.label.clone(),
                words: vectors.word_count(),
                width: vectors.width,
                has_halves: vectors.style_width.is_some(),
            })?),
            Request::OpenModel => to_js(&encoder.map(|Encoder { bert, .. }| ModelInfo {
                label: bert.label.clone(),
                layer: bert.layer,
                layers: bert.layers,
            })?),
            Request::OpenPredictor => to_js(&self.predictors.first().map(|predictor| PredictorInfo {
                label: predictor.label.clone(),
                measure: predictor.measure,
                learned_from: predictor.learned_from.clone(),
            })),
            Request::Train { text, options } => {
                Ok(Uint8Array::from(train(text, options, progress).await?.as_slice()).into())
            }
        }
    }
}

impl Job {
    fn texts(&self) -> impl Iterator<Item = &str> {
        let turns = self.input.dialogues.iter().flat_map(|dialogue| &dialogue.turns).map(|turn| turn.text.as_str());
        let word = if let Request::Neighbours { word } = &self.request { Some(word.as_str()) } else { None };
        turns.chain(self.input.cases.iter().flat_map(|case| case.texts())).chain(word)
    }

    async fn score<Row>(
        &self,
        settings: &Settings,
        progress: &Slices,
        shape: fn(Vec<TurnRow>) -> Vec<Row>,
    ) -> Result<Scored<Row>> {
        let encoder = self.encoder.as_deref();
        let idf = encoder
            .filter(|_| settings.idf)
            .map(|encoder| engine::count_idf(&encoder.bert, self.texts()))
            .transpose()?;
        let engine = Engine::new(settings, self.vectors.as_deref(), encoder, idf.as_ref())?;
        let (mut rows, mut tally) = (Vec::new(), Tally::default());
        for dialogue in &self.input.dialogues {
            rows.extend(shape(engine.score(dialogue, &mut tally, progress).await?));
        }
        Ok(Scored { rows, notices: [self.input.notices.clone(), messages(&tally.notices())].concat() })
    }

    async fn measure(&self, progress: &Slices) -> Result<Measured> {
        let (case, settings) = self.input.cases.first().zip(self.request.settings()).ok_or(Cause::NoCandidates)?;
        let engine = self.engine(&settings)?;
        if matches!(&self.request, Request::Rerank { options, .. } if options.needs_predictor()) {
            engine.predictor(settings.measures[0])?;
        }
        engine.measure_case(case, settings.measures[0], progress).await
    }

    fn engine<'a>(&'a self, settings: &'a Settings) -> Result<Engine<'a>> {
        let engine = Engine::new(settings, self.vectors.as_deref(), self.encoder.as_deref(), None)?;
        Ok(engine.with_predictors(self.predictors.iter().map(Rc::as_ref)))
    }
}

fn read(text: &str) -> Result<Corpus> {
    let transcript = import::read_transcript(text, "1")?;
    let (format, language, notices) = (transcript.format, transcript.language(), messages(&transcript.notices));
    Ok(Corpus { format, language, notices, dialogues: transcript.dialogues.into_iter().map(Rc::new).collect() })
}

async fn train(text: &str, options: &TrainOptions, progress: &Slices) -> Result<Vec<u8>> {
    let (mut corpus, mut voices) = (train::Corpus::new(options.clone())?, HashMap::new());
    for dialogue in import::read_transcript(text, "1")?.dialogues {
        corpus.add(&dialogue, &mut voices);
        progress.advance(0).await?;
    }
    let mut trainer = Trainer::new(corpus, 1)?;
    progress.total.set(trainer.progress().1);
    while trainer.step() {
        progress.advance(trainer.progress().0 - progress.done.get()).await?;
    }
    trainer.finish().and_then(|(vectors, record)| vectors.to_bytes(record))
}

/// Cuts a job into slices of time, between which the worker hears of cancellations and other requests.
struct Slices {
    pause: Function,
    done: Cell<usize>,
    total: Cell<usize>,
    last_pause: Cell<f64>,
}

impl Progress for Slices {
    async fn advance(&self, steps: usize) -> Result<()> {
        self.done.set(self.done.get() + steps);
        if Date::now() - self.last_pause.get() > SLICE_MILLISECONDS {
            let pause =
                self.pause.call2(&JsValue::NULL, &(self.done.get() as f64).into(), &(self.total.get() as f64).into());
            JsFuture::from(Promise::from(pause.map_err(|_| Cause::Cancelled)?)).await.map_err(|_| Cause::Cancelled)?;
            self.last_pause.set(Date::now());
        }
        Ok(())
    }
}
