//! Self-attention over one text, in f32.

use super::isa::Isa;
use super::{Floats, LANES, ROUNDER, larger, reduce, zip};

/// Two queries share each load of a key or a value. More would not fit in sixteen registers.
const QUERIES: usize = 2;

/// `projected` has a row of query, key and value for each token, and `result` gets a row for each.
pub fn attend(projected: &[f32], width: usize, heads: usize, result: &mut [f32]) {
    let tokens = result.len() / width;
    let head_width = width / heads;
    let blocks = tokens.div_ceil(LANES);
    let sharpness = (head_width as f32).sqrt().recip();
    assert!(head_width.is_multiple_of(LANES) && projected.len() == 3 * result.len());
    // A head's keys as [block of tokens][dimension], and its values as [block of dimensions][token].
    let mut keys = vec![[0.0; LANES]; blocks * head_width];
    let mut values = vec![[0.0; LANES]; head_width / LANES * tokens];
    let mut weights = [(); QUERIES].map(|()| vec![[0.0; LANES]; blocks]);
    Isa::best().run(
        #[inline(always)]
        || {
            for head in (0..width).step_by(head_width) {
                let part = |token: usize, kind: usize| &projected[(3 * token + kind) * width + head..][..head_width];
                for token in 0..tokens {
                    for (slot, key) in keys[token / LANES * head_width..].iter_mut().zip(part(token, 1)) {
                        slot[token % LANES] = key * sharpness;
                    }
                    for (block, &value) in part(token, 2).as_chunks().0.iter().enumerate() {
                        values[block * tokens + token] = value;
                    }
                }
                for first in (0..tokens).step_by(QUERIES) {
                    let queries = [first, (first + 1).min(tokens - 1)];
                    for (block, keys) in keys.chunks(head_width).enumerate() {
                        [weights[0][block], weights[1][block]] = mix([part(queries[0], 0), part(queries[1], 0)], keys);
                    }
                    let shares = [exponentiate(&mut weights[0], tokens), exponentiate(&mut weights[1], tokens)];
                    for (block, values) in values.chunks(tokens).enumerate() {
                        let mixed = mix([weights[0].as_flattened(), weights[1].as_flattened()], values);
                        for query in 0..QUERIES {
                            let scaled = zip(mixed[query], [shares[query]; LANES], |sum, share| sum * share);
                            result[queries[query] * width + head + block * LANES..][..LANES].copy_from_slice(&scaled);
                        }
                    }
                }
            }
        },
    )
}

/// The sum of `rows` under each list of weights.
#[inline(always)]
fn mix([first, second]: [&[f32]; QUERIES], rows: &[Floats]) -> [Floats; QUERIES] {
    let mut sums = [[0.0; LANES]; QUERIES];
    for ((&row, first), second) in rows.iter().zip(first).zip(second) {
        sums =
            [zip(sums[0], row, |sum, value| sum + first * value), zip(sums[1], row, |sum, value| sum + second * value)];
    }
    sums
}

/// Turns the first `count` scores into softmax's numerators, and gives the reciprocal of their sum.
#[inline(always)]
fn exponentiate(scores: &mut [Floats], count: usize) -> f32 {
    scores.as_flattened_mut()[count..].fill(f32::MIN);
    let mut peaks = [f32::MIN; LANES];
    let mut sums = [0.0; LANES];
    for &block in scores.iter() {
        peaks = zip(peaks, block, larger);
    }
    let peak = reduce(peaks, larger);
    for score in scores.as_flattened_mut() {
        *score = exp(*score - peak);
    }
    for &block in scores.iter() {
        sums = zip(sums, block, |sum, value| sum + value);
    }
    reduce(sums, |a, b| a + b).recip()
}

/// For x of 0 or less: a whole power of two, times Taylor's series for the rest.
#[inline(always)]
fn exp(x: f32) -> f32 {
    // Far below anything that shows beside the peak's 1, and far above the slow subnormal numbers.
    let twos = larger(x, -40.0) * std::f32::consts::LOG2_E;
    let shifted = twos + ROUNDER;
    let rest = (twos - (shifted - ROUNDER)) * std::f32::consts::LN_2;
    let terms = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let series = terms.iter().fold(1.0 / 720.0, |sum: f32, term| sum * rest + term);
    f32::from_bits(series.to_bits().wrapping_add(shifted.to_bits() << 23))
}
