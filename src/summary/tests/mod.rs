//! The summary as its users meet it. Every dialogue here is model-written and model-labelled.

mod borrowing;
mod groups;
mod limits;
mod patterns;
mod properties;
mod samples;
mod sentences;
mod support;
