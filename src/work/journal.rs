//! The changes that the browser's store has not yet confirmed.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::piece::to_json;
use crate::{Header, Piece};

/// JSON texts under their keys, as the store holds them.
pub type Records = BTreeMap<String, Rc<str>>;

/// A key with its new text, or with `None` to delete it.
pub type Write = (String, Option<Rc<str>>);

struct Change {
    text: Option<Rc<str>>,
    is_sent: bool,
}

#[derive(Default)]
pub struct Journal {
    changes: BTreeMap<String, Change>,
}

impl Journal {
    pub(crate) fn put(&mut self, key: String, text: Option<Rc<str>>) {
        self.changes.insert(key, Change { text, is_sent: false });
    }

    pub(crate) fn put_header(&mut self, piece: &Piece) {
        self.put(Header::key(&piece.id), Some(to_json(&piece.header()).into()));
    }

    pub(crate) fn put_part(&mut self, piece: &Piece, key: &str) {
        self.put(Header::parts_prefix(&piece.id) + key, piece.json(key));
    }

    pub(crate) fn put_piece(&mut self, piece: &Piece) {
        self.put_header(piece);
        for (key, _) in piece.parts() {
            self.put_part(piece, key);
        }
    }

    pub(crate) fn delete_piece(&mut self, piece: &Piece) {
        self.put(Header::key(&piece.id), None);
        for (key, _) in piece.parts() {
            self.put(Header::parts_prefix(&piece.id) + key, None);
        }
    }

    /// What is to be written next, as one transaction. [`Journal::settle`] must hear how that went.
    pub fn send(&mut self) -> Vec<Write> {
        let mut writes = Vec::new();
        for (key, change) in &mut self.changes {
            if !change.is_sent {
                change.is_sent = true;
                writes.push((key.clone(), change.text.clone()));
            }
        }
        writes
    }

    /// What the store refused goes with the next write, unless a newer change has taken its place.
    pub fn settle(&mut self, writes: &[Write], is_stored: bool) {
        for (key, text) in writes {
            let Some(change) = self.changes.get_mut(key) else { continue };
            if change.text != *text {
                continue;
            }
            if is_stored && change.is_sent {
                self.changes.remove(key);
            } else {
                change.is_sent = false;
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    /// Makes `records` what the store would hold had it refused nothing.
    pub fn apply_to(&self, records: &mut Records) {
        for (key, change) in &self.changes {
            match &change.text {
                Some(text) => records.insert(key.clone(), text.clone()),
                None => records.remove(key),
            };
        }
    }
}
