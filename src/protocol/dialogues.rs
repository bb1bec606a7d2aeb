//! Dialogues cross to the worker as JSON text, which the page writes a little at a time.

use std::borrow::Cow;
use std::cell::RefCell;
use std::hash::{DefaultHasher, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use entrain_core::dialogue::{Dialogue, Turn};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const TURNS_IN_AN_ENTRY: usize = 100;
const BYTES_BETWEEN_PAUSES: usize = 300_000;

/// Its clones share the text, so that several requests about the same dialogues write it once.
#[derive(Debug, Clone)]
pub struct PackedDialogues {
    list: Rc<[Rc<Dialogue>]>,
    packing: Rc<RefCell<Packing>>,
}

/// The text is a run of these.
#[derive(Serialize, Deserialize)]
enum Entry<'a> {
    /// Without its turns, which follow.
    Dialogue(Dialogue),
    Turns(Cow<'a, [Turn]>),
}

#[derive(Serialize, Deserialize)]
struct Sent<'a> {
    /// Of the text. The page keeps results under it.
    hash: String,
    /// Of what the turns say, by which a backend is chosen.
    characters: usize,
    packed_text: Cow<'a, str>,
}

#[derive(Debug, Default)]
struct Packing {
    text: String,
    hasher: DefaultHasher,
    characters: usize,
    next_dialogue: usize,
    next_turn: usize,
}

impl Packing {
    /// Gives whether any dialogue is left.
    fn step(&mut self, list: &[Rc<Dialogue>]) -> bool {
        let start = self.text.len();
        while let Some(dialogue) = list.get(self.next_dialogue) {
            if self.text.len() - start > BYTES_BETWEEN_PAUSES {
                return true;
            }
            if self.next_turn == 0 {
                self.add(&Entry::Dialogue(dialogue.without_turns()));
            }
            let end = dialogue.turns.len().min(self.next_turn + TURNS_IN_AN_ENTRY);
            let turns = &dialogue.turns[self.next_turn..end];
            self.add(&Entry::Turns(Cow::Borrowed(turns)));
            for turn in turns {
                self.characters += turn.text.chars().count();
            }
            self.next_turn = end;
            if end == dialogue.turns.len() {
                self.next_dialogue += 1;
                self.next_turn = 0;
            }
        }
        false
    }

    fn add(&mut self, entry: &Entry) {
        let json = serde_json::to_string(entry).expect("a dialogue is plain data");
        self.hasher.write(json.as_bytes());
        self.text += &json;
    }
}

impl PackedDialogues {
    pub fn new(list: &[Rc<Dialogue>]) -> Self {
        PackedDialogues { list: list.into(), packing: Rc::default() }
    }

    pub fn one(dialogue: Rc<Dialogue>) -> Self {
        PackedDialogues::new(&[dialogue])
    }

    /// Writes the text ahead of its use, awaiting `pause` now and then.
    pub async fn pack(&self, pause: impl AsyncFn()) {
        while self.step() {
            pause().await;
        }
        // Copying a long text is a step of its own, for each request that sends it.
        if self.packing.borrow().text.len() > BYTES_BETWEEN_PAUSES {
            pause().await;
        }
    }

    fn step(&self) -> bool {
        self.packing.borrow_mut().step(&self.list)
    }
}

impl Deref for PackedDialogues {
    type Target = [Rc<Dialogue>];

    fn deref(&self) -> &Self::Target {
        &self.list
    }
}

/// The page compares its requests at each redraw, so the same dialogue is not read through.
impl PartialEq for PackedDialogues {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().zip(other.iter()).all(|(a, b)| Rc::ptr_eq(a, b) || a == b)
    }
}

impl Serialize for PackedDialogues {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        while self.step() {}
        let packing = self.packing.borrow();
        let hash = format!("{:x}", packing.hasher.finish());
        Sent { hash, characters: packing.characters, packed_text: Cow::Borrowed(&packing.text) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PackedDialogues {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let sent = Sent::deserialize(deserializer)?;
        let mut list: Vec<Rc<Dialogue>> = Vec::new();
        for entry in serde_json::Deserializer::from_str(&sent.packed_text).into_iter() {
            match entry.map_err(D::Error::custom)? {
                Entry::Dialogue(dialogue) => list.push(Rc::new(dialogue)),
                Entry::Turns(turns) => {
                    let last = list.last_mut().ok_or(D::Error::missing_field("Dialogue"))?;
                    Rc::make_mut(last).turns.extend(turns.into_owned());
                }
            }
        }
        Ok(PackedDialogues::new(&list))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use entrain_core::dialogue::Rating;

    use super::*;

    fn dialogues() -> Vec<Rc<Dialogue>> {
        let mut list = Vec::new();
        for length in [0, 1, TURNS_IN_AN_ENTRY, 30_001, 2] {
            let turns = (0..length).map(|turn| Turn::new("A", format!("turn \"{turn}\" です"))).collect();
            let mut dialogue = Dialogue::new(&length.to_string(), turns);
            dialogue.condition = Some("good".to_owned());
            dialogue.ratings.push(Rating { speaker: None, turn: None, value: 2.5 });
            list.push(Rc::new(dialogue));
        }
        list
    }

    #[test]
    fn a_long_dialogue_is_packed_in_steps_and_arrives_whole() {
        let packed = PackedDialogues::new(&dialogues());
        let pauses = Cell::new(0);
        pollster::block_on(packed.pack(async || pauses.set(pauses.get() + 1)));
        assert!(pauses.get() >= 4);

        let json = serde_json::to_string(&packed).unwrap();
        assert_eq!(json, serde_json::to_string(&PackedDialogues::new(&dialogues())).unwrap());
        assert_eq!(*serde_json::from_str::<PackedDialogues>(&json).unwrap(), dialogues());
    }

    #[test]
    fn an_edit_changes_the_hash() {
        let mut edited = dialogues();
        Rc::make_mut(&mut edited[3]).turns[20_000].text.push('!');
        let [before, after] = [dialogues(), edited].map(|list| PackedDialogues::new(&list));
        assert_ne!(before, after);
        assert_ne!(serde_json::to_value(before).unwrap()["hash"], serde_json::to_value(after).unwrap()["hash"]);
    }
}
