//! BERT and XLM-R encoders from Hugging Face checkpoints.

mod batch;
mod config;
#[cfg(feature = "gpu")]
mod fused;
mod integer;
mod layer;
mod matching;
mod network;
mod plain;
#[cfg(any(feature = "gpu", test))]
mod self_check;
mod tokenizer;
mod weights;

pub use config::Config;
#[cfg(feature = "gpu")]
pub use fused::Kernels;
pub use integer::Integer;
pub use matching::match_pairs;
pub use network::{Network, Rows, Stack};
#[cfg(feature = "gpu")]
pub use self_check::self_check;
pub use tokenizer::{Tokenizer, Tokens};
pub use weights::{CheckpointWeights, WORD_EMBEDDINGS, Weights, tensor_shapes};

use super::backend::Backend;
use super::digest;
use crate::error::{Cause, Result};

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

pub struct Bert {
    /// For signatures.
    pub label: String,
    pub layer: usize,
    /// How many the checkpoint has.
    pub layers: usize,
    pub tokenizer: Tokenizer,
    pub network: Network,
}

impl Bert {
    /// Loads the blocks up to `layer`, or all of them.
    pub async fn load(checkpoint: &Checkpoint, label: String, layer: Option<usize>, backend: &Backend) -> Result<Self> {
        let config = Config::read(&checkpoint.config)?;
        let layer = config.layer(layer)?;
        let tokenizer = Tokenizer::read(&checkpoint.tokenizer, config.token_limit())?;
        if tokenizer.highest_id() as usize >= config.vocab_size {
            return Err(Cause::Tokenizer { detail: "it has more tokens than the model has embeddings".into() }.into());
        }
        let network = CheckpointWeights::new(&checkpoint.weights).and_then(|weights| {
            Network::new(&config, &weights, Stack::fastest(&config, &weights, layer, backend)?, backend)
        });
        let network = network.map_err(|error| error.in_file(Checkpoint::WEIGHTS))?;
        #[cfg(feature = "gpu")]
        if network.is_bucketed() {
            self_check(backend, true).await?;
        }
        Ok(Bert { label, layer, layers: config.num_hidden_layers, tokenizer, network })
    }
}
