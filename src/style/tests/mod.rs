//! The expected marks and orders are what a grammar of each language would say. The texts are model-written.

mod marks;
mod properties;
mod similarity;
