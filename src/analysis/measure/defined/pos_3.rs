//! ALIGN's syntactic alignment of runs of 3 parts of speech.

use entrain_core::wording;

use crate::measure::counting::redrawn::Redrawing;
use crate::measure::counting::{Counter, Needs, ngrams, tag_grams};
use crate::measure::{Definition, Method};

pub const DEFINITION: Definition = Definition {
    name: wording!("pos-3-name"),
    about: wording!("pos-3-about"),
    far: 0.0,
    close: 1.0,
    method: Method::Counted(Counter {
        needs: Needs::Tags,
        follows_order: true,
        is_directed: true,
        count: |talk| ngrams::count(talk, tag_grams::pair::<3>),
        redrawing: Redrawing::Pairs(tag_grams::pair::<3>),
        details: None,
        explain: tag_grams::explain::<3>,
    }),
};
