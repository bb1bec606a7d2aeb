//! The style paper's equation 1. Its mean over a dialogue is Nasir's CLiD.

use entrain_core::wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: wording!("lid-wmd-forward-name"),
    about: wording!("lid-wmd-forward-about"),
    far: 1.5,
    close: 0.0,
    method: Method::Compared(Family::Wmd, Scope::Upcoming),
};
