//! Rerank cases: a context and its candidate replies.

use serde_json::Value;

use super::json::{self, as_text, field};
use super::{candidates, check_size, check_turn_length, lines, read_transcript};
use crate::dialogue::Turn;
use crate::error::{Cause, Error, Result};
use crate::notice::Notice;
use crate::rerank::{Candidate, Case};

const MAX_CANDIDATES: usize = 100_000;

/// A JSON list of cases, or one case a line.
pub fn read_cases(text: &str) -> Result<Vec<Case>> {
    let text = lines::cleaned(text);
    if !json::is_json(&text) {
        return Err(Cause::setting(
            "this is not a JSON case; for a list of candidates, give the dialogue with --context",
        ));
    }
    let mut cases = Vec::new();
    json::for_each_item(&text, |item| {
        cases.push(read_case(&item, cases.len() + 1)?);
        Ok(())
    })?;
    if cases.is_empty() { Err(Cause::NoCandidates.into()) } else { Ok(cases) }
}

/// The context and the candidates may each be a JSON list, or a string as a user would paste it.
pub fn read_case(value: &Value, number: usize) -> Result<Case> {
    let object = value.as_object().ok_or_else(|| malformed("a case must be an object"))?;
    let mut notices = Vec::new();
    let context = match field(object, &["context"]) {
        Some(Value::String(text)) => pasted_context(text, &mut notices).map_err(|error| error.in_file("context"))?,
        Some(Value::Array(turns)) if turns.iter().all(Value::is_string) && !turns.is_empty() => {
            notices.push(Notice::Alternating);
            turns
                .iter()
                .filter_map(as_text)
                .zip(["A", "B"].into_iter().cycle())
                .map(|(text, name)| Turn::new(name, text))
                .collect()
        }
        Some(Value::Array(turns)) => turns.iter().map(json::turn).collect::<Result<_>>()?,
        _ => return Err(malformed("a case needs a 'context': a list of turns with 'speaker' and 'text'")),
    };
    let candidates = match field(object, &["candidates"]) {
        Some(Value::String(text)) => {
            pasted_candidates(text, &mut notices).map_err(|error| error.in_file("candidates"))?
        }
        Some(Value::Array(items)) => items.iter().map(candidate).collect::<Result<_>>()?,
        _ => {
            return Err(malformed(
                "a case needs 'candidates': a list of texts, or of objects with 'text' and 'logprob'",
            ));
        }
    };
    let case = Case {
        id: field(object, &["id"]).cloned().unwrap_or_else(|| number.to_string().into()),
        speaker: field(object, &["speaker"]).and_then(as_text).map(|name| name.trim().to_owned()),
        reference: field(object, &["reference"]).and_then(as_text),
        context,
        candidates,
        notices,
    };
    case.texts().try_for_each(check_turn_length)?;
    match case.candidates.len() {
        0 => Err(Cause::NoCandidates.into()),
        1..=MAX_CANDIDATES => Ok(case),
        _ => Err(Cause::TooManyCandidates { limit: MAX_CANDIDATES }.into()),
    }
}

fn malformed(detail: &str) -> Error {
    Cause::Json { detail: detail.to_owned() }.into()
}

fn pasted_context(text: &str, notices: &mut Vec<Notice>) -> Result<Vec<Turn>> {
    let mut transcript = read_transcript(text, "1")?;
    if transcript.dialogues.len() > 1 {
        return Err(Cause::SeveralDialogues { count: transcript.dialogues.len() }.into());
    }
    // One speaker is a fine context: the reply brings the second.
    notices.extend(transcript.notices.into_iter().filter(|notice| !matches!(notice, Notice::OneSpeaker { .. })));
    Ok(transcript.dialogues.remove(0).turns)
}

fn pasted_candidates(text: &str, notices: &mut Vec<Notice>) -> Result<Vec<Candidate>> {
    check_size(text.len() as u64)?;
    let text = &lines::cleaned(text);
    if !json::is_json(text) {
        return candidates::read(text, notices);
    }
    let mut candidates = Vec::new();
    json::for_each_item(text, |item| {
        candidates.push(candidate(&item)?);
        Ok(())
    })?;
    Ok(candidates)
}

fn candidate(value: &Value) -> Result<Candidate> {
    let field = |names| value.as_object().and_then(|object| field(object, names));
    let text =
        as_text(field(candidates::TEXT).unwrap_or(value)).ok_or_else(|| malformed("a candidate has no 'text'"))?;
    let logprob = match field(candidates::SCORE) {
        Some(score) => candidates::optional_score(&as_text(score).unwrap_or_else(|| score.to_string()))?,
        None => None,
    };
    Ok(Candidate { text, logprob })
}
