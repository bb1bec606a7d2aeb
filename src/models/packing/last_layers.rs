//! The blocks of a pack's checkpoint that the pack leaves out. Only the balanced method of reranking needs them.

use std::fs;
use std::path::Path;

use entrain_core::error::{Damage, Result};

use super::coding::add_plainly;
use crate::bert::{Checkpoint, CheckpointWeights, Config, Weights, tensor_shapes};
use crate::catalog::Pack;
use crate::tensors::Writer;

/// The file, made from the checkpoint that the pack's recipe names.
pub fn make_last_layers(pack: &Pack, source: &Checkpoint) -> Result<Vec<u8>> {
    let config = Config::read(&source.config)?;
    let weights = CheckpointWeights::new(&source.weights)?;
    let in_pack = tensor_shapes(&config, config.layer(pack.recipe.layers)?).len();
    let mut writer = Writer::default();
    for (name, rows, width) in tensor_shapes(&config, pack.all_layers).into_iter().skip(in_pack) {
        add_plainly(&mut writer, &name, &weights.values(&name, rows, width)?, width);
    }
    let content = writer.finish(None)?;
    if pack.last_layers_record()?.check(&content).is_err() {
        return Err(Damage::OtherCheckpoint { pack: pack.name.to_owned() }.into());
    }
    Ok(content)
}

/// The file, if the pack's folder holds it whole.
pub fn read_last_layers(pack: &Pack, folder: &Path) -> Result<Vec<u8>> {
    let record = pack.last_layers_record()?;
    let content = fs::read(folder.join(&record.name))?;
    record.check(&content)?;
    Ok(content)
}
