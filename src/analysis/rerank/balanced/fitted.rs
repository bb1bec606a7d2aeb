//! The fitted weights that turn clues into terms. `benches/balanced/fit.py` writes the two files.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use entrain_core::language::Language;
use serde::Deserialize;

use super::{Clue, Evidence, Grade};

/// The uptake term of a reply that has no content word of its own.
const ALL_TAKEN_UP: f64 = 0.5;

static ENGLISH: LazyLock<Fitted> = LazyLock::new(|| Fitted::read(include_str!("fitted.en.json")));
static JAPANESE: LazyLock<Fitted> = LazyLock::new(|| Fitted::read(include_str!("fitted.ja.json")));

#[derive(Deserialize)]
pub struct Fitted {
    pub on_topic: Logistic,
    pub not_parrot: Logistic,
    pub not_bland: Logistic,
    pub style: Logistic,
    pub uptake: Uptake,
    pub grades: Grades,
}

impl Fitted {
    pub fn of(language: Language) -> &'static Fitted {
        match language {
            Language::En => &ENGLISH,
            Language::Ja => &JAPANESE,
        }
    }

    fn read(json: &str) -> Fitted {
        serde_json::from_str(json).expect("the fitted weights are part of the program, and its tests read them")
    }
}

/// The least score of each grade.
#[derive(Deserialize)]
pub struct Grades {
    fair: f64,
    good: f64,
}

impl Grades {
    pub fn of(&self, score: f64) -> Grade {
        if score >= self.good {
            Grade::Good
        } else if score >= self.fair {
            Grade::Fair
        } else {
            Grade::Poor
        }
    }
}

/// A logistic regression on a few clues.
#[derive(Deserialize)]
pub struct Logistic {
    bias: f64,
    weights: BTreeMap<Clue, f64>,
}

impl Logistic {
    /// From 0 to 1, or `None` if a clue is missing.
    pub fn apply(&self, evidence: &Evidence) -> Option<f64> {
        let mut sum = self.bias;
        for (clue, weight) in &self.weights {
            sum += weight * evidence.clues.get(clue)?;
        }
        Some(sigmoid(sum))
    }
}

pub fn sigmoid(value: f64) -> f64 {
    1.0 / (1.0 + (-value).exp())
}

/// How many of a partner's words people take up, as shares of a reply's content words.
#[derive(Deserialize)]
pub struct Uptake {
    /// The lower quartile of the real replies that take up any.
    pub low: f64,
    /// Nineteen real replies in twenty stay below this.
    pub high: f64,
    /// The term of a reply that takes up none.
    without: f64,
}

impl Uptake {
    /// 1 within people's range, and falling in a straight line on either side of it.
    pub fn apply(&self, share: f64) -> f64 {
        if share < self.low {
            self.without + (1.0 - self.without) * share / self.low
        } else if share > self.high {
            1.0 - (1.0 - ALL_TAKEN_UP) * (share - self.high) / (1.0 - self.high)
        } else {
            1.0
        }
    }
}
