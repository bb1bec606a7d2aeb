//! Each instruction set against the others. `entrain-neural` checks the same kernels against burn.

use std::cell::Cell;

use entrain_core::random::Random;
use proptest::prelude::*;

use super::isa::{self, Isa};
use super::*;

thread_local!(pub static FORCED: Cell<Option<Isa>> = const { Cell::new(None) });

/// The result, which must be the same to the bit under every instruction set.
fn everywhere(kernel: impl Fn() -> Vec<f32>) -> Vec<f32> {
    let under = |isa| {
        FORCED.set(Some(isa));
        kernel()
    };
    let mut results: Vec<Vec<f32>> = Isa::all().map(under).collect();
    FORCED.set(None);
    results.dedup();
    assert_eq!(results.len(), 1);
    results.remove(0)
}

fn random(count: usize, reach: f32, seed: u64) -> Vec<f32> {
    let mut random = Random::new(seed);
    (0..count).map(|_| reach * (2.0 * random.unit() - 1.0).powi(3)).collect()
}

#[test]
fn gelu_is_the_same_everywhere() {
    let values = [random(1000, 12.0, 1), vec![0.0, 1e4, -1e4]].concat();
    everywhere(|| {
        let mut values = values.clone();
        gelu(&mut values);
        values
    });
}

#[test]
fn the_longest_rows_do_not_overflow_and_a_zero_row_has_no_direction() {
    for row in [vec![1.0; 4096], [vec![-3.0; 2], vec![0.0; 4094]].concat()] {
        let rows = Rounded::unit(&row, 4096).unwrap();
        let found = everywhere(|| best_products(&Panels::new(&rows, &[]), 1, &rows, &mut Vec::new()).concat());
        assert!(found.iter().all(|cosine| (cosine - 1.0).abs() < 3e-7), "{found:?}");
    }
    assert_eq!([0.0, f32::NAN, f32::INFINITY].map(|value| Rounded::unit(&[value; 16], 16)), [None, None, None]);
}

proptest! {
    #![proptest_config(entrain_testing::seeded(40))]

    #[test]
    fn products_are_the_same_everywhere(rows in 1..80usize, outputs in 1..70usize, blocks in 1..9usize, seed: u64) {
        let width = blocks * LANES;
        let a = random(rows * width, 1.0, seed);
        let b = random(outputs * width, 1.0, !seed);
        let bias = random(outputs, 1.0, 7);
        everywhere(|| {
            let panels = Panels::new(&Rounded::new(&b, width), &bias);
            let mut result = Vec::new();
            panels.multiply(&Rounded::new(&a, width), &mut result);
            result.chunks(panels.outputs()).flat_map(|row| &row[..outputs]).copied().collect()
        });
        everywhere(|| best_products(&Panels::new(&Rounded::new(&b, width), &bias), outputs, &Rounded::new(&a, width), &mut Vec::new()).concat());
    }

    #[test]
    fn the_plain_tile_of_other_processors_is_this_ones(row: [i32; 8], panel: [[[i32; 4]; 2]; 8]) {
        // SAFETY: the row and the panel have eight steps, and both kinds of vector are four integers.
        unsafe {
            let own: [[isa::Base; 2]; 8] = std::mem::transmute_copy(&panel);
            let own: [[[i32; 4]; 2]; 1] = std::mem::transmute_copy(&product::tile([row.as_ptr()], own.as_ptr(), 8));
            prop_assert_eq!(product::tile([row.as_ptr()], panel.as_ptr(), 8), own);
        }
    }

    #[test]
    fn layer_normalisation_is_the_same_everywhere(rows in 1..5usize, seed: u64) {
        let [values, residual] = [seed, !seed].map(|seed| random(rows * 48, 5.0, seed));
        let [scale, shift] = [1, 2].map(|seed| random(48, 2.0, seed));
        everywhere(|| {
            let mut values = values.clone();
            normalise(&mut values, &residual, &scale, &shift, 1e-12);
            values
        });
    }

    #[test]
    fn attention_is_the_same_everywhere(tokens in 1..50usize, heads in 1..4usize, blocks in 1..3usize, reach in 1.0..12.0f32, seed: u64) {
        let width = heads * blocks * LANES;
        let projected = random(3 * tokens * width, reach, seed);
        everywhere(|| {
            let mut result = vec![0.0; tokens * width];
            attend(&projected, width, heads, &mut result);
            result
        });
    }
}
