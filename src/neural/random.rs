//! Random models and texts, for checking and timing a backend before any model is fetched.

use entrain_analysis::measure::wmd::Bag;
use entrain_core::error::Result;
use entrain_core::random::Random;
use entrain_models::bert::{Activation, Config, Weights};
use entrain_models::tensors::Matrix;

pub const VOCABULARY: usize = 200;
/// The tokens or words of a text, at most.
pub const LONGEST_TEXT: usize = 24;

/// A BERT of one block, whose heads have 32 values each.
pub const fn config(width: usize) -> Config {
    Config {
        model_type: None,
        vocab_size: VOCABULARY,
        hidden_size: width,
        intermediate_size: 4 * width,
        num_attention_heads: width / 32,
        num_hidden_layers: 1,
        max_position_embeddings: LONGEST_TEXT,
        type_vocab_size: 1,
        hidden_act: Activation::Gelu,
        layer_norm_eps: None,
        pad_token_id: None,
    }
}

pub struct RandomWeights;

impl Weights for RandomWeights {
    fn matrix(&self, name: &str, rows: usize, width: usize) -> Result<Matrix<'_>> {
        let centre = if name.ends_with("LayerNorm.weight") { 1.0 } else { 0.0 };
        let seed = name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
        let mut random = Random::new(seed);
        let values: Vec<f32> = (0..rows * width).map(|_| centre + (random.unit() - 0.5) / 5.0).collect();
        Ok(Matrix::from_values(&values, width))
    }
}

/// Token ids, in texts of unequal lengths.
pub fn texts(count: usize) -> Vec<Vec<u32>> {
    let mut random = Random::new(1);
    let mut texts = Vec::new();
    for _ in 0..count {
        let length = 3 + random.below(LONGEST_TEXT - 2);
        texts.push((0..length).map(|_| random.below(VOCABULARY) as u32).collect());
    }
    texts
}

/// Each text's words, with vectors of this width.
pub fn bags(texts: &[Vec<u32>], width: usize) -> Result<Vec<Bag>> {
    let vectors = RandomWeights.values("words", VOCABULARY, width)?;
    let mut bags = Vec::new();
    for text in texts {
        let mut words = text.clone();
        words.sort_unstable();
        let entries = words.chunk_by(|a, b| a == b).map(|uses| {
            let vector = &vectors[uses[0] as usize * width..][..width];
            (u64::from(uses[0]), vector, uses.len() as u32)
        });
        bags.extend(Bag::new(entries));
    }
    Ok(bags)
}
