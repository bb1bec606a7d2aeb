//! What runs on burn: the reference encoder, the GPU and the predictors. No other crate names burn.

pub mod backend;
pub mod bert;
pub mod predictor;

#[cfg(test)]
mod kernel_tests;
