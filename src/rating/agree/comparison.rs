//! Which of two systems the raters preferred.

use entrain_core::stats::rounded;
use serde::{Deserialize, Serialize};

use super::merge::RatingRow;
use crate::annotate::task::TIE;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub systems: [String; 2],
    /// Items on which more than half of the raters preferred each system.
    pub wins: [usize; 2],
    pub ties: usize,
    /// Of all the items, ties included.
    pub win_rates: [f64; 2],
    /// The two-sided sign test. `None` where every item is tied.
    pub p: Option<f64>,
}

impl Comparison {
    /// An item counts once however many rated it, since its ratings are not independent.
    /// `None` if the answers, `values`, do not tell which two systems were compared.
    pub fn new(values: &[&String], items: &[&[RatingRow]]) -> Option<Self> {
        let systems = match items[0][0].systems.as_deref() {
            Some(systems) => systems.clone(),
            None => systems_named_in(values)?,
        };
        let mut wins = [0, 0];
        let mut ties = 0;
        for ratings in items {
            match winner(ratings, &systems) {
                Some(side) => wins[side] += 1,
                None => ties += 1,
            }
        }
        let win_rates = wins.map(|won| rounded(won as f64 / items.len() as f64));
        Some(Comparison { systems, wins, ties, win_rates, p: sign_test(wins) })
    }
}

/// A table without its task names only the systems that someone chose.
fn systems_named_in(values: &[&String]) -> Option<[String; 2]> {
    let names: Vec<&String> = values.iter().copied().filter(|value| !value.eq_ignore_ascii_case(TIE)).collect();
    match names[..] {
        [only] => Some([only.clone(), String::new()]),
        [first, second] => Some([first.clone(), second.clone()]),
        _ => None,
    }
}

fn winner(ratings: &[RatingRow], systems: &[String; 2]) -> Option<usize> {
    let votes_for = |side: usize| ratings.iter().filter(|rating| rating.value == systems[side]).count();
    (0..2).find(|&side| 2 * votes_for(side) > ratings.len())
}

/// The chance of so uneven a split, either way round, in tosses of a fair coin.
fn sign_test([first, second]: [usize; 2]) -> Option<f64> {
    if first + second == 0 {
        return None;
    }
    let tosses = (first + second) as f64;
    let mut tail = 0.0;
    for heads in 0..=first.min(second) {
        let heads = heads as f64;
        let log_ways = libm::lgamma(tosses + 1.0) - libm::lgamma(heads + 1.0) - libm::lgamma(tosses - heads + 1.0);
        tail += libm::exp(log_ways - tosses * std::f64::consts::LN_2);
    }
    Some(f64::min(2.0 * tail, 1.0))
}
