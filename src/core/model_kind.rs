//! The kinds of model that a measure can need.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModelKind {
    /// Word vectors.
    Vectors,
    /// The encoder behind BERTScore.
    Bert,
}

/// The number after the `@` in the names of the default packs.
pub const NEWEST_PACK_VERSION: u32 = 2;
