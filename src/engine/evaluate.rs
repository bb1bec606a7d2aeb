//! Reranks every case that has a real reply or a known best one, and compares each system's ranking with that.

use std::collections::BTreeMap;

use entrain_analysis::measure::{Measure, mean_vector};
use entrain_analysis::rerank::evaluation::{
    BALANCED, Choice, Comparison, EVALUATED, Evaluation, Figures, LIKELIHOOD, Prediction, SEED, SystemRow, TargetErrors,
};
use entrain_analysis::rerank::{Case, Measured, Method, Options, Reranked, Target, TargetKind};
use entrain_core::error::{Cause, Result};
use entrain_core::language::Language;
use entrain_core::notice::{Message, Notice};
use entrain_core::progress::Progress;
use entrain_core::signature::{Key, Signature};

use super::{Engine, SentenceModel};

/// Notices about a single list, which say nothing about a whole evaluation.
const UNTOLD: [&str; 2] = ["duplicates", "all-poor"];

/// What to compare.
pub struct EvaluationPlan<'a> {
    /// The paper's method runs with each measure at each of these targets and βs.
    pub trials: Vec<(Option<Target>, f64)>,
    /// For the blend, the weights and the register.
    pub options: Options,
    /// With one, the balanced method is compared too.
    pub sentence_model: Option<&'a SentenceModel>,
    pub language: Language,
}

/// A way of ranking, and what it has chosen so far.
struct System {
    /// `None` ranks by likelihood alone.
    options: Option<Options>,
    choices: Vec<Choice>,
    target_kind: Option<TargetKind>,
    signature: Signature,
}

type ByMeasure<T> = BTreeMap<Measure, T>;

impl Engine<'_> {
    pub async fn evaluate(
        &self,
        cases: &[&Case],
        plan: &EvaluationPlan<'_>,
        progress: &impl Progress,
    ) -> Result<Evaluation> {
        let usable: Vec<&Case> = cases.iter().copied().filter(|case| case.can_be_evaluated()).collect();
        if usable.is_empty() {
            return Err(Cause::NoReferences.into());
        }
        let mut notices = Vec::new();
        if usable.len() < cases.len() {
            notices.push(Message::from(&Notice::MissingReferences { count: cases.len() - usable.len() }));
        }
        let mut systems = self.systems(plan, &mut notices)?;

        let mut target_errors: ByMeasure<Vec<TargetErrors>> = BTreeMap::new();
        for case in &usable {
            let measured = self.measure_for_evaluation(case, plan, progress).await?;
            for (&measure, measured) in &measured {
                target_errors.entry(measure).or_default().extend(TargetErrors::of(measured));
            }
            for system in &mut systems {
                let order = system.rank(&measured, &mut notices);
                system.choices.push(self.choice(case, &measured, &order));
            }
        }

        let mut rows = Vec::new();
        for system in systems {
            rows.push(system.row(&target_errors, plan.language));
            progress.advance(0).await?;
        }
        Ok(Evaluation { rows, has_likelihoods: usable.iter().any(|case| case.has_likelihoods()), notices })
    }

    fn systems(&self, plan: &EvaluationPlan, notices: &mut Vec<Message>) -> Result<Vec<System>> {
        let has_median = plan.trials.iter().any(|&(target, _)| target == Some(Target::Median));
        let mut all_options = vec![None];
        for &(target, beta) in &plan.trials {
            for measure in EVALUATED {
                let options = Options { method: Some(Method::Paper), measure, target, beta, ..plan.options };
                options.check()?;
                // Without a predictor, this row would only repeat the median's.
                if has_median && target.is_none() && self.predictor(measure).is_err() {
                    tell_once(&Message::from(&Notice::NoPredictor), notices);
                } else {
                    all_options.push(Some(options));
                }
            }
        }
        if plan.sentence_model.is_some() {
            all_options.push(Some(Options {
                method: Some(Method::Balanced),
                measure: Measure::LidWmd,
                ..plan.options
            }));
        }
        let system =
            |options| System { options, choices: Vec::new(), target_kind: None, signature: self.signature.clone() };
        Ok(all_options.into_iter().map(system).collect())
    }

    /// The balanced method's evidence goes with `lid_wmd`.
    async fn measure_for_evaluation(
        &self,
        case: &Case,
        plan: &EvaluationPlan<'_>,
        progress: &impl Progress,
    ) -> Result<ByMeasure<Measured>> {
        let mut by_measure = BTreeMap::new();
        for measure in EVALUATED {
            let sentence_model = plan.sentence_model.filter(|_| measure == Measure::LidWmd);
            by_measure.insert(measure, self.measure_case(case, measure, sentence_model, progress).await?);
        }
        Ok(by_measure)
    }

    /// `order` has the candidates' indices, best first.
    fn choice(&self, case: &Case, measured: &ByMeasure<Measured>, order: &[usize]) -> Choice {
        let place_of_best = order.iter().position(|&index| Some(index) == case.best);
        Choice {
            comparison: case.real_reply().map(|real| self.compare_with_real(case, measured, order[0], real)),
            rank_of_best: place_of_best.map(|place| place + 1),
        }
    }

    fn compare_with_real(&self, case: &Case, measured: &ByMeasure<Measured>, chosen: usize, real: &str) -> Comparison {
        let chosen_words = words(&case.candidates[chosen].text);
        let real_words = words(real);
        let lids = |measure| measured[&measure].entries[chosen].lid.zip(measured[&measure].reference_lid);
        let cosine = self.mean_vector_cosine(&chosen_words, &real_words);
        Comparison::new(chosen_words, &real_words, lids(Measure::LidWmd), lids(Measure::LidBert), cosine)
    }

    fn mean_vector_cosine(&self, first: &[String], second: &[String]) -> Option<f64> {
        let space = self.space?;
        let sum = |words: &[String]| {
            mean_vector::sum(words.iter().filter_map(|word| space.find(word)).map(|word| space.row(word)))
        };
        mean_vector::cosine(&sum(first), &sum(second))
    }
}

impl System {
    /// The candidates' indices, best first.
    fn rank(&mut self, measured: &ByMeasure<Measured>, notices: &mut Vec<Message>) -> Vec<usize> {
        let Some(options) = &self.options else { return measured[&Measure::LidWmd].likelihood_order() };
        let Reranked { method, target_kind, ranking, signature, notices: own_notices, .. } =
            measured[&options.measure].rank(options);
        for notice in &own_notices {
            if !UNTOLD.contains(&notice.code.as_str()) {
                tell_once(notice, notices);
            }
        }
        if method == Method::Paper {
            self.target_kind = Some(target_kind);
        }
        self.signature = signature;
        ranking.iter().map(|entry| entry.index).collect()
    }

    fn row(self, target_errors: &ByMeasure<Vec<TargetErrors>>, language: Language) -> SystemRow {
        let mut row = SystemRow {
            system: LIKELIHOOD.to_owned(),
            target_kind: self.target_kind,
            beta: None,
            figures: Figures::new(&self.choices),
            prediction: None,
            language,
            signature: self.signature.with(Key::Seed, SEED),
        };
        let Some(options) = self.options else { return row };
        if options.method == Some(Method::Balanced) {
            row.system = BALANCED.to_owned();
            return row;
        }
        row.system = options.measure.id().to_owned();
        row.beta = Some(options.beta);
        if self.target_kind == Some(TargetKind::Predicted) {
            row.prediction = Prediction::new(&target_errors[&options.measure]);
        }
        row
    }
}

fn tell_once(notice: &Message, told: &mut Vec<Message>) {
    if told.iter().all(|earlier| earlier.code != notice.code) {
        told.push(notice.clone());
    }
}

fn words(text: &str) -> Vec<String> {
    entrain_text::words(text).into_iter().map(|word| word.text).collect()
}
