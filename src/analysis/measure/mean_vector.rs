//! The cosine of two mean vectors. Sums serve as well as means, since a cosine ignores length.

/// Independent partial sums, which let the compiler use SIMD.
const LANES: usize = 8;

pub fn sum<'a, T: Copy + Into<f64> + 'a>(rows: impl IntoIterator<Item = &'a [T]>) -> Vec<f64> {
    let mut totals = Vec::new();
    for row in rows {
        totals.resize(row.len(), 0.0);
        for (total, &value) in totals.iter_mut().zip(row) {
            *total += value.into();
        }
    }
    totals
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let (a_blocks, a_rest) = a.as_chunks::<LANES>();
    let (b_blocks, b_rest) = b.as_chunks::<LANES>();
    let mut lanes = [0.0; LANES];
    for (a_block, b_block) in a_blocks.iter().zip(b_blocks) {
        for lane in 0..LANES {
            lanes[lane] += a_block[lane] * b_block[lane];
        }
    }
    lanes.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}

pub fn length(vector: &[f64]) -> f64 {
    dot(vector, vector).sqrt()
}

/// `None` where the words of a side cancel out exactly.
pub fn cosine(a: &[f64], b: &[f64]) -> Option<f64> {
    Some(dot(a, b) / (length(a) * length(b))).filter(|cosine| cosine.is_finite())
}
