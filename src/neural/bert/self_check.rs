//! Some drivers compute wrong numbers without any error, so a GPU must first agree with the CPU.

use entrain_core::error::{DeviceFault, Result};
use entrain_core::random::Random;
use entrain_models::bert::Weights;
use entrain_models::bert::{Activation, Config};
use entrain_models::tensors::Matrix;

use super::plain::Plain;
use super::{Network, Stack, match_pairs};
use crate::backend::Backend;

const TOLERANCE: f32 = 5e-5;
/// Of unequal lengths, so that padding is checked too.
const TEXTS: [&[u32]; 2] = [&[0, 3, 5, 7, 1], &[0, 7, 2, 5, 4, 6, 1]];

/// One small block: the same three pipelines run every size.
const CONFIG: Config = Config {
    model_type: None,
    vocab_size: 8,
    hidden_size: 96,
    intermediate_size: 192,
    num_attention_heads: 3,
    num_hidden_layers: 1,
    max_position_embeddings: 8,
    type_vocab_size: 1,
    hidden_act: Activation::Gelu,
    layer_norm_eps: None,
    pad_token_id: None,
};

struct RandomWeights;

impl Weights for RandomWeights {
    fn matrix(&self, name: &str, rows: usize, width: usize) -> Result<Matrix<'_>> {
        let centre = if name.ends_with("LayerNorm.weight") { 1.0 } else { 0.0 };
        let mut random =
            Random::new(name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(byte.into())));
        let values: Vec<f32> = (0..rows * width).map(|_| centre + (random.unit() - 0.5) / 5.0).collect();
        Ok(Matrix::from_values(&values, width))
    }
}

/// Checks our own kernels, or with `is_plain` burn's, which take seconds to compile and which few models need.
pub async fn self_check(backend: &Backend, is_plain: bool) -> Result<()> {
    let cpu = Backend::cpu();
    let expected = run(Stack::Plain(Plain::new(&CONFIG, &RandomWeights, 1, &cpu)?.into()), &cpu).await?;
    let stack = if is_plain {
        Stack::Plain(Plain::new(&CONFIG, &RandomWeights, 1, backend)?.into())
    } else {
        Stack::fastest(&CONFIG, &RandomWeights, 1, backend)?
    };
    let found = run(stack, backend).await?;
    let agrees = expected.iter().zip(found).all(|(expected, found)| (expected - found).abs() <= TOLERANCE);
    if agrees { Ok(()) } else { Err(DeviceFault::GpuDiffers.into()) }
}

async fn run(stack: Stack, backend: &Backend) -> Result<Vec<f32>> {
    let network = Network::new(&CONFIG, &RandomWeights, stack, backend)?;
    let rows = network.encode(&TEXTS).await?;
    let matchings = match_pairs(&[(&rows[0], &rows[1]), (&rows[0], &rows[0])], &network).await?;
    let bests = matchings.into_iter().flat_map(|matching| [matching.turn, matching.partner]);
    Ok(rows.iter().map(|rows| rows.values().into_owned()).chain(bests).flatten().collect())
}

#[cfg(test)]
mod tests {
    use pollster::block_on;

    use super::*;
    use entrain_models::bert::Integer;

    #[test]
    fn the_padded_layout_of_the_gpu_gives_the_numbers_of_the_unpadded_one() {
        block_on(self_check(&Backend { is_gpu: true, ..Backend::cpu() }, true)).unwrap();
    }

    #[test]
    fn the_integer_encoder_gives_burns_numbers() {
        let cpu = Backend::cpu();
        let expected =
            block_on(run(Stack::Plain(Plain::new(&CONFIG, &RandomWeights, 3, &cpu).unwrap().into()), &cpu)).unwrap();
        let found = block_on(run(Stack::Integer(Integer::new(&CONFIG, &RandomWeights, 3).unwrap()), &cpu)).unwrap();
        let gap = expected.iter().zip(&found).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        assert!(found.len() == expected.len() && gap < 2e-4, "{gap}");
    }
}
