//! Kanezaki's equation 1.

use entrain_core::language::Wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: Wording("WMD", "WMD"),
    about: Wording(
        "How far this turn’s words must move to become a recent partner turn.",
        "この発話の単語を、相手の直近の発話へ移すのに必要な距離です。",
    ),
    far: 1.5,
    close: 0.0,
    method: Method::Compared(Family::Wmd, Scope::Recent),
};
