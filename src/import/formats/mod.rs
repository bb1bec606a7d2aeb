//! A file for each layout of transcripts, and telling them apart.

mod bare;
mod captions;
mod chat;
mod elan;
mod headed;
mod irc;
mod jefferson;
pub mod json;
mod line;
mod parlai;
mod refusal;
pub mod table;
mod textgrid;
mod tiers;
mod timed;
mod typed;
mod whatsapp;
mod window;
mod zoom;

use entrain_core::corpus::Format;
use entrain_core::error::Result;
use entrain_rating::project::Project;

use super::collector::Collector;

type Reader = fn(&str, &mut Collector) -> Result<Format>;
type Layout = (fn(&str) -> bool, Reader);

/// Those that show themselves at once. Their markup would pass for speakers' names in typed dialogue.
const MARKED: &[Layout] = &[
    (elan::is_one, elan::read),
    (textgrid::is_one, textgrid::read),
    (chat::is_one, chat::read),
    (captions::is_one, captions::read),
    (line::is_one, line::read),
    (timed::is_one, timed::read),
    (zoom::is_one, zoom::read),
    (whatsapp::is_one, whatsapp::read),
    (parlai::is_one, parlai::read),
    (bare::is_dailydialog, bare::read_dailydialog),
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
    if !table::is_picked(text, collected.options) {
        // Text copied from a window has no-break spaces where these layouts expect plain ones.
        let text = &text.replace('\u{a0}', " ");
        for (is_one, read) in MARKED {
            if is_one(text) {
                return read(text, collected);
            }
        }
        refusal::check_markup(text)?;
        for read in [irc::read, headed::read] {
            if let Some(format) = read(text, collected)? {
                return Ok(format);
            }
        }
    }
    match table::read(text, collected)? {
        Some(format) => Ok(format),
        None if typed::is_labelled(text) => typed::read(text, collected),
        None => bare::read(text, collected),
    }
}

#[cfg(test)]
mod tests;
