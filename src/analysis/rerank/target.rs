//! The LID that the paper's method aims for.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The LID that a reply should have.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "Value")]
pub enum Target {
    Predicted,
    Median,
    Oracle,
    Closest,
    Number(f64),
}

impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        for target in [Target::Predicted, Target::Median, Target::Oracle, Target::Closest] {
            if target.to_string().eq_ignore_ascii_case(text.trim()) {
                return Ok(target);
            }
        }
        match text.trim().parse() {
            Ok(lid) if (0.0..=2.0).contains(&lid) => Ok(Target::Number(lid)),
            _ => Err(format!("the target '{text}' is not predicted, median, oracle, closest or a number from 0 to 2")),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Target::Predicted => formatter.write_str("predicted"),
            Target::Median => formatter.write_str("median"),
            Target::Oracle => formatter.write_str("oracle"),
            Target::Closest => formatter.write_str("closest"),
            Target::Number(lid) => lid.fmt(formatter),
        }
    }
}

impl TryFrom<Value> for Target {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        match value {
            Value::String(text) => text.parse(),
            other => other.to_string().parse(),
        }
    }
}

impl From<Target> for String {
    fn from(target: Target) -> Self {
        target.to_string()
    }
}

/// Where a target's value came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TargetKind {
    Predicted,
    /// The median LID in the corpus that the pack's vectors were trained on.
    CorpusMedian,
    /// The median LID of the context's own turns.
    ContextMedian,
    Oracle,
    Closest,
    Number,
}
