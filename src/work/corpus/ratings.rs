//! Tables of ratings. One at a time stands in for the files' own ratings, which are kept.

use std::rc::Rc;

use entrain_core::corpus::{Corpus, FileReport};
use entrain_core::dialogue::{Dialogue, Rating};
use entrain_core::error::{Cause, Error};
use serde::{Deserialize, Serialize};

use super::{JOINED, Layout, READ, ReadRequest, SHAPE, Shape, SourceFile, TABLES};
use crate::{Piece, Workspace};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tables {
    pub all: Vec<Table>,
    /// `None` is the files' own ratings.
    pub chosen: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Table {
    pub file: SourceFile,
    pub question: Option<String>,
    /// The shape under which it first joined, and so which turns and speakers its numbers and names mean.
    shape: Option<Shape>,
}

/// The chosen table's ratings, given to the turns and speakers as they were read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Joined {
    table: Table,
    pub report: FileReport,
    pub questions: Vec<String>,
    /// The one that the ratings answer.
    question: Option<String>,
    /// For each dialogue. It is empty if the table did not join.
    ratings: Vec<Vec<Rating>>,
}

impl Tables {
    pub fn in_use(&self) -> Option<&Table> {
        self.all.get(self.chosen?)
    }

    pub fn in_use_mut(&mut self) -> Option<&mut Table> {
        self.all.get_mut(self.chosen?)
    }
}

/// Adds a table, unless it is there already, and chooses it.
pub fn add(workspace: &mut Workspace, file: SourceFile) {
    workspace.update(TABLES, |tables| {
        tables.chosen = tables.all.iter().position(|table| table.file == file);
        if tables.chosen.is_none() {
            tables.chosen = Some(tables.all.len());
            tables.all.push(Table { file, ..Table::default() });
        }
    });
}

/// The chosen table with the shape to join it under. One that has never joined is tried under the present shape.
fn to_join(piece: &Piece) -> Option<Table> {
    let mut table = piece.get(TABLES).in_use()?.clone();
    table.shape.get_or_insert_with(|| (*piece.get(SHAPE)).clone());
    Some(table)
}

/// How the chosen table joined, once that is known.
pub fn joined(piece: &Piece) -> Option<Joined> {
    let table = to_join(piece)?;
    piece.get(JOINED).as_ref().clone().filter(|joined| joined.table == table)
}

/// What the readers must be asked before the chosen table's ratings can be shown.
pub fn request(piece: &Piece) -> Option<ReadRequest> {
    let table = to_join(piece).filter(|_| joined(piece).is_none())?;
    let mut request = piece.get(READ).request();
    request.options = table.shape?.added_to(request.options);
    request.options.question = table.question;
    request.ratings = Some(table.file);
    Some(request)
}

/// Takes the readers' answer to [`request`].
pub fn accept(workspace: &mut Workspace, rated: &Corpus) {
    let Some(table) = workspace.piece(TABLES.area).and_then(to_join) else { return };
    let layout = Layout::new(workspace.get(READ), &table.shape.clone().unwrap_or_default());
    let mut report = rated.ratings.clone().unwrap_or_default();
    let mut ratings = Vec::new();
    if report.error.is_none() {
        match as_read(&layout, &rated.dialogues) {
            Some(found) => ratings = found,
            None => report.error = Some(Error::from(Cause::NoRatings).into()),
        }
    }
    if report.error.is_none() {
        workspace.update(TABLES, |tables| {
            if let Some(chosen) = tables.in_use_mut() {
                chosen.shape.clone_from(&table.shape);
            }
        });
    }
    let question = rated.dialogues.iter().find_map(|dialogue| dialogue.question.clone());
    workspace.set(JOINED, Some(Joined { table, report, questions: rated.questions.clone(), question, ratings }));
}

/// The ratings of reshaped dialogues, for the turns and speakers as they were read.
/// `None` if the readers now make other dialogues of the sources than they did.
fn as_read(layout: &Layout, rated: &[Rc<Dialogue>]) -> Option<Vec<Vec<Rating>>> {
    let originals = &layout.read.corpus.dialogues;
    if rated.len() != originals.len() {
        return None;
    }
    let mut all = Vec::new();
    for (place, (dialogue, original)) in rated.iter().zip(originals).enumerate() {
        let runs = layout.runs(place);
        if runs.len() != dialogue.turns.len() {
            return None;
        }
        let mut ratings = dialogue.ratings.clone();
        for rating in &mut ratings {
            if let Some(turn) = rating.turn {
                let first_part = runs.get(turn)?.start;
                rating.turn = Some(first_part);
                rating.speaker = Some(original.turns[first_part].speaker.clone());
            } else if let Some(name) = &rating.speaker {
                let speaking = original.turns.iter().map(|turn| &turn.speaker);
                let mut speakers = speaking.chain(&layout.read.corpus.speakers);
                rating.speaker = Some(speakers.find(|speaker| layout.shown_name(speaker) == name)?.clone());
            }
        }
        all.push(ratings);
    }
    Some(all)
}

/// While a table is chosen, the files' own ratings are not shown, even if that table has not joined.
pub(super) fn apply(piece: &Piece, dialogues: &mut [Rc<Dialogue>]) {
    if piece.get(TABLES).in_use().is_none() {
        return;
    }
    let (question, given) = joined(piece).map(|joined| (joined.question, joined.ratings)).unwrap_or_default();
    let mut given = given.into_iter();
    for dialogue in dialogues {
        let mut ratings = given.next().unwrap_or_default();
        ratings.retain(|rating| rating.turn < Some(dialogue.turns.len()));
        let dialogue = Rc::make_mut(dialogue);
        dialogue.ratings = ratings;
        dialogue.question.clone_from(&question);
    }
}
