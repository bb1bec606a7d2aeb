//! The summary of a dialogue: whether its speakers come to talk alike, who moves, in what way, and which words they
//! take from each other. It needs no vectors and no BERT. `docs/summary.md` gives the method.

mod claims;
#[cfg(feature = "making")]
mod making;
mod result;
mod row;
#[cfg(all(test, feature = "making"))]
mod tests;

pub use claims::{Claim, ClaimKind};
pub use entrain_style::{Dimension, Mark, REGISTER};
#[cfg(feature = "making")]
pub use making::{Reference, Summariser, plain_words, signature, summarise, turn_style};
pub use result::{
    Borrowing, Comparison, Contrast, DETAILED_TURNS, Evidence, Pair, Pattern, Place, Point, Series, Shift, Summary,
    TurnStyle,
};
pub use row::{BorrowingRow, Row, ShiftRow};

entrain_core::catalog!("summary");
