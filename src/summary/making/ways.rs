//! In what way a speaker moves, or two speakers differ: the named dimensions behind a pattern.

use std::ops::Range;

use entrain_style::Dimension;

use super::ramp::{Ends, Ramp};
use super::rounded_level;
use super::track::{Observation, Track, mean, total_weight};
use crate::result::{Contrast, Shift};

/// A smaller difference on a dimension is not worth naming.
const LEAST_DIFFERENCE: f64 = 0.15;
/// A level needs about two clear marks behind it.
const LEAST_WEIGHT: f64 = 0.6;

/// The dimensions on which a speaker moves along a ramp, the way that their `overall` style goes.
pub fn shifts(speaker: usize, track: &Track, turns: &Range<usize>, ramp: Ramp, overall: Ends) -> Vec<Shift> {
    // A small move of the overall style has small moves behind it.
    let least = LEAST_DIFFERENCE.min(overall.change().abs() / 2.0);
    let mut shifts = Vec::new();
    for dimension in Dimension::ALL {
        if let Some(ends) = enough(track, dimension, turns).and_then(|observations| ramp.fit(observations))
            && toward_formal(dimension, ends.change()) * overall.change().signum() >= least
        {
            shifts.push(shift(speaker, dimension, ends));
        }
    }
    shifts
}

pub fn shift(speaker: usize, dimension: Dimension, ends: Ends) -> Shift {
    Shift { speaker, dimension, from: rounded_level(ends.from), to: rounded_level(ends.to) }
}

pub fn sort_largest_first(shifts: &mut [Shift]) {
    shifts.sort_by(|a, b| (b.to - b.from).abs().total_cmp(&(a.to - a.from).abs()));
}

/// The dimensions on which two speakers differ, largest first.
pub fn contrasts(tracks: [&Track; 2], turns: &Range<usize>) -> Vec<Contrast> {
    let mut contrasts = Vec::new();
    for dimension in Dimension::ALL {
        let levels = tracks.map(|track| enough(track, dimension, turns).and_then(mean));
        if let [Some(first), Some(second)] = levels
            && (first - second).abs() >= LEAST_DIFFERENCE
        {
            contrasts.push(Contrast { dimension, values: [first, second].map(rounded_level) });
        }
    }
    let size = |contrast: &Contrast| (contrast.values[0] - contrast.values[1]).abs();
    contrasts.sort_by(|a, b| size(b).total_cmp(&size(a)));
    contrasts
}

/// A change on a dimension, made positive if it goes with a more formal style.
pub fn toward_formal(dimension: Dimension, change: f64) -> f64 {
    if dimension == Dimension::Expressiveness { -change } else { change }
}

fn enough<'a>(track: &'a Track, dimension: Dimension, turns: &Range<usize>) -> Option<&'a [Observation]> {
    Some(track.on(Some(dimension), turns)).filter(|observations| total_weight(observations) >= LEAST_WEIGHT)
}
