//! Answers each kind of request, once the job has its models.

use std::collections::HashMap;
use std::rc::Rc;

use entrain_analysis::chance;
use entrain_analysis::measure::words::WordFilter;
use entrain_analysis::report::Marked;
use entrain_analysis::rerank::evaluation::{self, Evaluation};
use entrain_analysis::rerank::{Case, Measured, Options, Target};
use entrain_analysis::select;
use entrain_analysis::settings::{Level, Settings};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result, Setting};
use entrain_core::notice::{Message, Notice, messages};
use entrain_core::progress::Progress;
use entrain_core::train_options::TrainOptions;
use entrain_engine::run::Run;
use entrain_engine::select::{Fitted, Selector};
use entrain_engine::train::{self, Trainer};
use entrain_engine::{self as engine, Background, EvaluationPlan, LoadedModels, OneThread};
use entrain_import as import;
use entrain_protocol::{Ask, Examples, ModelInfo, PredictorInfo, Request, Scored, VectorsInfo, WithFile, request};
use js_sys::{Object, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::job::Job;
use crate::slices::Slices;
use crate::to_js;

const NEIGHBOURS: usize = 10;

/// Takes the request only so that the compiler checks the answer's type.
fn reply<R: Ask<Answer: Serialize>>(_request: &R, answer: R::Answer) -> Result<JsValue> {
    to_js(&answer)
}

fn reply_with_file<T: Serialize>(_request: &impl Ask<Answer = WithFile<T>>, answer: WithFile<T>) -> Result<JsValue> {
    let object = Object::new();
    Reflect::set(&object, &"about".into(), &to_js(&answer.about)?).ok();
    Reflect::set(&object, &"bytes".into(), &Uint8Array::from(answer.bytes.as_slice())).ok();
    Ok(object.into())
}

impl Job {
    pub(crate) async fn answer(&self, progress: &Slices) -> Result<JsValue> {
        match &self.request {
            Request::Score(request) => reply(request, self.score(&request.settings, Level::Turn, progress).await?),
            Request::ScoreText(request) => {
                reply(request, self.score(&request.settings, request.level, progress).await?)
            }
            Request::Study(request) => reply(request, self.study(request, progress).await?),
            Request::StudyFile(request) => reply_with_file(request, self.study_file(request, progress).await?),
            Request::Marks(request) => reply(request, self.marks(request)?),
            Request::Summary(request) => reply(request, self.summary(self.input.only_dialogue()?, progress).await?),
            Request::SummaryText(request) => reply(request, self.summary_rows(request, progress).await?),
            Request::TurnStyles(request) => reply(request, crate::summary::turn_styles(request, progress).await?),
            Request::ReadCases(request) => {
                reply(request, import::read_cases(&request.pasted)?.into_iter().map(Rc::new).collect())
            }
            Request::Evaluate(request) => reply(request, self.evaluate(request, progress).await?),
            Request::Measure(request) => reply(request, self.measure(&request.case, progress).await?),
            Request::Rerank(request) => {
                let case = self.input.cases.first().ok_or(Cause::NoCandidates)?;
                reply(request, self.measure(case, progress).await?.rank(&request.options))
            }
            Request::Winners(request) => reply(request, self.winners(request, progress).await?),
            Request::Agree(request) => {
                reply(request, crate::reading::agree(&request.files, request.metric, &request.order))
            }
            Request::Fit(request) => reply_with_file(request, self.fit(request, progress).await?),
            Request::Select(request) => reply(request, self.select(request, progress).await?),
            Request::ReadReplies(request) => reply(request, import::read_replies(&request.text)?),
            Request::Flows(request) => {
                let space = self.only_models()?.vectors()?.space(request.half)?;
                let filter =
                    WordFilter::new(request.words, self.language_of(self.input.texts()), entrain_text::spelling)?;
                let splitter = engine::Splitter { filter: &filter, words: request.words };
                reply(request, engine::word_flows(space, splitter, &request.turn, &request.partner))
            }
            Request::Cosines(request) => {
                let encoder = self.only_models()?.encoder()?;
                let request::Cosines { turn, partner, raw_text } = request;
                reply(request, engine::token_cosines(encoder, turn, partner, *raw_text, progress).await?)
            }
            Request::Neighbours(request) => {
                reply(request, self.only_models()?.vectors()?.neighbours(&request.word, NEIGHBOURS))
            }
            Request::WordMap(request) => {
                reply(request, engine::word_map(self.only_models()?.vectors()?, &request.words))
            }
            Request::Trial(request) => {
                let models = self.only_models()?;
                let clock = &js_sys::Date::now;
                reply(
                    request,
                    engine::trial::run(&request.trial, models.vectors().ok(), models.encoder().ok(), clock).await?,
                )
            }
            Request::OpenVectors(request) => {
                let vectors = self.only_models()?.vectors()?;
                let info = VectorsInfo {
                    label: vectors.label.clone(),
                    words: vectors.word_count(),
                    width: vectors.width,
                    has_halves: vectors.style_width.is_some(),
                };
                reply(request, info)
            }
            Request::OpenModel(request) => {
                let bert = &self.only_models()?.encoder()?.bert;
                reply(request, ModelInfo { label: bert.label.clone(), layer: bert.layer, layers: bert.layers })
            }
            Request::OpenPredictor(request) => {
                let predictor = self.only_models()?.predictors.first().ok_or(Setting::ModelNotLoaded)?;
                let learned_from = predictor.learned_from.to_string();
                reply(
                    request,
                    PredictorInfo { label: predictor.label.clone(), measure: predictor.measure, learned_from },
                )
            }
            Request::Train(request) => {
                let bytes = train(&self.input.dialogues, &request.options, progress).await?;
                reply_with_file(request, WithFile { about: (), bytes })
            }
        }
    }

    /// For a request whose input has one language as a whole.
    fn only_models(&self) -> Result<&LoadedModels> {
        Ok(self.models.values().next().ok_or(Setting::ModelNotLoaded)?)
    }

    fn plan<'a>(&'a self, settings: &'a Settings) -> Run<'a> {
        let corpus = self.input.corpus.as_deref().unwrap_or(&self.input.dialogues);
        let corpus: Vec<&Dialogue> = corpus.iter().map(Rc::as_ref).collect();
        let dialogues: Vec<&Dialogue> = self.input.dialogues.iter().map(Rc::as_ref).collect();
        Run::new(settings, &dialogues, &corpus, self.chosen_language)
    }

    pub(crate) async fn score(&self, settings: &Settings, level: Level, progress: &Slices) -> Result<Scored> {
        let mut reports = Vec::new();
        let mut scorer = OneThread { models: &self.models, progress };
        let parts = self
            .plan(settings)
            .score(&mut scorer, |mut report| {
                if level != Level::Turn {
                    report.turns = Vec::new();
                }
                reports.push(report);
                Ok(())
            })
            .await?;
        let mut notices = self.input.notices.clone();
        for part in parts {
            notices.extend(messages(&part.notices));
        }
        let mut corpus = Vec::new();
        if level == Level::Corpus {
            corpus = chance::corpus::rows(&reports, &settings.measures, settings.seed);
        }
        Ok(Scored { reports, corpus, notices })
    }

    fn marks(&self, request: &request::Marks) -> Result<Option<Marked>> {
        let run = self.plan(&request.settings);
        let part = run.parts.first().ok_or(Cause::NoTurns)?;
        let models = self.only_models()?;
        let background = part.background(models.bert())?;
        Ok(models.engine(&part.settings, &background)?.marks(self.input.only_dialogue()?, request.turn, request.locale))
    }

    async fn measure(&self, case: &Case, progress: &Slices) -> Result<Measured> {
        let settings = self.request.settings().ok_or(Setting::NoMeasure)?;
        let models = self.models.get(&self.language_of(case.texts())).ok_or(Setting::ModelNotLoaded)?;
        let background = Background::default();
        let engine = models.engine(&settings, &background)?.checking_language(self.chosen_language.is_none());
        if matches!(&self.request, Request::Rerank(request) if request.options.needs_predictor()) {
            engine.predictor(settings.measures[0])?;
        }
        let sentence_model = models.sentence_model.as_deref().filter(|_| self.request.needs_sentence_model(case));
        engine.measure_case(case, settings.measures[0], sentence_model, progress).await
    }

    async fn winners(&self, request: &request::Winners, progress: &Slices) -> Result<Vec<Option<String>>> {
        let mut winners = Vec::new();
        for case in &request.cases {
            let best = self.measure(case, progress).await?.rank(&request.options).ranking.into_iter().next();
            winners.push(best.filter(|best| best.score.is_some()).map(|best| best.text));
        }
        Ok(winners)
    }

    async fn evaluate(&self, request: &request::Evaluate, progress: &Slices) -> Result<Evaluation> {
        let settings = self.request.settings().unwrap_or_default();
        let background = Background::default();
        let options = Options {
            blend: request.blend,
            weights: request.weights,
            register: request.register,
            ..Options::default()
        };
        let mut whole = Evaluation { rows: Vec::new(), has_likelihoods: false, notices: Vec::new() };
        for (&language, models) in &self.models {
            let mut cases: Vec<&Case> = request.cases.iter().map(Rc::as_ref).collect();
            cases.retain(|case| self.language_of(case.texts()) == language);
            if !cases.iter().any(|case| case.can_be_evaluated()) {
                whole.notices.push(Message::from(&Notice::MissingReferences { count: cases.len() }));
                continue;
            }
            let sentence_model = models.sentence_model.as_deref();
            let mut trials = evaluation::sweep();
            if cases.iter().all(|case| case.real_reply().is_none()) {
                trials.retain(|&(target, _)| target != Some(Target::Oracle));
            }
            let plan = EvaluationPlan { trials, options, sentence_model, language };
            let engine = models.engine(&settings, &background)?.checking_language(self.chosen_language.is_none());
            let part = engine.evaluate(&cases, &plan, progress).await?.for_reading();
            whole.rows.extend(part.rows);
            whole.has_likelihoods |= part.has_likelihoods;
            whole.notices.extend(part.notices);
        }
        if whole.rows.is_empty() {
            return Err(Cause::NoReferences.into());
        }
        Ok(whole)
    }

    async fn fit(&self, request: &request::Fit, progress: &Slices) -> Result<WithFile<Examples>> {
        let fitted = if Fitted::is_one(&request.text) {
            Rc::new(Fitted::read(request.text.as_bytes())?)
        } else {
            let dialogues = self.input.dialogues.iter().map(|dialogue| Dialogue::clone(dialogue)).collect();
            let language = self.language_of(self.input.texts());
            let vectors = self.only_models()?.vectors().ok();
            Selector::fit(dialogues, request.options, language, vectors, progress).await?.fitted
        };
        let mut notices = self.input.notices.clone();
        notices.extend(fitted.notices().iter().map(Message::from));
        Ok(WithFile { about: Examples { summary: fitted.summary.clone(), notices }, bytes: fitted.to_bytes()? })
    }

    async fn select(&self, request: &request::Select, progress: &Slices) -> Result<select::Answer> {
        for text in request.question.dialogue.texts() {
            import::check_turn_length(text)?;
        }
        let examples = self.examples.as_ref().ok_or(Setting::ModelNotLoaded)?;
        examples.answer(&request.question, self.only_models()?.vectors().ok(), progress).await
    }
}

async fn train(dialogues: &[Rc<Dialogue>], options: &TrainOptions, progress: &Slices) -> Result<Vec<u8>> {
    let mut corpus = train::Corpus::new(options.clone())?;
    let mut voices = HashMap::new();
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
