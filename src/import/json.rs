//! JSON and JSON Lines: ConvAI2 dialogues, or a list of turns.

use serde_json::value::RawValue;
use serde_json::{Deserializer, Map, Value};

use super::table::{ACT, DIALOGUE, SPEAKER, TEXT};
use super::{Collector, fold};
use crate::dialogue::Turn;
use crate::error::{Cause, Error, Result};
use crate::notice::Notice;
use crate::report::Format;

pub type Object = Map<String, Value>;

/// A typed line may start with a bracket too, as in `[10:30] Ann: hi`.
pub fn is_json(text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    matches!(start.as_str(), "[{" | "{\"" | "{'" | "[]" | "{}" | "[\"")
}

pub fn malformed(detail: &str) -> Error {
    Cause::Json { detail: detail.to_owned() }.into()
}

/// Calls `visit` on each value of a stream, or on each item where the value is a list. Errors get its line.
pub fn for_each_item(text: &str, mut visit: impl FnMut(Value) -> Result<()>) -> Result<()> {
    let line_of = |part: &RawValue| text[..part.get().as_ptr().addr() - text.as_ptr().addr()].matches('\n').count() + 1;
    for value in Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value?;
        let items = if value.get().starts_with('[') { serde_json::from_str(value.get())? } else { vec![value] };
        for item in items {
            let parsed = serde_json::from_str(item.get()).map_err(Error::from);
            parsed.and_then(&mut visit).map_err(|error| error.at_line(line_of(item)))?;
        }
    }
    Ok(())
}

/// The value under the earliest of `names`, whatever the key's case or punctuation. Null counts as absent.
pub fn field<'a>(object: &'a Object, names: &[&str]) -> Option<&'a Value> {
    let entries: Vec<(String, &Value)> = object.iter().map(|(key, value)| (fold(key), value)).collect();
    names
        .iter()
        .find_map(|name| entries.iter().find(|(key, value)| key == name && !value.is_null()))
        .map(|&(_, value)| value)
}

/// A string, or a number as it was written.
pub fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

pub fn turn(value: &Value) -> Result<Turn> {
    let object = value.as_object().ok_or(Cause::JsonLayout)?;
    let text = match field(object, TEXT) {
        Some(text) => as_text(text).ok_or(Cause::JsonLayout)?,
        None if object.contains_key("text") => String::new(),
        None => return Err(Cause::JsonLayout.into()),
    };
    let speaker = field(object, SPEAKER).and_then(as_text).filter(|name| !name.trim().is_empty());
    let act = field(object, ACT).and_then(as_text).map(|act| act.trim().to_owned()).filter(|act| !act.is_empty());
    Ok(Turn { act, ..Turn::new(speaker.ok_or(Cause::NoSpeaker)?.trim(), text) })
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let (mut format, mut count, mut has_links) = (Format::Json, 0, false);
    for_each_item(text, |item| {
        let object = item.as_object().ok_or(Cause::JsonLayout)?;
        count += 1;
        has_links |= field(object, &["replyto"]).is_some();
        if let Some(Value::Array(turns)) = field(object, &["dialog"]) {
            format = Format::Convai2;
            let id = field(object, &["dialogid", "id"]).and_then(as_text).unwrap_or_else(|| count.to_string());
            collected.start_dialogue(&id);
            turns.iter().try_for_each(|value| collected.push(Some(&id), turn(value)?))
        } else {
            collected.push(field(object, DIALOGUE).and_then(as_text).as_deref(), turn(&item)?)
        }
    })?;
    collected.notices.extend(has_links.then_some(Notice::ReplyLinks));
    Ok(format)
}
