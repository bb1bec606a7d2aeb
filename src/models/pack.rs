//! Packs: checkpoints cut down and quantised, with a manifest of sizes and hashes.

use entrain_core::digest::FileRecord;
use entrain_core::error::{Cause, Damage, Error, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bert::Checkpoint;

pub const FORMAT: u32 = 1;
/// Adds entropy-coded matrices.
pub const CODED_FORMAT: u32 = 2;
pub const MANIFEST: &str = "manifest.json";

#[derive(Debug, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    pub name: String,
    /// The checkpoint that it was made from.
    pub source: String,
    pub revision: String,
    pub layers: usize,
    pub files: Vec<FileRecord>,
}

impl Manifest {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        read_versioned(bytes, CODED_FORMAT).map_err(|error| error.in_file(MANIFEST))
    }

    pub fn record(&self, name: &str) -> Result<&FileRecord> {
        let record = self.files.iter().find(|record| record.name == name);
        record.ok_or_else(|| Error::from(Damage::Unlisted { name: name.to_string() }).in_file(MANIFEST))
    }

    pub fn check(&self, checkpoint: &Checkpoint) -> Result<()> {
        checkpoint.files().into_iter().try_for_each(|(name, content)| self.record(name)?.check(content))
    }
}

/// Reads JSON that has a `format` number, which is checked first: a newer format may have other fields.
pub fn read_versioned<T: DeserializeOwned>(json: &[u8], newest: u32) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let Versioned { format } = serde_json::from_slice(json).map_err(Cause::damaged)?;
    if format > newest {
        return Err(Cause::NewerFormat { version: format }.into());
    }
    serde_json::from_slice(json).map_err(Cause::damaged)
}
