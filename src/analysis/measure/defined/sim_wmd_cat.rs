//! The style paper's equation 8.

use entrain_core::language::Wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: Wording("WMD, joined", "WMD（連結）"),
    about: Wording(
        "One minus the Word Mover’s Distance to all the partner’s earlier words.",
        "相手がそれまでに話した全単語との WMD を、1 から引いた値です。",
    ),
    far: -0.5,
    close: 1.0,
    method: Method::Compared(Family::Wmd, Scope::Joined),
};
