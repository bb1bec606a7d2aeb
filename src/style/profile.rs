//! What one turn or many say about a style, in constant space.

use std::ops::Range;

use entrain_core::language::Language;

use crate::dimension::{Dimension, Evidence, Level};
use crate::habit::OPTIONS;

/// [`Profile::recent`] looks back over this many turns. An older one would count for less than a hundredth.
pub const MEMORY: usize = 30;
/// In [`Profile::recent`], a turn counts half as much as the one this many turns after it.
const HALF_LIFE: f64 = 4.0;
/// Fewer words and notable marks than this are too little to go on.
const FEWEST_CLUES: f64 = 4.0;
/// On the scale of length, a turn of ten words is about here, and none is longer than one of `MOST_WORDS`.
const USUAL_LENGTH: f64 = 2.5;
const MOST_WORDS: f64 = 60.0;

/// Amounts are whole numbers of this fraction, so that sums are exact in any order and can be undone.
const UNIT: f64 = 256.0;
// Where each amount is kept.
const TURN_WEIGHT: usize = 0;
const LENGTH: usize = 1;
const CLUES: usize = 2;
const SCALES: usize = 3;
const REGISTER: usize = Dimension::ALL.len();
const VOTES: usize = SCALES + 2 * (REGISTER + 1);
const AMOUNTS: usize = VOTES + OPTIONS;

/// Only profiles of one language can be pooled or compared.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Profile {
    language: Language,
    turns: usize,
    amounts: [u32; AMOUNTS],
}

/// What the reader found in one turn.
pub(crate) struct Findings {
    pub words: f64,
    pub notable_marks: usize,
    pub dimensions: [Evidence; Dimension::ALL.len()],
    pub register: Evidence,
    pub votes: [f64; OPTIONS],
}

impl Default for Profile {
    fn default() -> Self {
        Profile { language: Language::default(), turns: 0, amounts: [0; AMOUNTS] }
    }
}

impl Profile {
    pub(crate) fn of_turn(findings: &Findings, language: Language) -> Profile {
        let length = libm::log(findings.words.min(MOST_WORDS) + 2.0);
        let clues = findings.words + findings.notable_marks as f64;
        let mut values = vec![1.0, length, clues.min(FEWEST_CLUES)];
        for evidence in findings.dimensions.iter().chain([&findings.register]) {
            let capped = evidence.capped();
            values.extend([capped.pull, capped.weight]);
        }
        values.extend(findings.votes);
        let mut profile = Profile { language, turns: 1, amounts: [0; AMOUNTS] };
        for (amount, value) in profile.amounts.iter_mut().zip(values) {
            *amount = (value * UNIT + 0.5) as u32;
        }
        profile
    }

    /// Pools turns, given newest first, so that newer ones count for more. This is "how they have written so far".
    pub fn recent<'a>(newest_first: impl IntoIterator<Item = &'a Profile>) -> Profile {
        let fading = libm::exp2(-1.0 / HALF_LIFE) as f32;
        let mut pooled = Profile::default();
        let mut sums = [0.0f32; AMOUNTS];
        let mut weight = 1.0;
        for profile in newest_first.into_iter().take(MEMORY) {
            pooled.count_turns(profile);
            for (sum, &amount) in sums.iter_mut().zip(&profile.amounts) {
                // One turn's amounts fit a signed integer, which converts to a float far faster.
                *sum += weight * amount as i32 as f32;
            }
            if profile.turns > 0 {
                weight *= fading;
            }
        }
        for (amount, sum) in pooled.amounts.iter_mut().zip(sums) {
            *amount = (sum + 0.5) as u32;
        }
        pooled
    }

    /// Pools turns with equal weight, in any order.
    pub fn add(&mut self, other: &Profile) {
        self.count_turns(other);
        for (amount, &more) in self.amounts.iter_mut().zip(&other.amounts) {
            *amount = amount.saturating_add(more);
        }
    }

    /// Undoes an [`add`](Profile::add).
    pub fn remove(&mut self, other: &Profile) {
        self.turns = self.turns.saturating_sub(other.turns);
        for (amount, &less) in self.amounts.iter_mut().zip(&other.amounts) {
            *amount = amount.saturating_sub(less);
        }
        if self.turns == 0 {
            *self = Profile::default();
        }
    }

    /// How many turns it pools. Blank ones do not count.
    pub fn turns(&self) -> usize {
        self.turns
    }

    pub fn level(&self, dimension: Dimension) -> Level {
        self.scale(dimension as usize).level(dimension.usual())
    }

    /// One scale over all the dimensions, from casual (0) to formal (1).
    pub fn register(&self) -> Level {
        self.scale(REGISTER).level(0.5)
    }

    /// Whether there is too little to go on, as in "ok" or "うん".
    pub fn is_thin(&self) -> bool {
        self.amount(CLUES) < FEWEST_CLUES
    }

    /// The mean logarithm of the turns' lengths, with 0 for about ten words.
    pub(crate) fn length(&self) -> f64 {
        if self.turns == 0 { 0.0 } else { self.amount(LENGTH) / self.amount(TURN_WEIGHT) - USUAL_LENGTH }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn votes(&self, options: Range<usize>) -> impl Iterator<Item = f64> {
        options.map(|option| self.amount(VOTES + option))
    }

    fn count_turns(&mut self, other: &Profile) {
        if other.turns > 0 {
            self.language = other.language;
        }
        self.turns += other.turns;
    }

    fn scale(&self, index: usize) -> Evidence {
        Evidence { pull: self.amount(SCALES + 2 * index), weight: self.amount(SCALES + 2 * index + 1) }
    }

    fn amount(&self, index: usize) -> f64 {
        f64::from(self.amounts[index]) / UNIT
    }
}

impl<'a> FromIterator<&'a Profile> for Profile {
    fn from_iter<I: IntoIterator<Item = &'a Profile>>(profiles: I) -> Self {
        let mut pooled = Profile::default();
        for profile in profiles {
            pooled.add(profile);
        }
        pooled
    }
}
