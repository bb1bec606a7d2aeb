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
    /// For each item, its ratings as sorted places in `values`.
    pub items: Vec<Vec<usize>>,
    /// The different values, in rising order.
    pub values: Vec<f64>,
}

/// The share of an item's pairs of ratings that differ.
pub fn discord(sorted: &[usize]) -> f64 {
    let pairs = |count: usize| (count * (count - 1)) as f64;
    1.0 - sorted.chunk_by(|a, b| a == b).map(|same| pairs(same.len())).sum::<f64>() / pairs(sorted.len())
}

/// The mean squared gap over all pairs, given each value with its count.
pub fn spread(counted: impl Iterator<Item = (f64, f64)> + Clone) -> f64 {
    let total: f64 = counted.clone().map(|(_, count)| count).sum();
    let mean = counted.clone().map(|(value, count)| value * count).sum::<f64>() / total;
    2.0 * counted.map(|(value, count)| count * (value - mean).powi(2)).sum::<f64>() / (total - 1.0)
}

impl Reliability {
    pub fn alpha(&self, metric: Metric) -> Option<f64> {
        self.alpha_of(&self.items.iter().collect::<Vec<_>>(), metric)
    }

    /// A percentile bootstrap over items. `None` where too many resamples have no α.
    pub fn interval(&self, metric: Metric) -> Option<[f64; 2]> {
        let (items, mut random) = (self.items.iter().collect::<Vec<_>>(), Random::new(SEED));
        let alphas: Vec<f64> = (0..RESAMPLES).filter_map(|_| self.alpha_of(&random.resample(&items), metric)).collect();
        let is_sound = items.len() > 1 && alphas.len() * 10 >= RESAMPLES * 9;
        // Where hardly any value comes twice, a resample's repeats alone push every nominal α below the real one.
        let ([low, high], alpha) = middle_95(alphas).filter(|_| is_sound).zip(self.alpha(metric))?;
        Some([low.min(alpha), high.max(alpha)])
    }

    pub fn counts<'a>(&self, items: impl IntoIterator<Item = &'a Vec<usize>>) -> Vec<f64> {
        let mut counts = vec![0.0; self.values.len()];
        items.into_iter().flatten().for_each(|&value| counts[value] += 1.0);
        counts
    }

    fn alpha_of(&self, items: &[&Vec<usize>], metric: Metric) -> Option<f64> {
        let counts = self.counts(items.iter().copied());
        let total: f64 = counts.iter().sum();
        counts.iter().filter(|&&count| count > 0.0).nth(1)?;
        // The ordinal distance between two values is the gap between their mid-ranks.
        let mid_ranks = counts.iter().scan(0.0, |below, count| {
            *below += count;
            Some(*below - count / 2.0)
        });
        let places: Vec<f64> = if metric == Metric::Ordinal { mid_ranks.collect() } else { self.values.clone() };
        let within = |item: &[usize]| match metric {
            Metric::Nominal => discord(item),
            _ => spread(item.iter().map(|&value| (places[value], 1.0))),
        };
        let expected = match metric {
            Metric::Nominal => {
                counts.iter().map(|count| count * (total - count)).sum::<f64>() / (total * (total - 1.0))
            }
            _ => spread(places.iter().copied().zip(counts.iter().copied())),
        };
        let observed = items.iter().map(|item| item.len() as f64 * within(item)).sum::<f64>() / total;
        Some(1.0 - observed / expected).filter(|alpha| alpha.is_finite())
    }
}
