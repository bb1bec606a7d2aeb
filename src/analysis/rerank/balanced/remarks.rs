//! Why a reply has its score, in words.

use serde::{Deserialize, Serialize};

use super::Term;
use super::terms::Judgement;

/// A term below this is a fault.
const LOW: f64 = 0.4;
/// A term from this on is a merit. Between the two, nothing is said.
const HIGH: f64 = 0.6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Remark {
    OffTopic,
    Parrot,
    Bland,
    OtherStyle,
    FewWords,
    ManyWords,
    Unlikely,
    OnTopic,
    AddsSomething,
    MatchesStyle,
    TakesUpWords,
}

impl Remark {
    pub fn id(self) -> &'static str {
        match self {
            Remark::OffTopic => "off-topic",
            Remark::Parrot => "parrot",
            Remark::Bland => "bland",
            Remark::OtherStyle => "other-style",
            Remark::FewWords => "few-words",
            Remark::ManyWords => "many-words",
            Remark::Unlikely => "unlikely",
            Remark::OnTopic => "on-topic",
            Remark::AddsSomething => "adds-something",
            Remark::MatchesStyle => "matches-style",
            Remark::TakesUpWords => "takes-up-words",
        }
    }

    pub fn term(self) -> Term {
        match self {
            Remark::OffTopic | Remark::OnTopic => Term::OnTopic,
            Remark::Parrot | Remark::Bland | Remark::AddsSomething => Term::Adds,
            Remark::OtherStyle | Remark::MatchesStyle => Term::Style,
            Remark::FewWords | Remark::ManyWords | Remark::TakesUpWords => Term::Uptake,
            Remark::Unlikely => Term::Likelihood,
        }
    }

    pub fn is_fault(self) -> bool {
        !matches!(self, Remark::OnTopic | Remark::AddsSomething | Remark::MatchesStyle | Remark::TakesUpWords)
    }
}

/// The dimension of style on which a reply is furthest from what is wanted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StyleGap {
    pub dimension: String,
    /// Whether the reply has too much of it, rather than too little.
    pub is_higher: bool,
}

impl StyleGap {
    pub fn direction(&self) -> &'static str {
        if self.is_higher { "higher" } else { "lower" }
    }

    /// The id of its wording.
    pub fn key(&self) -> String {
        format!("balanced-gap-{}-{}", self.dimension, self.direction())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Good,
    Fair,
    Poor,
}

impl Grade {
    pub fn id(self) -> &'static str {
        match self {
            Grade::Good => "good",
            Grade::Fair => "fair",
            Grade::Poor => "poor",
        }
    }
}

/// The faults come first.
pub(super) fn list(judgement: &Judgement, likelihood: Option<f64>) -> Vec<Remark> {
    let mut remarks = Vec::new();
    remarks.extend(fault_or_merit(judgement.on_topic, Remark::OffTopic, Remark::OnTopic));
    remarks.extend(about_adding(judgement));
    remarks.extend(fault_or_merit(judgement.style, Remark::OtherStyle, Remark::MatchesStyle));
    // That a parrot takes up words goes without saying.
    if !remarks.contains(&Remark::Parrot) {
        remarks.extend(about_uptake(judgement));
    }
    if likelihood.is_some_and(|term| term < LOW) {
        remarks.push(Remark::Unlikely);
    }
    remarks.sort_by_key(|remark| !remark.is_fault());
    remarks
}

fn fault_or_merit(term: Option<f64>, fault: Remark, merit: Remark) -> Option<Remark> {
    let term = term?;
    if term < LOW {
        Some(fault)
    } else if term >= HIGH {
        Some(merit)
    } else {
        None
    }
}

fn about_adding(judgement: &Judgement) -> Option<Remark> {
    let fault = if judgement.not_parrot < judgement.not_bland { Remark::Parrot } else { Remark::Bland };
    fault_or_merit(judgement.terms().adds, fault, Remark::AddsSomething)
}

fn about_uptake(judgement: &Judgement) -> Option<Remark> {
    judgement.uptake?;
    if judgement.shared_words.is_empty() {
        Some(Remark::FewWords)
    } else if judgement.takes_up_too_many {
        Some(Remark::ManyWords)
    } else {
        Some(Remark::TakesUpWords)
    }
}
