//! The style paper's equation 7.

use entrain_core::wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: wording!("sim-bert-cat-name"),
    about: wording!("sim-bert-cat-about"),
    far: 0.0,
    close: 1.0,
    method: Method::Compared(Family::Bert, Scope::Joined),
};
