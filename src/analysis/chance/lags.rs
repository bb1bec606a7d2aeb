//! A pairwise score less its chance level, at each exact distance in turns (Reitter and Moore 2014).

use entrain_core::dialogue::SpeakerIndex;
use entrain_core::stats::{mean, rounded};
use serde::{Deserialize, Serialize};

use super::draws::Draws;

pub const LAGS: usize = 10;
/// A curve is a mean over many turns, so a few stand-ins for each pair are enough.
const STAND_INS: usize = 2;

/// One speaker's means, from a distance of 1. `None` where no turn of that kind lies at that distance.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lags {
    pub partner: Vec<Option<f64>>,
    /// To the speaker's own earlier turn, which is the control for self-repetition.
    pub own: Vec<Option<f64>>,
}

/// A turn, and one that lies `lag` turns before it.
pub struct Pair {
    pub turn: usize,
    lag: usize,
    is_own: bool,
    /// The earlier turn, and then its stand-ins.
    pub texts: Vec<usize>,
}

pub fn pairs(turn: usize, speakers: &SpeakerIndex, draws: &Draws) -> Vec<Pair> {
    let level_draws = &draws.all[..draws.all.len() / 2];
    let mut pairs = Vec::new();
    let mut earlier = turn;
    for lag in 1..=LAGS {
        let Some(parent) = speakers.parents[earlier] else { break };
        earlier = parent;
        let mut texts = vec![earlier];
        for number in 0..STAND_INS {
            let text = level_draws[(turn * STAND_INS + number) % level_draws.len()][earlier] as usize;
            // A shuffle can put the turn itself in the place of its speaker's earlier one.
            if text != turn {
                texts.push(text);
            }
        }
        pairs.push(Pair { turn, lag, is_own: speakers.of_turn[earlier] == speakers.of_turn[turn], texts });
    }
    pairs
}

/// One speaker's excesses over chance, by distance.
#[derive(Clone, Default)]
pub struct LagScores {
    partner: [Vec<f64>; LAGS],
    own: [Vec<f64>; LAGS],
}

impl LagScores {
    /// `scores` has the turn's score with each of the pair's texts.
    pub fn add(&mut self, pair: &Pair, scores: &[Option<f64>]) {
        let drawn: Vec<f64> = scores[1..].iter().flatten().copied().collect();
        if let (Some(real), Some(chance)) = (scores[0], mean(&drawn)) {
            let excesses = if pair.is_own { &mut self.own } else { &mut self.partner };
            excesses[pair.lag - 1].push(real - chance);
        }
    }

    pub fn means(&self) -> Lags {
        let means = |by_lag: &[Vec<f64>]| by_lag.iter().map(|excesses| mean(excesses).map(rounded)).collect();
        Lags { partner: means(&self.partner), own: means(&self.own) }
    }
}
