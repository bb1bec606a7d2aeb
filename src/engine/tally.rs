//! Counts over a whole input, from which its warnings come.

use std::collections::BTreeSet;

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
    /// How long the chance level that was not asked for would take.
    pub(super) slow_seconds: Option<f64>,
}

impl Tally {
    pub(super) fn count(&mut self, reading: &Reading) {
        let has = |flags: &[Flag]| usize::from(reading.flags.iter().any(|flag| flags.contains(flag)));
        self.add(Tally {
            words: reading.words,
            tokens: reading.tokens,
            truncated: has(&[Flag::Truncated, Flag::ContextTruncated]),
            equally_weighted: has(&[Flag::EqualWeights]),
            ..Tally::default()
        });
    }

    pub fn add(&mut self, other: Tally) {
        for (sum, count) in [(&mut self.words, other.words), (&mut self.tokens, other.tokens)] {
            *sum = Count { known: sum.known + count.known, total: sum.total + count.total };
        }
        self.unshuffled.extend(other.unshuffled);
        self.crowded = self.crowded.or(other.crowded);
        self.slow_seconds = self.slow_seconds.into_iter().chain(other.slow_seconds).reduce(|a, b| a + b);
        self.truncated += other.truncated;
        self.equally_weighted += other.equally_weighted;
    }

    pub fn notices(&self) -> Vec<Notice> {
        let low = |count: Count| {
            count.share().filter(|&share| share < WARNING_COVERAGE).map(|share| (share * 100.0) as usize)
        };
        let notices = [
            low(self.words).map(|percent| Notice::VectorCoverage { percent }),
            low(self.tokens).map(|percent| Notice::ModelCoverage { percent }),
            (self.truncated > 0).then_some(Notice::Truncated { count: self.truncated }),
            (self.equally_weighted > 0).then_some(Notice::EqualWeights { count: self.equally_weighted }),
            (!self.unshuffled.is_empty()).then(|| Notice::WholeHistory {
                measures: self.unshuffled.iter().map(|measure| measure.id()).collect::<Vec<_>>().join(", "),
            }),
            self.crowded.map(|limit| Notice::Crowded { limit }),
            self.slow_seconds.map(|seconds| Notice::SlowChance { minutes: (seconds / 60.0).ceil() as usize }),
        ];
        notices.into_iter().flatten().collect()
    }
}
