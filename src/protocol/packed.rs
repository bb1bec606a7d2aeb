//! Large values that cross between the page and the worker as JSON text. As objects they would take the page seconds.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::error::{Cause, Result};
use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Crosses as one string.
#[derive(Debug, Clone, PartialEq)]
pub struct Packed<T>(pub T);

impl<T> Deref for Packed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Serialize> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(&serde_json::to_string(&self.0).map_err(S::Error::custom)?)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        serde_json::from_str(&String::deserialize(deserializer)?).map(Packed).map_err(D::Error::custom)
    }
}

/// A corpus as a run of JSON values, so that the page can write it a little at a time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PackedDialogues {
    /// Of the text. The page keeps results under it.
    hash: String,
    packed_text: Rc<str>,
}

#[derive(Serialize, Deserialize)]
enum Entry<'a> {
    /// Without its turns, which follow.
    Dialogue(Dialogue),
    Turns(Cow<'a, [Turn]>),
}

#[derive(Default)]
pub struct DialoguePacker {
    text: String,
    hasher: DefaultHasher,
}

impl DialoguePacker {
    pub fn start_dialogue(&mut self, dialogue: &Dialogue) {
        let mut head = dialogue.clone();
        head.turns.clear();
        self.add(&Entry::Dialogue(head));
    }

    pub fn add_turns(&mut self, turns: &[Turn]) {
        self.add(&Entry::Turns(Cow::Borrowed(turns)));
    }

    fn add(&mut self, entry: &Entry) {
        let json = serde_json::to_string(entry).expect("a dialogue is plain data");
        self.hasher.write(json.as_bytes());
        self.text += &json;
    }

    pub fn finish(self) -> PackedDialogues {
        PackedDialogues { hash: format!("{:x}", self.hasher.finish()), packed_text: self.text.into() }
    }
}

impl PackedDialogues {
    pub fn unpack(&self) -> Result<Vec<Rc<Dialogue>>> {
        let mut dialogues: Vec<Dialogue> = Vec::new();
        for entry in serde_json::Deserializer::from_str(&self.packed_text).into_iter() {
            match entry? {
                Entry::Dialogue(dialogue) => dialogues.push(dialogue),
                Entry::Turns(turns) => dialogues.last_mut().ok_or(Cause::NoTurns)?.turns.extend(turns.into_owned()),
            }
        }
        Ok(dialogues.into_iter().map(Rc::new).collect())
    }
}
