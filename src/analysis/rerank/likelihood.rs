//! The scores that a generator gave its candidates.

use std::cmp::Ordering;

use entrain_core::notice::Notice;

use super::Entry;

/// What kind of numbers came with the candidates.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Absent,
    Log,
    /// Logarithms to base 2.
    Bits,
    Probability,
    Other,
}

impl Scale {
    pub fn of(entries: &[Entry], in_bits: bool) -> Scale {
        let given: Vec<f64> = entries.iter().filter_map(|entry| entry.logprob).collect();
        if given.is_empty() {
            Scale::Absent
        } else if given.iter().all(|&value| value <= 0.0) {
            if in_bits { Scale::Bits } else { Scale::Log }
        } else if given.iter().all(|value| (0.0..=1.0).contains(value)) {
            Scale::Probability
        } else {
            Scale::Other
        }
    }

    /// A given score as a log-likelihood, in nats.
    pub fn log(self, score: f64) -> f64 {
        match self {
            Scale::Probability => score.max(f64::MIN_POSITIVE).ln(),
            Scale::Bits => score * std::f64::consts::LN_2,
            _ => score,
        }
    }

    /// What the user should know about how the scores were read.
    pub fn notices(self, entries: &[Entry]) -> Vec<Notice> {
        let mut notices = match self {
            Scale::Absent => return Vec::new(),
            Scale::Log | Scale::Bits => Vec::new(),
            Scale::Probability => vec![Notice::Probabilities],
            Scale::Other => vec![Notice::PositiveScores],
        };
        let count = entries.iter().filter(|entry| entry.logprob.is_none()).count();
        if count > 0 {
            notices.push(Notice::MissingLikelihoods { count });
        }
        notices
    }
}

/// Sorts the likeliest first and numbers the places. Equals keep their order.
pub fn sort(entries: &mut [Entry]) {
    entries.sort_by(|a, b| descending(a.logprob, b.logprob));
    for (place, entry) in entries.iter_mut().enumerate() {
        entry.likelihood_rank = place + 1;
    }
}

/// The highest first, and `None` last.
pub fn descending(a: Option<f64>, b: Option<f64>) -> Ordering {
    b.partial_cmp(&a).unwrap_or(Ordering::Equal)
}
