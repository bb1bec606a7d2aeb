//! The terms of a reply's score, each from 0 to 1 on a scale that does not depend on the other replies.

use entrain_core::stats::rounded;
use entrain_style::Dimension;
use serde::{Deserialize, Serialize};

use super::fitted::{Fitted, Grades};
use super::{Assessed, Clue, Evidence, Register, StyleGap, StyleLevels};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Term {
    OnTopic,
    Adds,
    Style,
    Uptake,
    Likelihood,
}

impl Term {
    pub const ALL: [Term; 5] = [Term::OnTopic, Term::Adds, Term::Style, Term::Uptake, Term::Likelihood];

    pub fn id(self) -> &'static str {
        match self {
            Term::OnTopic => "on_topic",
            Term::Adds => "adds",
            Term::Style => "style",
            Term::Uptake => "uptake",
            Term::Likelihood => "likelihood",
        }
    }
}

/// Higher is better. `None` is a term that does not apply.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub on_topic: Option<f64>,
    pub adds: Option<f64>,
    pub style: Option<f64>,
    pub uptake: Option<f64>,
    /// The one term that is relative to the list.
    pub likelihood: Option<f64>,
}

impl Terms {
    pub fn get(&self, term: Term) -> Option<f64> {
        match term {
            Term::OnTopic => self.on_topic,
            Term::Adds => self.adds,
            Term::Style => self.style,
            Term::Uptake => self.uptake,
            Term::Likelihood => self.likelihood,
        }
    }
}

/// The terms that a reply earns by itself, with the detail that its remarks need.
pub struct Judgement {
    pub on_topic: Option<f64>,
    pub not_parrot: f64,
    pub not_bland: f64,
    pub style: Option<f64>,
    pub style_gap: Option<StyleGap>,
    pub uptake: Option<f64>,
    pub takes_up_too_many: bool,
    pub shared_words: Vec<String>,
    pub grades: &'static Grades,
}

impl Judgement {
    pub fn new(assessed: &Assessed, evidence: &Evidence, register: Option<Register>) -> Self {
        let fitted = Fitted::of(assessed.language);
        let (style, style_gap) = match (register, &assessed.partner_style) {
            (Some(register), _) => (Some(register.term(&evidence.style)), Some(register.gap())),
            (None, Some(partner)) => (fitted.style.apply(evidence), Some(widest_gap(&evidence.style, partner))),
            (None, None) => (None, None),
        };
        let share = evidence.clues.get(&Clue::Uptake).copied();
        Judgement {
            on_topic: fitted.on_topic.apply(evidence),
            not_parrot: fitted.not_parrot.apply(evidence).unwrap_or(1.0),
            not_bland: fitted.not_bland.apply(evidence).unwrap_or(1.0),
            style,
            style_gap,
            uptake: share.map(|share| fitted.uptake.apply(share)),
            takes_up_too_many: share.is_some_and(|share| share > fitted.uptake.high),
            shared_words: evidence.shared_words.clone(),
            grades: &fitted.grades,
        }
    }

    pub fn terms(&self) -> Terms {
        Terms {
            on_topic: self.on_topic.map(rounded),
            adds: Some(rounded(self.not_parrot * self.not_bland)),
            style: self.style.map(rounded),
            uptake: self.uptake.map(rounded),
            likelihood: None,
        }
    }
}

fn widest_gap(reply: &StyleLevels, partner: &StyleLevels) -> StyleGap {
    let gap = |dimension| reply.level(dimension) - partner.level(dimension);
    let mut widest = Dimension::Formality;
    for dimension in Dimension::ALL {
        if gap(dimension).abs() > gap(widest).abs() {
            widest = dimension;
        }
    }
    StyleGap { dimension: widest.id().to_owned(), is_higher: gap(widest) > 0.0 }
}
