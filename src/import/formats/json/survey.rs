//! A first look at the turns in JSON, which finds by their values the keys whose names are not known.

use std::collections::{BTreeMap, HashMap};

use entrain_core::corpus::{Field, Grid, ReadOptions};
use entrain_core::error::Cause;
use entrain_core::notice::Notice;
use serde_json::Value;

use super::keys::{self, Keys};
use super::lists;
use crate::fold;
use crate::json::{Object, as_text, for_each_item};
use crate::order::TimeSource;
use crate::shape::{self, Column, Division};

/// Enough to tell the speaker's key and the text's.
const SAMPLE_TURNS: usize = 500;
/// More are needed to see where one dialogue ends and the next starts.
const SAMPLE_LOOSE_TURNS: usize = 50_000;
const MAX_PATHS: usize = 100;
const VALUE_CHARACTERS: usize = 80;

#[derive(Default)]
pub struct Survey {
    paths: Vec<String>,
    /// For each path, a value for each turn so far.
    values: Vec<Vec<String>>,
    places: HashMap<String, usize>,
    turns: usize,
    /// For each field, how many turns have it under a known name.
    named: BTreeMap<Field, usize>,
    /// The path at which each field was first found.
    assigned: BTreeMap<Field, usize>,
    speakers: Vec<String>,
    /// Whether the turns stand in lists, one for each dialogue.
    is_nested: bool,
    /// The plain values of the first object that holds such a list.
    owner: Object,
}

impl Survey {
    pub fn new(text: &str, options: &ReadOptions) -> Self {
        let keys = Keys::new(options);
        let mut survey = Survey::default();
        // The reading itself reports what is wrong with the JSON.
        let _ = for_each_item(text, |item, _| {
            survey.add_item(&item, &keys);
            let has_dialogues = survey.is_nested || survey.named.contains_key(&Field::Dialogue);
            let is_enough = survey.turns >= if has_dialogues { SAMPLE_TURNS } else { SAMPLE_LOOSE_TURNS };
            if is_enough { Err(Cause::Cancelled.into()) } else { Ok(()) }
        });
        survey
    }

    fn add_item(&mut self, item: &Value, keys: &Keys) {
        let found = lists::find(item, keys);
        if let Some(object) = item.as_object().filter(|object| found.is_empty() && !lists::is_empty_holder(object)) {
            self.add_turn(object, keys);
        }
        for list in found {
            if !self.is_nested {
                let plain = list.owner.into_iter().flatten().filter(|(_, value)| as_text(value).is_some());
                self.owner = plain.take(MAX_PATHS).map(|(key, value)| (key.clone(), value.clone())).collect();
            }
            self.is_nested = true;
            for object in list.items.iter().filter_map(Value::as_object).take(SAMPLE_TURNS.saturating_sub(self.turns)) {
                self.add_turn(object, keys);
            }
        }
    }

    fn add_turn(&mut self, object: &Object, keys: &Keys) {
        let mut read = Vec::new();
        for field in Field::ALL {
            if let Some(value) = keys.value(object, field) {
                *self.named.entry(field).or_default() += 1;
                read.push((field, keys::innermost(value, field)));
            }
        }
        for (path, value) in keys::plain_values(object) {
            let Some(place) = self.place(path) else { continue };
            self.values[place].resize(self.turns, String::new());
            self.values[place].push(shortened(value));
            for (field, _) in read.iter().filter(|(_, own)| std::ptr::eq(*own, value)) {
                self.assigned.entry(*field).or_insert(place);
            }
        }
        self.speakers.push(keys.speaker(object).unwrap_or_default());
        self.turns += 1;
    }

    fn place(&mut self, path: String) -> Option<usize> {
        if !self.places.contains_key(&path) && self.paths.len() < MAX_PATHS {
            self.places.insert(path.clone(), self.paths.len());
            self.paths.push(path.clone());
            self.values.push(Vec::new());
        }
        self.places.get(&path).copied()
    }

    fn column(&self, place: usize) -> Column<'_> {
        let mut values: Vec<&str> = self.values[place].iter().map(|value| value.trim()).collect();
        values.resize(self.turns, "");
        Column { name: &self.paths[place], values }
    }

    /// Each path, with no values for those that are read as one of `fields`.
    fn columns_but(&self, fields: &[Field]) -> Vec<Column<'_>> {
        let is_taken = |place| fields.iter().any(|field| self.assigned.get(field) == Some(&place));
        let column = |place| if is_taken(place) { Column { name: "", values: Vec::new() } } else { self.column(place) };
        (0..self.paths.len()).map(column).collect()
    }

    /// The keys to read by, and notices of what was guessed.
    pub fn guess<'a>(&mut self, options: &'a ReadOptions) -> (Keys<'a>, Vec<Notice>) {
        let lacking: Vec<Field> = Field::ALL
            .into_iter()
            .filter(|field| !self.named.contains_key(field) && !options.columns.contains_key(field))
            .collect();
        let mut guesses = Vec::new();
        let mut notices = Vec::new();
        let speakers: Vec<&str> = self.speakers.iter().map(String::as_str).collect();
        if lacking.contains(&Field::Text)
            && shape::are_speakers(&speakers)
            && let Some(place) = shape::text_column(&self.columns_but(&[Field::Speaker, Field::Time]))
        {
            self.assigned.retain(|_, at| *at != place);
            self.assigned.insert(Field::Text, place);
            guesses.push(Field::Text);
            notices.push(Notice::GuessedText { column: self.paths[place].clone() });
        }
        if lacking.contains(&Field::Speaker)
            && let Some(place) = shape::speaker_column(&self.columns_but(&Field::ALL))
        {
            self.speakers = self.column(place).values.into_iter().map(str::to_owned).collect();
            self.assigned.insert(Field::Speaker, place);
            guesses.push(Field::Speaker);
            notices.push(Notice::GuessedSpeaker { column: self.paths[place].clone() });
        }
        if lacking.contains(&Field::Dialogue) && !self.is_nested {
            let speakers: Vec<&str> = self.speakers.iter().map(String::as_str).collect();
            let times = self.assigned.get(&Field::Time).map(|&place| self.column(place));
            let mut columns = self.columns_but(&Field::ALL);
            // A thread's id is on some messages only, and does not divide the others.
            for column in &mut columns {
                if column.values.contains(&"") {
                    column.values.clear();
                }
            }
            match shape::dialogue_column(&columns, times.as_slice(), &speakers) {
                Some(Division::Plain(place)) => {
                    self.assigned.insert(Field::Dialogue, place);
                    guesses.push(Field::Dialogue);
                    notices.push(Notice::GuessedDialogue { column: self.paths[place].clone() });
                }
                Some(Division::Possible(place)) => {
                    notices.push(Notice::PossibleDialogues { column: self.paths[place].clone() });
                }
                None => {}
            }
        }
        let guessed = guesses.into_iter().map(|field| (field, self.paths[self.assigned[&field]].clone())).collect();
        (Keys { options, guessed }, notices)
    }

    pub fn time_source(&self) -> Option<TimeSource> {
        let place = *self.assigned.get(&Field::Time)?;
        let is_vague = fold(&self.paths[place]) == "time" && !self.values[place].iter().any(|time| time.contains(':'));
        Some(if is_vague { TimeSource::Vague } else { TimeSource::Named })
    }

    /// The paths in the turns, and the keys of the first dialogue, with the first value of each.
    pub fn grid(&self, keys: &Keys) -> Option<Grid> {
        let mut names = self.paths.clone();
        let first_given =
            |values: &Vec<String>| values.iter().find(|value| !value.is_empty()).cloned().unwrap_or_default();
        let mut cells: Vec<String> = self.values.iter().map(first_given).collect();
        let mut assigned = self.assigned.clone();
        for (key, value) in self.owner.iter().filter(|(key, _)| !self.places.contains_key(*key)) {
            for field in [Field::Dialogue, Field::Condition, Field::Rating] {
                if keys.value(&self.owner, field).is_some_and(|own| std::ptr::eq(own, value)) {
                    assigned.entry(field).or_insert(names.len());
                }
            }
            names.push(key.clone());
            cells.push(shortened(value));
        }
        (!names.is_empty()).then(|| Grid { names, first_rows: vec![cells], assigned })
    }
}

fn shortened(value: &Value) -> String {
    match value {
        Value::String(text) => text.chars().take(VALUE_CHARACTERS).collect(),
        other => other.to_string(),
    }
}
