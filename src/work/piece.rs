//! A piece of work: the parts of one area, and the records that store them.

use std::any::Any;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use entrain_core::error::{Error, ProjectFault, Result};
use serde::{Deserialize, Serialize};

use crate::part::{MADE, SETTING};
use crate::{Area, Part, PartValue, Records, parts};

/// A file that is stored beside the pieces. A piece keeps every file that any of its parts names in this way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredFile {
    #[serde(rename = "stored_file")]
    pub id: String,
    pub path: String,
}

/// How a [`StoredFile`]'s id starts in JSON. Inside a string the quotes would be escaped, so no text can pass for it.
const FILE_MARK: &str = "\"stored_file\":\"";

/// What is known of a piece without reading its parts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub id: String,
    pub area: Area,
    pub name: String,
    pub changed: String,
    pub is_set_aside: bool,
    /// The same for pieces in which the user made the same. `None` if they made nothing.
    pub digest: Option<String>,
    pub files: BTreeSet<String>,
}

impl Header {
    pub const PREFIX: &str = "piece/";

    pub fn key(id: &str) -> String {
        format!("{}{id}", Header::PREFIX)
    }

    /// The start of the keys of the piece's parts.
    pub fn parts_prefix(id: &str) -> String {
        format!("part/{id}/")
    }
}

/// One part's value. Its JSON is what counts, so a part that no view knows is kept all the same.
struct Value {
    json: Rc<str>,
    hash: u64,
    files: Vec<String>,
    parsed: OnceCell<Rc<dyn Any>>,
}

impl Value {
    fn new(json: Rc<str>) -> Rc<Self> {
        let mut files = Vec::new();
        for after_mark in json.split(FILE_MARK).skip(1) {
            if let Some((id, _)) = after_mark.split_once('"') {
                files.push(id.to_owned());
            }
        }
        Rc::new(Value { hash: hash_of(&json), files, json, parsed: OnceCell::new() })
    }
}

#[derive(Clone)]
pub struct Piece {
    pub id: String,
    pub area: Area,
    /// When, in ISO 8601.
    pub changed: String,
    /// Other work took its place, so a new tab does not start with it.
    pub is_set_aside: bool,
    values: BTreeMap<String, Rc<Value>>,
}

impl Piece {
    pub fn new(id: String, area: Area, changed: String) -> Self {
        Piece { id, area, changed, is_set_aside: false, values: BTreeMap::new() }
    }

    pub fn from_records(header: &Header, records: &Records) -> Self {
        let mut piece = Piece::new(header.id.clone(), header.area, header.changed.clone());
        piece.is_set_aside = header.is_set_aside;
        let prefix = Header::parts_prefix(&header.id);
        for (key, json) in records.range(prefix.clone()..) {
            let Some(part_key) = key.strip_prefix(&prefix) else { break };
            piece.set_json(part_key, json.clone());
        }
        piece
    }

    pub fn header(&self) -> Header {
        let mut made = Vec::new();
        let mut files = BTreeSet::new();
        for (key, value) in &self.values {
            if key.starts_with(MADE) {
                made.push((key, value.hash));
            }
            files.extend(value.files.iter().cloned());
        }
        Header {
            id: self.id.clone(),
            area: self.area,
            name: self.get(parts::name(self.area)).to_string(),
            changed: self.changed.clone(),
            is_set_aside: self.is_set_aside,
            digest: if made.is_empty() { None } else { Some(format!("{:x}", hash_of(&made))) },
            files,
        }
    }

    /// Whether the user made or brought anything in it.
    pub fn has_work(&self) -> bool {
        self.made_count() > 0
    }

    pub(crate) fn made_count(&self) -> usize {
        self.values.keys().filter(|key| key.starts_with(MADE)).count()
    }

    pub fn parse<T: PartValue>(&self, part: Part<T>) -> Result<Rc<T>> {
        let Some(value) = self.values.get(&part.key()) else { return Ok(Rc::default()) };
        if let Some(Ok(known)) = value.parsed.get().cloned().map(Rc::downcast) {
            return Ok(known);
        }
        let parsed: Rc<T> = Rc::new(serde_json::from_str(&value.json).map_err(damaged)?);
        value.parsed.get_or_init(|| parsed.clone());
        Ok(parsed)
    }

    /// A part that cannot be parsed reads as its default, and stays stored until it is set.
    pub fn get<T: PartValue>(&self, part: Part<T>) -> Rc<T> {
        self.parse(part).unwrap_or_default()
    }

    /// Gives whether it changed anything.
    pub fn set<T: PartValue>(&mut self, part: Part<T>, value: T) -> bool {
        let json = to_json(&value);
        self.set_with_json(part, value, json)
    }

    /// For a value whose JSON is at hand.
    pub(crate) fn set_with_json<T: PartValue>(&mut self, part: Part<T>, value: T, json: String) -> bool {
        let key = part.key();
        if json == to_json(&T::default()) {
            return self.values.remove(&key).is_some();
        }
        if self.json(&key).as_deref() == Some(&json) {
            return false;
        }
        let new_value = Value::new(json.into());
        new_value.parsed.get_or_init(|| Rc::new(value));
        self.values.insert(key, new_value);
        true
    }

    /// Takes what the part's JSON parses to.
    pub(crate) fn set_parsed<T: PartValue>(&self, part: Part<T>, parsed: T) {
        if let Some(value) = self.values.get(&part.key()) {
            value.parsed.get_or_init(|| Rc::new(parsed));
        }
    }

    pub(crate) fn set_json(&mut self, key: &str, json: Rc<str>) {
        self.values.insert(key.to_owned(), Value::new(json));
    }

    pub(crate) fn json(&self, key: &str) -> Option<Rc<str>> {
        self.values.get(key).map(|value| value.json.clone())
    }

    /// Each part's key and JSON.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (&String, &Rc<str>)> {
        self.values.iter().map(|(key, value)| (key, &value.json))
    }

    pub(crate) fn revision(&self, key: &str) -> u64 {
        self.values.get(key).map_or(0, |value| value.hash)
    }

    pub(crate) fn keep_only_settings(&mut self) {
        self.values.retain(|key, _| key.starts_with(SETTING));
    }
}

/// As much of a name as a list shows.
pub fn shortened(name: String) -> String {
    const CHARACTERS: usize = 60;
    if name.chars().count() <= CHARACTERS {
        return name;
    }
    name.chars().take(CHARACTERS).chain(['…']).collect()
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data has a JSON form")
}

pub(crate) fn damaged(detail: impl ToString) -> Error {
    ProjectFault::Library { detail: detail.to_string() }.into()
}

/// Another compiler may give other values. That only lists a piece twice, so no stable hash is needed.
pub(crate) fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
