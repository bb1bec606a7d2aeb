//! A file for each layout of transcripts, and telling them apart.

mod captions;
mod chat;
pub mod json;
mod line;
mod parlai;
pub mod table;
mod typed;
mod whatsapp;

use entrain_core::corpus::Format;
use entrain_core::error::Result;
use entrain_rating::project::Project;

use super::collector::Collector;

type Reader = fn(&str, &mut Collector) -> Result<Format>;
type Layout = (fn(&str) -> bool, Reader);

/// Those that show themselves at once. Their markup would pass for speakers' names in typed dialogue.
const MARKED: [Layout; 5] = [
    (chat::is_one, chat::read),
    (captions::is_one, captions::read),
    (line::is_one, line::read),
    (whatsapp::is_one, whatsapp::read),
    (parlai::is_one, parlai::read),
];

/// `text` must be `lines::cleaned`.
pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    if Project::is_one(text) {
        collected.adopt(Project::read(text)?.dialogues())?;
        return Ok(Format::Project);
    }
    if super::json::is_json(text) {
        return json::read(text, collected);
    }
    if let Some((_, read)) =
        MARKED.iter().find(|(is_one, _)| is_one(text)).filter(|_| !table::has_header(text, collected.options))
    {
        return read(text, collected);
    }
    table::read(text, collected)?.map_or_else(|| typed::read(text, collected), Ok)
}

#[cfg(test)]
mod tests;
