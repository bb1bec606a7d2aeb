//! Krippendorff's α, in time linear in the ratings however many different values they take.

use entrain_core::random::Random;
use entrain_core::stats::{RESAMPLES, middle_95};
use serde::{Deserialize, Serialize};

pub const SEED: u64 = 1;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Metric {
    /// Only the order of the values counts
    #[default]
    Ordinal,
    /// The gaps between the values count
    Interval,
    /// Values are the same or different
    Nominal,
}

/// The items that were rated twice or more.
pub struct Reliability {
    /// For each item, its ratings as sorted indices into `values`.
    pub items: Vec<Vec<usize>>,
    /// The different values, in rising order.
    pub values: Vec<f64>,
}

/// The share of an item's pairs of ratings that differ.
pub fn differing_share(sorted_ratings: &[usize]) -> f64 {
    let mut equal_pairs = 0.0;
    for equal_ratings in sorted_ratings.chunk_by(|a, b| a == b) {
        equal_pairs += ordered_pairs(equal_ratings.len());
    }
    1.0 - equal_pairs / ordered_pairs(sorted_ratings.len())
}

fn ordered_pairs(count: usize) -> f64 {
    (count * (count - 1)) as f64
}

/// How far an item's ratings are apart, on average over their pairs. `points` places each value on a line.
pub fn disagreement_within(ratings: &[usize], metric: Metric, points: &[f64]) -> f64 {
    if metric == Metric::Nominal {
        return differing_share(ratings);
    }
    mean_squared_gap(ratings.iter().map(|&rating| (points[rating], 1.0)))
}

/// Over all pairs, given each value with its count.
fn mean_squared_gap(counted_values: impl Iterator<Item = (f64, f64)> + Clone) -> f64 {
    let mut total = 0.0;
    let mut sum = 0.0;
    for (value, count) in counted_values.clone() {
        total += count;
        sum += value * count;
    }
    let mean = sum / total;
    let mut squares = 0.0;
    for (value, count) in counted_values {
        squares += count * (value - mean).powi(2);
    }
    2.0 * squares / (total - 1.0)
}

fn mid_ranks(counts: &[f64]) -> Vec<f64> {
    let mut ranks = Vec::with_capacity(counts.len());
    let mut so_far = 0.0;
    for count in counts {
        so_far += count;
        ranks.push(so_far - count / 2.0);
    }
    ranks
}

impl Reliability {
    pub fn alpha(&self, metric: Metric) -> Option<f64> {
        let items: Vec<&Vec<usize>> = self.items.iter().collect();
        self.alpha_of(&items, metric)
    }

    /// A percentile bootstrap over items. `None` where more than a tenth of the resamples have no α.
    pub fn interval(&self, metric: Metric) -> Option<[f64; 2]> {
        let items: Vec<&Vec<usize>> = self.items.iter().collect();
        let mut random = Random::new(SEED);
        let mut alphas = Vec::new();
        for _ in 0..RESAMPLES {
            if let Some(alpha) = self.alpha_of(&random.resample(&items), metric) {
                alphas.push(alpha);
            }
        }
        if items.len() < 2 || alphas.len() * 10 < RESAMPLES * 9 {
            return None;
        }
        let [low, high] = middle_95(alphas)?;
        // Where hardly any value comes twice, a resample's repeats alone push every nominal α below the real one.
        let alpha = self.alpha(metric)?;
        Some([low.min(alpha), high.max(alpha)])
    }

    /// How often each value occurs in these items.
    pub fn counts<'a>(&self, items: impl IntoIterator<Item = &'a Vec<usize>>) -> Vec<f64> {
        let mut counts = vec![0.0; self.values.len()];
        for ratings in items {
            for &rating in ratings {
                counts[rating] += 1.0;
            }
        }
        counts
    }

    fn alpha_of(&self, items: &[&Vec<usize>], metric: Metric) -> Option<f64> {
        let counts = self.counts(items.iter().copied());
        let values_used = counts.iter().filter(|&&count| count > 0.0).count();
        if values_used < 2 {
            return None;
        }
        let total: f64 = counts.iter().sum();
        // The ordinal distance between two values is the gap between their mid-ranks.
        let points = if metric == Metric::Ordinal { mid_ranks(&counts) } else { self.values.clone() };

        let expected = if metric == Metric::Nominal {
            let differing_pairs: f64 = counts.iter().map(|count| count * (total - count)).sum();
            differing_pairs / (total * (total - 1.0))
        } else {
            mean_squared_gap(points.iter().copied().zip(counts.iter().copied()))
        };
        let mut observed_sum = 0.0;
        for ratings in items {
            observed_sum += ratings.len() as f64 * disagreement_within(ratings, metric, &points);
        }
        let observed = observed_sum / total;

        let alpha = 1.0 - observed / expected;
        if alpha.is_finite() { Some(alpha) } else { None }
    }
}
