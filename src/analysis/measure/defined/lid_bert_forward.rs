//! The style paper's equation 1, by BERTScore.

use entrain_core::wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: wording!("lid-bert-forward-name"),
    about: wording!("lid-bert-forward-about"),
    far: 1.0,
    close: 0.0,
    method: Method::Compared(Family::Bert, Scope::Upcoming),
};
