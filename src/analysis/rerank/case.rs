//! A dialogue so far, and the replies that could come next.

use std::collections::BTreeSet;

use entrain_core::dialogue::{self, Partners, Turn};
use entrain_core::normalise::is_blank;
use entrain_core::notice::Message;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What a user gives: candidates or whole cases, and what they lack. Blank is absent.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub context: String,
    pub candidates: String,
    pub speaker: String,
    pub reference: String,
    /// The lines of `candidates` that are replies just as they are written, from 1.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub kept_lines: BTreeSet<usize>,
}

/// Something in a list that was not read as a reply.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LeftOut {
    /// From 1.
    pub line: usize,
    pub text: String,
    /// Whether it is a label or a note on a reply's own line.
    pub is_part: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub text: String,
    pub logprob: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// A string or a number, as it was given.
    pub id: Value,
    pub context: Vec<Turn>,
    pub speaker: Option<String>,
    /// What was really said next.
    pub reference: Option<String>,
    pub candidates: Vec<Candidate>,
    /// The index of the candidate that should win.
    #[serde(default)]
    pub best: Option<usize>,
    /// Whether the candidates' scores are logarithms to base 2, as fairseq's are.
    #[serde(default)]
    pub scores_in_bits: bool,
    #[serde(default)]
    pub left_out: Vec<LeftOut>,
    /// From reading it.
    pub notices: Vec<Message>,
}

impl Case {
    /// The context, then the candidates, then the real reply.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let replies = self.candidates.iter().map(|candidate| &candidate.text).chain(&self.reference);
        self.context.iter().map(|turn| &turn.text).chain(replies).map(String::as_str)
    }

    pub fn has_likelihoods(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.logprob.is_some())
    }

    pub fn real_reply(&self) -> Option<&str> {
        self.reference.as_deref().filter(|text| !is_blank(text))
    }

    pub fn can_be_evaluated(&self) -> bool {
        self.real_reply().is_some() || self.best.is_some()
    }

    /// `None` is a new speaker.
    pub fn responder(&self) -> Option<&str> {
        self.speaker.as_deref().or_else(|| dialogue::responder(&self.context))
    }

    /// The places of up to `count` turns of the context that the responder did not say, newest first.
    pub fn partner_turns(&self, count: usize) -> Vec<usize> {
        match self.responder() {
            Some(speaker) => Partners::new(&self.context).before(speaker, self.context.len(), count),
            None => (0..self.context.len()).rev().take(count).collect(),
        }
    }
}

/// A case's id, without the quotes of a JSON string.
pub fn id_text(id: &Value) -> String {
    match id {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
