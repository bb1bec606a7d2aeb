//! The corpus of Analyse and Study. Its sources, the way of reading them and what the user added are kept apart,
//! and [`Layout::shown`] joins them by the turns' ids. So reading again loses nothing.

mod additions;
pub mod intake;
mod layout;
mod paste_box;
pub mod ratings;
mod read;
pub mod steps;

use entrain_analysis::settings::Settings;
use entrain_core::error::{ProjectFault, Result};
use entrain_core::language::Language;

pub use additions::{Edits, Score, Scores, add_scores, edit, remove_edits};
pub use layout::{Layout, Shape};
pub use paste_box::box_text;
pub use read::{Read, ReadRequest, SourceFile, Sources};

use crate::{Area, Part, Piece};

/// The sources that gave the corpus, and what they gave.
pub const READ: Part<Read> = Part::made(Area::Corpus, "read");
/// Sources that are being read, or that gave no dialogue. The corpus stays until they give one.
pub const OFFERED: Part<Option<Sources>> = Part::made(Area::Corpus, "offered");
/// What is in the paste box, where that is not the corpus's own text.
pub const DRAFT: Part<Option<String>> = Part::made(Area::Corpus, "draft");
pub const SHAPE: Part<Shape> = Part::setting(Area::Corpus, "shape");
pub const EDITS: Part<Edits> = Part::made(Area::Corpus, "edits");
pub const SCORES: Part<Scores> = Part::made(Area::Corpus, "scores");
pub const TABLES: Part<ratings::Tables> = Part::made(Area::Corpus, "ratings");
pub const JOINED: Part<Option<ratings::Joined>> = Part::choice(Area::Corpus, "joined");
/// The dialogue that Analyse shows.
pub const POSITION: Part<usize> = Part::choice(Area::Corpus, "position");
pub const LANGUAGE: Part<Option<Language>> = Part::choice(Area::Corpus, "language");
pub const SETTINGS: Part<Settings> = Part::setting(Area::Corpus, "settings");

pub(crate) fn check(piece: &Piece) -> Result<()> {
    piece.parse(OFFERED)?;
    piece.parse(DRAFT)?;
    piece.parse(SHAPE)?;
    piece.parse(EDITS)?;
    piece.parse(SCORES)?;
    piece.parse(TABLES)?;
    piece.parse(JOINED)?;
    // Version 1 let the user leave every measure unticked, which is no damage.
    let settings = Settings { measures: Settings::default().measures, ..(*piece.parse(SETTINGS)?).clone() };
    settings.check()?;
    for dialogue in &piece.parse(READ)?.corpus.dialogues {
        let turn_count = dialogue.turns.len();
        if turn_count == 0 || dialogue.ratings.iter().any(|rating| rating.turn >= Some(turn_count)) {
            return Err(ProjectFault::MissingPart.into());
        }
    }
    Ok(())
}
