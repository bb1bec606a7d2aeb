//! Word vectors and BERT, and the files that hold them. Only `bert` and `backend` name burn.

pub mod backend;
pub mod bert;
pub mod catalog;
pub mod digest;
pub mod pack;
pub mod quantise;
pub mod tensors;
pub mod vectors;
mod word2vec;
