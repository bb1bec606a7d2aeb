//! Fitting examples, and choosing a reply from them (Mizukami et al.).

mod answer;
mod base;
mod evaluate;
mod fit;
mod index;
mod phrase;
mod trials;
mod word_model;

pub use fit::{Fitted, Selector};
