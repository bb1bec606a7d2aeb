//! Kanezaki's equation 1.

use entrain_core::wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: wording!("lid-wmd-name"),
    about: wording!("lid-wmd-about"),
    far: 1.5,
    close: 0.0,
    method: Method::Compared(Family::Wmd, Scope::Recent),
};
