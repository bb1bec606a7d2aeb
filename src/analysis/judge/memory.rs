//! Answers that are paid for, kept so that none is paid for twice.

use entrain_core::error::Result;
use entrain_core::judgement::Unscored;
use serde::{Deserialize, Serialize};

/// As JSON a score is a bare number, which is all that the first release stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Outcome {
    /// From 0 to 1.
    Score(f64),
    Unscored(Unscored),
}

/// Single lines of JSON under keys that hold no space.
pub trait Memory {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, json: &str) -> Result<()>;
}

pub fn outcome(memory: &impl Memory, key: &str) -> Option<Outcome> {
    serde_json::from_str(&memory.get(key)?).ok()
}

pub fn keep_outcome(memory: &mut impl Memory, key: &str, outcome: &Outcome) -> Result<()> {
    memory.set(key, &serde_json::to_string(outcome)?)
}

/// An answer without a score, whose reminder may still be unanswered.
pub fn first_answer(memory: &impl Memory, key: &str) -> Option<String> {
    serde_json::from_str(&memory.get(&format!("{key}-first"))?).ok()
}

pub fn keep_first_answer(memory: &mut impl Memory, key: &str, said: &str) -> Result<()> {
    memory.set(&format!("{key}-first"), &serde_json::to_string(said)?)
}
