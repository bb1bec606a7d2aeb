//! One tab's open pieces. Nothing here deletes work but [`Workspace::delete`]: what is replaced is set aside.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::piece::to_json;
use crate::{Area, Header, Journal, Part, PartValue, Piece};

/// Where times and new ids come from.
#[derive(Clone, Copy)]
pub struct Stamps {
    pub now: fn() -> String,
    pub new_id: fn() -> String,
}

pub struct Workspace {
    pub journal: Journal,
    stamps: Stamps,
    open: BTreeMap<Area, Piece>,
    /// What the latest replacement set aside.
    replaced: Vec<Piece>,
    generations: BTreeMap<Area, usize>,
}

impl Workspace {
    /// With pieces that the store holds already.
    pub fn new(stamps: Stamps, stored: Vec<Piece>) -> Self {
        Workspace {
            journal: Journal::default(),
            stamps,
            open: stored.into_iter().map(|piece| (piece.area, piece)).collect(),
            replaced: Vec::new(),
            generations: BTreeMap::new(),
        }
    }

    pub fn get<T: PartValue>(&self, part: Part<T>) -> Rc<T> {
        self.open.get(&part.area).map(|piece| piece.get(part)).unwrap_or_default()
    }

    /// Changes with the part's value, and is cheaper to compare.
    pub fn revision<T>(&self, part: Part<T>) -> u64 {
        self.open.get(&part.area).map_or(0, |piece| piece.revision(&part.key()))
    }

    /// Changes when the area's views must start again from another piece.
    pub fn generation(&self, area: Area) -> usize {
        self.generations.get(&area).copied().unwrap_or(0)
    }

    pub fn set<T: PartValue>(&mut self, part: Part<T>, value: T) {
        let json = to_json(&value);
        self.set_with_json(part, value, json);
    }

    /// For a value whose JSON is at hand.
    pub(crate) fn set_with_json<T: PartValue>(&mut self, part: Part<T>, value: T, json: String) {
        let mut piece = match self.open.get(&part.area) {
            Some(piece) => piece.clone(),
            None => Piece::new((self.stamps.new_id)(), part.area, String::new()),
        };
        if piece.set_with_json(part, value, json) {
            piece.changed = (self.stamps.now)();
            self.journal.put_part(&piece, &part.key());
            self.journal.put_header(&piece);
            self.open.insert(part.area, piece);
        }
    }

    pub fn update<T: PartValue + Clone>(&mut self, part: Part<T>, change: impl FnOnce(&mut T)) {
        let mut value = Rc::unwrap_or_clone(self.get(part));
        change(&mut value);
        self.set(part, value);
    }

    pub fn piece(&self, area: Area) -> Option<&Piece> {
        self.open.get(&area)
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.open.values()
    }

    /// What [`Workspace::undo`] would bring back.
    pub fn replaced(&self) -> &[Piece] {
        &self.replaced
    }

    /// The same work as a piece of its own, which is not stored until it is opened.
    pub fn copy_of(&self, piece: &Piece) -> Piece {
        let mut copy = piece.clone();
        copy.id = (self.stamps.new_id)();
        copy
    }

    /// Keeps the area's work as it is now, and goes on in a copy. A view calls this before it replaces anything.
    pub fn set_aside(&mut self, area: Area) {
        if let Some(piece) = self.open.get(&area).filter(|piece| piece.has_work()) {
            let copy = self.copy_of(piece);
            self.swap_in(vec![copy]);
        }
    }

    /// Sets the area's work aside, and starts anew with its settings.
    pub fn begin(&mut self, area: Area) {
        if let Some(piece) = self.open.get(&area) {
            let mut fresh = self.copy_of(piece);
            fresh.keep_only_settings();
            self.open(vec![fresh]);
        }
    }

    /// Puts each piece in the place of its area's. No other tab may have it open.
    pub fn open(&mut self, pieces: Vec<Piece>) {
        for piece in &pieces {
            *self.generations.entry(piece.area).or_default() += 1;
        }
        self.swap_in(pieces);
    }

    /// Undoing replaces work too, so it can be undone in its turn.
    pub fn undo(&mut self) {
        let replaced = std::mem::take(&mut self.replaced);
        self.open(replaced);
    }

    /// Withdraws the offer to undo. The work stays among the earlier pieces.
    pub fn dismiss_undo(&mut self) {
        self.replaced.clear();
    }

    /// Stores a piece among the earlier ones.
    pub fn add_earlier(&mut self, piece: &Piece) {
        let mut copy = self.copy_of(piece);
        copy.is_set_aside = true;
        self.journal.put_piece(&copy);
    }

    /// Deletes an earlier piece for good.
    pub fn delete(&mut self, piece: &Piece) {
        if self.open.values().all(|open| open.id != piece.id) {
            self.replaced.retain(|replaced| replaced.id != piece.id);
            self.journal.delete_piece(piece);
        }
    }

    pub fn headers(&self) -> Vec<Header> {
        self.open.values().map(Piece::header).collect()
    }

    fn swap_in(&mut self, pieces: Vec<Piece>) {
        let mut replaced = Vec::new();
        for mut piece in pieces {
            self.replaced.retain(|earlier| earlier.id != piece.id);
            if let Some(mut previous) = self.open.remove(&piece.area) {
                if previous.has_work() {
                    previous.is_set_aside = true;
                    self.journal.put_header(&previous);
                    replaced.push(previous);
                } else {
                    self.journal.delete_piece(&previous);
                }
            }
            piece.is_set_aside = false;
            piece.changed = (self.stamps.now)();
            self.journal.put_piece(&piece);
            self.open.insert(piece.area, piece);
        }
        if !replaced.is_empty() {
            self.replaced = replaced;
        }
    }
}
