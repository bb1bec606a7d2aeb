//! A whole corpus against chance. Dialogues are the units, since the speakers of one depend on each other.

use std::collections::BTreeSet;

use entrain_core::random::Random;
use entrain_core::stats::{mean, rounded};
use serde::{Deserialize, Serialize};

use super::{Verdict, p_value, sign};
use crate::measure::Measure;
use crate::report::Report;

const FLIPS: usize = 1999;
/// With fewer, even all leaning one way is no rarer than one in twenty.
const LEAST_DIALOGUES: usize = 5;
/// Up to this many names in a corpus are roles, such as user and system, and get rows of their own.
const MOST_ROLES: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CorpusRow {
    pub measure: Measure,
    /// `None` for all speakers together.
    pub speaker: Option<String>,
    pub dialogues: usize,
    pub score: f64,
    pub chance: Option<f64>,
    pub p: Option<f64>,
    pub verdict: Option<Verdict>,
    /// How many speakers were tested, and how many are closer than chance after the correction.
    pub tested: usize,
    pub closer: usize,
    pub trend: Option<f64>,
    pub trend_chance: Option<f64>,
    pub trend_p: Option<f64>,
    pub lead: Option<f64>,
    pub lead_p: Option<f64>,
}

/// For each measure, a row for all the speakers and then one for each role.
pub fn rows(reports: &[Report], measures: &[Measure], seed: u32) -> Vec<CorpusRow> {
    let mut names = BTreeSet::new();
    for report in reports {
        for row in &report.speakers {
            names.insert(row.speaker.as_str());
        }
    }
    if names.len() < 2 || names.len() > MOST_ROLES {
        names.clear();
    }
    let mut rows = Vec::new();
    for &measure in measures {
        rows.extend(row(reports, measure, None, seed));
        for &name in &names {
            rows.extend(row(reports, measure, Some(name), seed));
        }
    }
    rows
}

/// Each list has a value for each speaker of a dialogue, or for each dialogue of a corpus.
#[derive(Default)]
struct Figures {
    scores: Vec<f64>,
    chance_levels: Vec<f64>,
    /// How much closer than chance.
    excesses: Vec<f64>,
    trends: Vec<f64>,
    chance_trends: Vec<f64>,
    /// How much faster than chance the score closes in.
    trend_excesses: Vec<f64>,
    leads: Vec<f64>,
    tested: usize,
    closer: usize,
}

impl Figures {
    /// Of the named speaker, or else of all.
    fn of_dialogue(report: &Report, measure: Measure, speaker: Option<&str>) -> Self {
        let mut figures = Figures::default();
        for row in &report.speakers {
            if speaker.is_some_and(|name| name != row.speaker) {
                continue;
            }
            let Some(&Some(score)) = row.means.get(&measure) else { continue };
            figures.scores.push(score);

            let Some(Some(test)) = row.chance.get(&measure) else { continue };
            figures.tested += 1;
            if test.verdict == Verdict::Closer {
                figures.closer += 1;
            }
            figures.chance_levels.push(test.level.mean);
            figures.excesses.push(sign(measure) * (score - test.level.mean));
            figures.trends.extend(test.trend);
            figures.chance_trends.extend(test.trend_chance);
            if let (Some(trend), Some(chance_trend)) = (test.trend, test.trend_chance) {
                figures.trend_excesses.push(sign(measure) * (trend - chance_trend));
            }
            // The leads of all the speakers add up to nothing.
            if speaker.is_some() {
                figures.leads.extend(test.lead);
            }
        }
        figures
    }

    /// Adds the mean of each of the dialogue's lists.
    fn add_dialogue(&mut self, dialogue: &Figures) {
        self.scores.extend(mean(&dialogue.scores));
        self.chance_levels.extend(mean(&dialogue.chance_levels));
        self.excesses.extend(mean(&dialogue.excesses));
        self.trends.extend(mean(&dialogue.trends));
        self.chance_trends.extend(mean(&dialogue.chance_trends));
        self.trend_excesses.extend(mean(&dialogue.trend_excesses));
        self.leads.extend(mean(&dialogue.leads));
        self.tested += dialogue.tested;
        self.closer += dialogue.closer;
    }
}

/// `None` where no dialogue has a score.
fn row(reports: &[Report], measure: Measure, speaker: Option<&str>, seed: u32) -> Option<CorpusRow> {
    let mut corpus = Figures::default();
    for report in reports {
        corpus.add_dialogue(&Figures::of_dialogue(report, measure, speaker));
    }
    let p = sign_flip_test(&corpus.excesses, Tails::Above, seed);
    let mut verdict = None;
    if !corpus.excesses.is_empty() {
        verdict = Some(Verdict::new(p.unwrap_or(1.0), corpus.excesses.len() >= LEAST_DIALOGUES));
    }
    Some(CorpusRow {
        measure,
        speaker: speaker.map(str::to_owned),
        dialogues: corpus.scores.len(),
        score: rounded(mean(&corpus.scores)?),
        chance: mean(&corpus.chance_levels).map(rounded),
        p,
        verdict,
        tested: corpus.tested,
        closer: corpus.closer,
        trend: mean(&corpus.trends).map(rounded),
        trend_chance: mean(&corpus.chance_trends).map(rounded),
        trend_p: sign_flip_test(&corpus.trend_excesses, Tails::Above, seed),
        lead: mean(&corpus.leads).map(rounded),
        lead_p: sign_flip_test(&corpus.leads, Tails::Both, seed),
    })
}

/// Which way the differences must lean to count.
#[derive(Clone, Copy)]
enum Tails {
    Above,
    Both,
}

impl Tails {
    fn statistic(self, total: f64) -> f64 {
        match self {
            Tails::Above => total,
            Tails::Both => total.abs(),
        }
    }
}

/// The p-value of the differences' sum, among the sums that they give with random signs.
fn sign_flip_test(differences: &[f64], tails: Tails, seed: u32) -> Option<f64> {
    if differences.len() < 2 {
        return None;
    }
    let mut random = Random::new(seed.into());
    let mut flipped = Vec::new();
    for _ in 0..FLIPS {
        let mut total = 0.0;
        for &difference in differences {
            total += if random.below(2) == 0 { difference } else { -difference };
        }
        flipped.push(tails.statistic(total));
    }
    Some(p_value(tails.statistic(differences.iter().sum()), &flipped))
}
