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
        let mut bare_turns = Vec::new();
        for turn in turns {
            bare_turns.push(Turn { reply_to: turn.reply_to, ..Turn::new(&turn.speaker, &turn.text) });
        }
        TaskDialogue { id: id.to_owned(), turns: bare_turns, replies: None }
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

/// Whether a question is asked of each turn or of each dialogue.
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

/// How a question is answered.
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

/// A [`Form`] without its details, which is all that a table of ratings can tell.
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
            Form::Scale { points, .. } => {
                // A file may claim any number of points. One too many is enough for `check` to refuse it.
                let highest = (*points).min(MAX_OPTIONS + 1);
                (1..=highest).map(|point| point.to_string()).collect()
            }
            Form::Choice { options } => options.clone(),
            Form::Note => Vec::new(),
            Form::Comparison { systems } => vec![systems[0].clone(), systems[1].clone(), TIE.to_owned()],
        }
    }
}

fn first_blank_or_repeated<'a>(names: impl IntoIterator<Item = &'a String>) -> Option<&'a String> {
    let mut seen = HashSet::new();
    for name in names {
        let key = name_key(name);
        if key.is_empty() || !seen.insert(key) {
            return Some(name);
        }
    }
    None
}

impl Question {
    /// All that a rater reads of it, such as `How alike? [1 = unlike, 5 = alike]`.
    pub fn wording(&self) -> String {
        let prompt = self.prompt.trim();
        let wording = match &self.form {
            Form::Scale { points, low, high } => format!("{prompt} [1 = {}, {points} = {}]", low.trim(), high.trim()),
            Form::Choice { options } => format!("{prompt} [{}]", options.join(" / ")),
            Form::Note | Form::Comparison { .. } => prompt.to_owned(),
        };
        wording.trim().to_owned()
    }

    pub fn is_worded(&self, wording: &str) -> bool {
        name_key(&self.wording()) == name_key(wording)
    }

    fn check_options(&self) -> Result<()> {
        if self.form == Form::Note {
            return Ok(());
        }
        let values = self.form.values();
        if !(2..=MAX_OPTIONS).contains(&values.len()) || first_blank_or_repeated(&values).is_some() {
            return Err(Cause::TaskOptions { name: self.name.clone(), limit: MAX_OPTIONS }.into());
        }
        Ok(())
    }
}

impl Task {
    /// Checks the task and gives it a hash of its content as its id, so that the same task made twice is one task.
    pub fn with_id(mut self) -> Result<Self> {
        self.check()?;
        self.id = String::new();
        let digest = Sha256::digest(serde_json::to_vec(&self)?);
        self.id = format!("{digest:x}")[..16].to_owned();
        Ok(self)
    }

    pub fn check(&self) -> Result<()> {
        check_ranges([
            (Quantity::Questions, self.questions.len() as f64, 1.0, MAX_QUESTIONS as f64),
            (Quantity::Raters, self.raters.len() as f64, 0.0, MAX_RATERS as f64),
            (Quantity::Overlap, self.overlap as f64, 1.0, self.raters.len().max(1) as f64),
        ])?;
        self.check_names()?;

        let mut total_items = 0;
        for question in &self.questions {
            question.check_options()?;
            let items: usize = self.dialogues.iter().map(|dialogue| question.items(dialogue).len()).sum();
            if items == 0 {
                return Err(Cause::TaskNoItems { name: question.name.clone() }.into());
            }
            total_items += items;
            if total_items > MAX_ITEMS {
                return Err(Cause::TaskTooLarge { limit: MAX_ITEMS }.into());
            }
        }
        Ok(())
    }

    fn check_names(&self) -> Result<()> {
        let question_names = self.questions.iter().map(|question| &question.name);
        if let Some(name) = first_blank_or_repeated(question_names).or(first_blank_or_repeated(&self.raters)) {
            return Err(Cause::TaskName { name: name.clone() }.into());
        }
        let mut ids = HashSet::new();
        for dialogue in &self.dialogues {
            if !ids.insert(&dialogue.id) {
                return Err(Cause::RepeatedDialogue { id: dialogue.id.clone() }.into());
            }
        }
        Ok(())
    }

    pub fn question(&self, name: &str) -> Option<&Question> {
        self.questions.iter().find(|question| question.name == name)
    }
}
