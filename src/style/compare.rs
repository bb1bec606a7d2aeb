//! How alike two styles are.
//!
//! Each scale and each habit gives two terms. Their *agreement* is above 0 where both sides depart from the usual in
//! the same way, and more so for a rare option. Their *gap* runs from 0 for the same shares to 1 for no option in
//! common. The weighted sum of the terms is the log-odds that the two share a style.

use crate::habit::Habits;
use crate::profile::Profile;
use crate::shares::{Description, Shares};
use crate::weights::{Row, Weights};

/// Shares that rest on this much evidence are trusted by half.
const HALF_TRUSTED: f64 = 0.25;
/// Longer texts have more chances to agree and to differ, so their terms are made smaller.
const DAMPING: f64 = 0.12;
/// The fitted odds put most pairs of unlike texts next to 0. These two spread them out, and change no order.
const SPREAD: f64 = 0.7;
const LIFT: f64 = 0.35;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Comparison {
    /// From 0 to 1, and the same in both directions.
    pub similarity: f64,
    /// Whether either side gave too little to go on.
    pub is_thin: bool,
}

/// `None` where either side has only blank turns, or the two were read as different languages.
pub fn compare(turn: &Profile, partners: &Profile) -> Option<Comparison> {
    Comparer::new(turn).compare(partners)
}

/// One turn, made ready to be compared with many histories.
pub struct Comparer<'a> {
    turn: &'a Profile,
    description: Description,
}

impl<'a> Comparer<'a> {
    pub fn new(turn: &'a Profile) -> Self {
        Comparer { turn, description: Description::new(turn) }
    }

    /// As [`compare`].
    pub fn compare(&self, partners: &Profile) -> Option<Comparison> {
        let turn = self.turn;
        if turn.turns() == 0 || partners.turns() == 0 || turn.language() != partners.language() {
            return None;
        }
        let similarity = Weights::of(turn.language()).similarity_to(&self.description, partners);
        Some(Comparison { similarity, is_thin: turn.is_thin() || partners.is_thin() })
    }
}

impl Weights {
    pub fn similarity(&self, first: &Profile, second: &Profile) -> f64 {
        self.similarity_to(&Description::new(first), second)
    }

    /// The weighted sum of [`Weights::terms`]. A turn shows few habits, and the rows of the others are skipped.
    fn similarity_to(&self, first: &Description, second: &Profile) -> f64 {
        let habits = Habits::of(second.language());
        let second_length = second.length();
        let length = first.length + second_length;
        let damping = libm::exp(-DAMPING * length);
        let mut log_odds = self.start + self.length * length;
        for (index, (row, shares)) in self.rows.iter().zip(&first.rows).enumerate() {
            if shares.evidence > 0.0 {
                let own = Side { shares, length: first.length };
                let other = Side { shares: &Shares::of_row(second, habits, index), length: second_length };
                let (agreement, gap) = agreement_and_gap(row, &own, &other);
                log_odds += row.agreement * (damping * agreement);
                log_odds -= row.gap * (damping * gap);
            }
        }
        1.0 / (1.0 + libm::exp(-(SPREAD * log_odds + LIFT)))
    }

    /// In the order of [`Weights::factors`]. Gaps are negated, so that every row's weights are positive.
    pub fn terms(&self, first: &Profile, second: &Profile) -> Vec<f64> {
        let first = Description::new(first);
        let second = Description::new(second);
        let length = first.length + second.length;
        let damping = libm::exp(-DAMPING * length);
        let mut terms = Vec::with_capacity(2 + 2 * self.rows.len());
        terms.extend([1.0, length]);
        for (index, row) in self.rows.iter().enumerate() {
            let own = Side { shares: &first.rows[index], length: first.length };
            let other = Side { shares: &second.rows[index], length: second.length };
            let (agreement, gap) = agreement_and_gap(row, &own, &other);
            terms.extend([damping * agreement, -damping * gap]);
        }
        terms
    }
}

/// One text's part in one row.
struct Side<'a> {
    shares: &'a Shares,
    length: f64,
}

impl Side<'_> {
    fn trust(&self) -> f64 {
        self.shares.evidence / (self.shares.evidence + HALF_TRUSTED)
    }

    /// How far the option's share is from that of a usual text of the same length.
    fn departure(&self, row: &Row, option: usize) -> f64 {
        self.shares.of_option[option] - row.usual[option] - row.by_length[option] * self.length
    }
}

fn agreement_and_gap(row: &Row, own: &Side, other: &Side) -> (f64, f64) {
    let trust = own.trust() * other.trust();
    if trust == 0.0 {
        return (0.0, 0.0);
    }
    let mut shared_departure = 0.0;
    let mut squared_distance = 0.0;
    for (option, usual) in row.usual.iter().enumerate() {
        let first = own.departure(row, option);
        let second = other.departure(row, option);
        shared_departure += first * second / usual;
        squared_distance += (first - second) * (first - second);
    }
    // Only the allowance for length can take the shared departure below -1.
    let agreement = libm::log1p(trust * shared_departure.max(-1.0));
    (agreement, trust * squared_distance / 2.0)
}
