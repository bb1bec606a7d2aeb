//! ALIGN's lexical alignment of pairs of words.

use entrain_core::wording;

use crate::measure::counting::redrawn::Redrawing;
use crate::measure::counting::{Counter, Needs, ngrams};
use crate::measure::{Definition, Method};

pub const DEFINITION: Definition = Definition {
    name: wording!("ngram-2-name"),
    about: wording!("ngram-2-about"),
    far: 0.0,
    close: 1.0,
    method: Method::Counted(Counter {
        needs: Needs::Nothing,
        follows_order: true,
        is_directed: true,
        count: |talk| ngrams::count(talk, ngrams::pair::<2>),
        redrawing: Redrawing::Pairs(ngrams::pair::<2>),
        details: None,
        explain: ngrams::explain::<2>,
    }),
};
