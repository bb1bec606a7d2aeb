//! The model of the user's work. It knows no browser, so it is tested natively. `docs/saving.md` describes it.
//!
//! A [`Workspace`] has one open [`Piece`] for each [`Area`] of the page, and a piece holds the [`Part`]s that the
//! area's views declare. The browser's store and the project file both hold whole pieces, whatever their parts.

pub mod corpus;
mod journal;
pub mod link;
pub mod listing;
pub mod migration;
mod part;
pub mod parts;
mod piece;
pub mod project;
mod workspace;

pub use journal::{Journal, Records, Write};
pub use part::{Area, Part, PartValue};
pub use piece::{Header, Piece, StoredFile, shortened};
pub use workspace::{Stamps, Workspace};

#[cfg(test)]
mod tests;
