//! The measures: each is declared in `defined`, and the arithmetic that several share has files of its own.

pub mod bertscore;
pub mod counting;
mod defined;
pub mod mean_vector;
pub mod style_explanation;
pub mod wmd;
pub mod words;

use std::fmt;
use std::str::FromStr;

use counting::Counter;
use counting::redrawn::Redrawing;
use entrain_core::model_kind::ModelKind;
use entrain_core::wording::Wording;

pub use defined::Measure;
use serde::{Deserialize, Serialize};

/// "All earlier partner turns" means the newest this many, so that time grows in step with length.
pub const HISTORY: usize = 500;

pub struct Definition {
    pub name: Wording,
    /// One sentence, for the page and the help.
    pub about: Wording,
    /// The ends of the fixed scale that it is drawn on. They also say which way is closer.
    pub far: f64,
    pub close: f64,
    pub method: Method,
}

pub enum Method {
    /// The turn is compared with some partner turns.
    Compared(Family, Scope),
    Counted(Counter),
}

/// How two texts are compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    MeanVector,
    Wmd,
    Bert,
    Style,
}

impl Family {
    /// `None` for style, whose lists and weights are built in.
    pub fn model(self) -> Option<ModelKind> {
        match self {
            Family::MeanVector | Family::Wmd => Some(ModelKind::Vectors),
            Family::Bert => Some(ModelKind::Bert),
            Family::Style => None,
        }
    }
}

/// Which partner turns a turn is compared with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The best of the last few.
    Recent,
    /// The best of the next few.
    Upcoming,
    /// The best of all earlier ones.
    History,
    /// All earlier ones as one text.
    Joined,
}

impl Measure {
    pub const DEFAULT: [Measure; 3] = [Measure::SimVec, Measure::LidWmd, Measure::LidBert];

    /// The LID that this kind of model gives.
    pub fn lid_by(kind: ModelKind) -> Measure {
        match kind {
            ModelKind::Vectors => Measure::LidWmd,
            ModelKind::Bert => Measure::LidBert,
        }
    }

    /// `None` for a measure that counts words.
    pub fn family(self) -> Option<Family> {
        if let Method::Compared(family, _) = self.definition().method { Some(family) } else { None }
    }

    pub fn scope(self) -> Option<Scope> {
        if let Method::Compared(_, scope) = self.definition().method { Some(scope) } else { None }
    }

    pub fn counter(self) -> Option<&'static Counter> {
        if let Method::Counted(counter) = &self.definition().method { Some(counter) } else { None }
    }

    /// `None` for a measure that needs no model loaded.
    pub fn model(self) -> Option<ModelKind> {
        self.family()?.model()
    }

    pub fn needs_model(self, kind: ModelKind) -> bool {
        self.model() == Some(kind)
    }

    /// Whether the order of the partner's earlier turns bears on the score.
    pub fn follows_order(self) -> bool {
        match &self.definition().method {
            Method::Counted(counter) => counter.follows_order,
            // Newer turns count for more.
            Method::Compared(Family::Style, _) => true,
            Method::Compared(_, scope) => *scope != Scope::Joined,
        }
    }

    /// Whether it can score a turn against any one other turn, which a lag curve needs.
    pub fn is_pairwise(self) -> bool {
        match self.counter() {
            Some(counter) => matches!(counter.redrawing, Redrawing::Pairs(_)),
            None => !self.is_slow_by_chance(),
        }
    }

    /// Whether the engine can mark, in the text, what a score came from.
    pub fn has_marks(self) -> bool {
        self.counter().is_some() || self == Measure::SimStyle
    }

    /// Each draw of its chance level must be encoded anew.
    pub fn is_slow_by_chance(self) -> bool {
        self.needs_model(ModelKind::Bert) && self.scope() == Some(Scope::Joined)
    }

    /// Whether lower means closer.
    pub fn is_distance(self) -> bool {
        self.definition().close < self.definition().far
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Measure {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let found = Measure::ALL.iter().copied().find(|measure| measure.id().eq_ignore_ascii_case(id.trim()));
        found.ok_or_else(|| {
            format!(
                "unknown measure '{id}'; the measures are {}",
                Measure::ALL.iter().map(|measure| measure.id()).collect::<Vec<_>>().join(", ")
            )
        })
    }
}

impl TryFrom<String> for Measure {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        id.parse()
    }
}

impl From<Measure> for &str {
    fn from(measure: Measure) -> Self {
        measure.id()
    }
}

/// Why a turn or a candidate has no score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Blank,
    NoKnownWord,
    /// Most of the text is in a script or language that the model does not know.
    UnknownText,
    /// The dialogue is in a language that has no pack, and the measure needs one.
    OtherLanguage,
    NoPartnerTurn,
    NoComparablePartnerTurn,
    TooManyWords,
    /// The turn has fewer words than the measure looks at.
    TooShort,
    TooFewPrompts,
    NoLikelihood,
    NoTarget,
}
