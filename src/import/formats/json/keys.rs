//! Finding a turn's speaker, text and labels in a JSON object: by the user's path, by name, or by a guessed path.

use std::collections::BTreeMap;

use entrain_core::corpus::{Field, ReadOptions};
use serde_json::Value;

use crate::json::{Object, as_text, field, field_where};
use crate::{columns, fold, markup};

/// Where speech recognisers and others keep what has no usual name.
const TEXT_PATHS: [&str; 8] =
    ["value", "punctuated_word", "word", "alternatives.0.content", "nBest.0.display", "elements", "sentences", "parts"];
const SPEAKER_PATHS: [&str; 1] = ["alternatives.0.speaker"];
/// In an object that stands for a speaker. They are folded.
const NAME_KEYS: &[&str] =
    &["name", "displayname", "realname", "fullname", "username", "nickname", "login", "label", "role", "user", "id"];
/// In an object that stands for a text.
const CONTENT_KEYS: &[&str] = &["text", "content", "parts", "body", "value"];
/// Parts of a message that are not its text.
const OTHER_PARTS: [&str; 5] = ["thinking", "reasoning", "tool_use", "tool_result", "unknown"];

#[derive(Clone)]
pub struct Keys<'a> {
    pub options: &'a ReadOptions,
    /// Dotted paths for the fields that no name gave away.
    pub guessed: BTreeMap<Field, String>,
}

/// The value at a dotted path, in which a number picks from a list.
pub fn at<'v>(object: &'v Object, path: &str) -> Option<&'v Value> {
    if let Some(value) = object.get(path) {
        return Some(value).filter(|value| !value.is_null());
    }
    let mut steps = path.split('.');
    let mut value = object.get(steps.next()?)?;
    for step in steps {
        value = match value {
            Value::Array(items) => items.get(step.parse::<usize>().ok()?)?,
            other => other.get(step)?,
        };
    }
    Some(value).filter(|value| !value.is_null())
}

/// The user's path may start above the turn, as `messages.author.name` does.
fn chosen<'v>(object: &'v Object, path: &str) -> Option<&'v Value> {
    let mut rest = path;
    loop {
        if let Some(value) = at(object, rest).or_else(|| field(object, &[&fold(rest)])) {
            return Some(value);
        }
        (_, rest) = rest.split_once('.').filter(|(first, _)| !object.contains_key(*first))?;
    }
}

impl<'a> Keys<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Keys { options, guessed: BTreeMap::new() }
    }

    pub fn value<'v>(&self, object: &'v Object, wanted: Field) -> Option<&'v Value> {
        // ConvoKit keeps labels in `meta`.
        let meta = || object.get("meta").and_then(Value::as_object).filter(|_| wanted > Field::Dialogue);
        if let Some(path) = self.options.columns.get(&wanted) {
            return if path.is_empty() { None } else { chosen(object, path).or_else(|| chosen(meta()?, path)) };
        }
        if let Some(path) = self.guessed.get(&wanted) {
            return at(object, path);
        }
        let names = columns::usual_names(wanted);
        let paths: &[&str] = match wanted {
            Field::Text => &TEXT_PATHS,
            Field::Speaker => &SPEAKER_PATHS,
            _ => &[],
        };
        // Under "dialog" stand the turns, beside the "dialog_id".
        field_where(object, names, |value| wanted == Field::Text || !value.is_array())
            .or_else(|| field(meta()?, names))
            .or_else(|| paths.iter().find_map(|path| at(object, path)))
    }

    pub fn speaker(&self, object: &Object) -> Option<String> {
        let name = name_in(self.value(object, Field::Speaker)?)?;
        Some(name.trim().to_owned()).filter(|name| !name.is_empty())
    }

    pub fn text(&self, object: &Object) -> Option<String> {
        content(self.value(object, Field::Text)?)
    }

    pub fn id(&self, object: &Object) -> Option<String> {
        let value = self.value(object, Field::Dialogue)?;
        // In a play's script, "dialogue" is the text.
        let is_text = self
            .guessed
            .get(&Field::Text)
            .and_then(|path| at(object, path))
            .is_some_and(|text| std::ptr::eq(text, value));
        if is_text { None } else { name_in(value.get("id").unwrap_or(value)) }
    }
}

fn name_in(value: &Value) -> Option<String> {
    match value {
        Value::Object(person) => name_in(field(person, NAME_KEYS)?),
        other => as_text(other),
    }
}

/// A string, or the text in an object or among a list of parts.
pub fn content(value: &Value) -> Option<String> {
    match value {
        Value::Object(object) => {
            let text = content(field(object, CONTENT_KEYS)?)?;
            // Teams keeps each message as HTML.
            let is_html = object.get("contentType").is_some_and(|kind| kind == "html");
            Some(if is_html { markup::plain(&text).trim().to_owned() } else { text })
        }
        Value::Array(parts) => {
            let is_text = |part: &&Value| !part["type"].as_str().is_some_and(|kind| OTHER_PARTS.contains(&kind));
            let texts: Vec<&str> = parts.iter().filter(is_text).filter_map(part_text).collect();
            // Rev's elements are words and the spaces between them.
            let are_words = parts.first().is_some_and(|part| part["value"].is_string());
            Some(texts.join(if are_words { "" } else { "\n" }))
        }
        other => as_text(other),
    }
}

pub fn part_text(part: &Value) -> Option<&str> {
    part.as_str().or(part["text"].as_str()).or(part["value"].as_str())
}

/// Each string, number or flag in the object, or in the objects within it, with its dotted path.
pub fn plain_values(object: &Object) -> Vec<(String, &Value)> {
    let mut found = Vec::new();
    for (key, value) in object {
        match value {
            Value::Object(inner) => {
                found.extend(plain_values(inner).into_iter().map(|(path, value)| (format!("{key}.{path}"), value)));
            }
            Value::Array(_) | Value::Null => {}
            _ => found.push((key.clone(), value)),
        }
    }
    found
}

/// The plain value that `speaker` or `text` reads, where `value` is an object.
pub fn innermost(value: &Value, wanted: Field) -> &Value {
    let names = if wanted == Field::Text { CONTENT_KEYS } else { NAME_KEYS };
    value.as_object().and_then(|object| field(object, names)).map_or(value, |inner| innermost(inner, wanted))
}
