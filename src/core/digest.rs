//! SHA-256, for checking files and naming them in signatures.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::{Damage, Error, Result};

pub fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// A name with enough of a hash to tell versions apart: `en@1#1f2e3d4c5b6a`.
pub fn labelled(name: &str, sha256: &str) -> String {
    format!("{name}#{}", &sha256[..12])
}

/// What a file must be.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FileRecord {
    pub name: String,
    pub bytes: usize,
    pub sha256: String,
}

impl FileRecord {
    pub fn of(name: &str, content: &[u8]) -> Self {
        FileRecord { name: name.to_owned(), bytes: content.len(), sha256: sha256(content) }
    }

    pub fn check(&self, content: &[u8]) -> Result<()> {
        let damage = match content.len() {
            _ if content.starts_with(b"version https://git-lfs") => Damage::LfsPointer,
            found if found != self.bytes => Damage::WrongSize { found, expected: self.bytes },
            _ if sha256(content) != self.sha256 => Damage::WrongHash,
            _ => return Ok(()),
        };
        Err(Error::from(damage).in_file(&self.name))
    }
}
