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
    pub fn plus(mut self, other: Usage) -> Usage {
        for (count, more) in self.frequent.iter_mut().zip(other.frequent) {
            *count = count.saturating_add(more);
        }
        self.words = self.words.saturating_add(other.words);
        self
    }

    fn minus(mut self, other: Usage) -> Usage {
        for (count, less) in self.frequent.iter_mut().zip(other.frequent) {
            *count = count.saturating_sub(less);
        }
        self.words = self.words.saturating_sub(other.words);
        self
    }
}

/// What a speaker and their partners have said in one act.
#[derive(Clone, Copy)]
pub struct Sides {
    pub speaker: Usage,
    pub partners: Usage,
}

impl Sides {
    pub fn after_saying(self, reply: Usage) -> Sides {
        Sides { speaker: self.speaker.plus(reply), partners: self.partners }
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

    pub fn sides(&self, speaker: usize, act: usize) -> Sides {
        let own = self.by_speaker.get(&(speaker, act)).copied().unwrap_or_default();
        let everyone = self.by_act.get(&act).copied().unwrap_or_default();
        Sides { speaker: own, partners: everyone.minus(own) }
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
    pub fn new(corpus: Usage) -> Self {
        let mut prior = Rates::default();
        for (rate, count) in prior.iter_mut().zip(corpus.frequent) {
            *rate = count as f32 / corpus.words.max(1) as f32;
        }
        WordModel { prior, non_partners: Vec::new() }
    }

    pub fn add_non_partner(&mut self, dialogue: usize, usage: Usage) {
        self.non_partners.push((dialogue, self.smoothed(usage)));
    }

    fn smoothed(&self, usage: Usage) -> Rates {
        let mut rates = Rates::default();
        for (rank, count) in usage.frequent.into_iter().enumerate() {
            rates[rank] = (count as f32 + PRIOR_WORDS * self.prior[rank]) / (usage.words as f32 + PRIOR_WORDS);
        }
        rates
    }

    /// R: the share of non-partners who are farther from the speaker than the partner is, ties counting a half.
    /// In a dialogue of the examples, its own speakers are no non-partners.
    pub fn ratio(&self, sides: Sides, own_dialogue: Option<usize>) -> f64 {
        let speaker = self.smoothed(sides.speaker);
        let partner_gap = linear::gap(&speaker, &self.smoothed(sides.partners));
        let mut farther = 0.0;
        let mut count = 0;
        for (dialogue, rates) in &self.non_partners {
            if Some(*dialogue) == own_dialogue {
                continue;
            }
            let extra_gap = linear::gap(&speaker, rates) - partner_gap;
            if extra_gap > TIE {
                farther += 1.0;
            } else if extra_gap >= -TIE {
                farther += 0.5;
            }
            count += 1;
        }
        if count == 0 { 0.5 } else { farther / f64::from(count) }
    }
}

/// Entr: 1 at the ideal ratio, and 0 as far from it as a ratio can be.
pub fn entrainment(ratio: f64, ideal: f64) -> f64 {
    1.0 - (ratio - ideal).abs() / ideal.max(1.0 - ideal)
}
