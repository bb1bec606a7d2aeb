//! The halves of a word vector.

use serde::{Deserialize, Serialize};

/// Which dimensions of the word vectors the word measures see.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Half {
    Style,
    Meaning,
    #[default]
    Both,
}
