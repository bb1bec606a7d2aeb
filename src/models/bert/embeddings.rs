//! Token ids to the rows that the blocks start from.

use entrain_core::error::Result;
use entrain_core::linear;

use super::{Config, WORD_EMBEDDINGS, Weights};
use crate::tensors::Matrix;

pub struct Embeddings {
    /// As the file stores it: the table is most of the model, and a batch needs a few rows of it.
    words: Matrix<'static>,
    /// With the first token type added.
    positions: Vec<f32>,
}

impl Embeddings {
    pub fn new(config: &Config, weights: &impl Weights) -> Result<Self> {
        let width = config.hidden_size;
        let types = weights.values("embeddings.token_type_embeddings.weight", config.type_vocab_size, width)?;
        let mut positions =
            weights.values("embeddings.position_embeddings.weight", config.max_position_embeddings, width)?;
        positions.drain(..config.first_position() * width);
        for row in positions.chunks_mut(width) {
            linear::add_scaled(row, 1.0, &types[..width]);
        }
        let words = weights.matrix(WORD_EMBEDDINGS, config.vocab_size, width)?.into_owned();
        Ok(Embeddings { words, positions })
    }

    pub fn vocabulary(&self) -> usize {
        self.words.rows
    }

    pub fn token_limit(&self) -> usize {
        self.positions.len() / self.words.width
    }

    /// A row for each token, text after text.
    pub fn embed(&self, texts: &[&[u32]]) -> Vec<f32> {
        let width = self.words.width;
        let mut embedded = vec![0.0; texts.iter().map(|ids| ids.len() * width).sum()];
        let tokens = texts.iter().flat_map(|ids| ids.iter().zip(self.positions.chunks(width)));
        for (row, (&id, position)) in embedded.chunks_mut(width).zip(tokens) {
            self.words.read_row(id as usize, row);
            linear::add_scaled(row, 1.0, position);
        }
        embedded
    }
}
