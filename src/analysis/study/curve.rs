//! A measure's raw mean over the dialogues at each turn.

use std::collections::BTreeMap;

use entrain_core::stats::{mean, rounded};
use serde::{Deserialize, Serialize};

use super::sides::Score;
use crate::measure::Measure;
use crate::report::Report;

/// A turn has a point while this share of the dialogues still has a score there.
const LEAST_SHARE: f64 = 0.1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    pub measure: Measure,
    /// Each turn's number, mean score and mean chance level.
    pub points: Vec<(usize, f64, Option<f64>)>,
}

impl Curve {
    pub fn new(reports: &[Report], measure: Measure) -> Self {
        let mut by_turn: BTreeMap<usize, Vec<Score>> = BTreeMap::new();
        for row in reports.iter().flat_map(|report| &report.turns) {
            if let Some(score) = Score::of_turn(row, measure, false) {
                by_turn.entry(row.turn).or_default().push(score);
            }
        }
        let enough = LEAST_SHARE * by_turn.values().map(Vec::len).max().unwrap_or(0) as f64;
        let mut points = Vec::new();
        for (turn, scores) in by_turn {
            let raws: Vec<f64> = scores.iter().map(|score| score.raw).collect();
            let levels: Vec<f64> = scores.iter().filter_map(|score| score.chance).collect();
            if let Some(raw) = mean(&raws)
                && raws.len() as f64 >= enough
            {
                points.push((turn, rounded(raw), mean(&levels).map(rounded)));
            }
        }
        Curve { measure, points }
    }
}
