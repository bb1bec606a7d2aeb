//! What the fit asks of the weights, as lists of terms to multiply them by.

use entrain_core::stats::rank::Ranker;
use entrain_style::fitting::Weights;

use crate::contrasts::{Contrast, Part};
use crate::corpus::Corpus;

const TRIALS: usize = 4000;
const TRIPLETS: usize = 400;

/// Its terms times the weights should be above 0.
pub struct Example {
    pub terms: Vec<f64>,
    pub importance: f64,
}

/// A turn should be closer to its own writer than to a stranger. Also gives each term's covariance with the turn's
/// length among the strangers, which the weights should cancel.
pub fn from_corpus(corpus: &Corpus, weights: &Weights, importance: f64) -> (Vec<Example>, Vec<f64>) {
    let trials = corpus.trials(TRIALS);
    let count = trials.len() as f64;
    let lengths: Vec<f64> = trials.iter().map(|trial| trial.turn.characters as f64).collect();
    let length_ranks = Ranker::new(&lengths).centred_ranks(&vec![1.0; lengths.len()]);

    let mut examples = Vec::new();
    let mut covariances = vec![0.0; weights.factors().len()];
    for (index, trial) in trials.iter().enumerate() {
        let stranger = weights.terms(&trial.turn.profile, &trial.stranger);
        let standard_rank = length_ranks[index] / count * 12f64.sqrt();
        for (covariance, term) in covariances.iter_mut().zip(&stranger) {
            *covariance += standard_rank * term / count;
        }
        // Set against another turn's stranger, as an AUC does, so that scores compare across turns.
        let next = &trials[(index + 1) % trials.len()];
        let own = weights.terms(&next.turn.profile, &next.own);
        examples.push(Example { terms: difference(&own, &stranger), importance: importance / count });
    }
    (examples, covariances)
}

/// The same style should beat the same content. It should also score above a half, and another style below.
pub fn from_contrast(contrast: &Contrast, weights: &Weights, importance: f64) -> Vec<Example> {
    let count = TRIPLETS.max(contrast.lines.len() * 2);
    let share = importance / count as f64;
    let mut examples = Vec::new();
    for triplet in contrast.triplets(Part::Fitted, count) {
        let same_style = weights.terms(triplet.anchor, triplet.same_style);
        let same_content = weights.terms(triplet.anchor, triplet.same_content);
        examples.push(Example { terms: difference(&same_style, &same_content), importance: share });

        let alike = weights.terms(triplet.anchor, &triplet.same_history);
        let unlike = weights.terms(triplet.anchor, &triplet.other_history);
        examples.push(Example { terms: alike, importance: share / 2.0 });
        examples.push(Example { terms: unlike.iter().map(|term| -term).collect(), importance: share / 2.0 });
    }
    examples
}

fn difference(first: &[f64], second: &[f64]) -> Vec<f64> {
    first.iter().zip(second).map(|(first, second)| first - second).collect()
}
