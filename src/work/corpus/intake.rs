//! Bringing sources in. They are offered first, and take the corpus's place only once they have given a dialogue.

use std::rc::Rc;

use entrain_core::corpus::Corpus;
use entrain_core::dialogue::Dialogue;

use super::paste_box::{self, Change};
use super::{DRAFT, EDITS, JOINED, OFFERED, READ, Read, SHAPE, SourceFile, Sources, ratings, remove_edits};
use crate::piece::to_json;
use crate::{Area, Piece, Workspace, parts, shortened};

/// The readers' code for files that hold ratings and no dialogue.
const ONLY_RATINGS: &str = "only-ratings";

pub fn offer(workspace: &mut Workspace, sources: Sources) {
    let read = workspace.get(READ);
    // The same files again keep their encodings and columns, and all that was added to them.
    if sources.has_same_files(&read.sources) {
        workspace.set(OFFERED, None);
        if sources.pasted_text().is_some_and(|text| text != paste_box::box_text(workspace)) {
            workspace.set_aside(Area::Corpus);
            workspace.set(DRAFT, None);
            workspace.set(EDITS, Default::default());
        }
        for table in sources.ratings {
            ratings::add(workspace, table);
        }
    } else {
        workspace.set(OFFERED, Some(sources));
    }
}

pub fn type_in_box(workspace: &mut Workspace, text: String) {
    let own_text = paste_box::edited_text(&workspace.get(READ), &workspace.get(EDITS));
    workspace.set(DRAFT, Some(text).filter(|text| *text != own_text));
}

/// The Analyse button. A box that was not changed leaves the corpus as it is.
pub fn submit_box(workspace: &mut Workspace) {
    let read = workspace.get(READ);
    let text = paste_box::box_text(workspace);
    let old_text = paste_box::source_text(&read);
    let is_unchanged = workspace.get(DRAFT).is_none() && !read.is_empty();
    if is_unchanged {
        workspace.set(OFFERED, None);
    } else if old_text == Some(text.as_str()) {
        workspace.set(OFFERED, None);
        workspace.set(DRAFT, None);
        // The user has typed the edits away.
        if paste_box::box_text(workspace) != text {
            remove_edits(workspace);
        }
    } else {
        let mut sources = Sources::of(vec![SourceFile::of_text("", &text)]);
        // Under the same header, the columns that were chosen still hold.
        if old_text.is_some_and(|old| old.lines().next() == text.lines().next())
            && let Some(choice) = read.sources.columns.values().next()
        {
            sources.columns.insert(String::new(), choice.clone());
        }
        workspace.set(OFFERED, Some(sources));
    }
}

/// The sources that the preview shows: those on offer, or else the corpus's.
pub fn latest_sources(workspace: &Workspace) -> Sources {
    match &*workspace.get(OFFERED) {
        Some(offered) => offered.clone(),
        None => workspace.get(READ).sources.clone(),
    }
}

/// Changes how the latest sources are read.
pub fn change_reading(workspace: &mut Workspace, change: impl FnOnce(&mut Sources)) {
    let mut sources = latest_sources(workspace);
    change(&mut sources);
    let is_as_read = sources == workspace.get(READ).sources;
    workspace.set(OFFERED, if is_as_read { None } else { Some(sources) });
}

/// Takes what the readers made of the sources on offer, with its JSON, which would be slow to write again.
pub fn accept(workspace: &mut Workspace, corpus: Corpus, corpus_json: &str) {
    let Some(mut sources) = Rc::unwrap_or_clone(workspace.get(OFFERED)) else { return };
    if corpus.dialogues.is_empty() {
        let is_ratings =
            corpus.files.iter().all(|file| file.error.as_ref().is_some_and(|error| error.code == ONLY_RATINGS));
        if is_ratings && !corpus.files.is_empty() && !workspace.get(READ).is_empty() {
            workspace.set(OFFERED, None);
            for table in sources.files {
                ratings::add(workspace, table);
            }
        }
        return;
    }
    // A table that lay among the files is taken out and they are read again, so that their own ratings are kept too.
    let found = corpus.ratings.as_ref().and_then(|table| sources.files.iter().position(|file| file.path == table.name));
    if let Some(place) = found {
        let table = sources.files.remove(place);
        sources.ratings.push(table);
        offer(workspace, sources);
        return;
    }

    let tables = std::mem::take(&mut sources.ratings);
    workspace.set(OFFERED, None);
    let json = Read::json_of(&sources, corpus_json);
    let read = Read::new(sources, corpus);
    make_room(workspace, &read);
    set_read(workspace, read, json);
    for table in tables {
        ratings::add(workspace, table);
    }
}

/// Makes dialogues that were read elsewhere the corpus.
pub fn adopt(workspace: &mut Workspace, dialogues: Vec<Rc<Dialogue>>) {
    workspace.set(OFFERED, None);
    begin(workspace);
    // They are to be shown as they came.
    workspace.set(SHAPE, Default::default());
    let read = Read::of(dialogues);
    let json = to_json(&read);
    set_read(workspace, read, json);
}

/// Sets the present work aside, or carries it over, as the new reading calls for.
fn make_room(workspace: &mut Workspace, read: &Read) {
    if read.sources.has_same_files(&workspace.get(READ).sources) {
        return;
    }
    // What was typed while the text was being read stays in the box.
    let mut typed_since = None;
    if let Some(text) = read.sources.pasted_text().filter(|_| read.sources.sample.is_none()) {
        typed_since = Rc::unwrap_or_clone(workspace.get(DRAFT)).filter(|draft| draft != text);
        workspace.set(DRAFT, None);
    }
    match paste_box::change(workspace, read) {
        Change::Extension => paste_box::carry_over(workspace, read),
        Change::Revision => {
            workspace.set_aside(Area::Corpus);
            paste_box::carry_over(workspace, read);
        }
        Change::Replacement => begin(workspace),
    }
    workspace.set(DRAFT, typed_since);
}

fn begin(workspace: &mut Workspace) {
    // A sample that the user has added nothing to is one click away, and not worth listing.
    let is_bare = workspace.piece(Area::Corpus).map(Piece::made_count) == Some(1);
    if is_bare && workspace.get(READ).sources.sample.is_some() {
        workspace.set(READ, Read::default());
    }
    // Text that was typed but never read has no name yet.
    if workspace.get(READ).is_empty() {
        let first_line = paste_box::box_text(workspace).lines().next().unwrap_or_default().to_owned();
        workspace.set(parts::name(Area::Corpus), shortened(first_line));
    }
    workspace.begin(Area::Corpus);
    workspace.update(SHAPE, |shape| shape.renames.clear());
}

fn set_read(workspace: &mut Workspace, read: Read, json: String) {
    workspace.set(parts::name(Area::Corpus), read.name());
    workspace.set(JOINED, None);
    workspace.set_with_json(READ, read, json);
}
