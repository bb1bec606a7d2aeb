//! The measures: their names here, and the arithmetic of each family in its own file.

pub mod bertscore;
pub mod mean_vector;
pub mod wmd;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// "All earlier partner turns" means the newest this many, so that time grows in step with length.
pub const HISTORY: usize = 500;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Measure {
    SimVec,
    LidWmd,
    LidWmdForward,
    SimWmd,
    SimWmdCat,
    LidBert,
    LidBertForward,
    SimBert,
    SimBertCat,
}

/// How two texts are compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    MeanVector,
    Wmd,
    Bert,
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
    pub const ALL: [Measure; 9] = [
        Measure::SimVec,
        Measure::LidWmd,
        Measure::LidWmdForward,
        Measure::SimWmd,
        Measure::SimWmdCat,
        Measure::LidBert,
        Measure::LidBertForward,
        Measure::SimBert,
        Measure::SimBertCat,
    ];
    pub const DEFAULT: [Measure; 3] = [Measure::SimVec, Measure::LidWmd, Measure::LidBert];

    fn definition(self) -> (&'static str, Family, Scope) {
        match self {
            Measure::SimVec => ("sim_vec", Family::MeanVector, Scope::Joined),
            Measure::LidWmd => ("lid_wmd", Family::Wmd, Scope::Recent),
            Measure::LidWmdForward => ("lid_wmd_forward", Family::Wmd, Scope::Upcoming),
            Measure::SimWmd => ("sim_wmd", Family::Wmd, Scope::History),
            Measure::SimWmdCat => ("sim_wmd_cat", Family::Wmd, Scope::Joined),
            Measure::LidBert => ("lid_bert", Family::Bert, Scope::Recent),
            Measure::LidBertForward => ("lid_bert_forward", Family::Bert, Scope::Upcoming),
            Measure::SimBert => ("sim_bert", Family::Bert, Scope::History),
            Measure::SimBertCat => ("sim_bert_cat", Family::Bert, Scope::Joined),
        }
    }

    pub fn id(self) -> &'static str {
        self.definition().0
    }

    pub fn family(self) -> Family {
        self.definition().1
    }

    pub fn scope(self) -> Scope {
        self.definition().2
    }

    pub fn needs_bert(self) -> bool {
        self.family() == Family::Bert
    }

    /// Whether lower means closer.
    pub fn is_distance(self) -> bool {
        matches!(self.scope(), Scope::Recent | Scope::Upcoming)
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
        let found = Measure::ALL.into_iter().find(|measure| measure.id().eq_ignore_ascii_case(id.trim()));
        found.ok_or_else(|| {
            format!("unknown measure '{id}'; the measures are {}", Measure::ALL.map(Measure::id).join(", "))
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
    NoPartnerTurn,
    NoComparablePartnerTurn,
    TooManyWords,
    NoLikelihood,
    NoTarget,
}
