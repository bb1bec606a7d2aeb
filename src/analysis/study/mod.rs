//! A scored corpus set against its ratings, its conditions and chance. `docs/study.md` has the methods.

pub mod conditions;
pub mod correlate;

use std::borrow::Borrow;

use conditions::Comparison;
use correlate::Ratings;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_core::signature::{Key, Signature};
use entrain_core::stats::{mean, rounded};
use serde::Serialize;

use crate::chance::corpus::{self, CorpusRow};
use crate::measure::Measure;
use crate::report::Report;
use crate::settings::Settings;

/// A mean by turn is drawn while this share of the dialogues still has a score there.
const CURVE_SHARE: f64 = 0.1;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Study {
    pub dialogues: usize,
    pub turns: usize,
    pub measures: Vec<Measure>,
    pub corpus: Vec<CorpusRow>,
    pub curves: Vec<Curve>,
    pub ratings: Option<Ratings>,
    pub conditions: Vec<Comparison>,
    pub signature: Signature,
}

/// A measure's mean over the dialogues at each turn, with that of its chance level.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Curve {
    pub measure: Measure,
    pub points: Vec<(usize, f64, Option<f64>)>,
}

impl Study {
    /// There is a report for each dialogue, and at least one.
    pub fn new(dialogues: &[impl Borrow<Dialogue>], reports: &[Report], settings: &Settings) -> Result<Self> {
        let (dialogues, Settings { measures, seed, .. }) =
            (dialogues.iter().map(Borrow::borrow).collect::<Vec<_>>(), settings);
        Ok(Study {
            dialogues: dialogues.len(),
            turns: dialogues.iter().map(|dialogue| dialogue.turns.len()).sum(),
            measures: measures.clone(),
            corpus: corpus::rows(reports, measures, *seed),
            curves: measures.iter().map(|&measure| curve(reports, measure)).collect(),
            ratings: Ratings::new(&dialogues, reports, measures, *seed)?,
            conditions: measures
                .iter()
                .filter_map(|&measure| Comparison::new(&dialogues, reports, measure, *seed))
                .collect(),
            signature: reports[0].speakers[0].signature.with(Key::Seed, seed),
        })
    }
}

/// The mean of the speakers' values.
pub fn dialogue_score(report: &Report, measure: Measure) -> Option<f64> {
    mean(&report.speakers.iter().filter_map(|row| *row.means.get(&measure)?).collect::<Vec<_>>()).map(rounded)
}

fn curve(reports: &[Report], measure: Measure) -> Curve {
    let mut by_turn = std::collections::BTreeMap::<usize, [Vec<f64>; 2]>::new();
    for row in reports.iter().flat_map(|report| &report.turns) {
        if let Some(&Some(score)) = row.scores.get(&measure) {
            let [scores, levels] = by_turn.entry(row.turn).or_default();
            scores.push(score);
            levels.extend(row.chance.get(&measure).copied().flatten().map(|level| level.mean));
        }
    }
    let enough = CURVE_SHARE * by_turn.values().map(|[scores, _]| scores.len()).max().unwrap_or(0) as f64;
    let point = |(turn, [scores, levels]): (usize, [Vec<f64>; 2])| {
        Some((turn, rounded(mean(&scores).filter(|_| scores.len() as f64 >= enough)?), mean(&levels).map(rounded)))
    };
    Curve { measure, points: by_turn.into_iter().filter_map(point).collect() }
}
