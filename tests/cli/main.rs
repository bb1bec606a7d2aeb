//! The command line, run as a user runs it.

mod counts;
mod models;
mod output;
mod parity;
mod pitfalls;
mod predictor;
mod rerank;
mod select;
mod support;
mod training;
