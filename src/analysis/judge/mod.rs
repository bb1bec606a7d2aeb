//! LLM-Eval: asking a model behind an OpenAI-compatible endpoint how good each turn is. The shells do the sending.

mod memory;
mod response;
mod run;
mod score;

use std::rc::Rc;

use entrain_core::dialogue::{Dialogue, SpeakerIndex, Turn, parent};
use entrain_core::digest::{labelled, sha256};
use entrain_core::error::{Cause, Result};
use entrain_core::judgement::Judgement;
use entrain_core::signature::{Key, Signature};
pub use memory::{Memory, Outcome};
pub use response::Response;
pub use run::{Request, Run, Step};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const PROMPT: &str = include_str!("prompt.txt");
pub const CONTEXT_TURNS: usize = 20;
pub const TIMEOUT_SECONDS: u32 = 120;
pub const PARALLEL_REQUESTS: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Judge {
    /// Up to `/v1`, or the whole address.
    pub endpoint: String,
    pub model: String,
    pub prompt: String,
    pub context_turns: usize,
    /// Whose turns to judge. `None` is everyone's.
    pub speaker: Option<String>,
}

impl Default for Judge {
    fn default() -> Self {
        Judge {
            endpoint: String::new(),
            model: String::new(),
            prompt: PROMPT.to_owned(),
            context_turns: CONTEXT_TURNS,
            speaker: None,
        }
    }
}

/// A turn of a corpus, by two indices.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    pub dialogue: usize,
    pub turn: usize,
}

impl Judge {
    pub fn check(&self) -> Result<()> {
        let endpoint = self.endpoint.trim();
        let is_web_address = endpoint.starts_with("http://") || endpoint.starts_with("https://");
        if !is_web_address || self.model.trim().is_empty() {
            return Err(Cause::JudgeAddress.into());
        }
        if !self.prompt.contains("{context}") || !self.prompt.contains("{turn}") {
            return Err(Cause::JudgePrompt.into());
        }
        Ok(())
    }

    pub fn url(&self) -> String {
        let endpoint = self.endpoint.trim();
        let (path, query) = endpoint.split_at(endpoint.find('?').unwrap_or(endpoint.len()));
        let root = path.trim_end_matches('/').trim_end_matches("/chat/completions");
        format!("{root}/chat/completions{query}")
    }

    pub fn signature(&self) -> Signature {
        let judge = labelled(self.model.trim(), &sha256(self.prompt.as_bytes()));
        Signature::of_this_version().with(Key::Judge, judge).with(Key::Context, self.context_turns)
    }

    /// The turns that will be sent.
    pub fn places(&self, dialogues: &[Rc<Dialogue>]) -> Vec<Place> {
        let mut places = Vec::new();
        for (position, dialogue) in dialogues.iter().enumerate() {
            for (index, turn) in dialogue.turns.iter().enumerate() {
                let is_wanted = self.speaker.as_ref().is_none_or(|name| *name == turn.speaker);
                if is_wanted && !turn.text.trim().is_empty() {
                    places.push(Place { dialogue: position, turn: index });
                }
            }
        }
        places
    }

    /// The prompt with the turn and those before it quoted as JSON. No later turn, name or rating is in it.
    pub fn question(&self, turns: &[Turn], judged: usize) -> String {
        let mut latest_first = vec![turns[judged].clone()];
        let mut earlier = parent(turns, judged);
        while let Some(index) = earlier
            && latest_first.len() <= self.context_turns
        {
            latest_first.push(turns[index].clone());
            earlier = parent(turns, index);
        }
        let mut quoted = Vec::new();
        for (turn, speaker) in latest_first.iter().zip(SpeakerIndex::new(&latest_first).of_turn) {
            quoted.push(json!({"speaker": letters(speaker), "text": turn.text}));
        }
        let judged = quoted.remove(0).to_string();
        quoted.reverse();
        let context = Value::from(quoted).to_string();
        // In one pass, so that a turn that says "{context}" stays as it is.
        let parts: Vec<String> = self.prompt.split("{turn}").map(|part| part.replace("{context}", &context)).collect();
        parts.join(&judged)
    }

    /// What the answer to a question is remembered under.
    fn memory_key(&self, question: &str) -> String {
        sha256(json!([self.url(), self.model.trim(), question]).to_string().as_bytes())
    }

    /// The answers that are already paid for.
    pub fn remembered(&self, dialogues: &[Rc<Dialogue>], memory: &impl Memory) -> Vec<(Place, Outcome)> {
        let mut outcomes = Vec::new();
        for place in self.places(dialogues) {
            let question = self.question(&dialogues[place.dialogue].turns, place.turn);
            if let Some(outcome) = memory::outcome(memory, &self.memory_key(&question)) {
                outcomes.push((place, outcome));
            }
        }
        outcomes
    }
}

impl Outcome {
    /// A turn's `base` and `judged`.
    pub fn into_fields(self, signature: &Signature) -> (Option<f64>, Option<Box<Judgement>>) {
        let (base, unscored) = match self {
            Outcome::Score(score) => (Some(score), None),
            Outcome::Unscored(unscored) => (None, Some(unscored)),
        };
        (base, Some(Box::new(Judgement { signature: signature.clone(), unscored })))
    }

    /// A score that the turn has is never lost to a failure.
    pub fn apply_to(self, turn: &mut Turn, signature: &Signature) {
        if matches!(self, Outcome::Score(_)) || turn.base.is_none() {
            (turn.base, turn.judged) = self.into_fields(signature);
        }
    }
}

/// A to Z, then AA. Numbers would get mixed up with the score.
fn letters(speaker: usize) -> String {
    let letter = char::from(b'A' + (speaker % 26) as u8);
    letter.to_string().repeat(speaker / 26 + 1)
}

#[cfg(test)]
mod tests;
