//! Counts over a whole input, from which its warnings come.

use super::comparer::{Count, Reading};
use crate::notice::Notice;
use crate::report::Flag;

/// Below this share, the models are probably for another language or field.
const WARNING_COVERAGE: f64 = 0.7;

#[derive(Debug, Default)]
pub struct Tally {
    words: Count,
    tokens: Count,
    truncated: usize,
    equally_weighted: usize,
}

impl Tally {
    pub(super) fn count(&mut self, reading: &Reading) {
        let has = |flags: &[Flag]| usize::from(reading.flags.iter().any(|flag| flags.contains(flag)));
        self.add(Tally {
            words: reading.words,
            tokens: reading.tokens,
            truncated: has(&[Flag::Truncated, Flag::ContextTruncated]),
            equally_weighted: has(&[Flag::EqualWeights]),
        });
    }

    pub fn add(&mut self, other: Tally) {
        for (sum, count) in [(&mut self.words, other.words), (&mut self.tokens, other.tokens)] {
            *sum = Count { known: sum.known + count.known, total: sum.total + count.total };
        }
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
        ];
        notices.into_iter().flatten().collect()
    }
}
