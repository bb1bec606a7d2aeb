//! The style paper's equation 1, by BERTScore.

use entrain_core::language::Wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: Wording("BERT, next", "BERT（後続）"),
    about: Wording(
        "One minus the BERTScore with the closest of the partner’s next turns.",
        "相手の後続の発話のうち最も近いものとの BERTScore を、1 から引いた値です。",
    ),
    far: 1.0,
    close: 0.0,
    method: Method::Compared(Family::Bert, Scope::Upcoming),
};
