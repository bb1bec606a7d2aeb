//! The style paper's equations 5 and 6, by WMD.

use entrain_core::wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: wording!("sim-wmd-name"),
    about: wording!("sim-wmd-about"),
    far: -0.5,
    close: 1.0,
    method: Method::Compared(Family::Wmd, Scope::History),
};
