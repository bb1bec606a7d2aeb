//! What a score would be by chance, and whether the real one is closer than that. `docs/chance.md` has the method.

pub mod corpus;
pub mod draws;
pub mod lags;
pub mod pool;
pub mod speaker;
pub mod stand_ins;

use entrain_core::dialogue::{Dialogue, speakers};
use entrain_core::stats::{self, rounded};
use entrain_core::wording;
use entrain_core::wording::Wording;
use serde::{Deserialize, Serialize};

use crate::measure::Measure;
use crate::report::Report;

pub const SIGNIFICANT: f64 = 0.05;
/// With fewer distinct draws, no p-value can be significant.
pub const LEAST_SURROGATES: usize = 20;
/// The draws of one dialogue are all held at once.
pub const MAX_TURNS: usize = 20_000;
pub const MAX_SPEAKERS: usize = 1000;

/// Whether a dialogue is small enough to get chance levels.
pub fn fits(dialogue: &Dialogue) -> bool {
    dialogue.turns.len() <= MAX_TURNS && speakers(&dialogue.turns).len() <= MAX_SPEAKERS
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Baseline {
    /// Each partner turn gives way to one of like length, role and condition from another dialogue.
    Swap,
    /// The partner's turns come from elsewhere in the same dialogue.
    Shuffle,
}

impl Baseline {
    /// A shuffle leaves a whole history as it is, or nearly so.
    pub fn suits(self, measure: Measure) -> bool {
        self == Baseline::Swap || measure.follows_order()
    }
}

/// The mean of the draws, and the ends of their middle 95%.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Level {
    pub fn new(values: Vec<f64>) -> Option<Self> {
        let mean = stats::mean(&values)?;
        let [low, high] = stats::middle_95(values)?;
        Some(Level { mean: rounded(mean), low: rounded(low), high: rounded(high) })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Closer,
    Unclear,
    TooLittle,
}

impl Verdict {
    pub fn new(p: f64, could_tell: bool) -> Self {
        if !could_tell {
            Verdict::TooLittle
        } else if p <= SIGNIFICANT {
            Verdict::Closer
        } else {
            Verdict::Unclear
        }
    }

    pub fn wording(self) -> Wording {
        match self {
            Verdict::Closer => wording!("verdict-closer-than-chance"),
            Verdict::Unclear => wording!("verdict-not-clearly-closer"),
            Verdict::TooLittle => wording!("verdict-too-little-data"),
        }
    }
}

/// One speaker of one dialogue against chance.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Test {
    #[serde(flatten)]
    pub level: Level,
    pub p: f64,
    /// `p` corrected for all the speakers tested with it.
    pub q: f64,
    pub verdict: Verdict,
    /// How many of the draws differ.
    pub surrogates: usize,
    /// The change of the score with each turn: really, by chance, and the p-value that it closes in faster.
    pub trend: Option<f64>,
    pub trend_chance: Option<f64>,
    pub trend_p: Option<f64>,
    /// How much further past chance this speaker is than the others, and the two-sided p-value.
    pub lead: Option<f64>,
    pub lead_p: Option<f64>,
}

/// The factor that makes a closer score a higher one.
pub fn sign(measure: Measure) -> f64 {
    if measure.is_distance() { -1.0 } else { 1.0 }
}

/// The share of the draws that are as high as the real value, which counts as one more draw.
pub fn p_value(real: f64, drawn: &[f64]) -> f64 {
    // The same scores in another order need not add up to the same bits.
    let as_high = drawn.iter().filter(|&&value| value >= real - 1e-9).count();
    rounded((as_high + 1) as f64 / (drawn.len() + 1) as f64)
}

/// Sets each test's `q` and verdict by Benjamini and Hochberg's method, a measure at a time.
pub fn correct(reports: &mut [Report]) {
    for measure in Measure::ALL {
        let mut tests: Vec<&mut Test> = Vec::new();
        for report in reports.iter_mut() {
            for row in &mut report.speakers {
                if let Some(Some(test)) = row.chance.get_mut(measure)
                    && test.verdict != Verdict::TooLittle
                {
                    tests.push(test);
                }
            }
        }
        tests.sort_by(|a, b| a.p.total_cmp(&b.p));
        let count = tests.len() as f64;
        let mut q: f64 = 1.0;
        for (index, test) in tests.into_iter().enumerate().rev() {
            let rank = (index + 1) as f64;
            q = q.min(test.p * count / rank);
            test.q = rounded(q);
            test.verdict = Verdict::new(test.q, true);
        }
    }
}
