//! Work to be timed. This is for the benchmark and the page, and is no public interface.

use entrain_core::model_kind::ModelKind;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trial {
    /// One batch of random tokens through the encoder, on one thread.
    Encode { texts: usize, tokens: usize },
    /// The WMD of each turn to the one before.
    Pairs(Vec<String>),
    /// Each turn's least WMD to the earlier partner turns, as `sim_wmd` finds it.
    Nearest(Vec<String>),
    /// The same, by solving every pair.
    AllPairs(Vec<String>),
}

impl Trial {
    pub fn model(&self) -> ModelKind {
        match self {
            Trial::Encode { .. } => ModelKind::Bert,
            Trial::Pairs(_) | Trial::Nearest(_) | Trial::AllPairs(_) => ModelKind::Vectors,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Timed {
    pub first_milliseconds: f64,
    /// The mean of the runs after the first.
    pub milliseconds: f64,
    /// The distances, or the first text's rows.
    pub values: Vec<f64>,
}
