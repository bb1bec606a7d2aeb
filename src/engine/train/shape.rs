//! Optional steps after training. `docs/models.md` has what each did for the packs.

use std::ops::Range;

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
        half.rows.iter_mut().for_each(|row| linear::add_scaled(row, options.add_mean, &mean));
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
        let sum =
            entrain_analysis::measure::mean_vector::sum(words.iter().map(|&word| self.rows[word as usize].as_slice()));
        sum.into_iter().map(|total| (total / words.len() as f64) as f32).collect()
    }

    /// What changes between one speaker's dialogues is topic and chance, not style. This multiplies by
    /// the inverse fourth root of that covariance, and then gives the average word length 1.
    fn damp_unsteady_directions(&mut self) {
        let width = self.rows[0].len();
        let mut covariance = vec![vec![0.0; width]; width];
        for sides in self.corpus.sides.iter().filter(|sides| sides.len() > 1) {
            let means: Vec<Vec<f32>> = sides.iter().map(|side| self.mean(side.clone())).collect();
            let sum = entrain_analysis::measure::mean_vector::sum(means.iter().map(Vec::as_slice));
            for mean in &means {
                let gap: Vec<f64> =
                    mean.iter().zip(&sum).map(|(&value, sum)| f64::from(value) - sum / means.len() as f64).collect();
                for (row, scale) in covariance.iter_mut().zip(&gap) {
                    row.iter_mut().zip(&gap).for_each(|(cell, value)| *cell += scale * value);
                }
            }
        }
        let trace: f64 = (0..width).map(|index| covariance[index][index]).sum::<f64>().max(f64::MIN_POSITIVE);
        let scaled = matrix(width, |row, column| {
            covariance[row][column] / trace + if row == column { VARIANCE_FLOOR } else { 0.0 }
        });
        let (_, transform) = roots(roots(scaled).0);

        for row in &mut self.rows {
            *row = transform
                .iter()
                .map(|weights| {
                    weights.iter().zip(&*row).map(|(weight, &value)| weight * f64::from(value)).sum::<f64>() as f32
                })
                .collect();
        }
        let energy: f64 = self
            .rows
            .iter()
            .zip(&self.corpus.counts)
            .map(|(row, &count)| count as f64 * f64::from(linear::dot(row, row)))
            .sum();
        let scale = (self.corpus.words.len() as f64 / energy).sqrt() as f32;
        self.rows.iter_mut().flatten().for_each(|value| *value *= scale);
    }
}

type Matrix = Vec<Vec<f64>>;

fn matrix(size: usize, cell: impl Fn(usize, usize) -> f64) -> Matrix {
    (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect()).collect()
}

fn product(a: &Matrix, b: &Matrix) -> Matrix {
    let row_product = |weights: &Vec<f64>| {
        let mut sum = vec![0.0; b.len()];
        weights
            .iter()
            .zip(b)
            .for_each(|(weight, row)| sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += weight * value));
        sum
    };
    a.iter().map(row_product).collect()
}

/// The square root and its inverse, by Newton–Schulz iteration. The eigenvalues must lie between 0 and 3.
fn roots(mut root: Matrix) -> (Matrix, Matrix) {
    let size = root.len();
    let mut inverse = matrix(size, |row, column| f64::from(row == column));
    for _ in 0..ROOT_STEPS {
        let both = product(&inverse, &root);
        let step = matrix(size, |row, column| (3.0 * f64::from(row == column) - both[row][column]) / 2.0);
        (root, inverse) = (product(&root, &step), product(&step, &inverse));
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
