//! The style paper's equations 5 and 6, by BERTScore.

use entrain_core::wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: wording!("sim-bert-name"),
    about: wording!("sim-bert-about"),
    far: 0.0,
    close: 1.0,
    method: Method::Compared(Family::Bert, Scope::History),
};
