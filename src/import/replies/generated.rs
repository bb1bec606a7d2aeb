//! Candidates as JSON: plain lists, Hugging Face dumps and OpenAI responses.

use entrain_analysis::rerank::Candidate;
use entrain_core::error::{Cause, Error, JsonFault, Result};
use entrain_core::notice::Notice;
use entrain_core::stats;
use serde_json::Value;

use super::plain::{SCORE, TEXT, optional_score};
use super::{List, detokenised};
use crate::json::{self, as_text, field};

/// Each dump or response is a list of its own. Bare candidates make one together.
pub fn read(text: &str) -> Result<Vec<List>> {
    let (mut lists, mut bare) = (Vec::new(), List::default());
    json::for_each_item(text, |item, _| {
        // The batch API wraps each response.
        let body = item.pointer("/response/body").unwrap_or(&item);
        let id = as_text(&item["custom_id"]).or_else(|| as_text(&item["id"]));
        match (&body["choices"], &body["sequences"]) {
            (Value::Array(choices), _) => lists.push(List { id, ..from_choices(choices) }),
            (_, Value::Array(texts)) => lists.push(List { id, ..from_sequences(texts, &body["sequences_scores"])? }),
            _ => bare.candidates.push(candidate(&item)?),
        }
        Ok(())
    })?;
    lists.extend((lists.is_empty() || !bare.candidates.is_empty()).then_some(bare));
    Ok(lists)
}

fn score(value: &Value) -> Result<Option<f64>> {
    optional_score(&as_text(value).unwrap_or_else(|| value.to_string()))
}

/// A text, or an object with a text and perhaps a score.
pub fn candidate(value: &Value) -> Result<Candidate> {
    let field = |names| value.as_object().and_then(|object| field(object, names));
    let text = as_text(field(TEXT).or(value.get("generated_text")).unwrap_or(value));
    let text = text.ok_or_else(|| Error::from(JsonFault::CandidateText))?;
    Ok(Candidate { text, logprob: field(SCORE).map(score).transpose()?.flatten() })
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
    let candidate = |choice: &Value| {
        let chat = choice["logprobs"]["content"].as_array().into_iter().flatten().map(|token| &token["logprob"]);
        let legacy = choice["logprobs"]["token_logprobs"].as_array().into_iter().flatten();
        let text = choice["message"]["content"].as_str().or(choice["text"].as_str()).unwrap_or_default();
        Candidate {
            text: text.trim().to_owned(),
            logprob: stats::mean(&chat.chain(legacy).filter_map(Value::as_f64).collect::<Vec<_>>())
                .filter(|mean| mean.is_finite()),
        }
    };
    let candidates: Vec<Candidate> = choices.iter().map(candidate).collect();
    let is_scored = candidates.iter().any(|candidate| candidate.logprob.is_some());
    List { candidates, notices: is_scored.then_some(Notice::TokenScores).into_iter().collect(), ..List::default() }
}
