//! Word Mover's Distance: exact transport between unit word vectors, at Euclidean cost.

use crate::{kernels, linear};
use crate::transport::{self, Plan};

/// The largest cost matrix, 200 MB: some 7,000 distinct words against as many.
const MAX_CELLS: usize = 50_000_000;
/// Keeps rounding in a lower bound from ruling out the true nearest bag.
const BOUND_SLACK: f64 = 1e-5;

/// Words with their counts.
pub struct Bag {
    counts: Vec<u32>,
    unit_rows: Vec<f32>,
    centroid: Vec<f32>,
}

impl Bag {
    /// `None` without words. No row may be zero.
    pub fn new<'a>(words: impl IntoIterator<Item = (&'a [f32], u32)>) -> Option<Bag> {
        let (mut counts, mut unit_rows) = (Vec::new(), Vec::new());
        for (row, count) in words {
            let start = unit_rows.len();
            unit_rows.extend_from_slice(row);
            linear::make_unit(&mut unit_rows[start..]);
            counts.push(count);
        }
        let mut centroid = vec![0.0; unit_rows.len().checked_div(counts.len())?];
        for (row, share) in unit_rows.chunks(centroid.len()).zip(shares(&counts)) {
            linear::add_scaled(&mut centroid, share as f32, row);
        }
        Some(Bag { counts, unit_rows, centroid })
    }
}

fn shares(counts: &[u32]) -> impl Iterator<Item = f64> {
    let total: f64 = counts.iter().copied().map(f64::from).sum();
    counts.iter().map(move |&count| f64::from(count) / total)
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
        kernels::distances(&from.unit_rows, &to.unit_rows, from.centroid.len(), &mut costs);
        Some(Problem { from, to, costs })
    }

    pub fn cost(&self, from: usize, to: usize) -> f32 {
        self.costs[from * self.to.counts.len() + to]
    }

    pub fn solve(&self) -> Plan {
        transport::solve(&self.from.counts, &self.to.counts, &self.costs)
    }

    /// Kusner's relaxed distance: every word of one side goes wholly to its nearest on the other.
    fn lower_bound(&self) -> f64 {
        let mut to_nearest = vec![f32::MAX; self.to.counts.len()];
        let mut forward = 0.0;
        for (row, share) in self.costs.chunks(to_nearest.len()).zip(shares(&self.from.counts)) {
            forward += share * f64::from(row.iter().copied().fold(f32::MAX, f32::min));
            to_nearest.iter_mut().zip(row).for_each(|(nearest, &cost)| *nearest = nearest.min(cost));
        }
        forward
            .max(to_nearest.into_iter().zip(shares(&self.to.counts)).map(|(cost, share)| share * f64::from(cost)).sum())
    }
}

/// `None` past the size limit.
pub fn distance(a: &Bag, b: &Bag) -> Option<f64> {
    Some(Problem::new(a, b)?.solve().cost)
}

/// The least distance to any of `others`, and the first of them at that distance. Bags that a lower
/// bound rules out are not solved. `None` without others, or past the size limit.
pub fn nearest(bag: &Bag, others: &[&Bag]) -> Option<(f64, usize)> {
    let centroid_gap = |other: &&Bag| f64::from(linear::distance(&bag.centroid, &other.centroid));
    let mut promising_first: Vec<(f64, usize)> = others.iter().map(centroid_gap).zip(0..).collect();
    promising_first.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut best = (f64::INFINITY, 0);
    for (gap, index) in promising_first {
        if gap > best.0 + BOUND_SLACK {
            break;
        }
        let problem = Problem::new(bag, others[index])?;
        if problem.lower_bound() <= best.0 + BOUND_SLACK {
            let found = (problem.solve().cost, index);
            best = if found < best { found } else { best };
        }
    }
    best.0.is_finite().then_some(best)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn bag(words: &[(Vec<f32>, u32)]) -> Bag {
        Bag::new(words.iter().map(|(row, count)| (row.as_slice(), *count))).unwrap()
    }

    fn distance(a: &Bag, b: &Bag) -> f64 {
        Problem::new(a, b).unwrap().solve().cost
    }

    fn words() -> impl Strategy<Value = Vec<(Vec<f32>, u32)>> {
        vec((vec(prop_oneof![-1.0..-0.1f32, 0.1..1.0f32], 3), 1..4u32), 1..7)
    }

    #[test]
    fn vectors_are_scaled_to_unit_length() {
        let found = distance(&bag(&[(vec![3.0, 0.0, 0.0], 1)]), &bag(&[(vec![4.0, 3.0, 0.0], 1)]));
        assert!((found - 0.63246).abs() < 1e-5);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn the_distance_is_a_metric(a in words(), b in words(), c in words()) {
            let (a, b, c) = (bag(&a), bag(&b), bag(&c));
            prop_assert_eq!(distance(&a, &a), 0.0);
            prop_assert!((distance(&a, &b) - distance(&b, &a)).abs() < 1e-9);
            prop_assert!(distance(&a, &c) <= distance(&a, &b) + distance(&b, &c) + 1e-6);
        }

        #[test]
        fn bounds_never_skip_the_nearest(a in words(), others in vec(words(), 1..12)) {
            let (a, others) = (bag(&a), others.iter().map(|other| bag(other)).collect::<Vec<_>>());
            let least = others.iter().map(|other| distance(&a, other)).fold(f64::MAX, f64::min);
            let (found, index) = nearest(&a, &others.iter().collect::<Vec<_>>()).unwrap();
            prop_assert_eq!((found, distance(&a, &others[index])), (least, least));
        }
    }
}
