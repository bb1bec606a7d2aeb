//! The command line, run as a user runs it.

mod agree;
mod balanced;
mod chance;
mod counts;
mod downloads;
mod files;
#[cfg(feature = "gpu")]
mod gpu;
mod judge;
mod languages;
mod models;
mod output;
mod parity;
mod pitfalls;
mod predictor;
mod rerank;
mod samples;
mod select;
mod study;
mod style;
mod summary;
mod support;
mod training;
mod unknown_words;
mod wording;
mod writing;
