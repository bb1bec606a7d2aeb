//! Transcripts in JSON: lists of turns, ConvoKit's utterances, and objects that each hold a dialogue.

use std::collections::HashSet;

use entrain_core::corpus::{Field, Format, Grid, ReadOptions};
use entrain_core::dialogue::{Columns, Rating, Turn};
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;
use serde_json::Value;

use crate::collector::{Collector, Labels};
use crate::columns::{self, REPLY_TO};
use crate::json::{Object, as_text, field, for_each_item};
use crate::{fold, markup};

/// The keys under which a dialogue has its turns.
const HOLDERS: [(&str, Format); 7] = [
    ("dialog", Format::Convai2),
    ("messages", Format::Openai),
    ("conversations", Format::Sharegpt),
    ("conversation", Format::Json),
    ("dialogue", Format::Json),
    ("utterances", Format::Json),
    ("turns", Format::Json),
];
/// In an assistant's log, these are nobody's turns.
const BACKSTAGE_ROLES: [&str; 6] = ["system", "developer", "tool", "function", "functioncall", "observation"];
const ASSISTANT_ROLES: [&str; 2] = ["\"assistant\"", "\"gpt\""];
const CONVAI2_BOT: &str = "participant2";

/// In the object itself, or in the `meta` that ConvoKit keeps labels in.
fn value<'a>(object: &'a Object, options: &ReadOptions, wanted: Field) -> Option<&'a Value> {
    let meta = object.get("meta").and_then(Value::as_object).filter(|_| wanted > Field::Dialogue);
    columns::by_name(options, wanted, |names| field(object, names).or_else(|| field(meta?, names)))
}

pub fn labels(object: &Object, options: &ReadOptions) -> Labels {
    Labels::new(|wanted| {
        value(object, options, wanted).map(|value| as_text(value).unwrap_or_else(|| value.to_string()))
    })
}

/// The plain values of an object and of its `meta`, but for those that are read as a field.
pub fn own_columns(object: &Object, collected: &mut Collector) -> Columns {
    let read: Vec<&Value> =
        Field::ALL.into_iter().filter_map(|field| value(object, collected.options, field)).collect();
    let meta = object.get("meta").and_then(Value::as_object);
    let mut cells = Vec::new();
    for (key, value) in object.iter().chain(meta.into_iter().flatten()) {
        if let Some(text) = as_text(value).or(value.as_bool().map(|flag| flag.to_string()))
            && !read.iter().any(|field| std::ptr::eq(*field, value))
            && key != "value"
        {
            cells.push((key.as_str(), text));
        }
    }
    collected.own_columns(cells.iter().map(|(key, text)| (*key, text.as_str())))
}

/// A string, or the text among a list of parts.
fn content(value: &Value) -> Option<String> {
    let part = |part: &Value| part.as_str().or(part["text"].as_str()).map(str::to_owned);
    as_text(value).or_else(|| Some(value.as_array()?.iter().filter_map(part).collect::<Vec<_>>().join("\n")))
}

pub fn turn(item: &Value, options: &ReadOptions) -> Result<Turn> {
    let object = item.as_object().ok_or(Cause::JsonLayout)?;
    let text = match value(object, options, Field::Text).or(field(object, &["value"])) {
        Some(text) => content(text).ok_or(Cause::JsonLayout)?,
        None if ["text", "content", "tool_calls"].iter().any(|key| object.contains_key(*key)) => String::new(),
        None => return Err(Cause::JsonLayout.into()),
    };
    let speaker = value(object, options, Field::Speaker).and_then(as_text).filter(|name| !name.trim().is_empty());
    Ok(Turn::new(speaker.ok_or(Cause::NoSpeaker)?.trim(), text))
}

/// `None` for an instruction, a tool's call or its result.
fn assistant_turn(item: &Value, options: &ReadOptions) -> Result<Option<Turn>> {
    let Turn { speaker: role, text, .. } = turn(item, options)?;
    let is_spoken = !BACKSTAGE_ROLES.contains(&fold(&role).as_str()) && !text.is_empty();
    // Old ShareGPT dumps have the page's HTML.
    let text = if text.starts_with("<div class=\"markdown") { markup::plain(&text).trim().to_owned() } else { text };
    let name = item["name"].as_str().map(str::trim).filter(|name| !name.is_empty());
    Ok(is_spoken.then(|| Turn::new(name.unwrap_or(&role), text)))
}

/// ChatGPT's export is a tree of all edits. The dialogue is the path to its `current_node`.
fn chatgpt_messages(object: &Object) -> Option<Vec<Value>> {
    let (nodes, mut seen) = (object.get("mapping")?.as_object()?, HashSet::new());
    let ids = std::iter::successors(object.get("current_node")?.as_str(), |id| nodes.get(*id)?["parent"].as_str());
    let messages = ids.take_while(|id| seen.insert(*id)).filter_map(|id| nodes.get(id)?.get("message"));
    let is_shown = |message: &&Value| {
        message["content"]["parts"].is_array() && message["recipient"].as_str().is_none_or(|to| to == "all")
    };
    let plain = |message: &Value| serde_json::json!({"role": message["author"]["role"], "content": message["content"]["parts"]});
    Some(messages.filter(is_shown).map(plain).collect::<Vec<_>>().into_iter().rev().collect())
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let (options, mut format, mut count, mut left_out) = (collected.options, Format::Json, 0, 0);
    let has_assistant = ASSISTANT_ROLES.iter().any(|role| text.contains(role));
    let mut push = |collected: &mut Collector, id: Option<&str>, item: &Value, line: usize| -> Result<()> {
        let is_logged = has_assistant && (item.get("role").is_some() || item.get("from").is_some());
        let said = if is_logged { assistant_turn(item, options)? } else { Some(turn(item, options)?) };
        let (Some(mut said), Some(object)) = (said, item.as_object()) else {
            left_out += 1;
            return Ok(());
        };
        said.columns = own_columns(object, collected);
        collected.push(id, said)?;
        collected.label(labels(object, options), line);
        if let Some(key) =
            field(object, &["id"]).and_then(as_text).filter(|_| object.keys().any(|key| fold(key) == REPLY_TO[0]))
        {
            collected.link(key, field(object, REPLY_TO).and_then(as_text));
            if let Some(time) = value(object, options, Field::Time).and_then(as_text) {
                collected.time(time);
            }
        }
        Ok(())
    };
    for_each_item(text, |item, line| {
        let object = item.as_object().ok_or(Cause::JsonLayout)?;
        count += 1;
        let id = value(object, options, Field::Dialogue).and_then(as_text);
        let exported = chatgpt_messages(object);
        let held = HOLDERS.into_iter().find_map(|(key, format)| Some((field(object, &[key])?.as_array()?, format)));
        let Some((turns, held_as)) = exported.as_ref().map(|turns| (turns, Format::Chatgpt)).or(held) else {
            format = if object.keys().any(|key| fold(key) == REPLY_TO[0]) { Format::Convokit } else { format };
            return push(collected, id.as_deref(), &item, line);
        };
        format = held_as;
        let id = id.or_else(|| field(object, &["id"]).and_then(as_text)).unwrap_or_else(|| count.to_string());
        let position = collected.start_dialogue(&id);
        let columns = own_columns(object, collected);
        collected.set_dialogue_columns(position, columns);
        turns.iter().try_for_each(|item| push(collected, Some(&id), item, line))?;
        let rated = field(object, &["evalscore"]).map(|_| CONVAI2_BOT.to_owned());
        collected.label_dialogue(
            position,
            labels(object, options),
            |value| Rating { speaker: rated, turn: None, value },
            line,
        );
        Ok(())
    })?;
    collected.notices.extend((left_out > 0).then_some(Notice::Backstage { count: left_out }));
    Ok(format)
}

/// Takes the labels in ConvoKit's `conversations.json`, which has an object for each id.
pub fn label_conversations(conversations: &Value, collected: &mut Collector) {
    for (id, object) in conversations.as_object().into_iter().flatten() {
        if let Some((position, object)) = collected.position(id).zip(object.as_object()) {
            let rating = |value| Rating { speaker: None, turn: None, value };
            collected.label_dialogue(position, labels(object, collected.options), rating, 1);
            let columns = own_columns(object, collected);
            collected.set_dialogue_columns(position, columns);
        }
    }
}

/// The keys of the first turn.
pub fn grid(text: &str, options: &ReadOptions) -> Option<Grid> {
    let mut first = None;
    for_each_item(text, |item, _| {
        first = Some(item);
        Err(Cause::Cancelled.into())
    })
    .ok();
    let outer = first.as_ref()?.as_object().filter(|object| !object.contains_key("mapping"))?;
    let inner = HOLDERS.iter().find_map(|(key, _)| field(outer, &[key])?.get(0)?.as_object());
    let objects = [inner, Some(outer), outer.get("meta").and_then(Value::as_object)].into_iter().flatten();
    let mut seen = HashSet::new();
    let entries = objects.flatten().filter(|(key, value)| !value.is_array() && !value.is_object() && seen.insert(*key));
    let (names, cells): (Vec<String>, Vec<String>) = entries
        .take(100)
        .map(|(key, value)| (key.clone(), as_text(value).unwrap_or_default().chars().take(80).collect()))
        .unzip();
    let place = |wanted: &[&str]| wanted.iter().find_map(|name| names.iter().position(|key| fold(key) == *name));
    let assigned =
        Field::ALL.into_iter().filter_map(|field| Some((field, columns::by_name(options, field, place)?))).collect();
    Some(Grid { names, first_rows: vec![cells], assigned })
}
