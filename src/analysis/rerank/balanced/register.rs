//! A register that the user asks for in place of the partner's style.

use entrain_style::Dimension;
use serde::{Deserialize, Serialize};

use super::fitted::sigmoid;
use super::{StyleGap, StyleLevels};

/// Where casual turns into formal, on the overall scale of style.
const MIDDLE: f64 = 0.5;
/// A reply this far to the right side of the middle has a term of 0.73, and twice as far 0.88.
const SOFTNESS: f64 = 0.06;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Register {
    Formal,
    Casual,
}

impl Register {
    pub const ALL: [Register; 2] = [Register::Formal, Register::Casual];

    /// The style term of a reply.
    pub(super) fn term(self, style: &StyleLevels) -> f64 {
        match self {
            Register::Formal => sigmoid((style.register - MIDDLE) / SOFTNESS),
            Register::Casual => sigmoid((MIDDLE - style.register) / SOFTNESS),
        }
    }

    /// How a reply in the other register misses this one.
    pub(super) fn gap(self) -> StyleGap {
        StyleGap { dimension: Dimension::Formality.id().to_owned(), is_higher: self == Register::Casual }
    }
}
