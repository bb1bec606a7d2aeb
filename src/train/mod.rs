//! Making models: style vectors and predictors from a corpus, and packs from checkpoints.

mod cbow;
mod corpus;
#[cfg(feature = "cli")]
pub mod pack;
#[cfg(feature = "cli")]
pub mod predictor;
#[cfg(feature = "cli")]
mod prune;
mod shape;
mod trainer;

pub use corpus::Corpus;
pub use trainer::Trainer;
