//! What a study's lead asks of the raters.

use std::collections::HashSet;

use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::error::{Cause, Quantity, Result, check_ranges};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::name_key;

/// Each answer has a digit key.
pub const MAX_OPTIONS: usize = 9;
pub const MAX_ITEMS: usize = 500_000;
const MAX_QUESTIONS: usize = 50;
const MAX_RATERS: usize = 1000;
/// The answer to a comparison in which neither reply is better.
pub const TIE: &str = "tie";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub id: String,
    pub title: String,
    pub instructions: String,
    pub seed: u32,
    /// With none, anyone may rate, and rates everything.
    pub raters: Vec<String>,
    /// How many of the raters get each item.
    pub overlap: usize,
    pub questions: Vec<Question>,
    pub dialogues: Vec<TaskDialogue>,
}

/// A dialogue without its condition, ratings or scores, which raters must not see.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TaskDialogue {
    pub id: String,
    pub turns: Vec<Turn>,
    /// The next turn by each of a comparison's systems.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replies: Option<[String; 2]>,
}

impl TaskDialogue {
    pub fn new(id: &str, turns: &[Turn]) -> Self {
        let bare = |turn: &Turn| Turn { reply_to: turn.reply_to, ..Turn::new(&turn.speaker, &turn.text) };
        TaskDialogue { id: id.to_owned(), turns: turns.iter().map(bare).collect(), replies: None }
    }

    pub fn dialogue(&self) -> Dialogue {
        Dialogue::new(&self.id, self.turns.clone())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// What tables call it.
    pub name: String,
    pub prompt: String,
    pub per: Per,
    pub rated: RatedSpeaker,
    pub form: Form,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Per {
    Turn,
    Dialogue,
}

/// Whose turns, or whose side of the dialogue.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RatedSpeaker {
    Each,
    First,
    Second,
    Named(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Form {
    /// From 1 to `points`.
    Scale {
        points: usize,
        low: String,
        high: String,
    },
    Choice {
        options: Vec<String>,
    },
    Note,
    Comparison {
        systems: [String; 2],
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Scale,
    Choice,
    Note,
    Comparison,
}

impl Form {
    pub fn kind(&self) -> Kind {
        match self {
            Form::Scale { .. } => Kind::Scale,
            Form::Choice { .. } => Kind::Choice,
            Form::Note => Kind::Note,
            Form::Comparison { .. } => Kind::Comparison,
        }
    }

    /// The answers that it takes. A note has no list.
    pub fn values(&self) -> Vec<String> {
        match self {
            Form::Scale { points, .. } => (1..=*points).take(MAX_OPTIONS + 1).map(|point| point.to_string()).collect(),
            Form::Choice { options } => options.clone(),
            Form::Note => Vec::new(),
            Form::Comparison { systems } => [systems.as_slice(), &[TIE.to_owned()]].concat(),
        }
    }
}

/// The first name that is blank or that comes twice.
fn unusable<'a>(names: impl IntoIterator<Item = &'a String>) -> Option<String> {
    let mut seen = HashSet::from([String::new()]);
    names.into_iter().find(|name| !seen.insert(name_key(name))).cloned()
}

impl Task {
    /// Gives it the id that its content decides, so that the same task made twice is one task.
    pub fn sealed(self) -> Result<Self> {
        self.check()?;
        let digest = Sha256::digest(serde_json::to_vec(&Task { id: String::new(), ..self.clone() })?);
        Ok(Task { id: format!("{digest:x}")[..16].to_owned(), ..self })
    }

    pub fn check(&self) -> Result<()> {
        check_ranges([
            (Quantity::Questions, self.questions.len() as f64, 1.0, MAX_QUESTIONS as f64),
            (Quantity::Raters, self.raters.len() as f64, 0.0, MAX_RATERS as f64),
            (Quantity::Overlap, self.overlap as f64, 1.0, self.raters.len().max(1) as f64),
        ])?;
        if let Some(name) = unusable(self.questions.iter().map(|question| &question.name)).or(unusable(&self.raters)) {
            return Err(Cause::TaskName { name }.into());
        }
        let mut ids = HashSet::new();
        if let Some(TaskDialogue { id, .. }) = self.dialogues.iter().find(|shown| !ids.insert(&shown.id)) {
            return Err(Cause::RepeatedDialogue { id: id.clone() }.into());
        }
        let mut room = MAX_ITEMS;
        for question @ Question { name, form, .. } in &self.questions {
            let values = form.values();
            if *form != Form::Note && (!(2..=MAX_OPTIONS).contains(&values.len()) || unusable(&values).is_some()) {
                return Err(Cause::TaskOptions { name: name.clone(), limit: MAX_OPTIONS }.into());
            }
            match self.dialogues.iter().map(|shown| question.items(shown).len()).sum() {
                0 => return Err(Cause::TaskNoItems { name: name.clone() }.into()),
                count => room = room.checked_sub(count).ok_or(Cause::TaskTooLarge { limit: MAX_ITEMS })?,
            }
        }
        Ok(())
    }

    pub fn question(&self, name: &str) -> Option<&Question> {
        self.questions.iter().find(|question| question.name == name)
    }
}
