//! Scores against ratings: Spearman's ρ beside the turn count's, and the blend with a judge's score.

use std::collections::BTreeMap;

use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::random::Random;
use entrain_core::stats::rank::Ranker;
use entrain_core::stats::{RESAMPLES, mean, middle_95, quantile, rounded};
use serde::Serialize;

use super::dialogue_score;
use crate::measure::Measure;
use crate::report::{Report, TurnRow};

const ALPHA_STEPS: usize = 20;
const FOLDS: usize = 5;
const FOLD_REPEATS: usize = 10;
/// Ratings with more distinct values than this are grouped into as many equal ranges.
const MOST_LEVELS: usize = 11;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Ratings {
    pub per_turn: bool,
    /// How many things were rated, once several raters' ratings are averaged.
    pub items: usize,
    /// Each measure, `turns`, and with a judge's scores `base` and each `weighted_ID`.
    pub correlations: Vec<Correlation>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Correlation {
    pub measure: String,
    pub n: usize,
    /// Rated items that have no score.
    pub left_out: usize,
    pub rho: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    /// Of the turn count alone, on the same items.
    pub rho_turns: Option<f64>,
    pub rho_partial: Option<f64>,
    pub partial_low: Option<f64>,
    pub partial_high: Option<f64>,
    #[serde(flatten)]
    pub sweep: Option<Sweep>,
    pub by_rating: Vec<Spread>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Sweep {
    pub alpha: f64,
    pub rho_cv: Option<f64>,
    /// α with its ρ.
    pub sweep: Vec<[f64; 2]>,
}

/// The scores of the items with one rating.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Spread {
    pub rating: f64,
    pub n: usize,
    /// At 5, 25, 50, 75 and 95%.
    pub quantiles: [f64; 5],
}

/// A rated turn, speaker or dialogue.
struct Item<'a> {
    dialogue: usize,
    report: &'a Report,
    speaker: Option<&'a str>,
    turn: Option<usize>,
    rating: f64,
}

impl Item<'_> {
    /// For a turn, how many there have been.
    fn turn_count(&self) -> f64 {
        self.turn.map_or(self.report.turns.len(), |turn| turn + 1) as f64
    }

    fn score(&self, measure: Measure) -> Option<f64> {
        match (self.turn, self.speaker) {
            (Some(turn), _) => self.report.turns[turn].scores[&measure],
            (None, Some(name)) => self.report.speakers.iter().find(|row| row.speaker == name)?.means[&measure],
            (None, None) => dialogue_score(self.report, measure),
        }
    }

    fn mean(&self, term: impl Fn(&TurnRow) -> Option<f64>) -> Option<f64> {
        let rows = self.turn.map_or(&self.report.turns[..], |turn| &self.report.turns[turn..=turn]);
        let own = rows.iter().filter(|row| self.speaker.is_none_or(|name| row.speaker == name));
        mean(&own.filter_map(term).collect::<Vec<_>>())
    }

    /// The mean similarity and the mean `base`, over the turns that have both. A distance counts as one minus it.
    fn blend_terms(&self, measure: Measure) -> Option<[f64; 2]> {
        let both = |row: &TurnRow| {
            Some([
                row.scores[&measure].map(|score| if measure.is_distance() { 1.0 - score } else { score })?,
                row.base?,
            ])
        };
        Some([self.mean(|row| Some(both(row)?[0]))?, self.mean(|row| Some(both(row)?[1]))?])
    }
}

fn items<'a>(dialogues: &[&'a Dialogue], reports: &'a [Report]) -> Vec<Item<'a>> {
    let mut given = BTreeMap::<_, Vec<f64>>::new();
    for (position, dialogue) in dialogues.iter().enumerate() {
        for rating in &dialogue.ratings {
            given.entry((position, rating.speaker.as_deref(), rating.turn)).or_default().push(rating.value);
        }
    }
    let item = |((dialogue, speaker, turn), values): ((usize, _, _), Vec<f64>)| {
        Some(Item { dialogue, report: &reports[dialogue], speaker, turn, rating: rounded(mean(&values)?) })
    };
    given.into_iter().filter_map(item).collect()
}

/// The items that have a score, ready to be ranked under any resampling of their dialogues.
struct Sample<'a> {
    items: Vec<&'a Item<'a>>,
    ratings: Ranker,
    /// For each item, its dialogue's number among those of the sample.
    clusters: Vec<usize>,
    cluster_count: usize,
    seed: u32,
}

impl<'a> Sample<'a> {
    fn new<T>(all: &'a [Item<'a>], score: impl Fn(&Item) -> Option<T>, seed: u32) -> (Self, Vec<T>) {
        let (items, scores): (Vec<&Item>, Vec<T>) = all.iter().filter_map(|item| Some((item, score(item)?))).unzip();
        let sizes: Vec<usize> = items.chunk_by(|a, b| a.dialogue == b.dialogue).map(<[_]>::len).collect();
        let clusters =
            sizes.iter().enumerate().flat_map(|(cluster, &size)| std::iter::repeat_n(cluster, size)).collect();
        let ratings = Ranker::new(&items.iter().map(|item| item.rating).collect::<Vec<_>>());
        (Sample { items, ratings, clusters, cluster_count: sizes.len(), seed }, scores)
    }

    fn weights(&self, of_cluster: impl Fn(usize) -> f64) -> Vec<f64> {
        self.clusters.iter().map(|&cluster| of_cluster(cluster)).collect()
    }

    fn correlation(&self, name: &str, scores: &[f64], rated: usize) -> Correlation {
        let (ranker, turns) =
            (Ranker::new(scores), Ranker::new(&self.items.iter().map(|item| item.turn_count()).collect::<Vec<_>>()));
        let both = |weights: &[f64]| {
            [ranker.spearman(&self.ratings, weights), ranker.partial_spearman(&self.ratings, &turns, weights)]
        };
        let (mut random, mut draws) = (Random::new(self.seed.into()), [Vec::new(), Vec::new()]);
        for _ in (0..RESAMPLES).filter(|_| self.cluster_count > 2) {
            let mut times = vec![0.0; self.cluster_count];
            (0..times.len()).for_each(|_| times[random.below(self.cluster_count)] += 1.0);
            draws
                .iter_mut()
                .zip(both(&self.weights(|cluster| times[cluster])))
                .for_each(|(draws, rho)| draws.extend(rho));
        }
        let [[low, high], [partial_low, partial_high]] =
            draws.map(|draws| middle_95(draws).map_or([None; 2], |ends| ends.map(|end| Some(rounded(end)))));
        let once = self.weights(|_| 1.0);
        let ([rho, rho_partial], rho_turns) =
            (both(&once).map(|rho| rho.map(rounded)), turns.spearman(&self.ratings, &once).map(rounded));
        let (measure, n, by_rating) = (name.to_owned(), scores.len(), self.spreads(scores));
        Correlation {
            measure,
            n,
            left_out: rated - n,
            rho,
            low,
            high,
            rho_turns,
            rho_partial,
            partial_low,
            partial_high,
            sweep: None,
            by_rating,
        }
    }

    fn spreads(&self, scores: &[f64]) -> Vec<Spread> {
        let mut pairs: Vec<(f64, f64)> =
            self.items.iter().map(|item| item.rating).zip(scores.iter().copied()).collect();
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        if pairs.chunk_by(|a, b| a.0 == b.0).count() > MOST_LEVELS {
            let (low, high) = (pairs[0].0, pairs[pairs.len() - 1].0);
            let step = if (2.0..MOST_LEVELS as f64).contains(&(high - low)) {
                1.0
            } else {
                (high - low) / (MOST_LEVELS - 1) as f64
            };
            pairs.iter_mut().for_each(|(rating, _)| *rating = (*rating / step).round() * step);
        }
        let spread = |level: &[(f64, f64)]| {
            let mut scores: Vec<f64> = level.iter().map(|&(_, score)| score).collect();
            scores.sort_by(f64::total_cmp);
            let quantiles = [0.05, 0.25, 0.5, 0.75, 0.95].map(|share| rounded(quantile(&scores, share)));
            Spread { rating: rounded(level[0].0), n: level.len(), quantiles }
        };
        pairs.chunk_by(|a, b| a.0 == b.0).map(spread).collect()
    }

    /// The blend at its best α. Of equally good ones, the lowest.
    fn weighted(&self, name: &str, terms: &[[f64; 2]], rated: usize) -> Correlation {
        let alpha = |step: usize| step as f64 / ALPHA_STEPS as f64;
        // Rounded, so that equal blends tie.
        let blend = |step| {
            terms
                .iter()
                .map(|[similarity, base]| rounded(alpha(step) * similarity + (1.0 - alpha(step)) * base))
                .collect::<Vec<_>>()
        };
        let rankers: Vec<Ranker> = (0..=ALPHA_STEPS).map(|step| Ranker::new(&blend(step))).collect();
        let rhos = |weights: &[f64]| -> Vec<(usize, f64)> {
            rankers
                .iter()
                .enumerate()
                .filter_map(|(step, ranker)| Some((step, ranker.spearman(&self.ratings, weights)?)))
                .collect()
        };
        let best =
            |rhos: &[(usize, f64)]| rhos.iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |&(step, _)| step);

        let (mut random, mut folds, mut held_out) =
            (Random::new(self.seed.into()), (0..self.cluster_count).collect::<Vec<_>>(), Vec::new());
        for _ in (0..FOLD_REPEATS).filter(|_| self.cluster_count >= 4 * FOLDS) {
            random.shuffle(&mut folds);
            for fold in 0..FOLDS {
                let [fitted, tested] = [false, true]
                    .map(|side| self.weights(|cluster| f64::from((folds[cluster] % FOLDS == fold) == side)));
                held_out.extend(rankers[best(&rhos(&fitted))].spearman(&self.ratings, &tested));
            }
        }
        let all = rhos(&self.weights(|_| 1.0));
        let sweep = all.iter().map(|&(step, rho)| [alpha(step), rounded(rho)]).collect();
        let sweep = Sweep { alpha: alpha(best(&all)), rho_cv: mean(&held_out).map(rounded), sweep };
        Correlation { sweep: Some(sweep), ..self.correlation(name, &blend(best(&all)), rated) }
    }
}

impl Ratings {
    /// `None` without ratings.
    pub fn new(dialogues: &[&Dialogue], reports: &[Report], measures: &[Measure], seed: u32) -> Result<Option<Self>> {
        let items = items(dialogues, reports);
        let Some(per_turn) = items.first().map(|item| item.turn.is_some()) else { return Ok(None) };
        if items.iter().any(|item| item.turn.is_some() != per_turn) {
            return Err(Cause::MixedRatings.into());
        }
        let plain = |name: &str, score: &dyn Fn(&Item) -> Option<f64>| {
            let (sample, scores) = Sample::new(&items, score, seed);
            sample.correlation(name, &scores, items.len())
        };
        let mut correlations: Vec<Correlation> =
            measures.iter().map(|&measure| plain(measure.id(), &|item| item.score(measure))).collect();
        correlations.push(plain("turns", &|item| item.score(measures[0]).map(|_| item.turn_count())));
        if items.iter().any(|item| item.mean(|row| row.base).is_some()) {
            correlations.push(plain("base", &|item| item.mean(|row| row.base).map(rounded)));
            for &measure in measures {
                let (sample, terms) = Sample::new(&items, |item| item.blend_terms(measure), seed);
                correlations.push(sample.weighted(&format!("weighted_{measure}"), &terms, items.len()));
            }
        }
        Ok(Some(Ratings { per_turn, items: items.len(), correlations }))
    }
}
