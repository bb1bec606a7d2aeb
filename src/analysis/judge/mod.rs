//! LLM-Eval: asking a model behind an OpenAI-compatible endpoint how good each turn is. The shells do the sending.

mod answer;

use entrain_core::dialogue::{Dialogue, SpeakerIndex, Turn, parent};
use entrain_core::error::{Cause, Result};
use entrain_core::signature::{Key, Signature};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub const PROMPT: &str = include_str!("prompt.txt");
pub const CONTEXT_TURNS: usize = 20;
pub const TIMEOUT_SECONDS: u32 = 120;
const TRIES: u32 = 4;
/// A longer wait is a spent quota, and the run is better resumed later.
const LONGEST_WAIT_SECONDS: f64 = 120.0;
/// This many turns in a row without a score mean that the fault is not theirs.
const HOPELESS_RUN: usize = 5;
const REMINDER: &str = "Answer with one whole number from 0 to 100, and nothing else.";

#[derive(Debug, Clone, PartialEq)]
pub struct Judge {
    /// Up to `/v1`, or the whole address.
    pub endpoint: String,
    pub model: String,
    pub prompt: String,
    pub context_turns: usize,
    /// Whose turns to judge. `None` is everyone's.
    pub speaker: Option<String>,
}

/// Why a turn has no score.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    RateLimited,
    TimedOut,
    Unreachable,
    ServerError,
    Rejected,
    Unparsable,
}

#[derive(Deserialize)]
pub struct Response {
    pub status: u16,
    pub retry_after: Option<String>,
    pub body: String,
}

/// The network, the clock, and the memory of answers already paid for.
pub trait HttpClient {
    async fn post(&self, url: &str, body: &str) -> std::result::Result<Response, (Failure, String)>;
    async fn wait(&self, seconds: f64);
    fn recall(&self, key: &str) -> Option<f64>;
    fn remember(&self, key: &str, score: f64) -> Result<()>;
}

pub type Outcome = std::result::Result<f64, Failure>;

fn sha256(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}

/// A to Z, then AA. Numbers would get mixed up with the score.
fn letters(speaker: usize) -> String {
    char::from(b'A' + (speaker % 26) as u8).to_string().repeat(speaker / 26 + 1)
}

impl Judge {
    pub fn check(&self) -> Result<()> {
        if !["http://", "https://"].iter().any(|scheme| self.endpoint.trim().starts_with(scheme))
            || self.model.trim().is_empty()
        {
            return Err(Cause::JudgeAddress.into());
        }
        if self.prompt.contains("{context}") && self.prompt.contains("{turn}") {
            Ok(())
        } else {
            Err(Cause::JudgePrompt.into())
        }
    }

    pub fn url(&self) -> String {
        let (path, query) =
            self.endpoint.trim().split_at(self.endpoint.trim().find('?').unwrap_or(self.endpoint.trim().len()));
        format!("{}/chat/completions{query}", path.trim_end_matches('/').trim_end_matches("/chat/completions"))
    }

    pub fn signature(&self) -> Signature {
        let judge = format!("{}#{}", self.model.trim(), &sha256(&self.prompt)[..12]);
        Signature::of_this_version().with(Key::Judge, judge).with(Key::Context, self.context_turns)
    }

    /// The places of the dialogues and turns that will be sent.
    pub fn turns<'a>(&self, dialogues: impl Iterator<Item = &'a Dialogue>) -> Vec<(usize, usize)> {
        let is_asked = |turn: &Turn| {
            !turn.text.trim().is_empty() && self.speaker.as_ref().is_none_or(|name| *name == turn.speaker)
        };
        let of_dialogue = |(place, dialogue): (usize, &'a Dialogue)| {
            dialogue
                .turns
                .iter()
                .enumerate()
                .filter(move |(_, turn)| is_asked(turn))
                .map(move |(turn, _)| (place, turn))
        };
        dialogues.enumerate().flat_map(of_dialogue).collect()
    }

    /// The prompt with the turn and those before it quoted as JSON. No later turn, name or rating is in it.
    pub fn question(&self, dialogue: &Dialogue, turn: usize) -> String {
        let places = std::iter::successors(Some(turn), |&turn| parent(&dialogue.turns, turn))
            .take(self.context_turns.saturating_add(1));
        let turns: Vec<_> = places.map(|place| dialogue.turns[place].clone()).collect();
        let quote = |(turn, speaker): (&Turn, usize)| json!({"speaker": letters(speaker), "text": turn.text});
        let mut quoted: Vec<Value> = turns.iter().zip(SpeakerIndex::new(&turns).of_turn).map(quote).collect();
        quoted.reverse();
        let (judged, context) = (quoted.pop().unwrap_or_default().to_string(), Value::from(quoted).to_string());
        // In one pass, so that a turn that says "{context}" stays as it is.
        self.prompt.split("{turn}").map(|part| part.replace("{context}", &context)).collect::<Vec<_>>().join(&judged)
    }

    async fn ask(&self, question: &str, line: &impl HttpClient) -> Result<std::result::Result<f64, (Failure, String)>> {
        let key = sha256(&json!([self.url(), self.model.trim(), question]).to_string());
        if let Some(score) = line.recall(&key) {
            return Ok(Ok(score));
        }
        let mut body =
            json!({"model": self.model.trim(), "messages": [{"role": "user", "content": question}], "temperature": 0});
        let mut failed = (Failure::Unreachable, String::new());
        for attempt in 1..=TRIES {
            let response = line.post(&self.url(), &body.to_string()).await;
            let asked_wait =
                response.as_ref().ok().and_then(|response| response.retry_after.as_ref()?.trim().parse::<f64>().ok());
            failed = match response.map_or_else(|failed| Ok(Err(failed)), answer::read)? {
                Ok(score) => return line.remember(&key, score).map(|()| Ok(score)),
                Err(failed) => failed,
            };
            match failed.0 {
                // Reasoning models take no temperature.
                Failure::Rejected
                    if failed.1.contains("temperature")
                        && body.as_object_mut().and_then(|body| body.remove("temperature")).is_some() => {}
                Failure::Rejected => break,
                Failure::Unparsable if attempt > 1 => break,
                Failure::Unparsable => {
                    body["messages"] = json!([body["messages"][0], {"role": "assistant", "content": failed.1}, {"role": "user", "content": REMINDER}])
                }
                _ if attempt == TRIES || asked_wait.is_some_and(|seconds| seconds > LONGEST_WAIT_SECONDS) => break,
                _ => {
                    line.wait(asked_wait.filter(|seconds| *seconds >= 0.0).unwrap_or(f64::from(1 << attempt) / 2.0))
                        .await
                }
            }
        }
        Ok(Err(failed))
    }

    /// Gives `take` each turn's place and its score from 0 to 1, as it comes.
    pub async fn run(
        &self,
        dialogues: &[&Dialogue],
        line: &impl HttpClient,
        mut take: impl FnMut((usize, usize), Outcome),
    ) -> Result<()> {
        self.check()?;
        let mut failures = 0;
        for (place, turn) in self.turns(dialogues.iter().copied()) {
            let outcome = self.ask(&self.question(dialogues[place], turn), line).await?;
            take((place, turn), outcome.as_ref().copied().map_err(|&(failure, _)| failure));
            // A model that rambles now and then is no reason to stop.
            failures = if matches!(outcome, Ok(_) | Err((Failure::Unparsable, _))) { 0 } else { failures + 1 };
            if let Err((failure, detail)) = outcome
                && (failures >= HOPELESS_RUN || failure == Failure::Unreachable)
            {
                return Err(Cause::Judge { detail }.into());
            }
        }
        Ok(())
    }
}
