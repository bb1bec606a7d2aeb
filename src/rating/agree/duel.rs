//! Which of two systems the raters preferred.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub systems: [String; 2],
    /// Items on which more raters preferred each system.
    pub wins: [usize; 2],
    pub ties: usize,
    /// Of all the items, ties included.
    pub win_rates: [f64; 2],
    /// The two-sided sign test. `None` where every item is tied.
    pub p: Option<f64>,
}

impl Duel {
    /// An item counts once however many rated it, since its ratings are not independent.
    pub fn new(systems: [String; 2], votes: impl Iterator<Item = [usize; 2]>) -> Self {
        let (mut wins, mut ties) = ([0, 0], 0);
        for [first, second] in votes {
            if first == second { ties += 1 } else { wins[usize::from(second > first)] += 1 }
        }
        let win_rates = wins.map(|won| entrain_core::stats::rounded(won as f64 / (wins[0] + wins[1] + ties) as f64));
        Duel { systems, wins, ties, win_rates, p: sign_test(wins) }
    }
}

fn sign_test([first, second]: [usize; 2]) -> Option<f64> {
    let tosses = (first + second) as f64;
    let chance_of = |heads: f64| {
        let ways = libm::lgamma(tosses + 1.0) - libm::lgamma(heads + 1.0) - libm::lgamma(tosses - heads + 1.0);
        libm::exp(ways - tosses * std::f64::consts::LN_2)
    };
    let tail: f64 = (0..=first.min(second)).map(|heads| chance_of(heads as f64)).sum();
    (tosses > 0.0).then_some((2.0 * tail).min(1.0))
}
