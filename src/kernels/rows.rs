//! What is done to each row on its own.

use entrain_core::linear;

use super::isa::Isa;
use super::{LANES, reduce, zip};

/// Abramowitz and Stegun's 7.1.28: erfc(x) is (1 + a₁x + … + a₆x⁶)⁻¹⁶ within 3e-7.
const ERFC: [f32; 6] = [0.000_043_063_8, 0.000_276_567_2, 0.000_152_014_3, 0.009_270_527, 0.042_282_01, 0.070_523_08];

pub fn gelu(values: &mut [f32]) {
    Isa::best().run(
        #[inline(always)]
        || {
            for value in values {
                let x = value.abs() * std::f32::consts::FRAC_1_SQRT_2;
                let mut power = 1.0 + x * ERFC[1..].iter().fold(ERFC[0], |sum, term| sum * x + term);
                for _ in 0..4 {
                    power *= power;
                }
                *value = 0.5 * ((*value + value.abs()) - value.abs() / power);
            }
        },
    )
}

/// Layer normalisation of each row plus its row of `residual`, which may be empty.
pub fn normalise(rows: &mut [f32], residual: &[f32], scale: &[f32], shift: &[f32], epsilon: f32) {
    let width = scale.len();
    Isa::best().run(
        #[inline(always)]
        || {
            linear::add_scaled(rows, 1.0, residual);
            for row in rows.chunks_mut(width) {
                let mut sums = [0.0; LANES];
                let mut squares = [0.0; LANES];
                for &block in row.as_chunks().0 {
                    sums = zip(sums, block, |sum, value| sum + value);
                }
                let mean = reduce(sums, |a, b| a + b) / width as f32;
                for &block in row.as_chunks().0 {
                    squares = zip(squares, block, |sum, value| sum + (value - mean) * (value - mean));
                }
                let factor = (reduce(squares, |a, b| a + b) / width as f32 + epsilon).sqrt().recip();
                for ((value, scale), shift) in row.iter_mut().zip(scale).zip(shift) {
                    *value = (*value - mean) * factor * scale + shift;
                }
            }
        },
    )
}

/// Appends the distance from each row of `from` to each row of `to`. These rows may have any width.
///
/// It is taken from the differences, since `2 - 2·dot` loses all precision near 0.
pub fn distances(from: &[f32], to: &[f32], width: usize, result: &mut Vec<f32>) {
    let start = result.len();
    let count = to.len() / width;
    result.resize(start + from.len() / width * count, 0.0);
    Isa::best().run(
        #[inline(always)]
        || {
            // Summing the lanes in a loop of its own lets the compiler use whole vectors in the first.
            let mut partial = [([0.0; LANES], 0.0); LANES];
            for (a, squares) in from.chunks_exact(width).zip(result[start..].chunks_mut(count.max(1))) {
                for (group, squares) in to.chunks(LANES * width).zip(squares.chunks_mut(LANES)) {
                    for (b, partial) in group.chunks_exact(width).zip(&mut partial) {
                        *partial = linear::lane_sums(a, b, |a, b| (a - b) * (a - b));
                    }
                    for (square, &partial) in squares.iter_mut().zip(&partial) {
                        *square = linear::total(partial);
                    }
                }
            }
            for square in &mut result[start..] {
                *square = square.sqrt();
            }
        },
    )
}
