//! The style paper's equation 4.

use entrain_core::wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: wording!("sim-vec-name"),
    about: wording!("sim-vec-about"),
    far: -0.5,
    close: 1.0,
    method: Method::Compared(Family::MeanVector, Scope::Joined),
};
