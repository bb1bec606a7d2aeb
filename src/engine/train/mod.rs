//! Training style vectors and predictors on a corpus.

mod cbow;
mod corpus;
#[cfg(feature = "training")]
pub mod predictor;
mod shape;
mod trainer;

pub use corpus::Corpus;
pub use trainer::Trainer;
