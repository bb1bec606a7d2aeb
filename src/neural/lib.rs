//! What runs on burn: the reference encoder, the GPU and the predictors. No other crate names burn.

pub mod backend;
pub mod bert;
#[cfg(feature = "gpu")]
mod gpu;
pub mod predictor;
mod random;
pub mod speed;
pub mod words;

#[cfg(test)]
mod kernel_tests;
