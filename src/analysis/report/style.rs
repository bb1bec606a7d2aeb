//! A turn's or a speaker's style, as results give it.

use entrain_core::stats::{self, rounded};
use entrain_style::{Dimension, MarkKind, TurnStyle};
use serde::{Deserialize, Serialize};

/// Each from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct StyleValues {
    pub register: f64,
    pub formality: f64,
    pub politeness: f64,
    pub expressiveness: f64,
    pub spelling: f64,
    pub complexity: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StyleOfTurn {
    #[serde(flatten)]
    pub values: StyleValues,
    /// The notable ones, in the order of the text.
    pub marks: Vec<StyleMark>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StyleMark {
    pub text: String,
    pub kind: MarkKind,
}

impl StyleOfTurn {
    /// `style` was read from `text`.
    pub fn new(style: &TurnStyle, text: &str) -> Self {
        let value = |dimension| rounded(style.profile.level(dimension).value);
        let values = StyleValues {
            register: rounded(style.profile.register().value),
            formality: value(Dimension::Formality),
            politeness: value(Dimension::Politeness),
            expressiveness: value(Dimension::Expressiveness),
            spelling: value(Dimension::Spelling),
            complexity: value(Dimension::Complexity),
        };
        let mut marks = Vec::new();
        for mark in &style.marks {
            if mark.kind.is_notable() {
                marks.push(StyleMark { text: text[mark.range.clone()].to_owned(), kind: mark.kind });
            }
        }
        StyleOfTurn { values, marks }
    }
}

impl StyleValues {
    /// `None` if there are no turns.
    pub fn mean(turns: &[StyleValues]) -> Option<StyleValues> {
        let mean = |value: fn(&StyleValues) -> f64| {
            let values: Vec<f64> = turns.iter().map(value).collect();
            stats::mean(&values).map(rounded)
        };
        Some(StyleValues {
            register: mean(|turn| turn.register)?,
            formality: mean(|turn| turn.formality)?,
            politeness: mean(|turn| turn.politeness)?,
            expressiveness: mean(|turn| turn.expressiveness)?,
            spelling: mean(|turn| turn.spelling)?,
            complexity: mean(|turn| turn.complexity)?,
        })
    }
}
