//! A word's nearest words.

use serde::{Deserialize, Serialize};

use crate::half::Half;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Neighbours {
    /// The word as the vectors spell it.
    pub word: String,
    pub lists: Vec<NeighbourList>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NeighbourList {
    pub half: Half,
    /// Words with their cosines, nearest first.
    pub words: Vec<(String, f32)>,
}
