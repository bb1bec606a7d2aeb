//! Reranking candidate replies toward a target amount of entrainment (Kanezaki et al.).

mod bleu;
mod case;
pub mod evaluation;
mod likelihood;
mod options;
mod paper;
mod ranking;
mod target;

pub use case::{Candidate, Case, Pasted, id_text};
pub use options::{Blend, MEASURES, Options};
pub use ranking::{Entry, Measured, Reranked};
pub use target::{Target, TargetKind};
