//! The style paper's equation 8.

use entrain_core::wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: wording!("sim-wmd-cat-name"),
    about: wording!("sim-wmd-cat-about"),
    far: -0.5,
    close: 1.0,
    method: Method::Compared(Family::Wmd, Scope::Joined),
};
