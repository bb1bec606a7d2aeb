//! Turning a checkpoint into a pack.

use serde_json::Value;

mod last_layers;
mod named;
mod prune;

pub use last_layers::{make_last_layers, read_last_layers};
pub use named::{make_named, read_named};

use crate::bert::{Checkpoint, CheckpointWeights, Config, Tokenizer, WORD_EMBEDDINGS, Weights, tensor_shapes};
use crate::catalog::Recipe;
use crate::pack::{FORMAT, Manifest};
use crate::quantise;
use crate::tensors::Writer;
use entrain_core::digest::FileRecord;
use entrain_core::error::{Cause, Result, Setting};

/// Below this width, the packed row of one bit depth can be as long as that of another.
const MIN_WIDTH: usize = 8;
/// Rows of the layers have outliers. A scale for each block of this many values halves the error in scores.
const BLOCK: usize = 64;

/// The same checkpoint and recipe give the same bytes on every machine.
pub fn make(source: &Checkpoint, name: &str, recipe: &Recipe) -> Result<(Manifest, Checkpoint)> {
    let config = Config::read(&source.config)?;
    let (layers, width) = (config.layer(recipe.layers)?, config.hidden_size);
    if !quantise::BITS.contains(&recipe.embedding_bits) || width < MIN_WIDTH {
        return Err(Setting::EmbeddingBits.into());
    }
    let (tokenizer, kept_ids) = match recipe.japanese_only {
        true => prune::to_japanese(&source.tokenizer)?,
        false => (source.tokenizer.clone(), (0..config.vocab_size).collect()),
    };
    Tokenizer::read(&tokenizer, config.token_limit())?;

    let (weights, mut writer) = (CheckpointWeights::new(&source.weights)?, Writer::default());
    let table = weights.matrix(WORD_EMBEDDINGS, config.vocab_size, width)?;
    let mut embeddings = vec![0.0; kept_ids.len() * width];
    for (&id, row) in kept_ids.iter().zip(embeddings.chunks_mut(width)) {
        if id >= table.rows {
            return Err(Cause::Tensor { name: WORD_EMBEDDINGS.to_owned() }.into());
        }
        table.read_row(id, row);
    }
    writer.add_quantised(WORD_EMBEDDINGS, &embeddings, width, width, recipe.embedding_bits);
    for (name, rows, width) in tensor_shapes(&config, layers) {
        add_tensor(&mut writer, &name, &weights.values(&name, rows, width)?, width);
    }

    let mut settings: Value = serde_json::from_slice(&source.config)?;
    settings["num_hidden_layers"] = layers.into();
    settings["vocab_size"] = kept_ids.len().into();
    let pack = Checkpoint { config: serde_json::to_vec(&settings)?, tokenizer, weights: writer.finish(None)? };
    let files = pack.files().map(|(name, content)| FileRecord::of(name, content)).to_vec();
    let (source, revision) = (recipe.source.to_owned(), recipe.revision.to_owned());
    Ok((Manifest { format: FORMAT, name: name.to_owned(), source, revision, layers, files }, pack))
}

fn add_tensor(writer: &mut Writer, name: &str, values: &[f32], width: usize) {
    // Biases, norms and token types are tiny, and an error in them reaches every token.
    if values.len() <= 2 * width {
        writer.add(name, values, width);
    } else {
        let block = if width.is_multiple_of(BLOCK) { BLOCK } else { width };
        writer.add_quantised(name, values, width, block, 8);
    }
}
