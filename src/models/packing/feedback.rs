//! Rounding a matrix so that its products with real activations change least, after GPTQ (Frantar et al. 2023).
//!
//! Inputs are correlated, so the error of one weight can be made up for by the weights that are rounded after it.
//! Every sum has a fixed order, so every machine makes the same codes.

use entrain_core::linear;
use entrain_kernels::{LANES, Panels, Rounded};

use crate::coded::code_of;

/// This share of the mean variance is added in every direction, since a sample of text misses some.
const DAMPING: f32 = 0.01;

/// The Cholesky factor of the inputs' second moments, as rows of a lower triangle.
pub struct Feedback(Vec<Vec<f32>>);

impl Feedback {
    /// `activations` has a row of `width` for each token.
    pub fn new(activations: &[f32], width: usize) -> Self {
        let moments = second_moments(activations, width);
        let trace: f32 = moments.iter().enumerate().map(|(input, row)| row[input]).sum();
        let damping = DAMPING * trace / width as f32;

        let mut factor: Vec<Vec<f32>> = Vec::new();
        for (input, moments) in moments.iter().enumerate() {
            let mut row = Vec::with_capacity(input + 1);
            for (other, above) in factor.iter().enumerate() {
                row.push((moments[other] - linear::dot(&row, &above[..other])) / above[other]);
            }
            row.push((moments[input] + damping - linear::dot(&row, &row)).sqrt());
            factor.push(row);
        }
        Feedback(factor)
    }

    /// `weights` is `[outputs, inputs]`.
    pub fn round(&self, weights: &[f32], step: f32) -> Vec<i32> {
        let width = self.0.len();
        let mut codes = vec![0; weights.len()];
        for (weights, codes) in weights.chunks(width).zip(codes.chunks_mut(width)) {
            let mut carried = vec![0.0; width];
            for (input, factors) in self.0.iter().enumerate().rev() {
                codes[input] = code_of(weights[input] + carried[input] / factors[input], step);
                let error = weights[input] - codes[input] as f32 * step;
                linear::add_scaled(&mut carried[..input], error, factors);
            }
        }
        codes
    }
}

/// For each pair of inputs, the sum over the tokens of their product.
fn second_moments(activations: &[f32], width: usize) -> Vec<Vec<f32>> {
    let tokens = (activations.len() / width).next_multiple_of(LANES);
    let mut by_input = vec![0.0; width * tokens];
    for (token, row) in activations.chunks(width).enumerate() {
        for (input, &value) in row.iter().enumerate() {
            by_input[input * tokens + token] = value;
        }
    }
    let by_input = Rounded::new(&by_input, tokens);
    let panels = Panels::new(&by_input, &[]);
    let mut products = Vec::new();
    panels.multiply(&by_input, &mut products);
    products.chunks(panels.outputs()).map(|row| row[..width].to_vec()).collect()
}

#[cfg(test)]
mod tests {
    use entrain_core::random::Random;

    use super::*;

    const WIDTH: usize = 32;
    const STEP: f32 = 0.1;

    /// Rows that mostly lie in a few directions, as real activations do.
    fn activations(random: &mut Random) -> Vec<f32> {
        let mut values = Vec::new();
        for _ in 0..200 {
            let shared = [random.unit(), random.unit() - 0.5, random.unit() - 0.5];
            values.extend((0..WIDTH).map(|input| shared[input % 3] + 0.1 * (random.unit() - 0.5)));
        }
        values
    }

    #[test]
    fn products_with_new_activations_err_far_less_than_after_plain_rounding() {
        let mut random = Random::new(1);
        let weights: Vec<f32> = (0..20 * WIDTH).map(|_| random.unit() - 0.5).collect();
        let feedback = Feedback::new(&activations(&mut random), WIDTH);
        let unseen = activations(&mut random);
        let squared_error = |codes: Vec<i32>| {
            let errors: Vec<f32> =
                weights.iter().zip(codes).map(|(weight, code)| weight - code as f32 * STEP).collect();
            let products =
                errors.chunks(WIDTH).flat_map(|row| unseen.chunks(WIDTH).map(|token| linear::dot(row, token)));
            products.map(|product| product * product).sum::<f32>()
        };
        let plain = squared_error(weights.iter().map(|&weight| code_of(weight, STEP)).collect());
        assert!(squared_error(feedback.round(&weights, STEP)) < plain / 3.0);
    }
}
