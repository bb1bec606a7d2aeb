//! What every other crate shares. It uses none of them.

pub mod choice;
pub mod corpus;
pub mod dialogue;
pub mod digest;
pub mod error;
pub mod half;
pub mod judgement;
pub mod language;
pub mod linear;
pub mod locale;
mod message;
pub mod model_kind;
pub mod neighbours;
pub mod normalise;
pub mod notice;
pub mod progress;
pub mod random;
pub mod reshape;
pub mod samples;
pub mod script;
pub mod signature;
pub mod spreadsheet;
pub mod stats;
pub mod tags;
pub mod time;
pub mod train_options;
pub mod transport;
pub mod wording;

catalog!["details", "errors", "notices"];
