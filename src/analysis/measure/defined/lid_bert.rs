//! Kanezaki's equation 2.

use entrain_core::wording;

use crate::measure::{Definition, Family, Method, Scope};

pub const DEFINITION: Definition = Definition {
    name: wording!("lid-bert-name"),
    about: wording!("lid-bert-about"),
    far: 1.0,
    close: 0.0,
    method: Method::Compared(Family::Bert, Scope::Recent),
};
