//! The names and shapes of an encoder's tensors.

use entrain_core::error::Result;

use super::Config;
use crate::tensors::{Matrix, Reader};

pub const WORD_EMBEDDINGS: &str = "embeddings.word_embeddings.weight";

/// Gives tensors by the names that a bare `BertModel` has for them.
pub trait Weights {
    fn matrix(&self, name: &str, rows: usize, width: usize) -> Result<Matrix<'_>>;

    fn values(&self, name: &str, rows: usize, width: usize) -> Result<Vec<f32>> {
        Ok(self.matrix(name, rows, width)?.values())
    }
}

pub struct CheckpointWeights<'a> {
    reader: Reader<'a>,
    /// A checkpoint with a task head keeps the encoder under a prefix.
    prefix: &'static str,
}

impl<'a> CheckpointWeights<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        let reader = Reader::new(bytes)?;
        let prefix = ["bert.", "roberta."].into_iter().find(|prefix| reader.has(&format!("{prefix}{WORD_EMBEDDINGS}")));
        Ok(CheckpointWeights { reader, prefix: prefix.unwrap_or("") })
    }

    fn stored_name(&self, name: &str) -> String {
        let name = format!("{}{name}", self.prefix);
        let tensorflow_name = name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta");
        if self.reader.has(&tensorflow_name) { tensorflow_name } else { name }
    }
}

impl Weights for CheckpointWeights<'_> {
    fn matrix(&self, name: &str, rows: usize, width: usize) -> Result<Matrix<'_>> {
        self.reader.matrix(&self.stored_name(name), rows, width)
    }

    fn values(&self, name: &str, rows: usize, width: usize) -> Result<Vec<f32>> {
        self.reader.values(&self.stored_name(name), rows, width)
    }
}

/// A pack's weights, and those of the blocks that follow its own.
pub struct WithLastLayers<'a> {
    pub pack: CheckpointWeights<'a>,
    pub last_layers: CheckpointWeights<'a>,
}

impl Weights for WithLastLayers<'_> {
    fn matrix(&self, name: &str, rows: usize, width: usize) -> Result<Matrix<'_>> {
        let holder = if self.last_layers.reader.has(name) { &self.last_layers } else { &self.pack };
        holder.matrix(name, rows, width)
    }
}

/// Every tensor of the first `layers` blocks and of the embeddings, bar the words', with its rows and width.
pub fn tensor_shapes(config: &Config, layers: usize) -> Vec<(String, usize, usize)> {
    let hidden = config.hidden_size;
    let inner = config.intermediate_size;
    let mut shapes = vec![
        ("embeddings.position_embeddings.weight".to_owned(), config.max_position_embeddings, hidden),
        ("embeddings.token_type_embeddings.weight".to_owned(), config.type_vocab_size, hidden),
        ("embeddings.LayerNorm.weight".to_owned(), 1, hidden),
        ("embeddings.LayerNorm.bias".to_owned(), 1, hidden),
    ];
    for layer in 0..layers {
        for (part, rows, width, outputs) in [
            ("attention.self.query", hidden, hidden, hidden),
            ("attention.self.key", hidden, hidden, hidden),
            ("attention.self.value", hidden, hidden, hidden),
            ("attention.output.dense", hidden, hidden, hidden),
            ("attention.output.LayerNorm", 1, hidden, hidden),
            ("intermediate.dense", inner, hidden, inner),
            ("output.dense", hidden, inner, hidden),
            ("output.LayerNorm", 1, hidden, hidden),
        ] {
            shapes.push((format!("encoder.layer.{layer}.{part}.weight"), rows, width));
            shapes.push((format!("encoder.layer.{layer}.{part}.bias"), 1, outputs));
        }
    }
    shapes
}
