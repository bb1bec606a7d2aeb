//! `entrain rerank`.

mod arguments;
mod evaluation;
mod ranking;

use std::collections::BTreeMap;

use entrain_analysis::rerank::evaluation::sweep;
use entrain_analysis::rerank::{Case, Method, Options};
use entrain_analysis::settings::Settings;
use entrain_core::error::{Cause, Result};
use entrain_core::language::Language;
use entrain_core::locale::Locale;
use entrain_core::notice::{Message, Notice};
use entrain_core::say;
use entrain_engine::{Background, Engine, EvaluationPlan};
use entrain_neural::predictor::Predictor;

pub use arguments::Arguments;

use crate::models::{self, Models};
use crate::progress::{self, OnBar};
use crate::{input, output};

pub fn run(arguments: Arguments) -> Result<()> {
    let options = arguments.options();
    options.check()?;
    let cases = arguments.read_cases()?;
    let settings = arguments.settings();
    let predictors = models::load_predictors(&arguments.predictor, &settings.measures)?;
    let models = Models::new(arguments.models.clone());
    let mut job = Job { arguments, options, settings, predictors, models };
    if job.arguments.evaluate { job.evaluate(&cases) } else { job.rank(&cases) }
}

struct Job {
    arguments: Arguments,
    options: Options,
    settings: Settings,
    /// The user's own come first.
    predictors: Vec<Predictor>,
    models: Models,
}

impl Job {
    fn rank(&mut self, cases: &[Case]) -> Result<()> {
        let options = self.options;
        let is_balanced = |case: &Case| options.method_for(case.has_likelihoods()) == Method::Balanced;
        let mut printer = ranking::Printer::new(self.arguments.format);
        let prints_clues = self.arguments.clues;
        if (self.models.has_own_bert() || self.models.has_own_vectors()) && cases.iter().any(is_balanced) {
            output::warn(&input::name(&self.arguments.file), &Message::from(&Notice::OwnModelUnused));
        }

        for (language, places) in self.places_by_language(cases) {
            let needs_sentences = places.iter().any(|&place| is_balanced(&cases[place]));
            let sentence_model = if needs_sentences { Some(models::load_sentence_model(language)?) } else { None };
            self.with_engine(language, places.iter().map(|&place| &cases[place]), |engine| {
                let passes = |case: &Case| if is_balanced(case) { 2 } else { 1 };
                let work: usize =
                    places.iter().map(|&place| cases[place].candidates.len() * passes(&cases[place])).sum();
                let bar = progress::bar(&say!(Locale::En, "bar-reranking"), work as u64);
                for &place in &places {
                    let case = &cases[place];
                    let sentence_model = sentence_model.as_ref().filter(|_| is_balanced(case));
                    let measured =
                        pollster::block_on(engine.measure_case(case, options.measure, sentence_model, &OnBar(&bar)))?;
                    if prints_clues {
                        output::print(&output::json_lines(&[measured.assessed])?)?;
                    } else {
                        bar.suspend(|| printer.add(place, measured.rank(&options)))?;
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Each language has rows of its own, since figures from different models cannot be pooled.
    fn evaluate(&mut self, cases: &[Case]) -> Result<()> {
        let options = self.options;
        let trials = if self.arguments.sweep { sweep() } else { vec![(options.target, options.beta)] };
        let includes_balanced = match self.arguments.method {
            Some(method) => method == Method::Balanced,
            // Whoever brings their own BERT should not have to download a pack's as well.
            None => self.arguments.has_balanced_flag() || !self.models.has_own_bert(),
        };
        let source = input::name(&self.arguments.file);
        let mut printer = evaluation::Printer::new(self.arguments.format, source);
        if !cases.iter().any(Case::can_be_evaluated) {
            return Err(Cause::NoReferences.into());
        }

        for (language, places) in self.places_by_language(cases) {
            let cases: Vec<&Case> = places.iter().map(|&place| &cases[place]).collect();
            if !cases.iter().any(|case| case.can_be_evaluated()) {
                printer.warn_of_left_out(cases.len());
                continue;
            }
            let sentence_model = if includes_balanced { Some(models::load_sentence_model(language)?) } else { None };
            let plan =
                EvaluationPlan { trials: trials.clone(), options, sentence_model: sentence_model.as_ref(), language };
            let passes = 2 + usize::from(includes_balanced);
            let work: usize = cases.iter().map(|case| case.candidates.len() * passes).sum();
            let evaluation = self.with_engine(language, cases.iter().copied(), |engine| {
                let bar = progress::bar(&say!(Locale::En, "bar-reranking"), work as u64);
                pollster::block_on(engine.evaluate(&cases, &plan, &OnBar(&bar)))
            })?;
            printer.print(evaluation)?;
        }
        Ok(())
    }

    fn places_by_language(&self, cases: &[Case]) -> BTreeMap<Language, Vec<usize>> {
        let of_file = Language::recognise(cases.iter().flat_map(Case::texts));
        let mut places: BTreeMap<Language, Vec<usize>> = BTreeMap::new();
        for (place, case) in cases.iter().enumerate() {
            let recognised = Language::detect(case.texts()).unwrap_or(of_file);
            places.entry(self.models.language(recognised)).or_default().push(place);
        }
        places
    }

    fn with_engine<'c, T>(
        &mut self,
        language: Language,
        cases: impl Iterator<Item = &'c Case>,
        work: impl FnOnce(&Engine) -> Result<T>,
    ) -> Result<T> {
        let checks_language = self.models.chosen_language().is_none();
        let models = self.models.load(&self.settings, language, cases.flat_map(Case::texts))?;
        models.with_engine(&self.settings, &Background::default(), |engine| {
            let engine = engine.with_predictors(&self.predictors).checking_language(checks_language);

            // A predictor that was asked for must belong to the models.
            let own_predictors = &self.predictors[..self.arguments.predictor.len()];
            for &measure in &self.settings.measures {
                let is_own = own_predictors.iter().any(|own| own.measure == measure);
                if is_own || (Options { measure, ..self.options }).needs_predictor() {
                    engine.predictor(measure)?;
                }
            }
            work(&engine)
        })
    }
}
