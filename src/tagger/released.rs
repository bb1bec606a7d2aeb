//! Each language's tagger. A native program has them built in, and WebAssembly is given one when it needs it.

use std::sync::OnceLock;

use entrain_core::digest::{self, FileRecord};
use entrain_core::error::{Damage, Result, Setting};
use entrain_core::language::Language;

use crate::Tagger;
use crate::weights::Weights;

struct Released {
    name: &'static str,
    bytes: usize,
    sha256: &'static str,
    #[cfg(not(target_arch = "wasm32"))]
    file: &'static [u8],
    loaded: OnceLock<Tagger>,
}

macro_rules! released {
    ($name:literal, $bytes:literal, $sha256:literal) => {
        Released {
            name: $name,
            bytes: $bytes,
            sha256: $sha256,
            #[cfg(not(target_arch = "wasm32"))]
            file: include_bytes!(concat!("models/", $name, ".tagger")),
            loaded: OnceLock::new(),
        }
    };
}

/// In the order of `Language`. A released file never changes: a better one gets a new name.
static TAGGERS: [Released; 2] = [
    released!("en@1", 786_750, "b062db6489729c8796773f64818ed2235567c6eea5a3ded241a964e99a1ab6e2"),
    released!("ja@1", 1_002_400, "b574d083b084a4c85284de62566f674a561e3974f606b93c9e9ad13c07f36406"),
];

/// Of the file that [`load`] takes.
pub fn record(language: Language) -> FileRecord {
    let released = &TAGGERS[language as usize];
    FileRecord { name: format!("{}.tagger", released.name), bytes: released.bytes, sha256: released.sha256.to_owned() }
}

pub fn load(language: Language, file: &[u8]) -> Result<()> {
    record(language).check(file)?;
    let released = &TAGGERS[language as usize];
    let weights = Weights::read(file).ok_or(Damage::Sizes)?;
    released.loaded.get_or_init(|| Tagger { label: digest::labelled(released.name, released.sha256), weights });
    Ok(())
}

impl Tagger {
    pub fn of(language: Language) -> Result<&'static Tagger> {
        let released = &TAGGERS[language as usize];
        #[cfg(not(target_arch = "wasm32"))]
        if released.loaded.get().is_none() {
            load(language, released.file)?;
        }
        Ok(released.loaded.get().ok_or(Setting::ModelNotLoaded)?)
    }
}
