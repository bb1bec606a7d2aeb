//! The style paper's equation 1. Its mean over a dialogue is Nasir's CLiD.

use entrain_core::language::Wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: Wording("WMD, next", "WMD（後続）"),
    about: Wording(
        "How far this turn’s words must move to become one of the partner’s next turns.",
        "この発話の単語を、相手の後続の発話へ移すのに必要な距離です。",
    ),
    far: 1.5,
    close: 0.0,
    method: Method::Compared(Family::Wmd, Scope::Upcoming),
};
