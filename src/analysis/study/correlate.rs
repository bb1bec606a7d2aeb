//! Raw scores against ratings, as the papers have it: Spearman's ρ beside the turn count's, and the blend with a
//! judge's score.

use std::collections::BTreeMap;

use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::random::Random;
use entrain_core::stats::rank::Ranker;
use entrain_core::stats::{mean, quantile, rounded};
use serde::{Deserialize, Serialize};

use super::sample::{Item, Rhos, Sample};
use super::variable::Controls;
use super::{dialogue_score, sides};
use crate::columns;
use crate::measure::Measure;
use crate::report::Report;

const ALPHA_STEPS: usize = 20;
const FOLDS: usize = 5;
const FOLD_REPEATS: usize = 10;
/// With fewer units than this, α is not cross-validated.
const LEAST_UNITS_TO_FOLD: usize = 4 * FOLDS;
/// Ratings with more distinct values than this are grouped into as many equal ranges.
const MOST_LEVELS: usize = 11;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ratings {
    pub per_turn: bool,
    /// How many things were rated, once several raters' ratings are averaged.
    pub items: usize,
    /// Whether anything had several ratings.
    pub is_averaged: bool,
    /// Each measure, `turns`, and with a judge's scores `base` and each `weighted_ID`.
    pub correlations: Vec<Correlation>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Correlation {
    pub measure: String,
    #[serde(flatten)]
    pub rhos: Rhos,
    /// Rated items that have no score.
    pub left_out: usize,
    #[serde(flatten)]
    pub sweep: Option<Sweep>,
    pub by_rating: Vec<Spread>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    pub alpha: f64,
    pub rho_cv: Option<f64>,
    /// α with its ρ.
    pub sweep: Vec<[f64; 2]>,
}

/// The scores of the items with one rating.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub rating: f64,
    pub n: usize,
    /// At 5, 25, 50, 75 and 95%.
    pub quantiles: [f64; 5],
}

/// A rated turn, speaker or dialogue.
struct Rated<'a> {
    item: Item<'a>,
    report: &'a Report,
    speaker: Option<&'a str>,
    turn: Option<usize>,
    /// Those that the rating is about.
    turns: Vec<usize>,
    rating_count: usize,
}

impl Rated<'_> {
    fn score(&self, measure: Measure) -> Option<f64> {
        match (self.turn, self.speaker) {
            (Some(turn), _) => self.report.turns[turn].scores[&measure],
            (None, Some(name)) => self.report.speakers.iter().find(|row| row.speaker == name)?.means[&measure],
            (None, None) => dialogue_score(self.report, measure),
        }
    }

    fn base(&self) -> Option<f64> {
        let bases: Vec<f64> = self.turns.iter().filter_map(|&turn| self.report.turns[turn].base).collect();
        mean(&bases).map(rounded)
    }

    /// The mean similarity and the mean `base`, over the turns that have both. A distance counts as one minus it.
    fn blend_terms(&self, measure: Measure) -> Option<[f64; 2]> {
        let mut similarities = Vec::new();
        let mut bases = Vec::new();
        for &turn in &self.turns {
            let row = &self.report.turns[turn];
            if let (Some(score), Some(base)) = (row.scores[&measure], row.base) {
                similarities.push(if measure.is_distance() { 1.0 - score } else { score });
                bases.push(base);
            }
        }
        Some([mean(&similarities)?, mean(&bases)?])
    }
}

fn rated_in<'a>(
    position: usize,
    dialogue: &'a Dialogue,
    report: &'a Report,
    participant_column: Option<&str>,
    controls: &Controls,
) -> Vec<Rated<'a>> {
    let mut given: BTreeMap<(Option<&str>, Option<usize>), Vec<f64>> = BTreeMap::new();
    for rating in &dialogue.ratings {
        given.entry((rating.speaker.as_deref(), rating.turn)).or_default().push(rating.value);
    }
    let participants = participant_column.map(|name| columns::by_speaker(dialogue, name));
    let mut all_rated = Vec::new();
    for ((speaker, turn), ratings) in given {
        let mut turns: Vec<usize> = match turn {
            Some(turn) => vec![turn],
            None => (0..report.turns.len()).collect(),
        };
        turns.retain(|&turn| speaker.is_none_or(|name| report.turns[turn].speaker == name));
        let item = Item {
            dialogue: position,
            participant: participants.as_ref().and_then(|names| turns.iter().find_map(|&turn| names[turn])),
            outcome: rounded(mean(&ratings).unwrap_or_default()),
            // For a turn, how many there have been.
            turn_count: turn.map_or(report.turns.len(), |turn| turn + 1) as f64,
            words_per_turn: sides::words_per_turn(report, &turns),
            controls: controls.means(position, &turns),
        };
        all_rated.push(Rated { item, report, speaker, turn, turns, rating_count: ratings.len() });
    }
    all_rated
}

/// Makes the lines of the table.
struct Correlator<'a> {
    rated: &'a [Rated<'a>],
    control_count: usize,
    seed: u32,
}

impl<'a> Correlator<'a> {
    /// The items that have a score, and their scores.
    fn scored<T>(&self, score: impl Fn(&Rated) -> Option<T>) -> (Vec<&'a Item<'a>>, Vec<T>) {
        self.rated.iter().filter_map(|rated| Some((&rated.item, score(rated)?))).unzip()
    }

    fn plain(&self, name: &str, score: impl Fn(&Rated) -> Option<f64>) -> Correlation {
        let (items, scores) = self.scored(score);
        self.line(name, &items, &scores)
    }

    fn line(&self, name: &str, items: &[&Item], scores: &[f64]) -> Correlation {
        Correlation {
            measure: name.to_owned(),
            rhos: Sample::new(items, self.control_count).rhos(scores, self.seed),
            left_out: self.rated.len() - items.len(),
            sweep: None,
            by_rating: spreads(items, scores),
        }
    }

    /// The blend at its best α. Of equally good ones, the lowest.
    fn weighted(&self, measure: Measure) -> Correlation {
        let (items, terms) = self.scored(|rated| rated.blend_terms(measure));
        let sample = Sample::new(&items, 0);
        let blends: Vec<Ranker> = (0..=ALPHA_STEPS).map(|step| Ranker::new(&blend(&terms, step))).collect();
        let all = sweep(&sample, &blends, &sample.weights(|_| 1.0));
        let best = best_step(&all);

        let mut line = self.line(&format!("weighted_{measure}"), &items, &blend(&terms, best));
        line.sweep = Some(Sweep {
            alpha: alpha(best),
            rho_cv: cross_validated(&sample, &blends, self.seed),
            sweep: all.iter().map(|&(step, rho)| [alpha(step), rounded(rho)]).collect(),
        });
        line
    }
}

fn alpha(step: usize) -> f64 {
    step as f64 / ALPHA_STEPS as f64
}

/// Rounded, so that equal blends tie.
fn blend(terms: &[[f64; 2]], step: usize) -> Vec<f64> {
    terms.iter().map(|[similarity, base]| rounded(alpha(step) * similarity + (1.0 - alpha(step)) * base)).collect()
}

/// Each step of α that has a ρ, with that ρ.
fn sweep(sample: &Sample, blends: &[Ranker], weights: &[f64]) -> Vec<(usize, f64)> {
    let mut rhos = Vec::new();
    for (step, blend) in blends.iter().enumerate() {
        if let Some(rho) = blend.spearman(&sample.outcomes, weights) {
            rhos.push((step, rho));
        }
    }
    rhos
}

fn best_step(rhos: &[(usize, f64)]) -> usize {
    rhos.iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |&(step, _)| step)
}

/// The mean ρ of held-out units, with α chosen on the others.
fn cross_validated(sample: &Sample, blends: &[Ranker], seed: u32) -> Option<f64> {
    if sample.unit_count < LEAST_UNITS_TO_FOLD {
        return None;
    }
    let mut random = Random::new(seed.into());
    let mut places: Vec<usize> = (0..sample.unit_count).collect();
    let mut held_out = Vec::new();
    for _ in 0..FOLD_REPEATS {
        random.shuffle(&mut places);
        for fold in 0..FOLDS {
            let tested = sample.weights(|unit| if places[unit] % FOLDS == fold { 1.0 } else { 0.0 });
            let fitted: Vec<f64> = tested.iter().map(|weight| 1.0 - weight).collect();
            let best = best_step(&sweep(sample, blends, &fitted));
            held_out.extend(blends[best].spearman(&sample.outcomes, &tested));
        }
    }
    mean(&held_out).map(rounded)
}

fn spreads(items: &[&Item], scores: &[f64]) -> Vec<Spread> {
    let mut pairs: Vec<(f64, f64)> = items.iter().map(|item| item.outcome).zip(scores.iter().copied()).collect();
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    if pairs.chunk_by(|a, b| a.0 == b.0).count() > MOST_LEVELS {
        let span = pairs[pairs.len() - 1].0 - pairs[0].0;
        let step = if (2.0..MOST_LEVELS as f64).contains(&span) { 1.0 } else { span / (MOST_LEVELS - 1) as f64 };
        for (rating, _) in &mut pairs {
            *rating = (*rating / step).round() * step;
        }
    }
    let mut spreads = Vec::new();
    for level in pairs.chunk_by(|a, b| a.0 == b.0) {
        let mut scores: Vec<f64> = level.iter().map(|&(_, score)| score).collect();
        scores.sort_by(f64::total_cmp);
        let quantiles = [0.05, 0.25, 0.5, 0.75, 0.95].map(|share| rounded(quantile(&scores, share)));
        spreads.push(Spread { rating: rounded(level[0].0), n: level.len(), quantiles });
    }
    spreads
}

impl Ratings {
    /// `None` without ratings.
    pub fn new(
        dialogues: &[&Dialogue],
        reports: &[Report],
        measures: &[Measure],
        participant_column: Option<&str>,
        controls: &Controls,
        seed: u32,
    ) -> Result<Option<Self>> {
        let mut rated = Vec::new();
        for (position, (dialogue, report)) in dialogues.iter().zip(reports).enumerate() {
            rated.extend(rated_in(position, dialogue, report, participant_column, controls));
        }
        let Some(per_turn) = rated.first().map(|first| first.turn.is_some()) else { return Ok(None) };
        if rated.iter().any(|rated| rated.turn.is_some() != per_turn) {
            return Err(Cause::MixedRatings.into());
        }

        let correlator = Correlator { rated: &rated, control_count: controls.variable_count(), seed };
        let mut correlations = Vec::new();
        for &measure in measures {
            correlations.push(correlator.plain(measure.id(), |rated| rated.score(measure)));
        }
        correlations.push(correlator.plain("turns", |rated| rated.score(measures[0]).map(|_| rated.item.turn_count)));
        if rated.iter().any(|rated| rated.base().is_some()) {
            correlations.push(correlator.plain("base", |rated| rated.base()));
            for &measure in measures {
                correlations.push(correlator.weighted(measure));
            }
        }
        let is_averaged = rated.iter().any(|rated| rated.rating_count > 1);
        Ok(Some(Ratings { per_turn, items: rated.len(), is_averaged, correlations }))
    }
}
