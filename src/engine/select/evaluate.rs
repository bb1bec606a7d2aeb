//! The paper's table: how three ways of weighing similarity against entrainment do on real exchanges.

use std::cmp::Reverse;

use entrain_analysis::select::{ActFigures, Figures, SystemRow, score};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;
use entrain_core::progress::Progress;
use entrain_core::stats::rounded;
use entrain_models::vectors::Vectors;

use super::fit::Selector;
use super::phrase::PhraseMaker;
use super::trials::{Terms, Trials};

/// Each with the λ that it fixes.
const SYSTEMS: [(&str, Option<f64>); 3] = [("similarity", Some(1.0)), ("entrainment", Some(0.0)), ("per_act", None)];

/// Over the cases of one system.
#[derive(Clone, Copy, Default)]
struct Sums {
    cases: usize,
    squared_error: f64,
    cosine: f64,
    entrainment: f64,
}

impl Sums {
    /// There must be a candidate.
    fn add_case(&mut self, lambda: f64, candidates: &[Terms]) {
        let score_of = |terms: &Terms| score(lambda, terms.similarity, terms.entrainment);
        let mut squared_error = 0.0;
        let mut chosen = &candidates[0];
        for candidate in candidates {
            squared_error += (score_of(candidate) - candidate.real).powi(2);
            if rounded(score_of(candidate)) > rounded(score_of(chosen)) {
                chosen = candidate;
            }
        }
        self.cases += 1;
        self.squared_error += squared_error / candidates.len() as f64;
        self.cosine += chosen.real;
        self.entrainment += chosen.entrainment;
    }

    fn add(&mut self, other: Sums) {
        self.cases += other.cases;
        self.squared_error += other.squared_error;
        self.cosine += other.cosine;
        self.entrainment += other.entrainment;
    }

    fn figures(self) -> Figures {
        let mean = |sum: f64| rounded(sum / self.cases as f64);
        Figures {
            cases: self.cases,
            mse: mean(self.squared_error),
            cos: mean(self.cosine),
            entr: mean(self.entrainment),
        }
    }
}

impl Selector {
    pub async fn evaluate(
        &self,
        dialogues: &[Dialogue],
        vectors: Option<&Vectors>,
        progress: &impl Progress,
    ) -> Result<(Vec<SystemRow>, Vec<Notice>)> {
        let ideals: Vec<f64> = self.fits.iter().map(|fit| fit.r_ideal).collect();
        let mut maker = PhraseMaker::new(&self.base.word_numbers, self.fitted.space(vectors)?);
        let mut trials = Trials::new(&self.base, &ideals);
        let mut sums_by_act = vec![[Sums::default(); SYSTEMS.len()]; ideals.len()];
        let mut unanswered = 0;
        for dialogue in dialogues {
            let take = |act: usize, candidates: &[Terms]| {
                for (sums, (_, lambda)) in sums_by_act[act].iter_mut().zip(SYSTEMS) {
                    sums.add_case(lambda.unwrap_or(self.fits[act].lambda), candidates);
                }
            };
            let turns = self.base.read(&dialogue.turns, &mut maker);
            unanswered += trials.run(&turns, None, progress, take).await?;
        }

        let mut tried_acts: Vec<usize> = (0..ideals.len()).filter(|&act| sums_by_act[act][0].cases > 0).collect();
        if tried_acts.is_empty() {
            return Err(Cause::NoExchanges.into());
        }
        tried_acts.sort_by_key(|&act| Reverse(self.fits[act].examples));
        let mut rows = Vec::new();
        for (index, (system, lambda)) in SYSTEMS.into_iter().enumerate() {
            let mut total = Sums::default();
            let mut acts = Vec::new();
            for &act in &tried_acts {
                let fit = &self.fits[act];
                let sums = sums_by_act[act][index];
                total.add(sums);
                acts.push(ActFigures {
                    act: fit.act.clone(),
                    lambda: lambda.unwrap_or(fit.lambda),
                    r_ideal: fit.r_ideal,
                    figures: sums.figures(),
                });
            }
            let signature = self.fitted.summary.signature.clone();
            rows.push(SystemRow { system, figures: total.figures(), acts, signature });
        }

        let mut notices = self.unlabelled(dialogues.iter().flat_map(|dialogue| &dialogue.turns));
        if unanswered > 0 {
            notices.push(Notice::Unanswered { count: unanswered });
        }
        Ok((rows, notices))
    }
}
