//! The kinds of mark, and what each says about a style.

use std::ops::Range;

use entrain_core::wording::Wording;
use serde::{Deserialize, Serialize};

use crate::dimension::Dimension::{self, Complexity, Expressiveness, Formality, Politeness, Spelling};

/// A stretch of a turn that shows its style.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// In bytes of the text as it was given.
    pub range: Range<usize>,
    pub kind: MarkKind,
}

/// A dimension, the value from 0 to 1 that a mark points to on it, and the mark's weight.
pub(crate) type Effect = (Dimension, f64, f64);

const NOTABLE: bool = true;
const ORDINARY: bool = false;

macro_rules! mark_kinds {
    ($($variant:ident, $id:literal, $is_notable:expr, $effects:expr;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum MarkKind {
            $(#[serde(rename = $id)] $variant,)*
        }

        impl MarkKind {
            pub const ALL: &[MarkKind] = &[$(MarkKind::$variant,)*];

            pub fn id(self) -> &'static str {
                match self {
                    $(MarkKind::$variant => $id,)*
                }
            }

            pub fn name(self) -> Wording {
                let id = match self {
                    $(MarkKind::$variant => concat!("style-mark-", $id),)*
                };
                Wording { catalog: &crate::WORDING, id }
            }

            /// False for what most text has, such as a capital or a full stop.
            pub fn is_notable(self) -> bool {
                match self {
                    $(MarkKind::$variant => $is_notable,)*
                }
            }

            /// The chief effect comes first.
            pub(crate) fn effects(self) -> &'static [Effect] {
                match self {
                    $(MarkKind::$variant => &$effects,)*
                }
            }
        }
    };
}

mark_kinds! {
    FormalWord, "formal-word", NOTABLE, [(Formality, 1.0, 1.0)];
    CarefulWord, "careful-word", ORDINARY, [(Formality, 0.9, 0.45)];
    EverydayWord, "everyday-word", ORDINARY, [(Formality, 0.25, 0.3)];
    CasualWord, "casual-word", NOTABLE, [(Formality, 0.08, 0.8)];
    Slang, "slang", NOTABLE, [(Formality, 0.0, 1.3), (Politeness, 0.25, 0.3)];
    Dialect, "dialect", NOTABLE, [(Formality, 0.0, 1.1)];
    RunTogether, "run-together", NOTABLE, [(Formality, 0.0, 1.1), (Spelling, 0.3, 0.3)];
    Contraction, "contraction", NOTABLE, [(Formality, 0.22, 0.55)];
    FullForm, "full-form", NOTABLE, [(Formality, 0.92, 0.7)];
    Passive, "passive", NOTABLE, [(Formality, 0.95, 0.7), (Complexity, 0.9, 0.3)];
    Fragment, "fragment", ORDINARY, [(Formality, 0.15, 0.5)];
    LooseOpening, "loose-opening", ORDINARY, [(Formality, 0.2, 0.35)];
    Filler, "filler", NOTABLE, [(Formality, 0.1, 0.6)];
    CasualEnding, "casual-ending", NOTABLE, [(Formality, 0.08, 0.7)];
    SoftEnding, "soft-ending", ORDINARY, [(Formality, 0.35, 0.4), (Expressiveness, 0.5, 0.2)];
    CasualPronoun, "casual-pronoun", NOTABLE, [(Formality, 0.05, 0.8), (Politeness, 0.15, 0.4)];

    PoliteWord, "polite-word", NOTABLE, [(Politeness, 0.85, 0.9), (Formality, 0.75, 0.35)];
    Courtesy, "courtesy", NOTABLE, [(Politeness, 1.0, 1.3), (Formality, 1.0, 0.9)];
    Hedge, "hedge", ORDINARY, [(Politeness, 0.75, 0.4)];
    Title, "title", NOTABLE, [(Politeness, 0.95, 0.8), (Formality, 0.95, 0.6)];
    FamiliarName, "familiar-name", NOTABLE, [(Politeness, 0.2, 0.7), (Formality, 0.0, 1.0)];
    Command, "command", ORDINARY, [(Politeness, 0.2, 0.6), (Formality, 0.25, 0.25)];
    Rudeness, "rudeness", NOTABLE, [(Politeness, 0.0, 1.3), (Formality, 0.0, 1.0)];
    Honorific, "honorific", NOTABLE, [(Politeness, 1.0, 1.8), (Formality, 1.0, 1.0)];
    Humble, "humble", NOTABLE, [(Politeness, 1.0, 1.8), (Formality, 1.0, 1.0)];
    PoliteForm, "polite-form", NOTABLE, [(Politeness, 0.68, 1.2), (Formality, 0.65, 0.4)];
    HalfPolite, "half-polite", NOTABLE, [(Politeness, 0.38, 1.2), (Formality, 0.1, 0.8)];
    PlainForm, "plain-form", NOTABLE, [(Politeness, 0.05, 1.2), (Formality, 0.25, 0.4)];
    OpenEnding, "open-ending", ORDINARY, [(Politeness, 0.25, 0.45), (Formality, 0.3, 0.25)];

    Emoji, "emoji", NOTABLE, [(Expressiveness, 1.0, 1.3), (Formality, 0.1, 0.4)];
    Emoticon, "emoticon", NOTABLE, [(Expressiveness, 1.0, 1.2), (Formality, 0.1, 0.4)];
    Laughter, "laughter", NOTABLE, [(Expressiveness, 1.0, 1.1), (Formality, 0.05, 0.6)];
    Exclamation, "exclamation", NOTABLE, [(Expressiveness, 0.8, 0.8)];
    RepeatedMarks, "repeated-marks", NOTABLE, [(Expressiveness, 1.0, 1.3), (Spelling, 0.2, 0.4)];
    Stretching, "stretching", NOTABLE, [(Expressiveness, 1.0, 0.9), (Spelling, 0.1, 0.6), (Formality, 0.1, 0.3)];
    Wave, "wave", NOTABLE, [(Expressiveness, 0.9, 0.9), (Spelling, 0.2, 0.5), (Formality, 0.1, 0.3)];
    Shouting, "shouting", NOTABLE, [(Expressiveness, 1.0, 0.9), (Spelling, 0.2, 0.4)];
    Interjection, "interjection", NOTABLE, [(Expressiveness, 0.85, 0.6), (Formality, 0.1, 0.65)];
    Intensifier, "intensifier", ORDINARY, [(Expressiveness, 0.8, 0.45), (Formality, 0.25, 0.35)];
    Ellipsis, "ellipsis", NOTABLE, [(Expressiveness, 0.55, 0.4), (Spelling, 0.35, 0.4)];

    Capital, "capital", ORDINARY, [(Spelling, 0.95, 0.5)];
    SmallLetter, "small-letter", ORDINARY, [(Spelling, 0.05, 0.9)];
    CapitalI, "capital-i", ORDINARY, [(Spelling, 0.95, 0.25)];
    SmallI, "small-i", NOTABLE, [(Spelling, 0.0, 0.8)];
    FullStop, "full-stop", ORDINARY, [(Spelling, 1.0, 0.5), (Expressiveness, 0.0, 0.5)];
    NoStop, "no-stop", ORDINARY, [(Spelling, 0.15, 0.6)];
    Comma, "comma", ORDINARY, [(Spelling, 0.9, 0.15)];
    DroppedApostrophe, "dropped-apostrophe", NOTABLE, [(Spelling, 0.0, 0.9), (Formality, 0.15, 0.55)];
    TextSpelling, "text-spelling", NOTABLE, [(Spelling, 0.0, 1.3), (Formality, 0.0, 0.7)];
    DigitSpelling, "digit-spelling", NOTABLE, [(Spelling, 0.0, 1.6), (Formality, 0.0, 0.7)];
    MissingSpace, "missing-space", ORDINARY, [(Spelling, 0.1, 0.5)];
    ExtraSpace, "extra-space", ORDINARY, [(Spelling, 0.2, 0.4)];

    LongWord, "long-word", ORDINARY, [(Complexity, 1.0, 0.25), (Formality, 0.85, 0.25)];
    LinkedClause, "linked-clause", ORDINARY, [(Complexity, 0.9, 0.3)];
    ShortSentence, "short-sentence", ORDINARY, [(Complexity, 0.0, 0.4)];
    LongSentence, "long-sentence", ORDINARY, [(Complexity, 1.0, 0.6)];
}

impl MarkKind {
    /// The dimension that it chiefly bears on.
    pub fn dimension(self) -> Dimension {
        self.effects()[0].0
    }

    /// Whether it pushes that dimension toward 1.
    pub fn raises(self) -> bool {
        let (dimension, value, _) = self.effects()[0];
        value > dimension.usual()
    }

    pub(crate) fn from_id(id: &str) -> Option<MarkKind> {
        MarkKind::ALL.iter().copied().find(|kind| kind.id() == id)
    }
}
