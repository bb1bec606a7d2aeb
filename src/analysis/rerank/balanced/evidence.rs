//! What the engine finds out about each candidate.

use std::collections::BTreeMap;

use entrain_core::language::Language;
use entrain_core::signature::Signature;
use entrain_style::{Dimension, Profile};
use serde::{Deserialize, Serialize};

use crate::measure::Reason;

/// One number about a reply. A word's information is from 0 to 1, and is higher the rarer the word is in chat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clue {
    /// The cosine of its meaning with that of the recent turns, the newer counting for more.
    ContextSimilarity,
    /// The same with the latest turn alone.
    LatestSimilarity,
    /// The mean cosine of each token with its nearest token in the context.
    TokenMatch,
    /// The same, with each token weighted by its information.
    ContentMatch,
    /// The information in the tokens that the context has too, on a log scale.
    SharedInformation,
    /// The information in the other tokens, on a log scale.
    NewInformation,
    /// How closely its words have counterparts in the context.
    WordsFromContext,
    /// How closely the words of the latest turn have counterparts in it.
    LatestRepeated,
    /// The share of its short runs of letters that the context has too.
    CopiedLetters,
    /// 1 if it ends on a sentence that is framed as a restatement, such as "So you…".
    Restates,
    /// The cosine of its meaning with the mean of the stock replies.
    StockLikeness,
    /// The mean cosine with the nearest few stock replies.
    NearestStock,
    /// `sim_style` with the partner's recent turns.
    StyleSimilarity,
    FormalityGap,
    PolitenessGap,
    ExpressivenessGap,
    SpellingGap,
    ComplexityGap,
    /// The share of its content words that the partner has just used.
    Uptake,
}

impl Clue {
    /// How far a reply is from the partner on a dimension of style.
    pub fn gap_in(dimension: Dimension) -> Clue {
        match dimension {
            Dimension::Formality => Clue::FormalityGap,
            Dimension::Politeness => Clue::PolitenessGap,
            Dimension::Expressiveness => Clue::ExpressivenessGap,
            Dimension::Spelling => Clue::SpellingGap,
            Dimension::Complexity => Clue::ComplexityGap,
        }
    }
}

/// Where a text stands on each dimension of style, and between casual (0) and formal (1) overall.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StyleLevels {
    pub dimensions: BTreeMap<Dimension, f64>,
    pub register: f64,
}

impl StyleLevels {
    pub fn of(profile: &Profile) -> Self {
        let mut dimensions = BTreeMap::new();
        for dimension in Dimension::ALL {
            dimensions.insert(dimension, profile.level(dimension).value);
        }
        StyleLevels { dimensions, register: profile.register().value }
    }

    pub fn level(&self, dimension: Dimension) -> f64 {
        self.dimensions.get(&dimension).copied().unwrap_or_default()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// Those of style and uptake are missing where the partner has said nothing.
    pub clues: BTreeMap<Clue, f64>,
    pub style: StyleLevels,
    /// The partner's content words that it uses, as it writes them.
    pub shared_words: Vec<String>,
}

/// The evidence about every candidate of a case.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Assessed {
    pub language: Language,
    pub partner_style: Option<StyleLevels>,
    /// In input order.
    pub candidates: Vec<Result<Evidence, Reason>>,
    pub signature: Signature,
}
