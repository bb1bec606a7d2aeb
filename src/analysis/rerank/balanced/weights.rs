//! How much each term counts.

use std::fmt;

use entrain_core::error::{Quantity, Result, check_ranges};
use serde::{Deserialize, Serialize};

use super::{Term, Terms};

/// Keeps the order of replies whose terms were rounded to 0.
const LEAST_TERM: f64 = 1e-7;

/// Only their ratios matter. 0 switches a term off.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weights {
    pub on_topic: f64,
    pub adds: f64,
    pub style: f64,
    pub uptake: f64,
    pub likelihood: f64,
}

impl Default for Weights {
    fn default() -> Self {
        Weights { on_topic: 1.0, adds: 1.0, style: 1.0, uptake: 1.0, likelihood: 1.0 }
    }
}

impl Weights {
    pub const MAX: f64 = 10.0;

    pub fn get(&self, term: Term) -> f64 {
        match term {
            Term::OnTopic => self.on_topic,
            Term::Adds => self.adds,
            Term::Style => self.style,
            Term::Uptake => self.uptake,
            Term::Likelihood => self.likelihood,
        }
    }

    pub fn set(&mut self, term: Term, weight: f64) {
        match term {
            Term::OnTopic => self.on_topic = weight,
            Term::Adds => self.adds = weight,
            Term::Style => self.style = weight,
            Term::Uptake => self.uptake = weight,
            Term::Likelihood => self.likelihood = weight,
        }
    }

    pub fn check(&self) -> Result<()> {
        check_ranges(Term::ALL.map(|term| (Quantity::Weight, self.get(term), 0.0, Weights::MAX)))
    }

    /// The product of the terms, each raised to its weight over the largest weight, so that one failing term is
    /// enough to sink a reply. `None` if no term that applies has any weight.
    pub fn score(&self, terms: &Terms) -> Option<f64> {
        let mut largest: f64 = 0.0;
        let mut log_product = 0.0;
        for term in Term::ALL {
            if let Some(value) = terms.get(term) {
                largest = largest.max(self.get(term));
                log_product += self.get(term) * value.max(LEAST_TERM).ln();
            }
        }
        if largest == 0.0 {
            return None;
        }
        Some((log_product / largest).exp())
    }
}

/// As `--weights` takes them.
impl fmt::Display for Weights {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = Term::ALL.map(|term| format!("{}={}", term.id(), self.get(term)));
        formatter.write_str(&pairs.join(","))
    }
}
