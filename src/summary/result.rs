//! What a summary holds. Turns and speakers are numbered from 0, and levels of style run from 0 to 1.

use std::ops::Range;

use entrain_core::language::{Language, OtherLanguage};
use entrain_core::locale::Locale;
use entrain_core::notice::Notice;
use entrain_core::signature::Signature;
use entrain_style::{Dimension, Mark};
use serde::{Deserialize, Serialize};

/// How many turns come with their own values and marks, so that a chat of years still gives a small result.
pub const DETAILED_TURNS: usize = 1000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub dialogue: String,
    /// The dialogue's language.
    pub language: Language,
    /// What the dialogue is really in, if its style cannot be read for that reason.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other_language: Option<OtherLanguage>,
    pub turn_count: usize,
    /// In the order in which they first speak.
    pub speakers: Vec<String>,
    /// Each pair who talk to each other, the most telling first.
    pub pairs: Vec<Pair>,
    /// How many pairs, those who talk least, a very large group has beyond `pairs`.
    pub pairs_left_out: usize,
    /// One for each speaker of a pair.
    pub series: Vec<Series>,
    /// One for each of the first [`DETAILED_TURNS`] turns.
    pub turns: Vec<TurnStyle>,
    /// In the order of the turns. Of a long dialogue, only the most distinctive.
    pub borrowings: Vec<Borrowing>,
    pub signature: Signature,
}

impl Summary {
    /// The pattern of the most telling pair.
    pub fn pattern(&self) -> Pattern {
        self.pairs.first().map_or(Pattern::Unclear, |pair| pair.pattern)
    }

    /// For a reader who has not said which language they read.
    pub fn own_locale(&self) -> Locale {
        Locale::from_tag(self.language.code())
    }

    pub fn notice(&self) -> Option<Notice> {
        if let Some(language) = &self.other_language {
            return Some(language.notice(1));
        }
        if self.pairs_left_out > 0 { Some(Notice::PairsLeftOut { count: self.pairs_left_out }) } else { None }
    }
}

/// How the gap in style between two speakers changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    Converge,
    Diverge,
    Alike,
    Apart,
    Unclear,
}

impl Pattern {
    pub const ALL: [Pattern; 5] =
        [Pattern::Converge, Pattern::Diverge, Pattern::Alike, Pattern::Apart, Pattern::Unclear];

    pub fn name(self) -> &'static str {
        match self {
            Pattern::Converge => "converge",
            Pattern::Diverge => "diverge",
            Pattern::Alike => "alike",
            Pattern::Apart => "apart",
            Pattern::Unclear => "unclear",
        }
    }

    pub fn is_movement(self) -> bool {
        matches!(self, Pattern::Converge | Pattern::Diverge)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    pub speakers: [usize; 2],
    /// How often a turn of one follows on from a turn of the other.
    pub exchanges: usize,
    /// How many turns the two take while they talk to each other.
    pub turn_count: usize,
    pub pattern: Pattern,
    /// The pattern is unclear because one of the two says too little.
    pub too_little: bool,
    /// Set if the movement shows on this dimension alone, and not in the overall style.
    pub only_on: Option<Dimension>,
    /// Who did most of the moving. `None` if both moved, or neither.
    pub mover: Option<usize>,
    /// About where the movement starts.
    pub from_turn: Option<usize>,
    /// Each speaker's overall style on average, from casual to formal.
    pub levels: Option<[f64; 2]>,
    /// The gap in overall style at the start.
    pub gap_start: Option<f64>,
    pub gap_end: Option<f64>,
    /// How often the gap changes as steadily when each speaker's turns are shuffled. `None` if it barely changes.
    pub p: Option<f64>,
    /// Who moved on which dimension, largest first. Two who stay alike have shifts if they move together.
    pub shifts: Vec<Shift>,
    /// Where two who do not move differ, largest first.
    pub contrasts: Vec<Contrast>,
    pub comparison: Option<Comparison>,
    /// What shows the pattern.
    pub evidence: Evidence,
    /// The few most distinctive phrases that each took from the other, most distinctive first.
    pub borrowings: Vec<Borrowing>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    pub speaker: usize,
    pub dimension: Dimension,
    pub from: f64,
    pub to: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    pub dimension: Dimension,
    /// In the order of [`Pair::speakers`].
    pub values: [f64; 2],
}

/// Where a pair stands among pairs of people: by the change in their overall gap if that moves, and else by the gap.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub is_of_change: bool,
    pub corpus: String,
    pub conversations: usize,
    /// The length of those conversations: the nearest to the pair's own that there are figures for.
    pub turn_count: usize,
    /// The share of them in which the change, or the gap, is smaller.
    pub share_below: f64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// In ascending order.
    pub turns: Vec<usize>,
    /// The marks of style within them that bear on the claim.
    pub places: Vec<Place>,
}

/// One speaker's style over time, smoothed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub speaker: usize,
    /// From casual to formal. The pattern is read from the gap on this scale.
    pub overall: Vec<Point>,
    /// A line is empty where the speaker gave no evidence.
    pub dimensions: Vec<(Dimension, Vec<Point>)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub turn: usize,
    pub value: f64,
}

/// How one turn is written.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnStyle {
    /// From casual to formal. `None` if the turn gives too little to go on.
    pub overall: Option<f64>,
    /// Only the dimensions that it gives evidence on.
    pub values: Vec<(Dimension, f64)>,
    pub marks: Vec<Mark>,
}

/// A distinctive word or phrase that one speaker used first and a partner then took up.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Borrowing {
    /// As the borrower wrote it.
    pub phrase: String,
    pub lender: usize,
    pub borrower: usize,
    /// The lender's latest use before it was taken up.
    pub source: Place,
    /// The borrower's first use. These never overlap.
    pub taken: Place,
    /// Higher is more distinctive.
    pub weight: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub turn: usize,
    /// Bytes of the turn's text as it was given.
    pub range: Range<usize>,
}
