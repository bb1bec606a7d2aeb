//! Rows of 16-bit integers, each row with a scale of its own.

use super::isa::Isa;
use super::{LANES, ROUNDER, larger, reduce, zip};

/// By Cauchy and Schwarz, no product of two rows this long leaves 32 bits, rounding included.
const LENGTH: f32 = 46_000.0;
const LARGEST: f32 = 32_767.0;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Rounded {
    pub(super) codes: Vec<i16>,
    pub(super) scales: Vec<f32>,
    pub(super) width: usize,
}

impl Rounded {
    pub fn new(values: &[f32], width: usize) -> Self {
        let mut rounded = Rounded::default();
        rounded.fill(values, width);
        rounded
    }

    /// Scaled to unit length after rounding, so that a row's cosine with itself is 1. `None` for a zero or non-finite row.
    pub fn unit(values: &[f32], width: usize) -> Option<Self> {
        let mut rounded = Rounded::new(values, width);
        for (codes, scale) in rounded.codes.chunks(width).zip(&mut rounded.scales) {
            let square = codes.iter().fold(0i32, |sum, &code| sum.wrapping_add(i32::from(code).pow(2)));
            *scale =
                Some(f64::from(square).sqrt().recip() as f32).filter(|unit| unit.is_normal() && scale.is_normal())?;
        }
        Some(rounded)
    }

    pub fn fill(&mut self, values: &[f32], width: usize) {
        assert!(width.is_multiple_of(LANES) && values.len().is_multiple_of(width));
        self.width = width;
        self.codes.resize(values.len(), 0);
        self.scales.resize(values.len() / width, 0.0);
        Isa::best().run(
            #[inline(always)]
            || {
                let rows = values.chunks(width).zip(self.codes.chunks_mut(width));
                for ((row, codes), scale) in rows.zip(&mut self.scales) {
                    *scale = round(row, codes);
                }
            },
        )
    }

    pub fn rows(&self) -> usize {
        self.scales.len()
    }

    pub fn values(&self) -> Vec<f32> {
        let rows = self.codes.chunks(self.width).zip(&self.scales);
        rows.flat_map(|(codes, scale)| codes.iter().map(move |&code| f32::from(code) * scale)).collect()
    }

    pub fn byte_count(&self) -> usize {
        2 * self.codes.len() + 4 * self.scales.len()
    }
}

/// Gives the scale. An outlier costs the other values no precision until it dominates the row's length.
#[inline(always)]
fn round(row: &[f32], codes: &mut [i16]) -> f32 {
    let mut squares = [0.0; LANES];
    let mut peaks = [0.0; LANES];
    for &block in row.as_chunks().0 {
        squares = zip(squares, block, |sum, value| sum + value * value);
        peaks = zip(peaks, block, |peak, value| larger(peak, value.abs()));
    }
    let scale = larger(reduce(squares, |a, b| a + b).sqrt() / LENGTH, reduce(peaks, larger) / LARGEST);
    let factor = if scale.is_normal() { scale.recip() } else { 0.0 };
    for (code, value) in codes.iter_mut().zip(row) {
        *code = (value * factor + ROUNDER).to_bits() as i16;
    }
    scale
}
