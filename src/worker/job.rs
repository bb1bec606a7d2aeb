//! One request: parsed, given its models, and run.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use entrain_analysis::chance;
use entrain_analysis::report::Report;
use entrain_analysis::rerank::{Case, Measured, evaluation};
use entrain_analysis::settings::{Level, Settings};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Error, Result, Setting};
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_core::notice::{Message, messages};
use entrain_core::progress::Progress;
use entrain_core::train_options::TrainOptions;
use entrain_engine::select::Fitted;
use entrain_engine::select::Selector;
use entrain_engine::train::{self, Trainer};
use entrain_engine::{self as engine, Background, Encoder, Engine, Tally};
use entrain_import::{self as import, Transcript};
use entrain_models::vectors::Vectors;
use entrain_neural::predictor::Predictor;
use entrain_protocol::{ModelInfo, PredictorInfo, Request, Scored, TrainingCorpus, VectorsInfo};
use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::examples::{LoadedExamples, fitted_file};
use super::models::{LoadedModel, LoadedPredictor, LoadedVectors};
use super::slices::Slices;
use super::{from_js, to_js};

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
    language: Language,
    vectors: Option<Rc<Vectors>>,
    encoder: Option<Rc<Encoder>>,
    predictors: Vec<Rc<Predictor>>,
    examples: Option<LoadedExamples>,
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
            Request::Fit { text, .. } if Fitted::is_one(text) => Input::default(),
            Request::Train { corpus: TrainingCorpus::Dialogues(dialogues), .. } => {
                Input { dialogues: dialogues.to_vec(), ..Input::default() }
            }
            Request::ScoreText { text, .. }
            | Request::Fit { text, .. }
            | Request::Train { corpus: TrainingCorpus::Text(text), .. } => {
                let Transcript { dialogues, notices, .. } = import::read_transcript(text, "1")?;
                Input {
                    dialogues: dialogues.into_iter().map(Rc::new).collect(),
                    notices: messages(&notices),
                    cases: Vec::new(),
                }
            }
            Request::Score { dialogues, .. } => Input { dialogues: dialogues.clone(), ..Input::default() },
            Request::Marks { dialogue, .. } => Input { dialogues: vec![dialogue.clone()], ..Input::default() },
            Request::Measure { case, .. } => from_cases(vec![case.clone()]),
            Request::Evaluate { cases, .. } | Request::Winners { cases, .. } => from_cases(cases.clone()),
            Request::Rerank { case, options, .. } => {
                from_cases(vec![Rc::new(options.check().and_then(|()| import::read_case(case, 1))?)])
            }
            _ => Input::default(),
        };
        let mut job = Job {
            request,
            input,
            language: Language::default(),
            vectors: None,
            encoder: None,
            predictors: Vec::new(),
            examples: None,
        };
        job.texts().try_for_each(import::check_turn_length)?;
        job.language = Language::recognise(job.texts());
        Ok(job)
    }

    #[wasm_bindgen(getter)]
    pub fn language(&self) -> String {
        self.language.code().to_owned()
    }

    #[wasm_bindgen(js_name = useLanguage)]
    pub fn use_language(&mut self, code: JsValue) -> Result<()> {
        from_js(code).map(|language| self.language = language)
    }

    #[wasm_bindgen(getter, js_name = needsVectors)]
    pub fn needs_vectors(&self) -> bool {
        self.request.needs_model(ModelKind::Vectors)
    }

    #[wasm_bindgen(getter, js_name = needsModel)]
    pub fn needs_model(&self) -> bool {
        self.request.needs_model(ModelKind::Bert)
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

    #[wasm_bindgen(js_name = useExamples)]
    pub fn use_examples(&mut self, examples: &LoadedExamples) {
        self.examples = Some(examples.clone());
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
        let (measures, passes) =
            self.request.settings().map_or((0, 1), |settings| (settings.measures.len(), settings.passes()));
        let candidates: usize = self.input.cases.iter().map(|case| case.candidates.len()).sum();
        let total = if candidates > 0 { candidates * measures } else { self.texts().count() * passes };
        let progress = &Slices::new(pause, total);
        let missing = || Error::from(Setting::ModelNotLoaded);
        let (vectors, encoder) =
            (self.vectors.as_deref().ok_or_else(missing), self.encoder.as_deref().ok_or_else(missing));
        match &self.request {
            Request::Score { settings, .. } => to_js(&self.score(settings, Level::Turn, progress).await?),
            Request::ScoreText { settings, level, .. } => to_js(&self.score(settings, *level, progress).await?),
            Request::Marks { dialogue, turn, settings, locale, .. } => {
                to_js(&self.engine(settings, &self.background(settings)?)?.marks(dialogue, *turn, *locale))
            }
            Request::ReadCases { pasted } => to_js(&import::read_cases(pasted)?),
            Request::Evaluate { cases, blend, .. } => {
                let (settings, cases) =
                    (self.request.settings().unwrap_or_default(), cases.iter().map(Rc::as_ref).collect::<Vec<_>>());
                to_js(
                    &self
                        .engine(&settings, &Background::default())?
                        .evaluate(&cases, &evaluation::sweep(), *blend, progress)
                        .await?,
                )
            }
            Request::Measure { .. } => to_js(&self.measure(0, progress).await?),
            Request::Rerank { options, .. } => to_js(&self.measure(0, progress).await?.rank(options)),
            Request::Winners { cases, options } => {
                let mut winners = Vec::new();
                for case in 0..cases.len() {
                    let best = self.measure(case, progress).await?.rank(options).ranking.into_iter().next();
                    winners.push(best.filter(|best| best.score.is_some()).map(|best| best.text));
                }
                to_js(&winners)
            }
            Request::Agree { files, metric } => to_js(&super::reading::agree(files, *metric)),
            Request::Fit { text, .. } if Fitted::is_one(text) => {
                fitted_file(&Fitted::read(text.as_bytes())?, Vec::new())
            }
            Request::Fit { options, .. } => {
                let dialogues = self.input.dialogues.iter().map(|dialogue| Dialogue::clone(dialogue)).collect();
                let selector = Selector::fit(dialogues, *options, self.language, vectors.ok(), progress).await?;
                fitted_file(&selector.fitted, self.input.notices.clone())
            }
            Request::Select { question, .. } => {
                question.dialogue.texts().try_for_each(import::check_turn_length)?;
                to_js(&self.examples.as_ref().ok_or_else(missing)?.answer(question, vectors.ok(), progress).await?)
            }
            Request::ReadReplies { text } => to_js(&import::read_replies(text)?),
            Request::Flows { turn, partner, half } => to_js(&engine::word_flows(vectors?.space(*half)?, turn, partner)),
            Request::Cosines { turn, partner } => {
                to_js(&engine::token_cosines(encoder?, turn, partner, progress).await?)
            }
            Request::Neighbours { word } => to_js(&vectors?.neighbours(word, NEIGHBOURS)),
            Request::WordMap { words } => to_js(&engine::word_map(vectors?, words)),
            Request::Trial { trial } => {
                to_js(&engine::trial::run(trial, vectors.ok(), encoder.ok(), &js_sys::Date::now).await?)
            }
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
                learned_from: predictor.learned_from.to_string(),
            })),
            Request::Train { options, .. } => {
                Ok(Uint8Array::from(train(&self.input.dialogues, options, progress).await?.as_slice()).into())
            }
        }
    }
}

impl Job {
    fn texts(&self) -> impl Iterator<Item = &str> {
        let turns = self.input.dialogues.iter().flat_map(|dialogue| &dialogue.turns).map(|turn| turn.text.as_str());
        let own: Vec<&str> = match &self.request {
            Request::Neighbours { word } | Request::WordMap { words: word } => vec![word],
            Request::Flows { turn, partner, .. } | Request::Cosines { turn, partner } => vec![turn, partner],
            _ => Vec::new(),
        };
        turns.chain(self.input.cases.iter().flat_map(|case| case.texts())).chain(own)
    }

    fn corpus(&self) -> &[Rc<Dialogue>] {
        match &self.request {
            Request::Score { corpus: Some(corpus), .. } | Request::Marks { corpus: Some(corpus), .. } => corpus,
            _ => &self.input.dialogues,
        }
    }

    fn background(&self, settings: &Settings) -> Result<Background> {
        let corpus: Vec<&Dialogue> = self.corpus().iter().map(Rc::as_ref).collect();
        Background::new(settings, self.encoder.as_ref().map(|encoder| &*encoder.bert), self.language, &corpus)
    }

    async fn score(&self, settings: &Settings, level: Level, progress: &Slices) -> Result<Scored> {
        let (background, dialogues) = (self.background(settings)?, &self.input.dialogues);
        let engine = self.engine(settings, &background)?;
        let (mut order, mut reports, mut tally) =
            ((0..dialogues.len()).collect::<Vec<_>>(), BTreeMap::new(), Tally::default());
        order.sort_by_cached_key(|&place| engine.pool_of(&dialogues[place]));
        for place in order {
            let Report { turns, speakers } = engine.score(&dialogues[place], &mut tally, progress).await?;
            reports.insert(place, Report { turns: if level == Level::Turn { turns } else { Vec::new() }, speakers });
        }
        let mut reports: Vec<Report> = reports.into_values().collect();
        chance::correct(&mut reports);
        let corpus = if level == Level::Corpus {
            chance::corpus::rows(&reports, &settings.measures, settings.seed)
        } else {
            Vec::new()
        };
        Ok(Scored { reports, corpus, notices: [self.input.notices.clone(), messages(&tally.notices())].concat() })
    }

    async fn measure(&self, case: usize, progress: &Slices) -> Result<Measured> {
        let (case, settings) = self.input.cases.get(case).zip(self.request.settings()).ok_or(Cause::NoCandidates)?;
        let background = Background::default();
        let engine = self.engine(&settings, &background)?;
        if matches!(&self.request, Request::Rerank { options, .. } if options.needs_predictor()) {
            engine.predictor(settings.measures[0])?;
        }
        engine.measure_case(case, settings.measures[0], progress).await
    }

    fn engine<'a>(&'a self, settings: &'a Settings, background: &'a Background) -> Result<Engine<'a>> {
        let engine = Engine::new(settings, self.vectors.as_deref(), self.encoder.as_deref(), background)?;
        Ok(engine.with_predictors(self.predictors.iter().map(Rc::as_ref)))
    }
}

async fn train(dialogues: &[Rc<Dialogue>], options: &TrainOptions, progress: &Slices) -> Result<Vec<u8>> {
    let (mut corpus, mut voices) = (train::Corpus::new(options.clone())?, HashMap::new());
    for dialogue in dialogues {
        corpus.add(dialogue, &mut voices);
        progress.advance(0).await?;
    }
    let mut trainer = Trainer::new(corpus, 1)?;
    progress.total.set(trainer.progress().1);
    while trainer.step() {
        progress.advance(trainer.progress().0 - progress.done.get()).await?;
    }
    trainer.finish().and_then(|(vectors, record)| vectors.to_bytes(record))
}
