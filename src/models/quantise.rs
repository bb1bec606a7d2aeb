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
    let level =
        |value: f32, scale: f32| if scale == 0.0 { 0.0 } else { (value / scale).round().clamp(-offset, offset - 1.0) };
    let error =
        |scale: f32| row.iter().map(|&value| value - level(value, scale) * scale).map(|miss| miss * miss).sum::<f32>();
    // With few bits, clipping the largest values makes the rest finer.
    let largest = row.iter().fold(0.0f32, |largest, value| largest.max(value.abs()));
    let scales = (0..2 * (8 - bits) + 1).map(|step| largest / (offset - 1.0) * (1.0 - 0.06 * step as f32));
    let (_, scale) = scales.map(|scale| (error(scale), scale)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();

    let (mut pending, mut filled) = (0u32, 0);
    for &value in row {
        pending |= ((level(value, scale) + offset) as u32) << filled;
        filled += bits;
        if filled >= 8 {
            codes.push(pending as u8);
            (pending, filled) = (pending >> 8, filled - 8);
        }
    }
    codes.extend((filled > 0).then_some(pending as u8));
    scale
}

pub fn decode(codes: &[u8], bits: usize, scale: f32, row: &mut [f32]) {
    let (mut bytes, mut pending, mut filled) = (codes.iter(), 0i32, 0);
    for value in row {
        if filled < bits {
            pending |= i32::from(*bytes.next().unwrap_or(&0)) << filled;
            filled += 8;
        }
        *value = ((pending & ((1 << bits) - 1)) - (1 << (bits - 1))) as f32 * scale;
        (pending, filled) = (pending >> bits, filled - bits);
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
            let (mut codes, mut decoded) = (Vec::new(), vec![0.0; row.len()]);
            let scale = encode(&row, bits, &mut codes);
            prop_assert_eq!(codes.len(), row_bytes(row.len(), bits));
            decode(&codes, bits, scale, &mut decoded);
            let half_step = 1.5 / ((1 << (bits - 1)) - 1) as f32;
            let distance = row.iter().zip(decoded.iter()).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt();
            prop_assert!(distance <= half_step * (row.len() as f32).sqrt() * 1.001);
        }
    }
}
