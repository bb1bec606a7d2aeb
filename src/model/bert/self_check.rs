//! Some drivers compute wrong numbers without any error, so a GPU must first agree with the CPU.

use std::cell::RefCell;

use super::config::{Activation, Config};
use super::{Network, Weights, match_pairs};
use crate::error::{Cause, Result};
use crate::model::backend::Backend;
use crate::model::tensors::Matrix;
use crate::random::Random;

const TOLERANCE: f32 = 5e-5;
/// Of unequal lengths, so that padding is checked too.
const TEXTS: [&[u32]; 2] = [&[0, 3, 5, 7, 1], &[0, 7, 2, 5, 4, 6, 1]];

/// One block with MiniLM's sizes, so that the kernels checked are the ones that the packs use.
const CONFIG: Config = Config {
    model_type: None,
    vocab_size: 8,
    hidden_size: 384,
    intermediate_size: 1536,
    num_attention_heads: 12,
    num_hidden_layers: 1,
    max_position_embeddings: 8,
    type_vocab_size: 1,
    hidden_act: Activation::Gelu,
    layer_norm_eps: None,
    pad_token_id: None,
};

struct RandomWeights(RefCell<Random>);

impl Weights for RandomWeights {
    fn matrix(&self, name: &str, rows: usize, width: usize) -> Result<Matrix<'_>> {
        let centre = if name.ends_with("LayerNorm.weight") { 1.0 } else { 0.0 };
        let mut random = self.0.borrow_mut();
        let values: Vec<f32> = (0..rows * width).map(|_| centre + (random.unit() - 0.5) / 5.0).collect();
        Ok(Matrix::from_values(&values, width))
    }
}

pub async fn self_check(backend: &Backend) -> Result<()> {
    let (expected, found) = (run(&Backend::cpu()).await?, run(backend).await?);
    match expected.iter().zip(&found).all(|(expected, found)| (expected - found).abs() <= TOLERANCE) {
        true => Ok(()),
        false => Err(Cause::device("the GPU's results differ from the CPU's")),
    }
}

async fn run(backend: &Backend) -> Result<Vec<f32>> {
    let network = Network::new(&CONFIG, &RandomWeights(RefCell::new(Random::new(1))), 1, backend)?;
    let rows = network.encode(&TEXTS).await?;
    let matchings = match_pairs(&[(&rows[0], &rows[1]), (&rows[0], &rows[0])], network.width, backend).await?;
    Ok(rows
        .into_iter()
        .chain(matchings.into_iter().flat_map(|matching| [matching.turn, matching.partner]))
        .flatten()
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_padded_layout_of_the_gpu_gives_the_numbers_of_the_unpadded_one() {
        pollster::block_on(self_check(&Backend { is_gpu: true, ..Backend::cpu() })).unwrap();
    }
}
