//! Text as the measures see it: normalised, and split into words that know where they came from.

pub mod dictionary;
mod japanese;
mod words;

pub use words::{SPLITTER, Word, spelling, words};
