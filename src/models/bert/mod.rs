//! BERT and XLM-R encoders from Hugging Face checkpoints.

pub mod batch;
mod config;
mod embeddings;
mod integer;
pub mod layer;
mod tokenizer;
mod weights;

pub use config::{Activation, Config};
use entrain_core::digest;

pub use embeddings::Embeddings;
pub use integer::Integer;
pub use tokenizer::{Tokenizer, Tokens};
pub use weights::{CheckpointWeights, WORD_EMBEDDINGS, Weights, WithLastLayers, tensor_shapes};

/// The files of a checkpoint or a pack.
pub struct Checkpoint {
    pub config: Vec<u8>,
    pub tokenizer: Vec<u8>,
    pub weights: Vec<u8>,
}

impl Checkpoint {
    pub const CONFIG: &str = "config.json";
    pub const TOKENIZER: &str = "tokenizer.json";
    pub const WEIGHTS: &str = "model.safetensors";

    pub fn files(&self) -> [(&'static str, &[u8]); 3] {
        [(Self::CONFIG, &self.config), (Self::TOKENIZER, &self.tokenizer), (Self::WEIGHTS, &self.weights)]
    }

    pub fn sha256(&self) -> String {
        digest::sha256(self.files().map(|(_, content)| digest::sha256(content)).concat().as_bytes())
    }
}
