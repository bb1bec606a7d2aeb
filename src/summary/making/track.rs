//! One speaker's style turn by turn, on the overall scale and on each dimension.

use std::ops::Range;

use entrain_style::{Dimension, Level, Profile};

/// A turn with this much evidence counts half. No turn counts more than once, so one speech cannot outvote the rest.
const HALF_WEIGHT_EVIDENCE: f64 = 2.0;

/// A bare "yes" has much the same marks whoever says it.
const SHARE_OF_A_THIN_TURN: f64 = 0.5;

/// What a turn, or a run of one speaker's turns, says about one scale.
#[derive(Debug, Clone, Copy)]
pub struct Observation {
    /// Of a run, the middle one.
    pub turn: usize,
    pub value: f64,
    /// More than 0.
    pub weight: f64,
}

#[derive(Default)]
pub struct Track {
    /// All the speaker's turns.
    pub turns: Vec<usize>,
    /// Those that give enough to go on.
    pub telling_turns: Vec<usize>,
    pub overall: Vec<Observation>,
    /// In the order of [`Dimension::ALL`].
    pub dimensions: [Vec<Observation>; Dimension::ALL.len()],
}

impl Track {
    pub fn add(&mut self, turn: usize, profile: &Profile) {
        self.turns.push(turn);
        if profile.turns() == 0 {
            return;
        }
        let share = if profile.is_thin() { SHARE_OF_A_THIN_TURN } else { 1.0 };
        if !profile.is_thin() {
            self.telling_turns.push(turn);
        }
        self.overall.extend(observe(turn, profile.register(), share));
        for (observations, dimension) in self.dimensions.iter_mut().zip(Dimension::ALL) {
            observations.extend(observe(turn, profile.level(dimension), share));
        }
    }

    /// Three turns that give enough to go on, or two of them and a few of a word or so.
    pub fn says_enough(&self, turns: &Range<usize>) -> bool {
        let telling = count_within(&self.telling_turns, turns);
        telling >= 3 || (telling == 2 && within(&self.overall, turns).len() >= 5)
    }

    /// On a dimension, or with `None` on the overall scale.
    pub fn on(&self, scale: Option<Dimension>, turns: &Range<usize>) -> &[Observation] {
        within(scale.map_or(&self.overall, |dimension| &self.dimensions[dimension as usize]), turns)
    }
}

fn observe(turn: usize, level: Level, share: f64) -> Option<Observation> {
    if level.evidence <= 0.0 {
        return None;
    }
    let weight = share * level.evidence / (level.evidence + HALF_WEIGHT_EVIDENCE);
    Some(Observation { turn, value: level.value, weight })
}

pub fn within<'a>(observations: &'a [Observation], turns: &Range<usize>) -> &'a [Observation] {
    let start = observations.partition_point(|observation| observation.turn < turns.start);
    let end = observations.partition_point(|observation| observation.turn < turns.end);
    &observations[start..end]
}

/// How many of some turns, given in order, lie in a range.
pub fn count_within(sorted: &[usize], turns: &Range<usize>) -> usize {
    sorted.partition_point(|&turn| turn < turns.end) - sorted.partition_point(|&turn| turn < turns.start)
}

pub fn total_weight(observations: &[Observation]) -> f64 {
    observations.iter().map(|observation| observation.weight).sum()
}

pub fn mean(observations: &[Observation]) -> Option<f64> {
    if observations.is_empty() {
        return None;
    }
    let sum: f64 = observations.iter().map(|observation| observation.weight * observation.value).sum();
    Some(sum / total_weight(observations))
}

/// Merges neighbours into runs of even length, so that there are no more than `most`.
pub fn merged(observations: &[Observation], most: usize) -> Vec<Observation> {
    let count = observations.len().min(most);
    let mut runs = Vec::with_capacity(count);
    for index in 0..count {
        // In 64 bits, since the product can pass a browser's 32.
        let edge = |index: usize| (index as u64 * observations.len() as u64 / count as u64) as usize;
        let run = &observations[edge(index)..edge(index + 1)];
        if let Some(value) = mean(run) {
            runs.push(Observation { turn: run[run.len() / 2].turn, value, weight: total_weight(run) });
        }
    }
    runs
}
