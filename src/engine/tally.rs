//! Counts over a whole input, from which its warnings come.

use std::collections::BTreeSet;

use entrain_analysis::chance::pool;
use entrain_analysis::measure::Measure;
use entrain_analysis::report::Flag;
use entrain_core::notice::Notice;

use super::comparer::{Count, Reading};

/// Below this share, the models are probably for another language or field.
const WARNING_COVERAGE: f64 = 0.7;

#[derive(Debug, Default)]
pub struct Tally {
    words: Count,
    tokens: Count,
    truncated: usize,
    equally_weighted: usize,
    /// The measures that a shuffle says nothing about.
    pub(super) unshuffled: BTreeSet<Measure>,
    /// The limit of speakers, if a dialogue had too many for the word counts' chance levels.
    pub(super) crowded: Option<usize>,
    /// Those in which some stand-ins were of another role or condition.
    pub(super) unmatched_dialogues: usize,
    /// How long the chance level that was not asked for would take.
    pub(super) slow_seconds: Option<f64>,
}

impl Tally {
    pub(super) fn count(&mut self, reading: &Reading) {
        add_count(&mut self.words, reading.words);
        add_count(&mut self.tokens, reading.tokens);
        if reading.flags.contains(&Flag::Truncated) || reading.flags.contains(&Flag::ContextTruncated) {
            self.truncated += 1;
        }
        if reading.flags.contains(&Flag::EqualWeights) {
            self.equally_weighted += 1;
        }
    }

    pub fn add(&mut self, other: Tally) {
        add_count(&mut self.words, other.words);
        add_count(&mut self.tokens, other.tokens);
        self.truncated += other.truncated;
        self.equally_weighted += other.equally_weighted;
        self.unshuffled.extend(other.unshuffled);
        self.crowded = self.crowded.or(other.crowded);
        self.unmatched_dialogues += other.unmatched_dialogues;
        if let Some(seconds) = other.slow_seconds {
            *self.slow_seconds.get_or_insert(0.0) += seconds;
        }
    }

    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = Vec::new();
        if let Some(percent) = low_coverage(self.words) {
            notices.push(Notice::VectorCoverage { percent });
        }
        if let Some(percent) = low_coverage(self.tokens) {
            notices.push(Notice::ModelCoverage { percent });
        }
        if self.truncated > 0 {
            notices.push(Notice::Truncated { count: self.truncated });
        }
        if self.equally_weighted > 0 {
            notices.push(Notice::EqualWeights { count: self.equally_weighted });
        }
        if !self.unshuffled.is_empty() {
            let ids: Vec<&str> = self.unshuffled.iter().map(|measure| measure.id()).collect();
            notices.push(Notice::WholeHistory { measures: ids.join(", ") });
        }
        if let Some(limit) = self.crowded {
            notices.push(Notice::Crowded { limit });
        }
        if self.unmatched_dialogues > 0 {
            notices.push(Notice::UnmatchedSwap { count: self.unmatched_dialogues, least: pool::LEAST_DIALOGUES });
        }
        if let Some(seconds) = self.slow_seconds {
            notices.push(Notice::SlowChance { minutes: (seconds / 60.0).ceil() as usize });
        }
        notices
    }
}

fn add_count(sum: &mut Count, more: Count) {
    sum.known += more.known;
    sum.total += more.total;
}

/// The percentage that a model knows, if that is worth a warning.
fn low_coverage(count: Count) -> Option<usize> {
    let share = count.share()?;
    if share < WARNING_COVERAGE { Some((share * 100.0) as usize) } else { None }
}
