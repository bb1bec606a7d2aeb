//! The style paper's equations 5 and 6, by WMD.

use entrain_core::language::Wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: Wording("WMD, best", "WMD（最良）"),
    about: Wording(
        "One minus the Word Mover’s Distance to the nearest earlier partner turn.",
        "相手の過去の発話のうち最も近いものとの WMD を、1 から引いた値です。",
    ),
    far: -0.5,
    close: 1.0,
    method: Method::Compared(Family::Wmd, Scope::History),
};
