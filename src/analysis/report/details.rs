//! What a measure says about a speaker, beyond their value.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Details {
    /// Its numbers get columns in CSV, so every speaker's has the same keys.
    #[serde(flatten)]
    pub figures: Map<String, Value>,
    /// The expressions that the speaker introduced. As JSON values, those of a long chat would take gigabytes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lexicon: Option<Vec<LexiconEntry>>,
}

/// Turns count from 1.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LexiconEntry {
    pub text: String,
    pub established: usize,
    pub turns: Vec<u32>,
    pub free_turns: Vec<u32>,
}

impl From<Value> for Details {
    fn from(object: Value) -> Self {
        match object {
            Value::Object(figures) => Details { figures, lexicon: None },
            _ => Details::default(),
        }
    }
}
