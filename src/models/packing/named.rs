//! The packs of the catalog, checked against the hashes that it pins.

use std::fs;
use std::path::Path;

use entrain_core::error::{Damage, Result};

use crate::bert::Checkpoint;
use crate::catalog::Pack;
use crate::pack::{MANIFEST, Manifest};

/// The pack's manifest and files, made from the checkpoint that its recipe names.
pub fn make_named(pack: &Pack, checkpoint: &Checkpoint) -> Result<(Vec<u8>, Checkpoint)> {
    let (manifest, files) = super::make(checkpoint, pack.name, &pack.recipe)?;
    let manifest = serde_json::to_vec_pretty(&manifest)?;
    if pack.manifest_record().check(&manifest).is_err() {
        return Err(Damage::OtherCheckpoint { pack: pack.name.to_owned() }.into());
    }
    Ok((manifest, files))
}

/// The pack's manifest and files, if the folder holds them whole.
pub fn read_named(pack: &Pack, folder: &Path) -> Result<(Vec<u8>, Checkpoint)> {
    let manifest = fs::read(folder.join(MANIFEST))?;
    pack.manifest_record().check(&manifest)?;
    let files = Checkpoint {
        config: fs::read(folder.join(Checkpoint::CONFIG))?,
        tokenizer: fs::read(folder.join(Checkpoint::TOKENIZER))?,
        weights: fs::read(folder.join(Checkpoint::WEIGHTS))?,
    };
    Manifest::read(&manifest)?.check(&files)?;
    Ok((manifest, files))
}
