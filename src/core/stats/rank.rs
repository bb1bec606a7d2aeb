//! Rank statistics: Spearman's ρ, plain and partial, and the Kruskal–Wallis test.

/// Values sorted once, so that ranking each resample of them takes linear time.
pub struct Ranker {
    /// Places of equal values, from the lowest.
    ties: Vec<Vec<usize>>,
}

impl Ranker {
    pub fn new(values: &[f64]) -> Self {
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
        Ranker { ties: order.chunk_by(|&a, &b| values[a] == values[b]).map(<[usize]>::to_vec).collect() }
    }

    /// Average ranks less their mean, where each value occurs as often as its weight says.
    pub fn centred_ranks(&self, weights: &[f64]) -> Vec<f64> {
        let mut ranks = vec![0.0; weights.len()];
        let mut below = -weights.iter().sum::<f64>() / 2.0;
        for tie in &self.ties {
            let count: f64 = tie.iter().map(|&place| weights[place]).sum();
            for &place in tie.iter() {
                ranks[place] = below + count / 2.0;
            }
            below += count;
        }
        ranks
    }

    /// `None` where either side is constant.
    pub fn spearman(&self, other: &Ranker, weights: &[f64]) -> Option<f64> {
        let a = self.centred_ranks(weights);
        let b = other.centred_ranks(weights);
        let product =
            |a: &[f64], b: &[f64]| a.iter().zip(b).zip(weights).map(|((a, b), weight)| a * b * weight).sum::<f64>();
        Some(product(&a, &b) / (product(&a, &a) * product(&b, &b)).sqrt()).filter(|rho| rho.is_finite())
    }

    /// Pearson's r of the ranks' residuals given the ranks of `given`. A constant `given` explains nothing.
    pub fn partial_spearman(&self, other: &Ranker, given: &Ranker, weights: &[f64]) -> Option<f64> {
        let [a, b] = [self, other].map(|side| side.spearman(given, weights).unwrap_or(0.0));
        let unexplained = (1.0 - a * a) * (1.0 - b * b);
        Some((self.spearman(other, weights)? - a * b) / unexplained.sqrt()).filter(|_| unexplained > 1e-12)
    }
}

/// Pearson's r of two sides' ranks, once all that the ranks of the `controls` explain is taken out of both.
/// `None` where nothing is left of one side.
pub fn partial_correlation(first: &Ranker, second: &Ranker, controls: &[Ranker], weights: &[f64]) -> Option<f64> {
    // By Gram and Schmidt's method. A control that the earlier ones explain adds no direction.
    let mut directions = Vec::new();
    for control in controls {
        directions.extend(unit_residuals(control, &directions, weights));
    }
    let first = unit_residuals(first, &directions, weights)?;
    let second = unit_residuals(second, &directions, weights)?;
    Some(weighted_product(&first, &second, weights))
}

fn weighted_product(first: &[f64], second: &[f64], weights: &[f64]) -> f64 {
    first.iter().zip(second).zip(weights).map(|((first, second), weight)| first * second * weight).sum()
}

/// What is left of the ranks apart from these directions, scaled to length 1. `None` if that is nothing.
fn unit_residuals(ranker: &Ranker, directions: &[Vec<f64>], weights: &[f64]) -> Option<Vec<f64>> {
    let mut ranks = ranker.centred_ranks(weights);
    let whole = weighted_product(&ranks, &ranks, weights);
    for direction in directions {
        let along = weighted_product(&ranks, direction, weights);
        for (rank, step) in ranks.iter_mut().zip(direction) {
            *rank -= along * step;
        }
    }
    let left = weighted_product(&ranks, &ranks, weights);
    if left <= 1e-12 * whole {
        return None;
    }
    let length = left.sqrt();
    for rank in &mut ranks {
        *rank /= length;
    }
    Some(ranks)
}

/// The p-value that the groups all come from one distribution, corrected for ties. With two groups it is that of
/// the Mann–Whitney test's normal approximation. No group may be empty.
pub fn kruskal_wallis(groups: &[Vec<f64>]) -> Option<f64> {
    let values = groups.concat();
    let ranks = Ranker::new(&values).centred_ranks(&vec![1.0; values.len()]);
    let mut in_order = ranks.iter();
    let between: f64 =
        groups.iter().map(|group| in_order.by_ref().take(group.len()).sum::<f64>().powi(2) / group.len() as f64).sum();
    let statistic = (values.len() as f64 - 1.0) * between / ranks.iter().map(|rank| rank * rank).sum::<f64>();
    (groups.len() > 1 && statistic.is_finite()).then(|| chi_square_tail(statistic, groups.len() - 1))
}

/// Steps up two degrees of freedom at a time, from the closed form for 1 or for 2.
fn chi_square_tail(statistic: f64, degrees: usize) -> f64 {
    let half = statistic / 2.0;
    let (mut shape, mut tail, mut log_term) = match degrees % 2 {
        1 => (0.5, libm::erfc(half.sqrt()), 0.5 * half.ln() - half - libm::lgamma(1.5)),
        _ => (1.0, (-half).exp(), half.ln() - half),
    };
    for _ in 0..(degrees - 1) / 2 {
        tail += log_term.exp();
        shape += 1.0;
        log_term += (half / shape).ln();
    }
    tail.min(1.0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(entrain_testing::seeded(300))]

        #[test]
        fn a_weight_counts_as_that_many_copies(rows in prop::collection::vec((0..4u8, 0..4u8, 0..3usize), 2..12)) {
            let rho = |rows: &[(u8, u8, usize)]| {
                let column = |pick: fn(&(u8, u8, usize)) -> f64| rows.iter().map(pick).collect::<Vec<_>>();
                Ranker::new(&column(|row| row.0.into())).spearman(&Ranker::new(&column(|row| row.1.into())), &column(|row| row.2 as f64))
            };
            let copies: Vec<_> = rows.iter().flat_map(|&(a, b, count)| vec![(a, b, 1); count]).collect();
            prop_assert_eq!(rho(&rows).map(crate::stats::rounded), rho(&copies).map(crate::stats::rounded));
        }
    }
}
