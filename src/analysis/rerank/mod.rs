//! Reranking candidate replies by the balanced method, or toward a target amount of entrainment (Kanezaki et al.).

pub mod balanced;
mod bleu;
mod case;
pub mod evaluation;
mod likelihood;
mod options;
mod paper;
mod ranking;
mod target;

pub use balanced::{Grade, Register, Remark, StyleGap, Term, Terms, Weights};
pub use case::{Candidate, Case, LeftOut, Pasted, id_text};
pub use options::{Blend, MEASURES, Method, Options};
pub use ranking::{Entry, Measured, Reranked};
pub use target::{Target, TargetKind};
