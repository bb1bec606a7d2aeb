//! BERTScore's matching on the GPU. Only each pair's precision and recall come back.

use std::collections::HashMap;
use std::rc::Rc;

use burn::tensor::{Device, Tensor};
use entrain_analysis::measure::bertscore::Means;
use entrain_core::error::{DeviceFault, Result};

use super::encoder::{DeviceRows, VECTOR};
use super::kernel::{Kernel, THREADS};
use crate::backend::{download, upload_flat};

/// A text, and each of its tokens' share of the mean.
pub type Weighted<'a> = (&'a DeviceRows, &'a [f64]);

/// The tokens of one batch that are matched with texts of one other batch. One kernel takes them all.
struct Group<'a> {
    own: &'a DeviceRows,
    other: &'a DeviceRows,
    /// Each as `best_cosines.wgsl` has it.
    tokens: Vec<[u32; 4]>,
}

pub async fn match_pairs(pairs: &[(Weighted<'_>, Weighted<'_>)], device: &Device) -> Result<Vec<Means>> {
    if pairs.is_empty() {
        return Ok(Vec::new());
    }
    let mut groups = HashMap::new();
    let mut shares = Vec::new();
    let mut edges = vec![0];
    for &(turn, partner) in pairs {
        for ((own, own_shares), (other, _)) in [(turn, partner), (partner, turn)] {
            let batches = (Rc::as_ptr(&own.batch), Rc::as_ptr(&other.batch));
            let group = groups.entry(batches).or_insert(Group { own, other, tokens: Vec::new() });
            for (row, &share) in own.rows.clone().zip(own_shares) {
                group.tokens.push([row, other.rows.start, other.rows.end, shares.len()].map(|number| number as u32));
                shares.push(share as f32);
            }
            edges.push(shares.len() as u32);
        }
    }

    let best = Tensor::empty([shares.len()], device);
    for Group { own, other, tokens } in groups.into_values() {
        let numbers = [&[tokens.len() as u32, (own.width / VECTOR) as u32], tokens.as_flattened()].concat();
        Kernel::BestCosines.run(tokens.len(), &numbers, &[&own.batch, &other.batch], &best)?;
    }
    let sums = download(weighted_sums(&best, shares, &edges, device)?).await?;
    // A lost GPU reads back zeros.
    if sums.iter().all(|&sum| sum == 0.0) || !sums.iter().all(|sum| sum.abs() < 1.01) {
        return Err(DeviceFault::BadCosines.into());
    }
    Ok(sums.chunks(2).map(|sums| Means { precision: sums[0].into(), recall: sums[1].into() }).collect())
}

/// `edges` has where each run of values starts, and then where the last one ends.
pub fn weighted_sums(values: &Tensor<1>, weights: Vec<f32>, edges: &[u32], device: &Device) -> Result<Tensor<1>> {
    let runs = edges.len() - 1;
    let sums = Tensor::empty([runs], device);
    let numbers = [&[runs as u32], edges].concat();
    Kernel::WeightedSums.run(runs.div_ceil(THREADS), &numbers, &[values, &upload_flat(weights, device)], &sums)?;
    Ok(sums)
}
