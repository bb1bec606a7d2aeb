//! Measures that set a speaker's rates of some kinds of word beside their partners' rates.

use super::redrawn::Redrawn;
use super::{Counts, Talk, Token, bits};
use crate::measure::Reason;

#[derive(Clone, Copy)]
pub struct Rates {
    pub kinds: usize,
    /// A bit for each kind that a token is of. `None` leaves it out of the totals too.
    pub kinds_of: fn(Token) -> Option<u32>,
    /// Scores one kind, from its share of the speaker's words and of the partners'.
    pub term: fn([f64; 2]) -> f64,
    /// Whether the score is the mean of the terms, and not their sum.
    pub is_mean: bool,
}

/// A count for each kind, and then that of all words.
type Usage = Vec<u32>;

fn add(usage: &mut [u32], more: &[u32]) {
    for (count, more) in usage.iter_mut().zip(more) {
        *count += more;
    }
}

fn difference(usage: &[u32], part: &[u32]) -> Usage {
    usage.iter().zip(part).map(|(count, part)| count - part).collect()
}

impl Rates {
    fn usage(&self, tokens: &[Token]) -> Usage {
        let mut usage = vec![0; self.kinds + 1];
        for &token in tokens {
            let Some(kinds) = (self.kinds_of)(token) else { continue };
            for kind in bits(kinds) {
                usage[kind] += 1;
            }
            usage[self.kinds] += 1;
        }
        usage
    }

    /// For each kind, its share of the speaker's words and of the partners'.
    fn shares(&self, own: &[u32], partners: &[u32]) -> Result<impl Iterator<Item = [f64; 2]>, Reason> {
        let own_total = f64::from(own[self.kinds]);
        let partner_total = f64::from(partners[self.kinds]);
        if own_total == 0.0 {
            return Err(Reason::TooShort);
        }
        if partner_total == 0.0 {
            return Err(Reason::NoPartnerTurn);
        }
        Ok((0..self.kinds)
            .map(move |kind| [f64::from(own[kind]) / own_total, f64::from(partners[kind]) / partner_total]))
    }

    fn score(&self, own: &[u32], partners: &[u32]) -> Result<f64, Reason> {
        let sum: f64 = self.shares(own, partners)?.map(self.term).sum();
        Ok(if self.is_mean { sum / self.kinds as f64 } else { sum })
    }

    /// A turn's score is over all that was said so far, and a speaker's over the whole dialogue.
    pub fn count(&self, talk: &Talk) -> Counts {
        let mut by_speaker = vec![self.usage(&[]); talk.names.len()];
        let mut everyone = self.usage(&[]);
        let mut turns = Vec::new();
        for said in &talk.turns {
            let usage = self.usage(said.tokens);
            let own = &mut by_speaker[said.speaker];
            add(own, &usage);
            add(&mut everyone, &usage);
            turns.push(if said.tokens.is_empty() {
                Err(Reason::Blank)
            } else {
                self.score(own, &difference(&everyone, own))
            });
        }
        let speakers = by_speaker.iter().map(|own| self.score(own, &difference(&everyone, own)).ok()).collect();
        Counts { turns, speakers: Some(speakers) }
    }

    /// Those of a turn's speaker and of the partners, up to and with that turn.
    pub fn shares_at(&self, talk: &Talk, turn: usize) -> Vec<[f64; 2]> {
        let mut own = self.usage(&[]);
        let mut partners = self.usage(&[]);
        for said in &talk.turns[..=turn] {
            let side = if said.speaker == talk.turns[turn].speaker { &mut own } else { &mut partners };
            add(side, &self.usage(said.tokens));
        }
        self.shares(&own, &partners).map(Iterator::collect).unwrap_or_default()
    }

    pub fn redrawn(self, talk: &Talk, texts: &[Vec<Token>], speaker: usize) -> Box<dyn Redrawn> {
        Box::new(RedrawnRates {
            rates: self,
            usages: texts.iter().map(|tokens| self.usage(tokens)).collect(),
            is_own: talk.turns.iter().map(|said| said.speaker == speaker).collect(),
            is_blank: talk.turns.iter().map(|said| said.tokens.is_empty()).collect(),
        })
    }
}

struct RedrawnRates {
    rates: Rates,
    /// For each text.
    usages: Vec<Usage>,
    /// For each turn.
    is_own: Vec<bool>,
    is_blank: Vec<bool>,
}

impl Redrawn for RedrawnRates {
    fn count(&mut self, draw: &[u32], scores: &mut Vec<Option<f64>>) -> Option<f64> {
        let mut own = self.rates.usage(&[]);
        let mut partners = self.rates.usage(&[]);
        for (turn, &text) in draw.iter().enumerate() {
            if self.is_own[turn] {
                add(&mut own, &self.usages[turn]);
                scores.push(if self.is_blank[turn] { None } else { self.rates.score(&own, &partners).ok() });
            } else {
                add(&mut partners, &self.usages[text as usize]);
            }
        }
        self.rates.score(&own, &partners).ok()
    }
}
