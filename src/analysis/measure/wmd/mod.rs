//! Word Mover's Distance: exact transport between unit word vectors, at Euclidean cost.

mod bounds;

use bounds::Bounds;
use entrain_core::linear;
use entrain_core::transport::{self, Plan};
use entrain_kernels as kernels;

/// The largest cost matrix, 200 MB: some 7,000 distinct words against as many.
const MAX_CELLS: usize = 50_000_000;
/// Keeps rounding in a lower bound from ruling out the true nearest bag.
const BOUND_SLACK: f64 = 1e-5;
/// With fewer bags to choose from, bounding them costs more than it saves.
pub const BOUNDED_FROM: usize = 3;

/// The least distance to some bags, and the first of them at that distance. `None` past the size limit.
pub type Nearest = Option<(f64, usize)>;
/// Places among a bag's words, each with a share of the bag's mass.
pub type Masses = Vec<(usize, f32)>;

/// Words with their counts.
pub struct Bag {
    /// Equal ids mean equal rows.
    words: Vec<u64>,
    counts: Vec<u32>,
    unit_rows: Vec<f32>,
    width: usize,
}

impl Bag {
    /// Takes each word's id, row and count. `None` without words. No row may be zero.
    pub fn new<'a>(entries: impl IntoIterator<Item = (u64, &'a [f32], u32)>) -> Option<Bag> {
        let mut bag = Bag { words: Vec::new(), counts: Vec::new(), unit_rows: Vec::new(), width: 0 };
        for (word, row, count) in entries {
            bag.width = row.len();
            bag.unit_rows.extend_from_slice(row);
            linear::make_unit(&mut bag.unit_rows[bag.words.len() * bag.width..]);
            bag.words.push(word);
            bag.counts.push(count);
        }
        if !bag.words.is_empty() { Some(bag) } else { None }
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// Each word's id and unit row.
    pub fn words(&self) -> impl Iterator<Item = (u64, &[f32])> {
        self.words.iter().copied().zip(self.unit_rows.chunks(self.width))
    }

    /// What this bag must give and the other must take, once the mass that both have on a word has stayed there.
    /// Both bags' words must be in the order of their ids.
    pub fn mass_to_move(&self, other: &Bag) -> (Masses, Masses) {
        (self.surplus_over(other), other.surplus_over(self))
    }

    fn surplus_over(&self, other: &Bag) -> Masses {
        let own_total = self.total();
        let other_total = other.total();
        let mut surplus = Vec::new();
        for (place, (word, &count)) in self.words.iter().zip(&self.counts).enumerate() {
            let other_count = other.words.binary_search(word).map_or(0, |twin| other.counts[twin]);
            // Whole numbers, so that equal shares cancel exactly.
            let excess = (u64::from(count) * other_total).saturating_sub(u64::from(other_count) * own_total);
            if excess > 0 {
                surplus.push((place, excess as f32 / (own_total * other_total) as f32));
            }
        }
        surplus
    }

    fn total(&self) -> u64 {
        self.counts.iter().copied().map(u64::from).sum()
    }
}

pub struct Problem<'a> {
    from: &'a Bag,
    to: &'a Bag,
    costs: Vec<f32>,
}

impl<'a> Problem<'a> {
    /// `None` past the size limit.
    pub fn new(from: &'a Bag, to: &'a Bag) -> Option<Self> {
        let cells = from.counts.len().checked_mul(to.counts.len()).filter(|&cells| cells <= MAX_CELLS)?;
        let mut costs = Vec::with_capacity(cells);
        kernels::distances(&from.unit_rows, &to.unit_rows, from.width, &mut costs);
        Some(Problem { from, to, costs })
    }

    /// `costs` has a row for each word of `from`.
    pub fn with_costs(from: &'a Bag, to: &'a Bag, costs: Vec<f32>) -> Self {
        Problem { from, to, costs }
    }

    pub fn cost(&self, from: usize, to: usize) -> f32 {
        self.costs[from * self.to.counts.len() + to]
    }

    pub fn solve(&self) -> Plan {
        transport::solve(&self.from.counts, &self.to.counts, &self.costs)
    }
}

/// `None` past the size limit.
pub fn distance(a: &Bag, b: &Bag) -> Option<f64> {
    Some(Problem::new(a, b)?.solve().cost)
}

pub fn nearest(bag: &Bag, others: &[&Bag]) -> Nearest {
    let mut lower_bounds = vec![0.0; others.len()];
    if others.len() >= BOUNDED_FROM {
        let mut bounds = Bounds::new(bag);
        lower_bounds = others.iter().map(|other| bounds.below(other)).collect();
    }
    nearest_within(&lower_bounds, |index| distance(bag, others[index]))
}

/// Takes a lower bound for each bag, and does not solve those that it rules out.
pub fn nearest_within(lower_bounds: &[f64], distance_to: impl Fn(usize) -> Option<f64>) -> Nearest {
    let mut promising_first: Vec<(f64, usize)> = lower_bounds.iter().copied().zip(0..).collect();
    promising_first.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut best = (f64::INFINITY, 0);
    for (bound, index) in promising_first {
        if bound > best.0 + BOUND_SLACK {
            break;
        }
        let found = (distance_to(index)?, index);
        if found < best {
            best = found;
        }
    }
    best.0.is_finite().then_some(best)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::collection::{btree_map, vec};
    use proptest::prelude::*;

    use super::*;

    /// Few words, so that bags share some.
    const ROWS: usize = 12;

    fn bag(rows: &[Vec<f32>], counts: &BTreeMap<usize, u32>) -> Bag {
        Bag::new(counts.iter().map(|(&word, &count)| (word as u64, rows[word].as_slice(), count))).unwrap()
    }

    fn distance(a: &Bag, b: &Bag) -> f64 {
        Problem::new(a, b).unwrap().solve().cost
    }

    fn rows() -> impl Strategy<Value = Vec<Vec<f32>>> {
        vec(vec(prop_oneof![-1.0..-0.1f32, 0.1..1.0f32], 3), ROWS)
    }

    fn words() -> impl Strategy<Value = BTreeMap<usize, u32>> {
        btree_map(0..ROWS, 1..4u32, 1..ROWS)
    }

    #[test]
    fn vectors_are_scaled_to_unit_length() {
        let rows = [vec![3.0, 0.0, 0.0], vec![4.0, 3.0, 0.0]];
        let found = distance(&bag(&rows, &[(0, 1)].into()), &bag(&rows, &[(1, 1)].into()));
        assert!((found - 0.63246).abs() < 1e-5);
    }

    proptest! {
        #![proptest_config(entrain_testing::seeded(300))]

        #[test]
        fn the_distance_is_a_metric(rows in rows(), a in words(), b in words(), c in words()) {
            let a = bag(&rows, &a);
            let b = bag(&rows, &b);
            let c = bag(&rows, &c);
            prop_assert_eq!(distance(&a, &a), 0.0);
            prop_assert!((distance(&a, &b) - distance(&b, &a)).abs() < 1e-9);
            prop_assert!(distance(&a, &c) <= distance(&a, &b) + distance(&b, &c) + 1e-6);
        }

        #[test]
        fn bounds_never_skip_the_nearest(rows in rows(), a in words(), others in vec(words(), 1..12)) {
            let a = bag(&rows, &a);
            let others = others.iter().map(|other| bag(&rows, other)).collect::<Vec<_>>();
            let mut bounds = Bounds::new(&a);
            prop_assert!(others.iter().all(|other| bounds.below(other) <= distance(&a, other) + BOUND_SLACK));
            let least = others.iter().map(|other| distance(&a, other)).fold(f64::MAX, f64::min);
            let (found, index) = nearest(&a, &others.iter().collect::<Vec<_>>()).unwrap();
            prop_assert_eq!((found, distance(&a, &others[index])), (least, least));
        }
    }
}
