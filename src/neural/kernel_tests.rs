//! Each of the CPU's kernels against burn.

use burn::tensor::{Device, Tensor, TensorData, activation, module};
use entrain_core::random::Random;
use entrain_kernels::{LANES, Panels, Rounded, attend, best_products, gelu, normalise};
use proptest::prelude::*;

fn random(count: usize, reach: f32, seed: u64) -> Vec<f32> {
    let mut random = Random::new(seed);
    (0..count).map(|_| reach * (2.0 * random.unit() - 1.0).powi(3)).collect()
}

fn tensor<const D: usize>(values: &[f32], shape: [usize; D]) -> Tensor<D> {
    Tensor::from_data(TensorData::new(values.to_vec(), shape), &Device::flex())
}

#[track_caller]
fn assert_near<const D: usize>(found: &[f32], expected: Tensor<D>, tolerance: f32) {
    let expected: Vec<f32> = expected.into_data().try_into_vec().unwrap();
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert!((found - expected).abs() <= tolerance, "{found} {expected}");
    }
}

#[test]
fn gelu_is_burns() {
    let values = [random(1000, 12.0, 1), vec![0.0, 1e4, -1e4]].concat();
    let found = {
        let mut values = values.clone();
        gelu(&mut values);
        values
    };
    assert_near(&found, activation::gelu(tensor(&values, [1003])), 3e-6);
}

proptest! {
    #![proptest_config(entrain_testing::seeded(40))]

    #[test]
    fn products_are_burns(rows in 1..80usize, outputs in 1..70usize, blocks in 1..9usize, seed: u64) {
        let width = blocks * LANES;
        let a = random(rows * width, 1.0, seed);
        let b = random(outputs * width, 1.0, !seed);
        let bias = random(outputs, 1.0, 7);
        let found = {
            let panels = Panels::new(&Rounded::new(&b, width), &bias);
            let mut result = Vec::new();
            panels.multiply(&Rounded::new(&a, width), &mut result);
            result.chunks(panels.outputs()).flat_map(|row| &row[..outputs]).copied().collect::<Vec<f32>>()
        };
        let expected = tensor(&a, [rows, width]).matmul(tensor(&b, [outputs, width]).swap_dims(0, 1)) + tensor(&bias, [1, outputs]);
        assert_near(&found, expected.clone(), 1e-3);
        let best = best_products(&Panels::new(&Rounded::new(&b, width), &bias), outputs, &Rounded::new(&a, width), &mut Vec::new()).concat();
        assert_near(&best[..outputs], expected.clone().max_dim(0), 1e-3);
        assert_near(&best[outputs..], expected.max_dim(1), 1e-3);
    }

    #[test]
    fn layer_normalisation_is_burns(rows in 1..5usize, seed: u64) {
        let [values, residual] = [seed, !seed].map(|seed| random(rows * 48, 5.0, seed));
        let [scale, shift] = [1, 2].map(|seed| random(48, 2.0, seed));
        let found = {
            let mut values = values.clone();
            normalise(&mut values, &residual, &scale, &shift, 1e-12);
            values
        };
        let sum = tensor(&values, [rows, 48]) + tensor(&residual, [rows, 48]);
        assert_near(&found, module::layer_norm(sum, tensor(&scale, [48]), Some(tensor(&shift, [48])), 1e-12), 1e-5);
    }

    #[test]
    fn attention_is_burns(tokens in 1..50usize, heads in 1..4usize, blocks in 1..3usize, reach in 1.0..12.0f32, seed: u64) {
        let head_width = blocks * LANES;
        let width = heads * blocks * LANES;
        let projected = random(3 * tokens * width, reach, seed);
        let found = {
            let mut result = vec![0.0; tokens * width];
            attend(&projected, width, heads, &mut result);
            result
        };
        let [query, key, value] = [0, 1, 2].map(|kind| {
            tensor(&projected, [tokens, 3 * width]).narrow(1, kind * width, width).reshape([tokens, heads, head_width]).swap_dims(0, 1)
        });
        let weights = activation::softmax(query.matmul(key.swap_dims(1, 2)).div_scalar((head_width as f64).sqrt()), 2);
        assert_near(&found, weights.matmul(value).swap_dims(0, 1), 3e-5 * reach);
    }
}
