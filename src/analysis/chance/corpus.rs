//! A whole corpus against chance. Dialogues are the units, since the two sides of one depend on each other.

use std::collections::BTreeSet;

use entrain_core::random::Random;
use entrain_core::stats::{mean, rounded};
use serde::Serialize;

use super::{Test, Verdict, p_value, sign};
use crate::measure::Measure;
use crate::report::{Report, SpeakerRow};

const FLIPS: usize = 1999;
/// With fewer, even all on one side is no rarer than one in twenty.
const LEAST_DIALOGUES: usize = 5;
/// Up to this many names in a corpus are roles, such as user and system, and get rows of their own.
const MOST_ROLES: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct CorpusRow {
    pub measure: Measure,
    /// `None` for all speakers together.
    pub speaker: Option<String>,
    pub dialogues: usize,
    pub score: f64,
    pub chance: Option<f64>,
    pub p: Option<f64>,
    pub verdict: Option<Verdict>,
    /// How many sides were tested, and how many are closer than chance after the correction.
    pub tested: usize,
    pub closer: usize,
    pub trend: Option<f64>,
    pub trend_chance: Option<f64>,
    pub trend_p: Option<f64>,
    pub lead: Option<f64>,
    pub lead_p: Option<f64>,
}

/// The p-value that the differences lean above 0 or, if `is_two_sided`, to either side.
fn sign_flip(differences: &[f64], is_two_sided: bool, seed: u32) -> Option<f64> {
    let (mut random, fold) = (Random::new(seed.into()), |total: f64| if is_two_sided { total.abs() } else { total });
    let mut flipped =
        || differences.iter().map(|&difference| if random.below(2) == 0 { difference } else { -difference }).sum();
    (differences.len() > 1).then(|| p_value(fold(differences.iter().sum()), (0..FLIPS).map(|_| fold(flipped()))))
}

pub fn rows(reports: &[Report], measures: &[Measure], seed: u32) -> Vec<CorpusRow> {
    let names: BTreeSet<&String> = reports.iter().flat_map(|report| &report.speakers).map(|row| &row.speaker).collect();
    let roles = names.iter().copied().map(Some).filter(|_| (2..=MOST_ROLES).contains(&names.len()));
    let groups: Vec<Option<&String>> = [None].into_iter().chain(roles).collect();
    measures
        .iter()
        .flat_map(|&measure| groups.iter().filter_map(move |&speaker| row(reports, measure, speaker, seed)))
        .collect()
}

fn row(reports: &[Report], measure: Measure, speaker: Option<&String>, seed: u32) -> Option<CorpusRow> {
    let side = |row: &SpeakerRow| Some(((*row.means.get(&measure)?)?, row.chance.get(&measure).copied().flatten()));
    let sides_of = |report: &Report| -> Vec<(f64, Option<Test>)> {
        report.speakers.iter().filter(|row| speaker.is_none_or(|name| *name == row.speaker)).filter_map(side).collect()
    };
    let dialogues: Vec<_> = reports.iter().map(sides_of).collect();
    let by_dialogue = |figure: &dyn Fn(f64, Option<Test>) -> Option<f64>| -> Vec<f64> {
        let mean_of = |sides: &Vec<(f64, Option<Test>)>| {
            mean(&sides.iter().filter_map(|&(score, test)| figure(score, test)).collect::<Vec<_>>())
        };
        dialogues.iter().filter_map(mean_of).collect()
    };
    let overall = |figure: &dyn Fn(Test) -> Option<f64>| mean(&by_dialogue(&|_, test| figure(test?))).map(rounded);
    let (scores, sign) = (by_dialogue(&|score, _| Some(score)), sign(measure));
    let excesses = by_dialogue(&|score, test| Some(sign * (score - test?.level.mean)));
    let trends = by_dialogue(&|_, test| Some(sign * (test?.trend? - test?.trend_chance?)));
    let leads = by_dialogue(&|_, test| test?.lead.filter(|_| speaker.is_some()));
    let (p, tests) = (sign_flip(&excesses, false, seed), dialogues.iter().flatten().filter_map(|&(_, test)| test));
    Some(CorpusRow {
        measure,
        speaker: speaker.cloned(),
        dialogues: scores.len(),
        score: rounded(mean(&scores)?),
        chance: overall(&|test| Some(test.level.mean)),
        p,
        verdict: (!excesses.is_empty()).then(|| Verdict::new(p.unwrap_or(1.0), excesses.len() >= LEAST_DIALOGUES)),
        tested: tests.clone().count(),
        closer: tests.filter(|test| test.verdict == Verdict::Closer).count(),
        trend: overall(&|test| test.trend),
        trend_chance: overall(&|test| test.trend_chance),
        trend_p: sign_flip(&trends, false, seed),
        lead: mean(&leads).map(rounded),
        lead_p: sign_flip(&leads, true, seed),
    })
}
