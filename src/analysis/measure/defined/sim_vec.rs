//! The style paper's equation 4.

use entrain_core::language::Wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: Wording("Style vectors", "スタイル類似度"),
    about: Wording(
        "The cosine between this turn’s words and all that the partner has said so far.",
        "この発話の単語と、相手がそれまでに話した単語とのコサイン類似度です。",
    ),
    far: -0.5,
    close: 1.0,
    method: Method::Compared(Family::MeanVector, Scope::Joined),
};
