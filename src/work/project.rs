//! The project file: the tasks and answers, whole pieces of work, and the files that those name.

use std::collections::BTreeMap;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use entrain_core::dialogue::Dialogue;
use entrain_core::error::Result;
use entrain_rating::project::{NEWEST_FORMAT, Project};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::corpus::Layout;
use crate::listing::is_same_work;
use crate::piece::{damaged, to_json};
use crate::{Area, Header, Piece, Workspace, migration, parts};

pub struct ProjectFile {
    /// The tasks and answers, which all tabs share.
    pub shared: Project,
    /// Those that are not set aside were open in the tab that saved it.
    pub pieces: Vec<Piece>,
    /// By their ids.
    pub files: BTreeMap<String, Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
struct SavedPiece {
    area: Area,
    changed: String,
    is_open: bool,
    parts: BTreeMap<String, Box<RawValue>>,
}

/// What version 2 adds to a [`Project`].
#[derive(Serialize, Deserialize)]
struct Added {
    /// Version 1 has none.
    pieces: Option<Vec<SavedPiece>>,
    /// In base64.
    #[serde(default)]
    files: BTreeMap<String, String>,
}

/// The corpus as it was shown, for the command line and other programs. The page makes it again from the pieces.
#[derive(Serialize)]
struct ShownWork {
    dialogues: Vec<Rc<Dialogue>>,
}

impl ProjectFile {
    /// It has no files yet: the caller adds those that the pieces' headers name.
    pub fn new(shared: Project, workspace: &Workspace, earlier: Vec<Piece>) -> Self {
        let mut pieces: Vec<Piece> = workspace.pieces().cloned().collect();
        for mut piece in earlier {
            piece.is_set_aside = true;
            pieces.push(piece);
        }
        ProjectFile { shared, pieces, files: BTreeMap::new() }
    }

    pub fn to_json(&self) -> Result<String> {
        #[derive(Serialize)]
        struct Whole {
            entrain_project: u32,
            #[serde(flatten)]
            shared: serde_json::Value,
            pieces: Vec<SavedPiece>,
            files: BTreeMap<String, String>,
        }

        let mut shown = ShownWork { dialogues: Vec::new() };
        let mut pieces = Vec::new();
        for piece in &self.pieces {
            if piece.area == Area::Corpus && !piece.is_set_aside {
                shown.dialogues = Layout::of_piece(piece).shown(piece);
            }
            let mut parts = BTreeMap::new();
            for (key, json) in piece.parts() {
                parts.insert(key.clone(), RawValue::from_string(json.to_string())?);
            }
            pieces.push(SavedPiece {
                area: piece.area,
                changed: piece.changed.clone(),
                is_open: !piece.is_set_aside,
                parts,
            });
        }
        let mut shared = serde_json::to_value(&self.shared)?;
        shared["work"] = serde_json::to_value(shown)?;
        let files = self.files.iter().map(|(id, bytes)| (id.clone(), BASE64_STANDARD.encode(bytes))).collect();
        Ok(to_json(&Whole { entrain_project: NEWEST_FORMAT, shared, pieces, files }))
    }

    /// Reads any version. Task files and answer files are projects with no pieces.
    pub fn read(text: &str) -> Result<Self> {
        let mut shared = Project::read(text)?;
        let added: Added = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(damaged)?;
        let pieces = match (added.pieces, shared.work.take()) {
            (Some(saved), _) => saved.into_iter().map(SavedPiece::read).collect::<Result<_>>()?,
            (None, Some(work)) => migration::pieces(work, "", ""),
            (None, None) => Vec::new(),
        };
        let mut files = BTreeMap::new();
        for (id, encoded) in added.files {
            files.insert(id, BASE64_STANDARD.decode(encoded).map_err(damaged)?);
        }
        Ok(ProjectFile { shared, pieces, files })
    }

    /// Opens the pieces that were open, and adds the earlier ones that are not among `stored`.
    /// Where the project holds no work, the tab's own stays.
    pub fn restore(&self, workspace: &mut Workspace, stored: &[Header]) {
        let mut opened: BTreeMap<Area, Piece> = BTreeMap::new();
        for piece in &self.pieces {
            let has_own_work = workspace.piece(piece.area).is_some_and(Piece::has_work);
            if piece.is_set_aside || opened.contains_key(&piece.area) {
                let header = piece.header();
                if !stored.iter().any(|known| is_same_work(known, &header)) {
                    workspace.add_earlier(piece);
                }
            } else if piece.has_work() || !has_own_work {
                opened.insert(piece.area, workspace.copy_of(piece));
            }
        }
        workspace.open(opened.into_values().collect());
    }
}

impl SavedPiece {
    fn read(self) -> Result<Piece> {
        let mut piece = Piece::new(String::new(), self.area, self.changed);
        piece.is_set_aside = !self.is_open;
        for (key, json) in self.parts {
            // A tool may have indented the file, and a piece finds the files that it names only in compact JSON.
            let compact = if json.get().contains("\"stored_file\": ") {
                to_json(&serde_json::from_str::<serde_json::Value>(json.get()).map_err(damaged)?)
            } else {
                json.get().to_owned()
            };
            piece.set_json(&key, compact.into());
        }
        parts::check(&piece)?;
        Ok(piece)
    }
}
