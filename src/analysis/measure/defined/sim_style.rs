//! How a turn is written, apart from what it says. The method is in the crate `entrain-style`.

use entrain_core::wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: wording!("sim-style-name"),
    about: wording!("sim-style-about"),
    far: 0.0,
    close: 1.0,
    method: Method::Compared(Family::Style, Scope::Joined),
};
