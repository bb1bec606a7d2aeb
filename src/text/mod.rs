//! Text as the measures see it: normalised, and split into words that know where they came from.

mod japanese;
mod normalise;
mod words;

pub use normalise::{Normalised, is_blank};
pub use words::{SPLITTER, Word, spelling, words};
