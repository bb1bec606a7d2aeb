//! Arithmetic on rows of `f32`, summed in a fixed order so that every platform gives the same bits.

/// Independent partial sums, which let the compiler use SIMD.
const LANES: usize = 16;

/// Sums `term` over the pairs of values. Gives each lane's sum, and the sum of the values that fill no whole block.
#[inline(always)]
pub fn lane_sums(a: &[f32], b: &[f32], term: impl Fn(f32, f32) -> f32) -> ([f32; LANES], f32) {
    let (a_blocks, a_rest) = a.as_chunks::<LANES>();
    let (b_blocks, b_rest) = b.as_chunks::<LANES>();
    let mut lanes = [0.0; LANES];
    for (a_block, b_block) in a_blocks.iter().zip(b_blocks) {
        for lane in 0..LANES {
            lanes[lane] += term(a_block[lane], b_block[lane]);
        }
    }
    let rest = a_rest.iter().zip(b_rest).map(|(&a, &b)| term(a, b)).sum();
    (lanes, rest)
}

/// Adds up what [`lane_sums`] gave.
#[inline(always)]
pub fn total((lanes, rest): ([f32; LANES], f32)) -> f32 {
    let mut quarters = [0.0; 4];
    for i in 0..4 {
        quarters[i] = (lanes[i] + lanes[i + 4]) + (lanes[i + 8] + lanes[i + 12]);
    }
    quarters.iter().sum::<f32>() + rest
}

#[inline]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    total(lane_sums(a, b, |a, b| a * b))
}

/// The sum of the absolute differences.
#[inline]
pub fn gap(a: &[f32], b: &[f32]) -> f32 {
    total(lane_sums(a, b, |a, b| (a - b).abs()))
}

#[inline(always)]
pub fn add_scaled(sum: &mut [f32], scale: f32, row: &[f32]) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += scale * value;
    }
}

/// Scales to unit length and returns the old length. A zero row stays zero.
pub fn make_unit(row: &mut [f32]) -> f32 {
    let squares: f64 = row.iter().map(|&value| f64::from(value) * f64::from(value)).sum();
    let length = squares.sqrt();
    if length > 0.0 {
        for value in row {
            *value = (f64::from(*value) / length) as f32;
        }
    }
    length as f32
}
