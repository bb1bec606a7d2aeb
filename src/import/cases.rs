//! Rerank cases: each a context and its candidate replies.

use entrain_analysis::rerank::{Case, Pasted};
use entrain_core::corpus::ReadOptions;
use entrain_core::dialogue::Turn;
use entrain_core::error::{Cause, Error, JsonFault, Result, Setting};
use entrain_core::normalise::is_blank;
use entrain_core::notice::{Notice, messages};
use serde_json::Value;

use super::json::{self, as_text, field};
use super::replies::{self, List};
use super::{check_size, check_turn_length, formats, lines, read_transcript};

const MAX_CANDIDATES: usize = 100_000;

/// Errors name their source as `context` or `candidates`.
pub fn read_cases(pasted: &Pasted) -> Result<Vec<Case>> {
    let given = |text: &String| Some(text.trim().to_owned()).filter(|text| !is_blank(text));
    let in_candidates = |error: Error| error.in_file("candidates");
    check_size(pasted.candidates.len() as u64).map_err(in_candidates)?;
    let text = lines::cleaned(&pasted.candidates);
    let mut cases = if holds_cases(&text) {
        if !is_blank(&pasted.context) {
            return Err(Error::from(Cause::TwoContexts).in_file("context"));
        }
        read_json_cases(&text).map_err(in_candidates)?
    } else {
        let mut lists = replies::read(&text).map_err(in_candidates)?;
        give_contexts(&mut lists, &pasted.context)?;
        lists
            .into_iter()
            .zip(1..)
            .map(|(list, number)| finish(list, number))
            .collect::<Result<_>>()
            .map_err(in_candidates)?
    };
    if cases.len() > 1 && !is_blank(&pasted.reference) {
        return Err(Setting::SharedReference.into());
    }
    for case in &mut cases {
        case.speaker = given(&pasted.speaker).or(case.speaker.take());
        case.reference = given(&pasted.reference).or(case.reference.take());
    }
    Ok(cases)
}

/// The texts of a list of candidates, in any format that a case may have them.
pub fn read_replies(text: &str) -> Result<Vec<String>> {
    let case = read_case(&serde_json::json!({"context": [], "candidates": text}), 1)?;
    let texts: Vec<String> =
        case.candidates.into_iter().map(|candidate| candidate.text).filter(|text| !is_blank(text)).collect();
    if texts.is_empty() { Err(Cause::NoCandidates.into()) } else { Ok(texts) }
}

fn holds_cases(text: &str) -> bool {
    if !json::is_json(text) {
        return false;
    }
    let lower = text.to_ascii_lowercase();
    let has_key = |key: &str| lower.split(key).skip(1).any(|rest| rest.trim_start().starts_with(':'));
    has_key("\"candidates\"") || has_key("\"context\"")
}

fn read_json_cases(text: &str) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    json::for_each_item(text, |item, _| {
        cases.push(read_case(&item, cases.len() + 1)?);
        Ok(())
    })?;
    Ok(cases)
}

/// The context and the candidates may each be a JSON list, or a string as a user would paste it.
pub fn read_case(value: &Value, number: usize) -> Result<Case> {
    let object = value.as_object().ok_or_else(|| Error::from(JsonFault::CaseNotObject))?;
    let mut lists = match field(object, &["candidates"]) {
        Some(Value::String(text)) => {
            replies::read(&lines::cleaned(text)).map_err(|error| error.in_file("candidates"))?
        }
        Some(Value::Array(items)) => {
            vec![List { candidates: items.iter().map(replies::candidate).collect::<Result<_>>()?, ..List::default() }]
        }
        _ => {
            return Err(JsonFault::CaseCandidates.into());
        }
    };
    if lists.len() > 1 {
        return Err(Cause::ListCount { lists: lists.len(), dialogues: 1 }.into());
    }
    match field(object, &["context"]) {
        Some(Value::String(text)) => give_contexts(&mut lists, text)?,
        Some(Value::Array(turns)) if turns.iter().all(Value::is_string) && !turns.is_empty() => {
            let turns = turns.iter().filter_map(as_text).zip(["A", "B"].into_iter().cycle());
            lists[0].context = Some(turns.map(|(text, name)| Turn::new(name, text)).collect());
            lists[0].notices.push(Notice::Alternating);
        }
        Some(Value::Array(turns)) => {
            lists[0].context = Some(
                turns.iter().map(|turn| formats::json::turn(turn, &ReadOptions::default())).collect::<Result<_>>()?,
            )
        }
        _ => return Err(JsonFault::CaseContext.into()),
    }
    let mut list = lists.remove(0);
    list.reference = field(object, &["reference"]).and_then(as_text).or(list.reference);
    let case = finish(list, number)?;
    let speaker = field(object, &["speaker"]).and_then(as_text).map(|name| name.trim().to_owned());
    Ok(Case { id: field(object, &["id"]).cloned().unwrap_or(case.id), speaker, ..case })
}

/// Pairs the lists with the dialogues of `text`, in order. With no text, they keep their own contexts.
fn give_contexts(lists: &mut [List], text: &str) -> Result<()> {
    if is_blank(text) {
        return Ok(());
    }
    let transcript = read_transcript(text, "1").map_err(|error| error.in_file("context"))?;
    if transcript.dialogues.len() != lists.len() {
        return Err(Cause::ListCount { lists: lists.len(), dialogues: transcript.dialogues.len() }.into());
    }
    for (list, dialogue) in lists.iter_mut().zip(transcript.dialogues) {
        list.context = Some(dialogue.turns);
        // One speaker is a fine context: the reply brings the second.
        list.notices
            .extend(transcript.notices.iter().filter(|notice| !matches!(notice, Notice::OneSpeaker { .. })).cloned());
    }
    Ok(())
}

fn finish(List { id, context, reference, candidates, notices }: List, number: usize) -> Result<Case> {
    match candidates.len() {
        0 => return Err(Cause::NoCandidates.into()),
        1..=MAX_CANDIDATES => {}
        _ => return Err(Cause::TooManyCandidates { limit: MAX_CANDIDATES }.into()),
    }
    let (id, context) = (id.unwrap_or_else(|| number.to_string()).into(), context.ok_or(Cause::NoContext)?);
    let case = Case {
        id,
        context,
        speaker: None,
        reference,
        candidates,
        best: None,
        scores_in_bits: false,
        left_out: Vec::new(),
        notices: messages(&notices),
    };
    case.texts().try_for_each(check_turn_length)?;
    Ok(case)
}
