//! Comparing the dialogues of each condition.

use std::collections::BTreeMap;

use entrain_core::dialogue::Dialogue;
use entrain_core::random::Random;
use entrain_core::stats::rank::kruskal_wallis;
use entrain_core::stats::{RESAMPLES, mean, middle_95, rounded};
use serde::Serialize;

use super::dialogue_score;
use crate::measure::Measure;
use crate::report::Report;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Comparison {
    pub measure: Measure,
    pub groups: Vec<Group>,
    /// Kruskal and Wallis's.
    pub p: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Group {
    pub condition: String,
    pub n: usize,
    pub mean: f64,
    pub interval: Option<[f64; 2]>,
    /// Many measures rise with a dialogue's length, so that stands beside them.
    pub mean_turns: f64,
    pub chance: Option<f64>,
}

impl Comparison {
    /// `None` where no scored dialogue has a condition.
    pub fn new(dialogues: &[&Dialogue], reports: &[Report], measure: Measure, seed: u32) -> Option<Self> {
        let mut members = BTreeMap::<&String, (Vec<f64>, Vec<&Report>)>::new();
        for (dialogue, report) in dialogues.iter().zip(reports) {
            if let Some((condition, score)) = dialogue.condition.as_ref().zip(dialogue_score(report, measure)) {
                members.entry(condition).or_default().extend([(score, report)]);
            }
        }
        let group = |(&condition, (scores, reports)): (&&String, &(Vec<f64>, Vec<&Report>))| {
            let mut random = Random::new(seed.into());
            let draws = (0..RESAMPLES).filter(|_| scores.len() > 1).filter_map(|_| mean(&random.resample(scores)));
            let over = |figure: &dyn Fn(&Report) -> Option<f64>| {
                mean(&reports.iter().filter_map(|report| figure(report)).collect::<Vec<_>>()).map(rounded)
            };
            let levels = |report: &Report| {
                report
                    .speakers
                    .iter()
                    .filter_map(|row| Some((*row.chance.get(&measure)?)?.level.mean))
                    .collect::<Vec<_>>()
            };
            Some(Group {
                condition: condition.clone(),
                n: scores.len(),
                mean: rounded(mean(scores)?),
                interval: middle_95(draws.collect()).map(|ends| ends.map(rounded)),
                mean_turns: over(&|report| Some(report.turns.len() as f64))?,
                chance: over(&|report| mean(&levels(report))),
            })
        };
        let groups: Vec<Group> = members.iter().filter_map(group).collect();
        let p = kruskal_wallis(&members.into_values().map(|(scores, _)| scores).collect::<Vec<_>>());
        (!groups.is_empty()).then_some(Comparison { measure, groups, p })
    }
}
