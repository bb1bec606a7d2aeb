//! Rerank cases: each a context and its candidate replies.

use std::collections::{BTreeSet, HashMap};

use entrain_analysis::rerank::{Case, Pasted};
use entrain_core::corpus::ReadOptions;
use entrain_core::dialogue::Turn;
use entrain_core::error::{Cause, Error, JsonFault, Result, Setting};
use entrain_core::normalise::is_blank;
use entrain_core::notice::{Message, Notice, messages};
use serde_json::Value;

use super::json::{self, as_text, field};
use super::replies::{self, List};
use super::{check_size, check_turn_length, fold, formats, lines, read_transcript};

const MAX_CANDIDATES: usize = 100_000;

/// Errors name their source as `context` or `candidates`.
pub fn read_cases(pasted: &Pasted) -> Result<Vec<Case>> {
    let in_candidates = |error: Error| error.in_file("candidates");
    check_size(pasted.candidates.len() as u64).map_err(in_candidates)?;
    let text = lines::cleaned(&pasted.candidates);
    let mut cases = Vec::new();
    if holds_cases(&text) {
        if !is_blank(&pasted.context) {
            return Err(Error::from(Cause::TwoContexts).in_file("context"));
        }
        cases = read_json_cases(&text).map_err(in_candidates)?;
    } else {
        let mut lists = replies::read(&text, &pasted.kept_lines).map_err(in_candidates)?;
        give_contexts(&mut lists, &pasted.context)?;
        for list in lists {
            cases.push(finish(list, cases.len() + 1).map_err(in_candidates)?);
        }
    }
    if cases.len() > 1 && !is_blank(&pasted.reference) {
        return Err(Setting::SharedReference.into());
    }
    for case in &mut cases {
        if !is_blank(&pasted.speaker) {
            offer_speaker(case, pasted.speaker.trim());
        }
        if !is_blank(&pasted.reference) {
            case.reference = Some(pasted.reference.trim().to_owned());
        }
    }
    Ok(cases)
}

/// A case that names its own speaker keeps it.
fn offer_speaker(case: &mut Case, name: &str) {
    if let Some(own) = &case.speaker {
        if fold(own) != fold(name) {
            case.notices.push(Message::from(&Notice::OwnSpeaker { name: own.clone() }));
        }
        return;
    }
    let known = speaker_in(&case.context, name);
    let has_two_speakers = case.context.iter().any(|turn| turn.speaker != case.context[0].speaker);
    if known.is_none() && has_two_speakers {
        case.notices.push(Message::from(&Notice::NewSpeaker { name: name.to_owned() }));
    }
    case.speaker = Some(known.unwrap_or(name).to_owned());
}

/// The name as the context writes it, so that "bo" is Bo and not a third speaker.
fn speaker_in<'a>(context: &'a [Turn], name: &str) -> Option<&'a str> {
    let speakers = || context.iter().map(|turn| turn.speaker.as_str());
    let folded = fold(name);
    let exact = speakers().find(|&speaker| speaker == name);
    exact.or_else(|| speakers().find(|speaker| !folded.is_empty() && fold(speaker) == folded))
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
            replies::read(&lines::cleaned(text), &BTreeSet::new()).map_err(|error| error.in_file("candidates"))?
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
    let mut case = finish(list, number)?;
    if let Some(id) = field(object, &["id"]) {
        case.id = id.clone();
    }
    if let Some(name) = field(object, &["speaker"]).and_then(as_text) {
        case.speaker = Some(speaker_in(&case.context, name.trim()).unwrap_or(name.trim()).to_owned());
    }
    if let Some(best) = field(object, &["best"]) {
        case.best = Some(index_of_best(best, &case)?);
    }
    Ok(case)
}

/// `best` is a candidate's index, or its text.
fn index_of_best(best: &Value, case: &Case) -> Result<usize> {
    let written = as_text(best).unwrap_or_default();
    let written = written.trim();
    let by_text = case.candidates.iter().position(|candidate| best.is_string() && candidate.text.trim() == written);
    // A data frame writes a column with gaps as 3.0.
    let by_index = written.strip_suffix(".0").unwrap_or(written).parse().ok();
    match by_text.or(by_index) {
        Some(index) if index < case.candidates.len() => Ok(index),
        _ => Err(JsonFault::CaseBest { last: case.candidates.len() - 1 }.into()),
    }
}

/// Pairs the lists with the dialogues of `text`: by id if every list names one of them, and else in order.
/// With no text, they keep their own contexts.
fn give_contexts(lists: &mut [List], text: &str) -> Result<()> {
    if is_blank(text) {
        return Ok(());
    }
    let transcript = read_transcript(text, "1").map_err(|error| error.in_file("context"))?;
    if transcript.dialogues.len() != lists.len() {
        return Err(Cause::ListCount { lists: lists.len(), dialogues: transcript.dialogues.len() }.into());
    }
    let places: HashMap<&str, usize> =
        transcript.dialogues.iter().map(|dialogue| dialogue.id.as_str()).zip(0..).collect();
    let place_of = |list: &List| places.get(list.id.as_deref()?).copied();
    if lists.iter().all(|list| place_of(list).is_some()) {
        lists.sort_by_key(place_of);
    }
    for (list, dialogue) in lists.iter_mut().zip(transcript.dialogues) {
        list.context = Some(dialogue.turns);
        // One speaker is a fine context: the reply brings the second.
        list.notices
            .extend(transcript.notices.iter().filter(|notice| !matches!(notice, Notice::OneSpeaker { .. })).cloned());
    }
    Ok(())
}

fn finish(list: List, number: usize) -> Result<Case> {
    match list.candidates.len() {
        0 => return Err(Cause::NoCandidates.into()),
        1..=MAX_CANDIDATES => {}
        _ => return Err(Cause::TooManyCandidates { limit: MAX_CANDIDATES }.into()),
    }
    let case = Case {
        id: list.id.unwrap_or_else(|| number.to_string()).into(),
        context: list.context.ok_or(Cause::NoContext)?,
        speaker: None,
        reference: list.reference,
        candidates: list.candidates,
        best: None,
        scores_in_bits: list.scores_in_bits,
        left_out: list.left_out,
        notices: messages(&list.notices),
    };
    case.texts().try_for_each(check_turn_length)?;
    Ok(case)
}
