//! Optional steps after training. `docs/models.md` says what each is for.

use std::ops::Range;

use entrain_analysis::measure::mean_vector;
use entrain_core::linear;
use entrain_core::train_options::TrainOptions;

use super::corpus::Numbered;

/// Keeps a direction in which nothing varies from being stretched without bound.
const VARIANCE_FLOOR: f64 = 1e-4;
/// Enough for the iteration to converge for any matrix with that floor.
const ROOT_STEPS: usize = 40;

pub fn shape(values: &mut [f32], corpus: &Numbered, options: &TrainOptions) {
    for columns in [0..options.style_dimensions, options.style_dimensions..options.width()] {
        let rows = values.chunks(options.width()).map(|row| row[columns.clone()].to_vec());
        let mut half = Half { rows: rows.collect(), corpus };
        if options.unit {
            half.make_unit();
        }
        let mean = half.mean(0..corpus.words.len());
        for row in &mut half.rows {
            linear::add_scaled(row, options.add_mean, &mean);
        }
        if options.steady {
            half.damp_unsteady_directions();
        }
        for (row, shaped) in values.chunks_mut(options.width()).zip(&half.rows) {
            row[columns.clone()].copy_from_slice(shaped);
        }
    }
}

struct Half<'a> {
    rows: Vec<Vec<f32>>,
    corpus: &'a Numbered,
}

impl Half<'_> {
    fn make_unit(&mut self) {
        for row in &mut self.rows {
            linear::make_unit(row);
        }
    }

    /// Over a stretch of the corpus.
    fn mean(&self, span: Range<usize>) -> Vec<f32> {
        let words = &self.corpus.words[span];
        let sum = mean_vector::sum(words.iter().map(|&word| self.rows[word as usize].as_slice()));
        sum.into_iter().map(|total| (total / words.len() as f64) as f32).collect()
    }

    /// What changes between one speaker's dialogues is topic and chance, not style. This multiplies by
    /// the inverse fourth root of that covariance, and then gives the average word length 1.
    fn damp_unsteady_directions(&mut self) {
        let width = self.rows[0].len();
        let covariance = self.covariance_within_voices();
        let trace: f64 = (0..width).map(|index| covariance[index][index]).sum();
        let trace = trace.max(f64::MIN_POSITIVE);
        let scaled =
            matrix(width, |row, column| covariance[row][column] / trace + VARIANCE_FLOOR * identity(row, column));
        let (square_root, _) = roots(scaled);
        let (_, transform) = roots(square_root);

        let mut squared_lengths = 0.0;
        for (row, &count) in self.rows.iter_mut().zip(&self.corpus.counts) {
            *row = transformed(&transform, row);
            squared_lengths += count as f64 * f64::from(linear::dot(row, row));
        }
        let scale = (self.corpus.words.len() as f64 / squared_lengths).sqrt() as f32;
        for value in self.rows.iter_mut().flatten() {
            *value *= scale;
        }
    }

    /// Of each voice's mean vector from one dialogue to the next, summed over the voices.
    fn covariance_within_voices(&self) -> Matrix {
        let mut covariance = matrix(self.rows[0].len(), |_, _| 0.0);
        for sides in &self.corpus.sides {
            if sides.len() < 2 {
                continue;
            }
            let means: Vec<Vec<f32>> = sides.iter().map(|side| self.mean(side.clone())).collect();
            let sums = mean_vector::sum(means.iter().map(Vec::as_slice));
            for mean in &means {
                let mut departure = Vec::new();
                for (&value, sum) in mean.iter().zip(&sums) {
                    departure.push(f64::from(value) - sum / means.len() as f64);
                }
                for (row, &scale) in covariance.iter_mut().zip(&departure) {
                    add_scaled(row, scale, &departure);
                }
            }
        }
        covariance
    }
}

type Matrix = Vec<Vec<f64>>;

fn matrix(size: usize, cell: impl Fn(usize, usize) -> f64) -> Matrix {
    (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect()).collect()
}

fn identity(row: usize, column: usize) -> f64 {
    if row == column { 1.0 } else { 0.0 }
}

fn add_scaled(sums: &mut [f64], scale: f64, values: &[f64]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

fn transformed(transform: &Matrix, row: &[f32]) -> Vec<f32> {
    let mut result = Vec::new();
    for weights in transform {
        let sum: f64 = weights.iter().zip(row).map(|(weight, &value)| weight * f64::from(value)).sum();
        result.push(sum as f32);
    }
    result
}

fn product(left: &Matrix, right: &Matrix) -> Matrix {
    let mut result = matrix(left.len(), |_, _| 0.0);
    for (sums, weights) in result.iter_mut().zip(left) {
        for (&weight, row) in weights.iter().zip(right) {
            add_scaled(sums, weight, row);
        }
    }
    result
}

/// The square root and its inverse, by Newton–Schulz iteration. The eigenvalues must lie between 0 and 3.
fn roots(mut root: Matrix) -> (Matrix, Matrix) {
    let size = root.len();
    let mut inverse = matrix(size, identity);
    for _ in 0..ROOT_STEPS {
        let both = product(&inverse, &root);
        let step = matrix(size, |row, column| (3.0 * identity(row, column) - both[row][column]) / 2.0);
        root = product(&root, &step);
        inverse = product(&step, &inverse);
    }
    (root, inverse)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roots_match_those_worked_by_hand() {
        // The square of [[0.6, 0.2], [0.2, 0.1]], whose inverse is [[5, -10], [-10, 30]].
        let (root, inverse) = roots(vec![vec![0.4, 0.14], vec![0.14, 0.05]]);
        let found = [root, inverse].concat().concat();
        assert!(
            found.iter().zip([0.6, 0.2, 0.2, 0.1, 5.0, -10.0, -10.0, 30.0]).all(|(a, b)| (a - b).abs() < 1e-9),
            "{found:?}"
        );
    }
}
