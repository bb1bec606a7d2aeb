//! Turning a checkpoint into a pack.

mod coding;
mod feedback;
mod last_layers;
mod named;
mod prune;

use std::collections::HashSet;

use entrain_core::digest::FileRecord;
use entrain_core::error::{Cause, Result, Setting};
pub use last_layers::{make_last_layers, read_last_layers};
pub use named::{make_named, read_named};
use serde_json::Value;

use crate::bert::{Checkpoint, CheckpointWeights, Config, Tokenizer, WORD_EMBEDDINGS, Weights, tensor_shapes};
use crate::catalog::{Precision, Recipe};
use crate::pack::{CODED_FORMAT, FORMAT, Manifest};
use crate::quantise;
use crate::tensors::Writer;

/// Below this width, the packed row of one bit depth can be as long as that of another.
const MIN_WIDTH: usize = 8;
/// Rows of the layers have outliers. A scale for each block of this many values halves the error in scores.
const BLOCK: usize = 64;

/// The pieces that a pack keeps.
struct Vocabulary {
    /// Its `tokenizer.json`.
    tokenizer: Vec<u8>,
    /// Each piece's id in the checkpoint.
    old_ids: Vec<usize>,
    /// The old ids of the pieces that the pack's language hardly uses.
    unlikely: HashSet<usize>,
}

impl Vocabulary {
    fn embeddings(&self, config: &Config, weights: &CheckpointWeights) -> Result<Vec<f32>> {
        let width = config.hidden_size;
        let table = weights.matrix(WORD_EMBEDDINGS, config.vocab_size, width)?;
        let mut embeddings = vec![0.0; self.old_ids.len() * width];
        for (&id, row) in self.old_ids.iter().zip(embeddings.chunks_mut(width)) {
            if id >= table.rows {
                return Err(Cause::Tensor { name: WORD_EMBEDDINGS.to_owned() }.into());
            }
            table.read_row(id, row);
        }
        Ok(embeddings)
    }
}

/// The same checkpoint and recipe give the same bytes on every machine.
pub fn make(source: &Checkpoint, name: &str, recipe: &Recipe) -> Result<(Manifest, Checkpoint)> {
    let config = Config::read(&source.config)?;
    let layers = config.layer(recipe.layers)?;
    let vocabulary = if recipe.japanese_only {
        prune::to_japanese(&source.tokenizer)?
    } else {
        let old_ids = (0..config.vocab_size).collect();
        Vocabulary { tokenizer: source.tokenizer.clone(), old_ids, unlikely: HashSet::new() }
    };
    let weights = CheckpointWeights::new(&source.weights)?;
    let (format, writer) = match recipe.precision {
        Precision::EmbeddingBits(bits) => (FORMAT, write_in_bits(&config, &weights, layers, &vocabulary, bits)?),
        Precision::Coded(coding) => (CODED_FORMAT, coding::write(&config, &weights, layers, &vocabulary, &coding)?),
    };

    let mut settings: Value = serde_json::from_slice(&source.config)?;
    settings["num_hidden_layers"] = layers.into();
    settings["vocab_size"] = vocabulary.old_ids.len().into();
    let pack = Checkpoint {
        config: serde_json::to_vec(&settings)?,
        tokenizer: vocabulary.tokenizer,
        weights: writer.finish(None)?,
    };
    let manifest = Manifest {
        format,
        name: name.to_owned(),
        source: recipe.source.to_owned(),
        revision: recipe.revision.to_owned(),
        layers,
        files: pack.files().map(|(name, content)| FileRecord::of(name, content)).to_vec(),
    };
    Ok((manifest, pack))
}

fn write_in_bits(
    config: &Config,
    weights: &CheckpointWeights,
    layers: usize,
    vocabulary: &Vocabulary,
    embedding_bits: usize,
) -> Result<Writer> {
    let hidden = config.hidden_size;
    if !quantise::BITS.contains(&embedding_bits) || hidden < MIN_WIDTH {
        return Err(Setting::EmbeddingBits.into());
    }
    Tokenizer::read(&vocabulary.tokenizer, config.token_limit())?;
    let mut writer = Writer::default();
    writer.add_quantised(WORD_EMBEDDINGS, &vocabulary.embeddings(config, weights)?, hidden, hidden, embedding_bits);
    for (name, rows, width) in tensor_shapes(config, layers) {
        let values = weights.values(&name, rows, width)?;
        if is_tiny(&values, width) {
            writer.add(&name, &values, width);
        } else {
            let block = if width.is_multiple_of(BLOCK) { BLOCK } else { width };
            writer.add_quantised(&name, &values, width, block, 8);
        }
    }
    Ok(writer)
}

/// Biases, norms and token types stay exact, as an error in them reaches every token.
fn is_tiny(values: &[f32], width: usize) -> bool {
    values.len() <= 2 * width
}
