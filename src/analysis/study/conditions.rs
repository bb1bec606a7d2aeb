//! The raw scores of each condition's dialogues, with their roles together. Saved files have these; findings do not.

use std::collections::BTreeMap;

use entrain_core::random::Random;
use entrain_core::stats::rank::kruskal_wallis;
use entrain_core::stats::{RESAMPLES, mean, middle_95, rounded};
use serde::{Deserialize, Serialize};

use super::dialogue_score;
use crate::measure::Measure;
use crate::report::Report;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub measure: Measure,
    pub groups: Vec<Group>,
    /// Kruskal and Wallis's.
    pub p: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub condition: String,
    pub n: usize,
    pub mean: f64,
    pub interval: Option<[f64; 2]>,
    /// Many measures rise with a dialogue's length, so that stands beside them.
    pub mean_turns: f64,
    pub chance: Option<f64>,
}

/// Each list has a value for each dialogue of one condition.
#[derive(Default)]
struct Members {
    scores: Vec<f64>,
    turn_counts: Vec<f64>,
    chance_levels: Vec<f64>,
}

impl Members {
    fn group(&self, condition: &str, seed: u32) -> Option<Group> {
        let mut random = Random::new(seed.into());
        let mut resampled = Vec::new();
        if self.scores.len() > 1 {
            for _ in 0..RESAMPLES {
                resampled.extend(mean(&random.resample(&self.scores)));
            }
        }
        Some(Group {
            condition: condition.to_owned(),
            n: self.scores.len(),
            mean: rounded(mean(&self.scores)?),
            interval: middle_95(resampled).map(|ends| ends.map(rounded)),
            mean_turns: rounded(mean(&self.turn_counts)?),
            chance: mean(&self.chance_levels).map(rounded),
        })
    }
}

impl Comparison {
    /// `None` where no scored dialogue has one condition throughout.
    pub fn new(reports: &[Report], measure: Measure, seed: u32) -> Option<Self> {
        let mut conditions: BTreeMap<&str, Members> = BTreeMap::new();
        for report in reports {
            let first = &report.speakers[0].condition;
            let Some(condition) = first else { continue };
            let Some(score) = dialogue_score(report, measure) else { continue };
            if report.speakers.iter().any(|row| row.condition != *first) {
                continue;
            }
            let tests = report.speakers.iter().filter_map(|row| *row.chance.get(&measure)?);
            let levels: Vec<f64> = tests.map(|test| test.level.mean).collect();
            let members = conditions.entry(condition).or_default();
            members.scores.push(score);
            members.turn_counts.push(report.turns.len() as f64);
            members.chance_levels.extend(mean(&levels));
        }
        if conditions.is_empty() {
            return None;
        }
        let groups = conditions.iter().filter_map(|(condition, members)| members.group(condition, seed)).collect();
        let scores: Vec<Vec<f64>> = conditions.into_values().map(|members| members.scores).collect();
        Some(Comparison { measure, groups, p: kruskal_wallis(&scores) })
    }
}
