//! BERTScore: each token's best cosine with the other text, averaged.

use std::collections::{BTreeMap, BTreeSet};

use entrain_core::linear;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Part {
    #[default]
    F1,
    /// How well the turn's tokens are matched in the partner's.
    Precision,
    /// How well the partner's tokens are matched in the turn.
    Recall,
}

/// Each token's best cosine with any token of the other text, special tokens included.
#[derive(Debug, Clone, PartialEq)]
pub struct Matching {
    pub turn: Vec<f32>,
    pub partner: Vec<f32>,
}

impl Matching {
    /// `turn` and `partner` hold a unit row of `width` for each token.
    pub fn greedy(turn: &[f32], partner: &[f32], width: usize) -> Self {
        let mut matching =
            Matching { turn: vec![-1.0; turn.len() / width], partner: vec![-1.0; partner.len() / width] };
        for (row, row_best) in turn.chunks(width).zip(&mut matching.turn) {
            for (column, column_best) in partner.chunks(width).zip(&mut matching.partner) {
                let cosine = linear::dot(row, column);
                *row_best = row_best.max(cosine);
                *column_best = column_best.max(cosine);
            }
        }
        matching
    }

    /// Each side's weights sum to 1.
    pub fn means(&self, turn_weights: &[f64], partner_weights: &[f64]) -> Means {
        let mean = |best: &[f32], weights: &[f64]| -> f64 {
            best.iter().zip(weights).map(|(&cosine, weight)| f64::from(cosine.min(1.0)) * weight).sum()
        };
        Means { precision: mean(&self.turn, turn_weights), recall: mean(&self.partner, partner_weights) }
    }
}

/// The weighted means of a [`Matching`]'s two sides.
#[derive(Debug, Clone, Copy)]
pub struct Means {
    pub precision: f64,
    pub recall: f64,
}

impl Means {
    pub fn score(self, part: Part) -> f64 {
        let Means { precision, recall } = self;
        match part {
            Part::Precision => precision,
            Part::Recall => recall,
            Part::F1 if precision + recall == 0.0 => 0.0,
            Part::F1 => 2.0 * precision * recall / (precision + recall),
        }
    }
}

/// In how many turns of a corpus each token occurs.
#[derive(Debug, Default, Serialize)]
pub struct Idf {
    turns: usize,
    counts: BTreeMap<u32, usize>,
}

impl Idf {
    pub fn add(&mut self, ids: &[u32]) {
        self.turns += 1;
        for &id in ids.iter().collect::<BTreeSet<_>>() {
            *self.counts.entry(id).or_default() += 1;
        }
    }

    fn weight(&self, id: u32) -> f64 {
        ((self.turns + 1) as f64 / (self.counts.get(&id).unwrap_or(&0) + 1) as f64).ln()
    }
}

pub struct Weights {
    pub shares: Vec<f64>,
    /// idf was asked for but made every weight 0.
    pub fell_back: bool,
}

impl Weights {
    /// `None` where every token is one of `special`, which weigh nothing.
    pub fn new(ids: &[u32], special: [u32; 2], idf: Option<&Idf>) -> Option<Self> {
        let shares_by = |weight: &dyn Fn(u32) -> f64| {
            let weights: Vec<f64> = ids.iter().map(|id| if special.contains(id) { 0.0 } else { weight(*id) }).collect();
            let total: f64 = weights.iter().sum();
            (total > 0.0).then(|| weights.into_iter().map(|weight| weight / total).collect())
        };
        match idf.and_then(|idf| shares_by(&|id| idf.weight(id))) {
            Some(shares) => Some(Weights { shares, fell_back: false }),
            None => Some(Weights { shares: shares_by(&|_| 1.0)?, fell_back: idf.is_some() }),
        }
    }
}
