//! The matrix product, in 16-bit integers.

use serde::{Deserialize, Serialize};

use super::isa::{self, Isa, Kind, Pairs};
use super::{LANES, Rounded, larger};

/// Rows are taken this many at a time, so that they stay in the cache while all the panels pass.
const ROW_BLOCK: usize = 64;
/// Vectors in a row of a tile.
const ACROSS: usize = 2;

/// The right side of a product: its rows become the result's columns.
///
/// A panel holds one tile's columns. In it, each pair of inputs has those columns' values side by side.
#[derive(Serialize, Deserialize)]
pub struct Panels {
    #[serde(skip, default = "Isa::best")]
    isa: Isa,
    pairs: Vec<CacheLine>,
    /// These two are padded to whole panels.
    scales: Vec<f32>,
    bias: Vec<f32>,
    inputs: usize,
}

/// Aligned, so that no load straddles two.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[repr(align(64))]
struct CacheLine([[i16; 2]; 16]);

impl Panels {
    /// `bias` is added to each row of a result. It may be empty.
    pub fn new(columns: &Rounded, bias: &[f32]) -> Self {
        let isa = Isa::best();
        let depth = columns.width / 2;
        let lanes = match isa.kind() {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => isa::Avx512::WIDTH,
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => isa::Avx2::WIDTH,
            Kind::Base => isa::Base::WIDTH,
        };
        let across = ACROSS * lanes;
        let outputs = columns.rows().next_multiple_of(across);
        let mut pairs = vec![CacheLine([[0; 2]; 16]); outputs * depth / 16];
        for (column, codes) in columns.codes.chunks(columns.width).enumerate() {
            let start = column / across * across * depth + column % across;
            for (step, &pair) in codes.as_chunks().0.iter().enumerate() {
                let place = start + step * across;
                pairs[place / 16].0[place % 16] = pair;
            }
        }
        let padded = |values: &[f32]| values.iter().copied().chain(std::iter::repeat(0.0)).take(outputs).collect();
        Panels { isa, pairs, scales: padded(&columns.scales), bias: padded(bias), inputs: columns.width }
    }

    pub fn inputs(&self) -> usize {
        self.inputs
    }

    /// The length of a result's rows: the columns, and then padding.
    pub fn outputs(&self) -> usize {
        self.scales.len()
    }

    pub fn multiply(&self, rows: &Rounded, result: &mut Vec<f32>) {
        assert!(rows.width == self.inputs && self.inputs.is_multiple_of(LANES));
        result.resize(rows.rows() * self.outputs(), 0.0);
        // SAFETY: each vector type is used under its own instruction set, with the panels laid out for it.
        match self.isa.kind() {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => self.isa.run(
                #[inline(always)]
                || unsafe { self.tiles::<isa::Avx512, 8, 32>(rows, result) },
            ),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => self.isa.run(
                #[inline(always)]
                || unsafe { self.tiles::<isa::Avx2, 4, 16>(rows, result) },
            ),
            Kind::Base => unsafe { self.tiles::<isa::Base, 4, 8>(rows, result) },
        }
    }

    /// # Safety
    /// `V`'s instruction set must be present, and the panels must be `COLUMNS` across.
    #[inline(always)]
    unsafe fn tiles<V: Pairs, const ROWS: usize, const COLUMNS: usize>(&self, rows: &Rounded, result: &mut [f32]) {
        const { assert!(COLUMNS == ACROSS * V::WIDTH) };
        let count = rows.rows();
        let outputs = self.outputs();
        let depth = self.inputs / 2;
        let columns = self.scales.as_chunks::<COLUMNS>().0.iter().zip(self.bias.as_chunks::<COLUMNS>().0);
        let panels = self.pairs.chunks_exact(depth * COLUMNS / 16).zip(columns).enumerate();
        for block in (0..count).step_by(ROW_BLOCK) {
            for (place, (panel, (scales, bias))) in panels.clone() {
                for first in (block..count.min(block + ROW_BLOCK)).step_by(ROWS) {
                    // A tile past the last row repeats it.
                    let mut starts = [std::ptr::null(); ROWS];
                    for (row, start) in starts.iter_mut().enumerate() {
                        *start = rows.codes[(first + row).min(count - 1) * rows.width..].as_ptr().cast();
                    }
                    // SAFETY: each row has `depth` pairs, and the panel `depth` steps of `ACROSS` vectors.
                    let sums = unsafe { tile::<V, ROWS>(starts, panel.as_ptr().cast(), depth) };
                    for (row, sums) in (first..count).zip(sums) {
                        // SAFETY: `ACROSS` vectors are `COLUMNS` integers.
                        let sums: [i32; COLUMNS] = unsafe { std::mem::transmute_copy(&sums) };
                        let scale = rows.scales[row];
                        let mut values = [0.0; COLUMNS];
                        for column in 0..COLUMNS {
                            values[column] = sums[column] as f32 * (scale * scales[column]) + bias[column];
                        }
                        result[row * outputs + place * COLUMNS..][..COLUMNS].copy_from_slice(&values);
                    }
                }
            }
        }
    }
}

/// # Safety
/// Each of `rows` must point to `depth` pairs, and `panel` to `depth` steps.
#[inline(always)]
pub(super) unsafe fn tile<V: Pairs, const ROWS: usize>(
    rows: [*const i32; ROWS],
    panel: *const [V; ACROSS],
    depth: usize,
) -> [[V; ACROSS]; ROWS] {
    unsafe {
        let mut sums = [[V::splat(0); ACROSS]; ROWS];
        for step in 0..depth {
            let columns = panel.add(step).read();
            for row in 0..ROWS {
                let pair = V::splat(rows[row].add(step).read_unaligned());
                for vector in 0..ACROSS {
                    sums[row][vector] = sums[row][vector].add_products(pair, columns[vector]);
                }
            }
        }
        sums
    }
}

/// Each of the first `count` columns' largest product with any row, and each row's with any of those columns.
pub fn best_products(columns: &Panels, count: usize, rows: &Rounded, scratch: &mut Vec<f32>) -> [Vec<f32>; 2] {
    columns.multiply(rows, scratch);
    let mut of_columns = vec![f32::MIN; columns.outputs()];
    let mut of_rows = Vec::with_capacity(rows.rows());
    for products in scratch.chunks_mut(columns.outputs()) {
        products[count..].fill(f32::MIN);
        let mut peaks = [f32::MIN; 4];
        for (best, products) in of_columns.as_chunks_mut::<4>().0.iter_mut().zip(products.as_chunks::<4>().0) {
            for lane in 0..4 {
                best[lane] = larger(best[lane], products[lane]);
                peaks[lane] = larger(peaks[lane], products[lane]);
            }
        }
        of_rows.push(larger(larger(peaks[0], peaks[1]), larger(peaks[2], peaks[3])));
    }
    of_columns.truncate(count);
    [of_columns, of_rows]
}
