//! How a turn is written, apart from what it says.
//!
//! [`read`] finds a turn's marks of style and sums them up in a [`Profile`]. Profiles pool over turns, and
//! [`compare`] says how alike two of them are. `docs/style.md` explains the method.

mod compare;
mod dimension;
mod face;
mod habit;
mod lexicon;
mod mark;
mod phrases;
mod profile;
mod reader;
mod sentence;
mod shares;
#[cfg(test)]
mod tests;
mod token;
mod weights;

pub use compare::{Comparer, Comparison, compare};
pub use dimension::{Dimension, Level, REGISTER, ScaleWording};
pub use mark::{Mark, MarkKind};
pub use profile::{MEMORY, Profile};
pub use reader::{TurnStyle, can_read, read};

/// For signatures. It changes whenever a rule, a list or a weight changes the numbers.
pub const VERSION: &str = "marks@1";

entrain_core::catalog!["style"];

/// What the program in `fit/` needs to work out the weights.
#[doc(hidden)]
pub mod fitting {
    pub use crate::shares::Description;
    pub use crate::weights::Weights;
}
