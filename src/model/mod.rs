//! Word vectors, BERT and predictors, and the files that hold them. No other module names burn.

pub mod backend;
pub mod bert;
pub mod catalog;
pub mod digest;
pub mod pack;
pub mod predictor;
pub mod quantise;
pub mod tensors;
pub mod vectors;
mod word2vec;
