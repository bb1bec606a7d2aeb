//! Some drivers compute wrong numbers without any error, so a GPU must first agree with the CPU in every kernel.

use entrain_core::error::{DeviceFault, Result};

use crate::backend::Backend;
use crate::bert::{Network, Side, Stack, match_pairs};
use crate::random::{self, RandomWeights};
use crate::words::Comparison;

const TOLERANCE: f64 = 5e-5;
const TEXTS: usize = 5;
/// Small, since the same kernels run every size.
const WIDTH: usize = 64;

pub async fn self_check(gpu: &Backend) -> Result<()> {
    let expected = results(&Backend::cpu()).await?;
    let found = results(gpu).await?;
    let is_near = |(expected, found): (&f64, &f64)| (expected - found).abs() <= TOLERANCE;
    if expected.len() == found.len() && expected.iter().zip(&found).all(is_near) {
        Ok(())
    } else {
        Err(DeviceFault::GpuDiffers.into())
    }
}

async fn results(backend: &Backend) -> Result<Vec<f64>> {
    let texts = random::texts(TEXTS);
    Ok([bert_results(backend, &texts).await?, word_results(backend, &texts).await?].concat())
}

async fn bert_results(backend: &Backend, texts: &[Vec<u32>]) -> Result<Vec<f64>> {
    let config = random::config(WIDTH);
    let network = Network::new(&config, &RandomWeights, Stack::fastest(&config, &RandomWeights, 1, backend)?, backend)?;
    let encoded = network.encode(&[&texts[0], &texts[1]]).await?;
    let shares = [1.0 / random::LONGEST_TEXT as f64; random::LONGEST_TEXT];
    let first = Side { rows: &encoded[0], shares: &shares };
    let second = Side { rows: &encoded[1], shares: &shares };

    let mut results: Vec<f64> = second.rows.values().await?.into_iter().map(f64::from).collect();
    for means in match_pairs(&[(first, second), (first, first)], &network).await? {
        results.extend([means.precision, means.recall]);
    }
    Ok(results)
}

async fn word_results(backend: &Backend, texts: &[Vec<u32>]) -> Result<Vec<f64>> {
    let bags = random::bags(texts, WIDTH)?;
    let mut results = Vec::new();
    let by_distance = Comparison { own: &bags[0], partners: bags[1..].iter().collect() };
    for (distance, nearest) in backend.least_distances(&[by_distance]).await?.into_iter().flatten() {
        results.extend([distance, nearest as f64]);
    }
    let vectors: Vec<Vec<f64>> = bags[0].words().map(|(_, row)| row.iter().copied().map(f64::from).collect()).collect();
    let by_cosine = Comparison { own: vectors[0].as_slice(), partners: vectors.iter().map(Vec::as_slice).collect() };
    results.extend(backend.mean_cosines(&[by_cosine]).await?.into_iter().flatten());
    Ok(results)
}
