//! Runs of small integers that share a scale.
//!
//! A value is `(code − 2^(bits−1)) · scale`. Codes are packed low bit first, each run from a new byte.

pub const BITS: std::ops::RangeInclusive<usize> = 4..=8;

pub fn row_bytes(width: usize, bits: usize) -> usize {
    (width * bits).div_ceil(8)
}

/// Appends the codes of `row` and returns its scale. Only IEEE-exact operations are used, so every
/// machine makes the same bytes.
pub fn encode(row: &[f32], bits: usize, codes: &mut Vec<u8>) -> f32 {
    let offset = (1 << (bits - 1)) as f32;
    let scale = best_scale(row, bits);
    let mut pending = 0u32;
    let mut pending_bits = 0;
    for &value in row {
        pending |= ((level(value, scale, offset) + offset) as u32) << pending_bits;
        pending_bits += bits;
        if pending_bits >= 8 {
            codes.push(pending as u8);
            pending >>= 8;
            pending_bits -= 8;
        }
    }
    if pending_bits > 0 {
        codes.push(pending as u8);
    }
    scale
}

fn level(value: f32, scale: f32, offset: f32) -> f32 {
    if scale == 0.0 { 0.0 } else { (value / scale).round().clamp(-offset, offset - 1.0) }
}

/// With few bits, clipping the largest values makes the rest finer, so smaller scales are tried too.
fn best_scale(row: &[f32], bits: usize) -> f32 {
    let offset = (1 << (bits - 1)) as f32;
    let largest = row.iter().fold(0.0f32, |largest, value| largest.max(value.abs()));
    let mut best_scale = 0.0;
    let mut least_error = f32::INFINITY;
    for step in 0..=2 * (8 - bits) {
        let scale = largest / (offset - 1.0) * (1.0 - 0.06 * step as f32);
        let mut error = 0.0;
        for &value in row {
            let miss = value - level(value, scale, offset) * scale;
            error += miss * miss;
        }
        if step == 0 || error < least_error {
            best_scale = scale;
            least_error = error;
        }
    }
    best_scale
}

pub fn decode(codes: &[u8], bits: usize, scale: f32, row: &mut [f32]) {
    let mut bytes = codes.iter();
    let mut pending = 0i32;
    let mut pending_bits = 0;
    for value in row {
        if pending_bits < bits {
            pending |= i32::from(*bytes.next().unwrap_or(&0)) << pending_bits;
            pending_bits += 8;
        }
        let code = pending & ((1 << bits) - 1);
        *value = (code - (1 << (bits - 1))) as f32 * scale;
        pending >>= bits;
        pending_bits -= bits;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(entrain_testing::seeded(300))]

        #[test]
        fn the_error_is_within_half_a_plain_step(row in prop::collection::vec(-3.0..3.0f32, 1..70), bits in BITS) {
            let mut codes = Vec::new();
            let mut decoded = vec![0.0; row.len()];
            let scale = encode(&row, bits, &mut codes);
            prop_assert_eq!(codes.len(), row_bytes(row.len(), bits));
            decode(&codes, bits, scale, &mut decoded);
            let half_step = 1.5 / ((1 << (bits - 1)) - 1) as f32;
            let distance = row.iter().zip(decoded.iter()).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt();
            prop_assert!(distance <= half_step * (row.len() as f32).sqrt() * 1.001);
        }
    }
}
