//! The command line, run as a user runs it.

mod models;
mod output;
mod parity;
mod pitfalls;
mod predictor;
mod rerank;
mod support;
mod training;
