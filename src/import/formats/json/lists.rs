//! Finding the lists of turns in a JSON value, wherever they are nested.

use std::borrow::Cow;

use entrain_core::corpus::Field;
use serde_json::{Value, json};

use super::keys::{self, Keys};
use super::{assistant, speech};
use crate::formats::{bare, typed};
use crate::json::{Object, field};
use crate::{fold, shape};

/// The keys under which a dialogue usually has its turns, folded, with the surest first.
const HOLDERS: [&str; 11] = [
    "dialog",
    "messages",
    "chatmessages",
    "conversations",
    "conversation",
    "dialogue",
    "utterances",
    "turns",
    "audiosegments",
    "segments",
    "monologues",
];
/// How many of a list's items tell what it is.
const SAMPLE_ITEMS: usize = 200;
const DEEPEST: usize = 12;

/// How sure it is that a list holds turns. The surest comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Its objects have phrases, under names that are not known.
    Phrases,
    /// A speech recogniser's single words.
    Words,
    /// Strings under a usual key, with no speakers.
    Strings,
    Named,
}

pub struct List<'v> {
    pub items: Cow<'v, [Value]>,
    pub kind: Kind,
    /// The key that it stands under.
    pub key: &'v str,
    /// The object that has that key.
    pub owner: Option<&'v Object>,
    /// The key that tells it from other lists, in an object with one for each dialogue.
    pub name: Option<&'v str>,
}

/// Empty if the value is a single turn, or holds none.
pub fn find<'v>(value: &'v Value, keys: &Keys) -> Vec<List<'v>> {
    search(value, "", None, keys, 0)
}

fn search<'v>(value: &'v Value, key: &'v str, owner: Option<&'v Object>, keys: &Keys, depth: usize) -> Vec<List<'v>> {
    match value {
        Value::Object(object) if depth < DEEPEST => in_object(object, keys, depth),
        Value::Array(items) if depth < DEEPEST => {
            let list = |items, kind| List { items, kind, key, owner, name: None };
            if let Some((turns, kind)) = as_turns(items, key) {
                return vec![list(Cow::Owned(turns), kind)];
            }
            let kind = kind(items, key, keys);
            if kind <= Some(Kind::Phrases) {
                let inner = surest(items.iter().flat_map(|item| search(item, "", None, keys, depth + 1)).collect());
                if !inner.is_empty() {
                    return inner;
                }
            }
            kind.map(|kind| list(Cow::Borrowed(items), kind)).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

fn in_object<'v>(object: &'v Object, keys: &Keys, depth: usize) -> Vec<List<'v>> {
    let owner = Some(object);
    if let Some(messages) = assistant::chatgpt_messages(object) {
        return vec![List { items: Cow::Owned(messages), kind: Kind::Named, key: "mapping", owner, name: None }];
    }
    if let Some(words) = speech::amazon_words(object) {
        return vec![List { items: Cow::Owned(words), kind: Kind::Words, key: "items", owner, name: None }];
    }
    if !object.values().any(|value| value.is_array() || value.is_object()) {
        return Vec::new();
    }
    // A turn may hold lists of its own, such as its words or the replies to it.
    let has_holder = field(object, &HOLDERS).is_some_and(Value::is_array);
    if !has_holder && is_named_turn(object, keys) {
        return Vec::new();
    }

    let mut groups: Vec<(&str, Vec<List>)> = Vec::new();
    for (key, value) in object {
        groups.push((key, search(value, key, owner, keys, depth + 1)));
    }
    let best = groups.iter().filter_map(|(_, lists)| Some(lists.first()?.kind)).max();
    groups.retain(|(_, lists)| lists.first().is_some_and(|list| Some(list.kind) == best));
    // Beside a usual key, the others hold the same talk in another form.
    if let Some(place) = HOLDERS.iter().find_map(|holder| groups.iter().position(|(key, _)| fold(key) == *holder)) {
        return groups.swap_remove(place).1;
    }
    let are_ids = groups.len() > 1;
    let mut found = Vec::new();
    for (key, mut lists) in groups {
        if let [only] = &mut lists[..]
            && are_ids
        {
            only.name = Some(key);
            only.owner = only.owner.filter(|own| !std::ptr::eq(*own, object));
        }
        found.extend(lists);
    }
    found
}

/// Whether it is a dialogue with no turns.
pub fn is_empty_holder(object: &Object) -> bool {
    object.contains_key("mapping") || field(object, &HOLDERS).and_then(Value::as_array).is_some_and(Vec::is_empty)
}

fn surest(mut lists: Vec<List>) -> Vec<List> {
    let best = lists.iter().map(|list| list.kind).max();
    lists.retain(|list| Some(list.kind) == best);
    lists
}

fn is_named_turn(object: &Object, keys: &Keys) -> bool {
    // A list of objects under "content" or "transcript" may as well be the turns of a dialogue that has a "name".
    let first_part = keys.value(object, Field::Text).and_then(|text| text.get(0)?.as_object());
    let holds_turns = first_part.is_some_and(|part| keys.speaker(part).is_some() && keys.text(part).is_some());
    keys.speaker(object).is_some() && keys.text(object).is_some() && !holds_turns
}

fn kind(items: &[Value], key: &str, keys: &Keys) -> Option<Kind> {
    let sample: Vec<&Object> = items.iter().take(SAMPLE_ITEMS).filter_map(Value::as_object).collect();
    let named: Vec<&Object> = sample.iter().copied().filter(|object| is_named_turn(object, keys)).collect();
    let is_usual = HOLDERS.contains(&fold(key).as_str());
    if !named.is_empty() && (is_usual || named.len() * 4 >= sample.len()) {
        return Some(if speech::are_words(&named, key, keys) { Kind::Words } else { Kind::Named });
    }
    let has_phrase = |object: &&&Object| {
        let values = keys::plain_values(object);
        values.len() > 1
            && values.iter().any(|(_, value)| value.as_str().is_some_and(|text| shape::word_count(text) > 1))
    };
    let phrases = sample.iter().filter(has_phrase).count();
    if phrases > 0 && phrases * 3 >= sample.len() && sample.len() > 1 { Some(Kind::Phrases) } else { None }
}

/// Objects for a list of strings under a usual key, or of pairs of a name and a text.
fn as_turns(items: &[Value], key: &str) -> Option<(Vec<Value>, Kind)> {
    if items.is_empty() || items[0].is_object() || !HOLDERS.contains(&fold(key).as_str()) {
        return None;
    }
    let pairs: Option<Vec<(&str, &str)>> = items.iter().map(pair).collect();
    if let Some(pairs) = pairs {
        let turns = pairs.into_iter().map(|(speaker, text)| json!({"speaker": speaker, "text": text}));
        return Some((turns.collect(), Kind::Named));
    }
    let mut turns = Vec::new();
    for (item, speaker) in items.iter().zip(bare::SPEAKERS.into_iter().cycle()) {
        turns.push(json!({"speaker": speaker, "text": item.as_str()?.trim()}));
    }
    Some((turns, Kind::Strings))
}

/// `["Ann", "hi"]` or `"Ann: hi"`.
fn pair(item: &Value) -> Option<(&str, &str)> {
    match item {
        Value::String(line) => typed::split_turn(line),
        Value::Array(parts) if parts.len() == 2 => {
            Some((parts[0].as_str().filter(|name| crate::names::is_name(name))?, parts[1].as_str()?))
        }
        _ => None,
    }
}
