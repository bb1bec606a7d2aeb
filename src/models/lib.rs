//! Word vectors, BERT packs and the files that hold them.

pub mod bert;
pub mod catalog;
mod coded;
mod entropy;
pub mod pack;
pub mod packing;
pub mod quantise;
pub mod tensors;
pub mod vectors;
