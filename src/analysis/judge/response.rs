//! What a server's response means. Providers agree on the form of an answer, and differ in how they say no.

use entrain_core::error::JudgeFault;
use entrain_core::judgement::Failure;
use entrain_core::time;
use serde::Deserialize;
use serde_json::Value;

const COMPLAINT_CHARACTERS: usize = 300;

// Each list is in lower case, and is looked for anywhere in an error's body.
/// Gemini refuses a key with status 400.
const BAD_KEY: [&str; 4] = ["api_key_invalid", "valid api key", "api key expired", "authorization header"];
/// OpenAI's and Gemini's messages mention the quota for a passing limit too, so only their codes tell.
const SPENT: [&str; 5] = ["insufficient_quota", "perday", "credit balance", "credit_balance", "spend_limit"];
const UNKNOWN_MODEL: [&str; 4] = ["model_not_found", "invalid_model", "invalid model", "not a valid model"];
/// Some routers answer a filtered text with status 403.
const FILTERED: [&str; 3] = ["content_filter", "moderation", "flagged"];

#[derive(Debug, Clone, Default, Deserialize)]
pub struct Response {
    pub status: u16,
    pub retry_after: Option<String>,
    pub body: String,
}

#[derive(Debug, PartialEq)]
pub enum Meaning {
    Answer(String),
    /// An answer that the provider marks as a refusal.
    Refusal(String),
    /// Reasoning models take no temperature.
    NoTemperature(String),
    /// The same request would be rejected again, but another may not be.
    Rejected(String),
    /// Trying again may help, after this many seconds if the provider names a wait.
    Passing {
        failure: Failure,
        said: String,
        wait: Option<f64>,
    },
    /// No other request would fare better.
    Fatal(JudgeFault),
}

impl Response {
    /// Some servers repeat a key that they refuse. A very short one is a placeholder, and could be part of an answer.
    #[must_use]
    pub fn without_key(mut self, key: &str) -> Self {
        if key.len() >= 8 && self.status != 200 {
            self.body = self.body.replace(key, "…");
        }
        self
    }

    /// `now` is in seconds since 1970.
    pub(super) fn meaning(&self, now: f64) -> Meaning {
        let mut json: Value = serde_json::from_str(&self.body).unwrap_or_default();
        // Gemini wraps its errors in an array.
        if let Some(first) = json.get_mut(0) {
            json = first.take();
        }
        if self.status != 200 {
            return self.error_meaning(self.status, &json, now);
        }
        if json["choices"].is_array() {
            return answer(&json["choices"][0]);
        }
        // A router that has already sent status 200 puts the real one in the body.
        if !json["error"].is_null() {
            let status = json["error"]["code"].as_u64().and_then(|code| u16::try_from(code).ok());
            return self.error_meaning(status.unwrap_or(500), &json, now);
        }
        Meaning::Fatal(JudgeFault::WrongAddress { status: self.status })
    }

    fn error_meaning(&self, status: u16, json: &Value, now: f64) -> Meaning {
        let complaint = complaint(json).unwrap_or(&self.body);
        let said = format!("status {status}: {}", shortened(complaint, COMPLAINT_CHARACTERS));
        let body = self.body.to_lowercase();
        let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| body.contains(phrase));
        let wait = self.wait_in_header(now).or_else(|| wait_in_body(json, complaint));
        match status {
            300..400 => Meaning::Fatal(JudgeFault::Redirected),
            401 => Meaning::Fatal(JudgeFault::KeyRefused { said }),
            400 if mentions(&BAD_KEY) => Meaning::Fatal(JudgeFault::KeyRefused { said }),
            402 => Meaning::Fatal(JudgeFault::QuotaSpent { said }),
            400 | 429 if mentions(&SPENT) => Meaning::Fatal(JudgeFault::QuotaSpent { said }),
            400 if mentions(&UNKNOWN_MODEL) => Meaning::Fatal(JudgeFault::UnknownModel { said }),
            404 if !json.is_null() && mentions(&["model"]) => Meaning::Fatal(JudgeFault::UnknownModel { said }),
            403 if mentions(&FILTERED) => Meaning::Rejected(said),
            403 => Meaning::Fatal(JudgeFault::AccessDenied { said }),
            400 | 422 if mentions(&["temperature"]) => Meaning::NoTemperature(said),
            400 | 413 | 422 | 451 => Meaning::Rejected(said),
            429 => Meaning::Passing { failure: Failure::RateLimited, said, wait },
            408 | 504 => Meaning::Passing { failure: Failure::TimedOut, said, wait },
            501 => Meaning::Fatal(JudgeFault::WrongAddress { status }),
            409 | 500.. => Meaning::Passing { failure: Failure::ServerError, said, wait },
            _ => Meaning::Fatal(JudgeFault::WrongAddress { status }),
        }
    }

    fn wait_in_header(&self, now: f64) -> Option<f64> {
        let header = self.retry_after.as_ref()?.trim();
        let seconds = header.parse().ok().or_else(|| Some(time::from_http_date(header)? - now))?;
        Some(f64::max(seconds, 0.0))
    }
}

pub fn shortened(text: &str, characters: usize) -> String {
    text.trim().chars().take(characters).collect()
}

fn answer(choice: &Value) -> Meaning {
    let message = &choice["message"];
    if let Some(refusal) = message["refusal"].as_str().filter(|refusal| !refusal.is_empty()) {
        return Meaning::Refusal(refusal.to_owned());
    }
    let text = text_of(&message["content"]);
    let finish = choice["finish_reason"].as_str().unwrap_or_default();
    if finish.starts_with("content_filter") || finish == "refusal" {
        return Meaning::Refusal(if text.is_empty() { finish.to_owned() } else { text });
    }
    Meaning::Answer(text)
}

/// A string, or a list of parts of which some hold reasoning.
fn text_of(content: &Value) -> String {
    let Some(parts) = content.as_array() else { return content.as_str().unwrap_or_default().to_owned() };
    let mut text = String::new();
    for part in parts {
        if !matches!(part["type"].as_str(), Some("thinking" | "reasoning")) {
            text += part["text"].as_str().or(part.as_str()).unwrap_or_default();
        }
    }
    text
}

fn complaint(json: &Value) -> Option<&str> {
    let places = [&json["error"]["message"], &json["error"], &json["message"], &json["detail"]];
    places.into_iter().find_map(Value::as_str)
}

/// Gemini has a field for it. OpenAI's message names it too, which serves where a page may not read the header.
fn wait_in_body(json: &Value, complaint: &str) -> Option<f64> {
    for detail in json["error"]["details"].as_array().into_iter().flatten() {
        if let Some(delay) = detail["retryDelay"].as_str() {
            return duration(delay);
        }
    }
    let (_, rest) = complaint.split_once("try again in ")?;
    duration(rest.split_whitespace().next()?.trim_end_matches('.'))
}

/// The seconds in a text such as `17s`, `350ms` or `1m2.5s`.
fn duration(text: &str) -> Option<f64> {
    let mut seconds = 0.0;
    let mut rest = text;
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(char::is_alphabetic)?);
        let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0)];
        let (unit, size) = units.into_iter().find(|(unit, _)| after.starts_with(unit))?;
        seconds += number.parse::<f64>().ok()? * size;
        rest = &after[unit.len()..];
    }
    Some(seconds)
}
