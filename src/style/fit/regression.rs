//! Logistic regression in which no row's weight is negative: sharing a habit never counts against two texts.

use entrain_core::language::Language;
use entrain_style::fitting::Weights;

use crate::corpus::Sources;
use crate::examples::{self, Example};
use crate::usual;

const STEPS: usize = 400;
const RATE: f64 = 0.08;
/// The start and the weight of length come before the rows' weights.
const FIRST_ROW: usize = 2;
/// The cost of a score that follows length between strangers.
const DRIFT_COST: f64 = 6.0;

/// What a weight is drawn toward. A habit that the corpora seldom show must still count for those who show it.
struct Prior {
    least: f64,
    middle: f64,
    pull: f64,
}

const AGREEMENT: Prior = Prior { least: 0.2, middle: 0.6, pull: 0.003 };
const GAP: Prior = Prior { least: 0.0, middle: 0.5, pull: 0.0005 };

pub fn fit(sources: &Sources, language: Language) -> Weights {
    let mut weights = Weights::blank(language);
    usual::set_shares(&mut weights, sources);
    usual::set_slopes(&mut weights, sources);

    let mut examples = Vec::new();
    let mut covariances = Vec::new();
    for corpus in &sources.corpora {
        let (more, with_length) = examples::from_corpus(corpus, &weights, 1.0 / sources.corpora.len() as f64);
        examples.extend(more);
        covariances.push(with_length);
    }
    // The corpora together count for 1. The Japanese one is nearly all polite, and says little about register.
    let all_contrasts = if language == Language::Ja { 0.8 } else { 0.3 };
    let size = |lines: usize| (lines as f64).sqrt();
    let total: f64 = sources.contrasts.iter().map(|contrast| size(contrast.lines.len())).sum();
    for contrast in &sources.contrasts {
        let importance = all_contrasts * size(contrast.lines.len()) / total;
        examples.extend(examples::from_contrast(contrast, &weights, importance));
    }

    let factors = minimise(&examples, &covariances);
    weights.start = factors[0];
    weights.length = factors[1];
    for (row, pair) in weights.rows.iter_mut().zip(factors[FIRST_ROW..].chunks(2)) {
        row.agreement = pair[0];
        row.gap = pair[1];
    }
    weights
}

fn prior(index: usize) -> Option<Prior> {
    let place = index.checked_sub(FIRST_ROW)?;
    Some(if place.is_multiple_of(2) { AGREEMENT } else { GAP })
}

/// Adam, at a rate that falls to 0.
fn minimise(examples: &[Example], covariances: &[Vec<f64>]) -> Vec<f64> {
    let count = examples[0].terms.len();
    let mut factors = vec![0.0; count];
    let mut mean_slopes = vec![0.0; count];
    let mut mean_squares = vec![0.0; count];
    for step in 1..=STEPS {
        let slopes = slopes(&factors, examples, covariances);
        let rate = RATE * (2.0 * (1.0 - step as f64 / STEPS as f64)).min(1.0);
        for index in 0..count {
            mean_slopes[index] = 0.9 * mean_slopes[index] + 0.1 * slopes[index];
            mean_squares[index] = 0.95 * mean_squares[index] + 0.05 * slopes[index] * slopes[index];
            factors[index] -= rate * mean_slopes[index] / (mean_squares[index].sqrt() + 1e-9);
            if let Some(prior) = prior(index) {
                factors[index] = factors[index].max(prior.least);
            }
        }
    }
    factors
}

fn slopes(factors: &[f64], examples: &[Example], covariances: &[Vec<f64>]) -> Vec<f64> {
    let mut slopes = vec![0.0; factors.len()];
    for example in examples {
        let miss = 1.0 / (1.0 + dot(factors, &example.terms).exp());
        add_scaled(&mut slopes, &example.terms, -example.importance * miss);
    }
    for with_length in covariances {
        let drift = dot(factors, with_length);
        add_scaled(&mut slopes, with_length, DRIFT_COST * drift / covariances.len() as f64);
    }
    for (index, slope) in slopes.iter_mut().enumerate() {
        if let Some(prior) = prior(index) {
            *slope += prior.pull * (factors[index] - prior.middle);
        }
    }
    slopes
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(first, second)| first * second).sum()
}

fn add_scaled(sums: &mut [f64], terms: &[f64], factor: f64) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}
