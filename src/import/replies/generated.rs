//! Candidates as JSON: plain lists, Hugging Face dumps and OpenAI responses.

use entrain_analysis::rerank::Candidate;
use entrain_core::error::{Cause, Error, JsonFault, Result};
use entrain_core::notice::Notice;
use entrain_core::stats;
use serde_json::Value;

use super::plain::{SCORE, TEXT, optional_score};
use super::tokens::without_special_tokens;
use super::{List, detokenised};
use crate::json::{self, as_text, field};

/// What OpenAI gives a token whose log-probability it did not work out.
const UNKNOWN_LOGPROB: f64 = -9999.0;

/// Each dump or response is a list of its own. Bare candidates make one together.
pub fn read(text: &str) -> Result<Vec<List>> {
    let mut lists = Vec::new();
    let mut bare = List::default();
    let mut is_batch = false;
    json::for_each_item(text, |item, _| {
        // The batch API wraps each response.
        let body = item.pointer("/response/body").unwrap_or(&item);
        is_batch |= item.get("custom_id").is_some();
        let id = as_text(&item["custom_id"]).or_else(|| as_text(&item["id"]));
        match (&body["choices"], &body["sequences"]) {
            (Value::Array(choices), _) => lists.push(List { id, ..from_choices(choices) }),
            (_, Value::Array(texts)) => lists.push(List { id, ..from_sequences(texts, &body["sequences_scores"])? }),
            _ => bare.candidates.push(candidate(&item)?),
        }
        Ok(())
    })?;
    // A batch comes back in any order.
    if is_batch && lists.iter().all(|list| request_number(list).is_some()) {
        lists.sort_by_key(request_number);
    }
    if lists.is_empty() || !bare.candidates.is_empty() {
        lists.push(bare);
    }
    Ok(lists)
}

/// The 12 of the id "request-12".
fn request_number(list: &List) -> Option<u64> {
    list.id.as_ref()?.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok()
}

fn score(value: &Value) -> Result<Option<f64>> {
    optional_score(&as_text(value).unwrap_or_else(|| value.to_string()))
}

/// A text, or an object with a text and perhaps a score.
pub fn candidate(value: &Value) -> Result<Candidate> {
    let field = |names| value.as_object().and_then(|object| field(object, names));
    let text = match value.get("generated_text") {
        Some(generated) => generated_text(generated),
        None => as_text(field(TEXT).unwrap_or(value)),
    };
    let text = text.ok_or_else(|| Error::from(JsonFault::CandidateText))?;
    Ok(Candidate { text, logprob: field(SCORE).map(score).transpose()?.flatten() })
}

/// Given a chat, a pipeline returns all its messages with the new one last.
fn generated_text(value: &Value) -> Option<String> {
    let text = match value {
        Value::Array(messages) => as_text(&messages.last()?["content"])?,
        other => as_text(other)?,
    };
    Some(without_special_tokens(&text))
}

fn from_sequences(texts: &[Value], scores: &Value) -> Result<List> {
    if let Some(scores) = scores.as_array().filter(|scores| scores.len() != texts.len()) {
        return Err(Cause::ScoreCount { texts: texts.len(), scores: scores.len() }.into());
    }
    let candidates = texts.iter().enumerate().map(|(index, text)| {
        let text = text.as_str().ok_or_else(|| Error::from(JsonFault::UndecodedSequences))?;
        Ok(Candidate { text: detokenised(text), logprob: score(&scores[index])? })
    });
    let notices = scores.is_array().then_some(Notice::SequenceScores).into_iter().collect();
    Ok(List { candidates: candidates.collect::<Result<_>>()?, notices, ..List::default() })
}

/// A mean, like fairseq's and Hugging Face's scores: a sum would favour the shortest reply.
fn from_choices(choices: &[Value]) -> List {
    let mut list = List::default();
    let mut unknown = 0;
    for choice in choices {
        let chat = choice["logprobs"]["content"].as_array().into_iter().flatten().map(|token| &token["logprob"]);
        let legacy = choice["logprobs"]["token_logprobs"].as_array().into_iter().flatten();
        let mut logprobs = Vec::new();
        for logprob in chat.chain(legacy).filter_map(Value::as_f64) {
            if logprob <= UNKNOWN_LOGPROB {
                unknown += 1;
            } else {
                logprobs.push(logprob);
            }
        }
        let text = choice["message"]["content"].as_str().or(choice["text"].as_str()).unwrap_or_default();
        let logprob = stats::mean(&logprobs).filter(|mean| mean.is_finite());
        list.candidates.push(Candidate { text: without_special_tokens(text), logprob });
    }
    if list.candidates.iter().any(|candidate| candidate.logprob.is_some()) {
        list.notices.push(Notice::TokenScores);
    }
    if unknown > 0 {
        list.notices.push(Notice::UnscoredTokens { count: unknown });
    }
    list
}
