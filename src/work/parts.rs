//! The parts that version 1 stored too, and so that its migration must know. Other parts are declared by their views.

use std::collections::BTreeMap;
use std::rc::Rc;

use entrain_analysis::rerank::{Options, Pasted, Reranked};
use entrain_core::error::{ProjectFault, Result};
use entrain_rating::annotate::task::Task;

use crate::{Area, Part, Piece, corpus};

pub const RERANK_DRAFT: Part<Pasted> = Part::made(Area::Rerank, "draft");
pub const RERANK_CASES: Part<Option<Rc<Pasted>>> = Part::made(Area::Rerank, "cases");
pub const RERANK_OPTIONS: Part<Options> = Part::setting(Area::Rerank, "options");
/// The replies accepted as next turns.
pub const RERANK_TURNS: Part<Vec<Rc<Reranked>>> = Part::made(Area::Rerank, "turns");
/// The replies accepted for a file's cases, by the case's place.
pub const RERANK_CHOICES: Part<BTreeMap<usize, Rc<Reranked>>> = Part::made(Area::Rerank, "choices");
/// The task being built, without its dialogues.
pub const TASK_DRAFT: Part<Option<Task>> = Part::made(Area::Task, "draft");
/// The id of the task being rated, and the rater.
pub const RATING: Part<Option<(String, String)>> = Part::choice(Area::Rate, "rating");
/// The raters' files that the lead has brought: each one's name and text.
pub const RETURNS: Part<Vec<(String, Rc<str>)>> = Part::made(Area::Agreement, "returns");

/// What the list of earlier work calls the piece.
pub const fn name(area: Area) -> Part<String> {
    Part::choice(area, "name")
}

/// Refuses a piece from a file or from the store that the views could not show.
pub fn check(piece: &Piece) -> Result<()> {
    match piece.area {
        Area::Corpus => corpus::check(piece)?,
        Area::Rerank => {
            piece.parse(RERANK_DRAFT)?;
            piece.parse(RERANK_CASES)?;
            piece.parse(RERANK_OPTIONS)?.check()?;
            let turns = piece.parse(RERANK_TURNS)?;
            let choices = piece.parse(RERANK_CHOICES)?;
            if turns.iter().chain(choices.values()).any(|choice| choice.ranking.is_empty()) {
                return Err(ProjectFault::MissingPart.into());
            }
        }
        Area::Task => drop(piece.parse(TASK_DRAFT)?),
        Area::Agreement => drop(piece.parse(RETURNS)?),
        Area::Select | Area::Rate | Area::Models | Area::Learn => {}
    }
    Ok(())
}
