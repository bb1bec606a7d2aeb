//! The style paper's equations 5 and 6, by BERTScore.

use entrain_core::language::Wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: Wording("BERTScore, best", "BERTScore（最良）"),
    about: Wording(
        "The BERTScore with the closest earlier partner turn.",
        "相手の過去の発話のうち最も近いものとの BERTScore です。",
    ),
    far: 0.0,
    close: 1.0,
    method: Method::Compared(Family::Bert, Scope::History),
};
