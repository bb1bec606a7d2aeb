//! Kanezaki's equation 2.

use entrain_core::language::Wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: Wording("BERT distance", "BERT 距離"),
    about: Wording(
        "One minus the BERTScore with the closest recent partner turn.",
        "相手の直近の発話のうち最も近いものとの BERTScore を、1 から引いた値です。",
    ),
    far: 1.0,
    close: 0.0,
    method: Method::Compared(Family::Bert, Scope::Recent),
};
