//! The balanced method: a reply should be on topic, add something, match the partner's style and take up their words.
//!
//! The engine gathers [`Evidence`] about each candidate once. All that follows is arithmetic, so the page can rank
//! again with other weights or another register.

mod evidence;
mod fitted;
mod register;
mod remarks;
mod terms;
#[cfg(test)]
mod tests;
mod weights;

use entrain_core::notice::Notice;
use entrain_core::stats::{median, rounded};

pub use evidence::{Assessed, Clue, Evidence, StyleLevels};
pub use register::Register;
pub use remarks::{Grade, Remark, StyleGap};
pub use terms::{Term, Terms};
pub use weights::Weights;

use super::likelihood::{self, Scale, descending};
use super::ranking::duplicates;
use super::{Entry, Options};
use crate::measure::Reason;
use terms::Judgement;

/// Goes into signatures. Any change to the clues or their fitted weights needs a new number.
pub const VERSION: &str = "balanced@1";
/// Keeps the gap between two scores finite, however large they are.
const WIDEST_GAP: f64 = 1e100;

/// Fills in the terms, remarks and scores of `entries`, and sorts them best first.
pub(super) fn rank(
    mut entries: Vec<Entry>,
    scale: Scale,
    assessed: Option<&Assessed>,
    options: &Options,
    notices: &mut Vec<Notice>,
) -> Vec<Entry> {
    let needs_likelihood = scale != Scale::Absent && options.weights.likelihood > 0.0;
    if needs_likelihood {
        notices.extend(scale.notices(&entries));
    }
    notices.extend(duplicates(&entries));

    // Both sorts are stable, so ties keep likelihood order, then input order.
    likelihood::sort(&mut entries);
    let Some(assessed) = assessed else { return entries };
    let likelihoods = likelihood_terms(&entries, scale);
    for (entry, likelihood) in entries.iter_mut().zip(likelihoods) {
        match &assessed.candidates[entry.index] {
            Err(reason) => entry.reason = Some(*reason),
            Ok(_) if needs_likelihood && likelihood.is_none() => entry.reason = Some(Reason::NoLikelihood),
            Ok(evidence) => score(entry, Judgement::new(assessed, evidence, options.register), likelihood, options),
        }
    }
    entries.sort_by(|a, b| descending(a.score, b.score));

    if entries.iter().any(|entry| entry.terms.is_some() && entry.score.is_none()) {
        notices.push(Notice::NoWeights);
    }
    if are_all_poor(&entries) {
        notices.push(Notice::AllPoor);
    }
    for entry in &mut entries {
        entry.score = entry.score.map(rounded);
    }
    entries
}

fn are_all_poor(entries: &[Entry]) -> bool {
    let grades: Vec<Grade> = entries.iter().filter_map(|entry| entry.grade).collect();
    !grades.is_empty() && grades.iter().all(|&grade| grade == Grade::Poor)
}

fn score(entry: &mut Entry, judgement: Judgement, likelihood: Option<f64>, options: &Options) {
    let own_terms = judgement.terms();
    let terms = Terms { likelihood, ..own_terms };
    entry.reason = None;
    entry.score = options.weights.score(&terms);
    // A likelihood only places a candidate within its list, so it has no part in the grade.
    entry.grade = options.weights.score(&own_terms).map(|score| judgement.grades.of(score));
    entry.terms = Some(terms);
    entry.likelihood_term = likelihood;
    entry.remarks = remarks::list(&judgement, likelihood);
    entry.echo |= entry.remarks.contains(&Remark::Parrot);
    if entry.remarks.contains(&Remark::OtherStyle) {
        entry.style_gap = judgement.style_gap;
    }
    entry.shared_words = judgement.shared_words;
}

/// Generators score on different scales, so a likelihood is judged by how far it is behind the list's highest.
/// The term is a half at twice the list's median gap, but never before two nats.
fn likelihood_terms(entries: &[Entry], scale: Scale) -> Vec<Option<f64>> {
    let logs: Vec<Option<f64>> = entries.iter().map(|entry| entry.logprob.map(|score| scale.log(score))).collect();
    let highest = logs.iter().flatten().copied().fold(f64::MIN, f64::max);
    let gap = |log: f64| (highest - log).min(WIDEST_GAP);
    let usual_gap = median(logs.iter().flatten().copied().map(gap).collect()).unwrap_or(0.0).max(1.0);
    let term = |log: f64| rounded(1.0 / (1.0 + gap(log) / (2.0 * usual_gap)));
    logs.iter().map(|log| log.map(term)).collect()
}
