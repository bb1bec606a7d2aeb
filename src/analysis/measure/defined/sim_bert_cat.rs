//! The style paper's equation 7.

use entrain_core::language::Wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: Wording("BERTScore, joined", "BERTScore（連結）"),
    about: Wording(
        "The BERTScore with the partner’s earlier turns as one text. Slow on a long transcript.",
        "相手の過去の発話をつなげた文章との BERTScore です。長い会話では時間がかかります。",
    ),
    far: 0.0,
    close: 1.0,
    method: Method::Compared(Family::Bert, Scope::Joined),
};
