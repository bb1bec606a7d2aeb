//! Which of a table's columns holds what: by the user's choice, by their names, or else by their values.

use std::collections::{BTreeMap, HashSet};

use entrain_core::corpus::{Field, ReadOptions};
use entrain_core::error::{Error, Result};
use entrain_core::notice::Notice;

use crate::cells::{Header, Row};
use crate::shape::{self, Column, Division};
use crate::{columns, names, times};

/// Columns further right are not guessed at.
const GUESSED_COLUMNS: usize = 100;
/// How many rows tell the speaker's column and the text's.
const SAMPLE_ROWS: usize = 2000;

#[derive(Default)]
pub struct Layout {
    pub columns: BTreeMap<Field, usize>,
    /// What was guessed.
    pub notices: Vec<Notice>,
    pub label_error: Option<Error>,
}

impl Layout {
    /// `names` has one for each column: its header, or its number.
    pub fn find(header: &Header, names: &[String], rows: &[Row], options: &ReadOptions) -> Result<Layout> {
        let mut layout = Layout::default();
        for field in Field::ALL {
            match columns::column(header, options, field) {
                Ok(Some(column)) => _ = layout.columns.insert(field, column),
                Ok(None) => {}
                Err(error) if field <= Field::Dialogue || options.columns.contains_key(&field) => return Err(error),
                Err(_) if field == Field::Time => {}
                Err(error) => _ = layout.label_error.get_or_insert(error),
            }
        }
        if !layout.has_turns() {
            layout.guess_turns(names, &rows[..rows.len().min(SAMPLE_ROWS)], options);
        }
        if layout.has_turns() && layout.lacks(Field::Dialogue, options) {
            // A bare "ID" names dialogues if rows share it, and otherwise only numbers the rows.
            let id = if options.no_header { None } else { header.column(&["id"])? };
            let is_shared = |&column: &usize| rows.windows(2).any(|pair| shares(pair, column));
            match id.filter(is_shared).filter(|column| !layout.is_taken(*column)) {
                Some(column) => _ = layout.columns.insert(Field::Dialogue, column),
                None => layout.guess_dialogues(names, rows),
            }
        }
        Ok(layout)
    }

    pub fn has_turns(&self) -> bool {
        self.columns.contains_key(&Field::Speaker) && self.columns.contains_key(&Field::Text)
    }

    fn lacks(&self, field: Field, options: &ReadOptions) -> bool {
        !self.columns.contains_key(&field) && !options.columns.contains_key(&field)
    }

    fn is_taken(&self, column: usize) -> bool {
        self.columns.values().any(|&taken| taken == column)
    }

    /// Each column, with no values in those that are taken.
    fn free_columns<'a>(&self, names: &'a [String], rows: &[&'a Row]) -> Vec<Column<'a>> {
        let mut free = Vec::new();
        for (column, name) in names.iter().enumerate().take(GUESSED_COLUMNS) {
            let values = if self.is_taken(column) { Vec::new() } else { values(rows, column) };
            free.push(Column { name, values });
        }
        free
    }

    fn guess_turns(&mut self, names: &[String], rows: &[Row], options: &ReadOptions) {
        let mut rows: Vec<&Row> = rows.iter().collect();
        if self.lacks(Field::Text, options) {
            // In a play's script, the column called "dialogue" is the text.
            let id = self.columns.remove(&Field::Dialogue);
            let text = shape::text_column(&self.free_columns(names, &rows));
            self.columns.extend(id.filter(|&id| Some(id) != text).map(|id| (Field::Dialogue, id)));
            let Some(text) = text else { return };
            let speakers = self.columns.get(&Field::Speaker).map(|&column| values(&rows, column));
            if speakers.is_some_and(|speakers| !shape::are_speakers(&speakers)) {
                return;
            }
            self.columns.insert(Field::Text, text);
            self.notices.push(Notice::GuessedText { column: names[text].clone() });
        }
        if self.lacks(Field::Time, options)
            && let Some(time) = shape::time_column(&self.free_columns(names, &rows))
        {
            self.columns.insert(Field::Time, time);
        }
        if self.lacks(Field::Speaker, options) {
            let mut speaker = shape::speaker_column(&self.free_columns(names, &rows));
            // Where each speaker's rows stand together, they take turns only in the order of time.
            if let (None, Some(&time)) = (speaker, self.columns.get(&Field::Time)) {
                let seconds = |row: &Row| times::seconds(row.cell(time)).unwrap_or_default();
                rows.sort_by(|a, b| seconds(a).total_cmp(&seconds(b)));
                speaker = shape::speaker_column(&self.free_columns(names, &rows));
            }
            let Some(speaker) = speaker else { return };
            self.columns.insert(Field::Speaker, speaker);
            self.notices.push(Notice::GuessedSpeaker { column: names[speaker].clone() });
        }
    }

    fn guess_dialogues(&mut self, names: &[String], rows: &[Row]) {
        if (0..names.len()).all(|column| self.is_taken(column)) {
            return;
        }
        let speaker = self.columns[&Field::Speaker];
        let rows: Vec<&Row> = rows.iter().filter(|row| !row.cell(speaker).trim().is_empty()).collect();
        let times = self.columns.get(&Field::Time).map(|&time| Column { name: "", values: values(&rows, time) });
        match shape::dialogue_column(&self.free_columns(names, &rows), times.as_slice(), &values(&rows, speaker)) {
            Some(Division::Plain(column)) => {
                self.columns.insert(Field::Dialogue, column);
                self.notices.push(Notice::GuessedDialogue { column: names[column].clone() });
            }
            Some(Division::Possible(column)) => {
                self.notices.push(Notice::PossibleDialogues { column: names[column].clone() });
            }
            None => {}
        }
    }

    /// Whether a first row that no name gives away is a header: it has short labels, and no speaker of the rows below.
    pub fn is_header(&self, first: &Row, rows: &[Row]) -> bool {
        let speaker = self.columns[&Field::Speaker];
        let speakers: HashSet<&str> = rows.iter().map(|row| row.cell(speaker).trim()).collect();
        let is_label = |cell: &String| times::seconds(cell).is_none();
        !speakers.contains(first.cell(speaker).trim())
            && first.cells.iter().all(is_label)
            && names::is_name(first.cell(self.columns[&Field::Text]))
    }
}

fn values<'a>(rows: &[&'a Row], column: usize) -> Vec<&'a str> {
    rows.iter().map(|row| row.cell(column).trim()).collect()
}

fn shares(pair: &[Row], column: usize) -> bool {
    !pair[0].cell(column).is_empty() && pair[0].cell(column) == pair[1].cell(column)
}
