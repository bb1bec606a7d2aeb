//! ALIGN's lexical alignment of single words.

use entrain_core::language::Wording;

use crate::measure::counting::{Counter, Needs, ngrams};
use crate::measure::{Definition, Method};

pub const DEFINITION: Definition = Definition {
    name: Wording("Shared words", "単語の一致"),
    about: Wording(
        "The cosine of this turn’s word counts and those of the partner’s last turn.",
        "この発話と相手の直前の発話の、単語の出現回数のコサイン類似度。",
    ),
    far: 0.0,
    close: 1.0,
    method: Method::Counted(Counter {
        needs: Needs::Nothing,
        follows_order: true,
        is_directed: true,
        count: ngrams::count::<1>,
        details: None,
        explain: ngrams::explain::<1>,
    }),
};
