//! A checkpoint's encoder, loaded onto a device.

mod matching;
mod network;
mod plain;

use entrain_core::error::{Result, TokenizerFault};
use entrain_models::bert::{Checkpoint, CheckpointWeights, Config, Tokenizer, WithLastLayers};
use entrain_models::catalog::Pack;

pub use matching::{Side, match_pairs};
pub use network::{Network, Rows, Stack};

use crate::backend::Backend;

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
            return Err(TokenizerFault::TooManyTokens.into());
        }
        let network = CheckpointWeights::new(&checkpoint.weights).and_then(|weights| {
            Network::new(&config, &weights, Stack::fastest(&config, &weights, layer, backend)?, backend)
        });
        let network = network.map_err(|error| error.in_file(Checkpoint::WEIGHTS))?;
        Ok(Bert { label, layer, layers: config.num_hidden_layers, tokenizer, network })
    }

    /// A named pack with all its checkpoint's blocks, on the CPU. The files must have been checked against the catalog.
    pub fn load_whole(pack: &Pack, files: &Checkpoint, last_layers: &[u8]) -> Result<Self> {
        let config = Config::read(&files.config)?;
        let weights = WithLastLayers {
            pack: CheckpointWeights::new(&files.weights)?,
            last_layers: CheckpointWeights::new(last_layers)?,
        };
        let backend = Backend::cpu();
        let stack = Stack::fastest(&config, &weights, pack.all_layers, &backend)?;
        Ok(Bert {
            label: pack.whole_model_label()?,
            layer: pack.all_layers,
            layers: pack.all_layers,
            tokenizer: Tokenizer::read(&files.tokenizer, config.token_limit())?,
            network: Network::new(&config, &weights, stack, &backend)?,
        })
    }
}
