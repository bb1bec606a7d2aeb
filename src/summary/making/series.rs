//! Smooth lines for the charts.

use entrain_style::Dimension;

use super::rounded_level;
use super::track::{Observation, Track, mean, merged};
use crate::result::{Point, Series};

const MOST_POINTS: usize = 200;
/// A line has about this many stretches that can rise or fall apart from each other.
const STRETCHES: f64 = 12.0;
/// Even in a short dialogue, a point takes a little from each of its neighbours.
const LEAST_RADIUS: f64 = 1.6;

pub fn series(speaker: usize, track: &Track) -> Series {
    let mut dimensions = Vec::new();
    for (observations, dimension) in track.dimensions.iter().zip(Dimension::ALL) {
        dimensions.push((dimension, line(observations)));
    }
    Series { speaker, overall: line(&track.overall), dimensions }
}

/// A moving average in which nearer turns, and turns with more evidence, count more.
fn line(observations: &[Observation]) -> Vec<Point> {
    let runs = merged(observations, MOST_POINTS);
    let radius = LEAST_RADIUS.max(runs.len() as f64 / STRETCHES);
    let reach = radius as usize;
    let mut points = Vec::new();
    for (centre, run) in runs.iter().enumerate() {
        let mut near = Vec::new();
        for (index, other) in runs.iter().enumerate().take(centre + reach + 1).skip(centre.saturating_sub(reach)) {
            let nearness = 1.0 - index.abs_diff(centre) as f64 / radius;
            near.push(Observation { weight: other.weight * nearness, ..*other });
        }
        points.push(Point { turn: run.turn, value: rounded_level(mean(&near).unwrap_or(run.value)) });
    }
    points
}
