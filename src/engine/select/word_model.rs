//! Each speaker's rates of the frequent words within an act, and the entrainment ratio R that follows from them.

use std::collections::HashMap;

use entrain_analysis::measure::counting::FREQUENT_WORDS;
use entrain_core::linear;

/// A speaker's rates start as the corpus's, which weigh as much as this many words of their own.
const PRIOR_WORDS: f32 = 25.0;
/// Two gaps nearer than this differ only by rounding.
const TIE: f32 = 1e-6;

/// Padded with zeros to whole SIMD blocks.
pub type Rates = [f32; FREQUENT_WORDS.next_multiple_of(16)];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Usage {
    pub frequent: [u32; FREQUENT_WORDS],
    pub words: u32,
}

impl Usage {
    fn combined(self, other: Usage, combine: fn(u32, u32) -> u32) -> Usage {
        let frequent = std::array::from_fn(|rank| combine(self.frequent[rank], other.frequent[rank]));
        Usage { frequent, words: combine(self.words, other.words) }
    }

    pub fn plus(self, other: Usage) -> Usage {
        self.combined(other, u32::saturating_add)
    }

    fn rates(&self, rate: impl Fn(usize, f32) -> f32) -> Rates {
        std::array::from_fn(|rank| self.frequent.get(rank).map_or(0.0, |&count| rate(rank, count as f32)))
    }
}

/// What each speaker of a dialogue has said so far in each act.
#[derive(Default)]
pub struct History {
    by_speaker: HashMap<(usize, usize), Usage>,
    by_act: HashMap<usize, Usage>,
}

impl History {
    pub fn add(&mut self, speaker: usize, act: usize, said: Usage) {
        for usage in [self.by_speaker.entry((speaker, act)).or_default(), self.by_act.entry(act).or_default()] {
            *usage = usage.plus(said);
        }
    }

    /// The speaker's, then their partners'.
    pub fn sides(&self, speaker: usize, act: usize) -> [Usage; 2] {
        let own = self.by_speaker.get(&(speaker, act)).copied().unwrap_or_default();
        [own, self.by_act.get(&act).copied().unwrap_or_default().combined(own, u32::saturating_sub)]
    }

    /// Each speaker with each act that they have used, in order.
    pub fn used(&self) -> Vec<(usize, usize)> {
        let mut used: Vec<_> = self.by_speaker.keys().copied().collect();
        used.sort_unstable();
        used
    }
}

/// One act's word model.
pub struct WordModel {
    prior: Rates,
    /// Each with the number of their dialogue.
    non_partners: Vec<(usize, Rates)>,
}

impl WordModel {
    pub fn new(corpus: Usage, non_partners: impl Iterator<Item = (usize, Usage)>) -> Self {
        let prior = corpus.rates(|_, count| count / corpus.words.max(1) as f32);
        let model = WordModel { prior, non_partners: Vec::new() };
        WordModel {
            prior,
            non_partners: non_partners.map(|(dialogue, usage)| (dialogue, model.smoothed(usage))).collect(),
        }
    }

    fn smoothed(&self, usage: Usage) -> Rates {
        usage.rates(|rank, count| (count + PRIOR_WORDS * self.prior[rank]) / (usage.words as f32 + PRIOR_WORDS))
    }

    /// R: the share of non-partners who are farther from the speaker than the partner is, ties counting a half.
    /// In a dialogue of the examples, its own speakers are no non-partners.
    pub fn ratio(&self, [speaker, partner]: [Usage; 2], dialogue: Option<usize>) -> f64 {
        let speaker = self.smoothed(speaker);
        let partner_gap = linear::gap(&speaker, &self.smoothed(partner));
        let (mut halves, mut count) = (0, 0);
        for (_, rates) in self.non_partners.iter().filter(|(from, _)| Some(*from) != dialogue) {
            let lead = linear::gap(&speaker, rates) - partner_gap;
            halves += u32::from(lead > TIE) + u32::from(lead >= -TIE);
            count += 2;
        }
        if count == 0 { 0.5 } else { f64::from(halves) / f64::from(count) }
    }
}

/// Entr: 1 at the ideal ratio, and 0 as far from it as a ratio can be.
pub fn entrainment(ratio: f64, ideal: f64) -> f64 {
    1.0 - (ratio - ideal).abs() / ideal.max(1.0 - ideal)
}
