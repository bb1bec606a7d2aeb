//! Version 1's work, from a project file or the browser's store, as pieces.

use std::collections::BTreeMap;

use entrain_core::error::{Cause, Result};
use entrain_rating::project::TabWork;

use crate::corpus::{self, Read};
use crate::{Area, Journal, Part, PartValue, Piece, Records, Write, parts};

/// The starts of version 1's keys in the browser's store: `desk/DESK/FIELD` and `used/DESK`.
pub const PREFIXES: [&str; 2] = ["desk/", "used/"];

/// The pieces of one tab, which version 1 called a desk.
struct Desk<'a> {
    id: &'a str,
    changed: &'a str,
    pieces: BTreeMap<Area, Piece>,
}

impl Desk<'_> {
    fn set<T: PartValue>(&mut self, part: Part<T>, value: T) {
        // Two tabs that migrate at once make the same ids, and so the same pieces.
        let id = format!("{}-{}", self.id, entrain_core::choice::name_of(part.area));
        let piece = self.pieces.entry(part.area).or_insert_with(|| Piece::new(id, part.area, self.changed.to_owned()));
        piece.set(part, value);
    }
}

/// The id of each piece starts with `desk_id`.
pub fn pieces(work: TabWork, desk_id: &str, changed: &str) -> Vec<Piece> {
    let mut desk = Desk { id: desk_id, changed, pieces: BTreeMap::new() };
    if !work.dialogues.is_empty() {
        let read = Read::of(work.dialogues);
        desk.set(parts::name(Area::Corpus), read.name());
        desk.set(corpus::READ, read);
    }
    if !work.draft.is_empty() {
        desk.set(corpus::DRAFT, Some(work.draft));
    }
    desk.set(corpus::POSITION, work.shown);
    desk.set(corpus::LANGUAGE, work.language);
    desk.set(corpus::SETTINGS, work.settings);
    desk.set(parts::RERANK_DRAFT, work.rerank_draft);
    desk.set(parts::RERANK_CASES, work.rerank_cases);
    desk.set(parts::RERANK_OPTIONS, work.rerank_options);
    desk.set(parts::RERANK_TURNS, work.rerank_turns);
    desk.set(parts::RERANK_CHOICES, work.rerank_choices);
    desk.set(parts::TASK_DRAFT, work.task_draft);
    desk.set(parts::RATING, work.rating);
    desk.set(parts::RETURNS, work.returns);
    desk.pieces.into_values().filter(|piece| piece.parts().next().is_some()).collect()
}

/// For each desk among `records`, the writes that turn it into pieces, or why it must be left as it is.
pub fn desks(records: &Records) -> Vec<Result<Vec<Write>>> {
    let mut fields_by_desk: BTreeMap<&str, Vec<(&str, &str)>> = BTreeMap::new();
    for (key, json) in records {
        if let Some((desk, field)) = key.strip_prefix("desk/").and_then(|rest| rest.split_once('/')) {
            fields_by_desk.entry(desk).or_default().push((field, json));
        }
    }
    fields_by_desk.into_iter().map(|(desk, fields)| migrate(desk, &fields, records)).collect()
}

fn migrate(desk: &str, fields: &[(&str, &str)], records: &Records) -> Result<Vec<Write>> {
    let mut journal = Journal::default();
    let mut members = Vec::new();
    for (field, json) in fields {
        members.push(format!("\"{field}\":{json}"));
        journal.put(format!("desk/{desk}/{field}"), None);
    }
    let work: TabWork = serde_json::from_str(&format!("{{{}}}", members.join(",")))
        .map_err(|error| Cause::Storage { detail: error.to_string() })?;
    work.check()?;

    let used_key = format!("used/{desk}");
    let changed = records.get(&used_key).map_or("", |json| json.trim_matches('"'));
    for piece in pieces(work, desk, changed) {
        journal.put_piece(&piece);
    }
    journal.put(used_key, None);
    Ok(journal.send())
}
