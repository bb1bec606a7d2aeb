//! Spearman's ρ of scores with an outcome: plain, given the turn count, and given all the controls.

use entrain_core::random::Random;
use entrain_core::stats::rank::{Ranker, partial_correlation};
use entrain_core::stats::{RESAMPLES, middle_95, rounded, student};
use serde::{Deserialize, Serialize};

use super::sides;

/// A turn, speaker or dialogue that has an outcome.
pub struct Item<'a> {
    pub dialogue: usize,
    pub participant: Option<&'a str>,
    pub outcome: f64,
    pub turn_count: f64,
    pub words_per_turn: f64,
    /// The user's own controls. `None` if it lacks one.
    pub controls: Option<Vec<f64>>,
}

/// Intervals are of 95%, from resampling the independent units.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Rhos {
    pub n: usize,
    /// Participants where they are named, and else dialogues.
    pub units: usize,
    pub rho: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    /// Of the turn count alone, on the same items.
    pub rho_turns: Option<f64>,
    /// Given the turn count.
    pub rho_partial: Option<f64>,
    pub partial_low: Option<f64>,
    pub partial_high: Option<f64>,
    /// Given the turn count, the words per turn and the user's controls, on the items that have them all.
    pub rho_controlled: Option<f64>,
    pub controlled_low: Option<f64>,
    pub controlled_high: Option<f64>,
    pub n_controlled: usize,
    /// Of `rho_controlled`.
    pub p: Option<f64>,
}

/// Items that are ready to be ranked under any resampling of their units.
pub struct Sample {
    pub outcomes: Ranker,
    turn_counts: Ranker,
    /// The turn counts again, the words per turn, and then the user's.
    controls: Vec<Ranker>,
    has_controls: Vec<bool>,
    /// For each item.
    units: Vec<usize>,
    pub unit_count: usize,
}

impl Sample {
    pub fn new(items: &[&Item], control_count: usize) -> Self {
        let ranker =
            |pick: &dyn Fn(&Item) -> f64| Ranker::new(&items.iter().map(|item| pick(item)).collect::<Vec<_>>());
        let mut controls = vec![ranker(&|item| item.turn_count), ranker(&|item| item.words_per_turn)];
        for control in 0..control_count {
            controls.push(ranker(&|item| item.controls.as_ref().map_or(0.0, |values| values[control])));
        }
        let members: Vec<_> = items.iter().map(|item| (item.dialogue, item.participant)).collect();
        let units = sides::units(&members);
        Sample {
            outcomes: ranker(&|item| item.outcome),
            turn_counts: ranker(&|item| item.turn_count),
            controls,
            has_controls: items.iter().map(|item| item.controls.is_some()).collect(),
            unit_count: units.iter().max().map_or(0, |last| last + 1),
            units,
        }
    }

    /// How often each item counts, given how often each unit does.
    pub fn weights(&self, of_unit: impl Fn(usize) -> f64) -> Vec<f64> {
        self.units.iter().map(|&unit| of_unit(unit)).collect()
    }

    /// `scores` has one for each item.
    pub fn rhos(&self, scores: &[f64], seed: u32) -> Rhos {
        let scores = Ranker::new(scores);
        let mut random = Random::new(seed.into());
        let mut resampled = [Vec::new(), Vec::new(), Vec::new()];
        let resamples = if self.unit_count > 2 { RESAMPLES } else { 0 };
        for _ in 0..resamples {
            let mut times = vec![0.0; self.unit_count];
            for _ in 0..self.unit_count {
                times[random.below(self.unit_count)] += 1.0;
            }
            let rhos = self.three_rhos(&scores, &self.weights(|unit| times[unit]));
            for (values, rho) in resampled.iter_mut().zip(rhos) {
                values.extend(rho);
            }
        }
        let [[low, high], [partial_low, partial_high], [controlled_low, controlled_high]] = resampled.map(interval);

        let once = self.weights(|_| 1.0);
        let [rho, rho_partial, rho_controlled] = self.three_rhos(&scores, &once);
        Rhos {
            n: self.units.len(),
            units: self.unit_count,
            rho: rho.map(rounded),
            low,
            high,
            rho_turns: self.turn_counts.spearman(&self.outcomes, &once).map(rounded),
            rho_partial: rho_partial.map(rounded),
            partial_low,
            partial_high,
            rho_controlled: rho_controlled.map(rounded),
            controlled_low,
            controlled_high,
            n_controlled: self.has_controls.iter().filter(|&&has| has).count(),
            p: rho_controlled.and_then(|rho| self.p_value(rho)),
        }
    }

    fn three_rhos(&self, scores: &Ranker, weights: &[f64]) -> [Option<f64>; 3] {
        let mut controlled_weights = weights.to_vec();
        for (weight, &has_controls) in controlled_weights.iter_mut().zip(&self.has_controls) {
            if !has_controls {
                *weight = 0.0;
            }
        }
        [
            scores.spearman(&self.outcomes, weights),
            scores.partial_spearman(&self.outcomes, &self.turn_counts, weights),
            partial_correlation(scores, &self.outcomes, &self.controls, &controlled_weights),
        ]
    }

    /// The usual t test of a partial correlation, with the units as its sample size.
    fn p_value(&self, rho: f64) -> Option<f64> {
        let mut is_used = vec![false; self.unit_count];
        for (&unit, &has_controls) in self.units.iter().zip(&self.has_controls) {
            is_used[unit] |= has_controls;
        }
        let degrees = is_used.iter().filter(|&&is_used| is_used).count() as f64 - 2.0 - self.controls.len() as f64;
        if degrees < 1.0 {
            return None;
        }
        Some(student::p_value(rho * (degrees / (1.0 - rho * rho).max(0.0)).sqrt(), degrees))
    }
}

fn interval(resampled: Vec<f64>) -> [Option<f64>; 2] {
    match middle_95(resampled) {
        Some([low, high]) => [Some(rounded(low)), Some(rounded(high))],
        None => [None, None],
    }
}
