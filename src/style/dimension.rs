//! The named scales on which a style is described.

use entrain_core::wording;
use entrain_core::wording::Wording;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dimension {
    /// From casual words and grammar to formal ones.
    Formality,
    /// From blunt to deferential.
    Politeness,
    /// From restrained to full of emoji, laughter and exclamation.
    Expressiveness,
    /// From loose typing to standard spelling and punctuation.
    Spelling,
    /// From short, simple sentences to long ones with long words.
    Complexity,
}

impl Dimension {
    pub const ALL: [Dimension; 5] = [
        Dimension::Formality,
        Dimension::Politeness,
        Dimension::Expressiveness,
        Dimension::Spelling,
        Dimension::Complexity,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Dimension::Formality => "formality",
            Dimension::Politeness => "politeness",
            Dimension::Expressiveness => "expressiveness",
            Dimension::Spelling => "spelling",
            Dimension::Complexity => "complexity",
        }
    }

    pub fn wording(self) -> ScaleWording {
        match self {
            Dimension::Formality => ScaleWording {
                name: wording!("style-dimension-formality"),
                low: wording!("style-low-formality"),
                high: wording!("style-high-formality"),
            },
            Dimension::Politeness => ScaleWording {
                name: wording!("style-dimension-politeness"),
                low: wording!("style-low-politeness"),
                high: wording!("style-high-politeness"),
            },
            Dimension::Expressiveness => ScaleWording {
                name: wording!("style-dimension-expressiveness"),
                low: wording!("style-low-expressiveness"),
                high: wording!("style-high-expressiveness"),
            },
            Dimension::Spelling => ScaleWording {
                name: wording!("style-dimension-spelling"),
                low: wording!("style-low-spelling"),
                high: wording!("style-high-spelling"),
            },
            Dimension::Complexity => ScaleWording {
                name: wording!("style-dimension-complexity"),
                low: wording!("style-low-complexity"),
                high: wording!("style-high-complexity"),
            },
        }
    }

    /// The value of a text that shows nothing either way.
    pub(crate) fn usual(self) -> f64 {
        match self {
            Dimension::Formality | Dimension::Politeness => 0.5,
            Dimension::Expressiveness => 0.3,
            Dimension::Spelling => 0.65,
            Dimension::Complexity => 0.4,
        }
    }
}

/// What a scale and its two ends are called.
#[derive(Clone, Copy)]
pub struct ScaleWording {
    pub name: Wording,
    pub low: Wording,
    pub high: Wording,
}

/// For the one scale over all the dimensions.
pub const REGISTER: ScaleWording = ScaleWording {
    name: wording!("style-dimension-register"),
    low: wording!("style-low-register"),
    high: wording!("style-high-register"),
};

/// A place on one scale.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// From 0 to 1. With little evidence it stays near the scale's usual value.
    pub value: f64,
    /// About 1 for one clear mark. It adds up over turns.
    pub evidence: f64,
}

/// Marks on one scale, added up.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Evidence {
    /// The sum of each mark's weight times the value that it points to.
    pub pull: f64,
    pub weight: f64,
}

/// The usual value counts as much as this weight of marks.
const USUAL_WEIGHT: f64 = 0.4;
/// No turn weighs more than this on a scale, so that one speech cannot drown out the other turns.
const MOST_WEIGHT: f64 = 5.0;

impl Evidence {
    pub fn add(&mut self, value: f64, weight: f64) {
        self.pull += value * weight;
        self.weight += weight;
    }

    /// The same value with a turn's share of weight. A weight of 1 stays 1.
    pub fn capped(self) -> Evidence {
        let factor = MOST_WEIGHT / (self.weight + MOST_WEIGHT - 1.0);
        Evidence { pull: self.pull * factor, weight: self.weight * factor }
    }

    pub fn level(self, usual: f64) -> Level {
        let value = (self.pull + usual * USUAL_WEIGHT) / (self.weight + USUAL_WEIGHT);
        Level { value: value.clamp(0.0, 1.0), evidence: self.weight }
    }
}
