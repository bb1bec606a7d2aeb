//! Tables of turns: CSV, TSV, and cells copied from a spreadsheet.

use std::collections::{HashMap, HashSet};

use super::cells::{self, Header, Row, SEPARATORS};
use super::{Collector, lines, typed};
use crate::dialogue::Turn;
use crate::error::{Cause, Result};
use crate::export;
use crate::notice::Notice;
use crate::report::Format;
use crate::text::is_blank;

// Column names, folded, with the surest first.
pub const SPEAKER: &[&str] = &[
    "speaker",
    "話者",
    "発話者",
    "発言者",
    "話者名",
    "話し手",
    "speakername",
    "speakerid",
    "話者id",
    "participant",
    "participantid",
    "role",
    "sender",
    "author",
    "who",
    "from",
    "interlocutor",
    "person",
    "character",
    "user",
    "name",
    "名前",
];
pub const TEXT: &[&str] = &[
    "text",
    "発話",
    "発話内容",
    "発言",
    "発言内容",
    "utterance",
    "content",
    "message",
    "transcript",
    "transcription",
    "sentence",
    "utterancetext",
    "messagetext",
    "body",
    "テキスト",
    "本文",
    "内容",
    "セリフ",
];
pub const DIALOGUE: &[&str] = &[
    "dialogue",
    "dialogueid",
    "dialog",
    "dialogid",
    "対話",
    "対話id",
    "会話",
    "会話id",
    "対話番号",
    "conversation",
    "conversationid",
    "convid",
    "chatid",
    "session",
    "sessionid",
    "dyad",
    "dyadid",
    "root",
];
pub const ACT: &[&str] =
    &["act", "dialogueact", "dialogact", "acttag", "da", "datag", "speechact", "対話行為", "発話行為"];
const TURN: &[&str] = &["turn", "turnid", "turnno", "turnnumber", "ターン", "発話番号"];

/// `None` if the text is not a table.
pub fn read(text: &str, collected: &mut Collector) -> Result<Option<Format>> {
    let header = Header::find(text, |header| header.has(SPEAKER) && header.has(TEXT));
    match header {
        Some(header) => read_with_header(text, &header, collected).map(Some),
        None if typed::is_labelled(text) => Ok(None),
        None => read_without_header(text, collected),
    }
}

fn format(separator: u8) -> Format {
    if separator == b'\t' { Format::Tsv } else { Format::Csv }
}

fn read_with_header(text: &str, header: &Header, collected: &mut Collector) -> Result<Format> {
    let (Some(speaker_column), Some(text_column)) = (header.column(SPEAKER)?, header.column(TEXT)?) else {
        return Err(Cause::NoHeader.into());
    };
    let rows: Vec<Row> = header.body()?.collect::<Result<_>>()?;
    let id_column = match header.column(DIALOGUE)? {
        Some(column) => Some(column),
        // A bare "ID" names dialogues if rows share it, and otherwise only numbers the rows.
        None => header.column(&["id"])?.filter(|&column| rows.windows(2).any(|pair| shares(pair, column))),
    };
    let (turn_column, act_column) = (header.column(TURN)?, header.column(ACT).unwrap_or_default());
    let is_padded = header.row.cells[text_column].trim() != header.row.cells[text_column];
    let is_our_export = header.has(&["signature"]);

    let above = lines::numbered(text).map(|(line, _)| line).take_while(|&line| line < header.row.line);
    let (mut skipped, mut filled): (Vec<usize>, Vec<usize>) = (above.collect(), Vec::new());
    let (mut id, mut last_numbers, mut disorder) = (None, HashMap::new(), None);
    for row in &rows {
        let cell = |column: usize| {
            let content = row.cells.get(column).map_or("", String::as_str);
            if is_our_export { export::unguarded(content) } else { content }
        };
        let (speaker, content) = (cell(speaker_column).trim(), cell(text_column));
        // A note or a total under the table fills no text cell, or no more than the first cell.
        if row.width <= text_column.max(speaker_column) || (is_blank(speaker) && is_blank(content)) {
            skipped.push(row.line);
            continue;
        }
        if is_blank(speaker) {
            return Err(Cause::NoSpeaker.at_line(row.line));
        }
        match id_column.map(|column| cell(column).trim()) {
            Some("") if id.is_some() => filled.push(row.line),
            given => id = given.filter(|id| !id.is_empty()),
        }
        if let Some(number) = turn_column.and_then(|column| cell(column).trim().parse::<i64>().ok())
            && last_numbers.insert(id, number).is_some_and(|last| number < last)
        {
            disorder.get_or_insert(Notice::TurnOrder { line: row.line });
        }
        let act = act_column.map(|column| cell(column).trim().to_owned()).filter(|act| !is_blank(act));
        let turn = Turn { act, ..Turn::new(speaker, if is_padded { content.trim() } else { content }) };
        collected.push(id, turn).map_err(|error| error.at_line(row.line))?;
    }
    collected.note_skipped(&skipped);
    collected.notices.extend(filled.first().map(|&line| Notice::FilledIds { count: filled.len(), line }));
    collected.notices.extend(disorder);
    Ok(format(header.separator))
}

fn shares(pair: &[Row], column: usize) -> bool {
    pair[0].cells.get(column).is_some_and(|id| !id.is_empty() && pair[1].cells.get(column) == Some(id))
}

/// Two columns of a name and a text are safe to read. Any other table is refused, since reading it
/// as bare lines would score the names and ids as words.
fn read_without_header(text: &str, collected: &mut Collector) -> Result<Option<Format>> {
    for separator in SEPARATORS {
        let Ok(rows) = cells::rows(text, separator, 1) else { continue };
        let (single, rows): (Vec<Row>, Vec<Row>) = rows.partition(|row| row.width == 1);
        let Some(first) = rows.first().filter(|_| single.len() * 2 <= rows.len()) else { continue };
        let names: HashSet<&str> = rows.iter().map(|row| row.cells[0].trim()).collect();
        // In prose a comma has a space after it, and in a saved table it has none.
        let is_tight = rows.iter().all(|row| !row.cells.get(1).is_some_and(|cell| cell.starts_with(' ')));
        let names_recur = rows.len() >= 4 && names.len() * 2 <= rows.len() && single.is_empty();
        if !(separator == b'\t' || (is_tight && rows.len() > 1) || names_recur) {
            continue;
        }

        let is_name = |name: &&str| typed::is_name(name);
        let first_recurs = rows.len() <= 3 || rows[1..].iter().any(|row| row.cells[0] == first.cells[0]);
        let are_speakers = names.iter().all(is_name) && first_recurs && (rows.len() <= 2 || names.len() < rows.len());
        if !are_speakers || rows.iter().any(|row| row.cells.len() > 2) || single.iter().any(|row| row.line > first.line)
        {
            return Err(Cause::NoHeader.at_line(first.line));
        }
        for row in &rows {
            let turn = Turn::new(row.cells[0].trim(), row.cells.get(1).map_or("", |cell| cell.trim()));
            collected.push(None, turn).map_err(|error| error.at_line(row.line))?;
        }
        collected.note_skipped(&single.iter().map(|row| row.line).collect::<Vec<_>>());
        collected.notices.push(Notice::AssumedColumns);
        return Ok(Some(format(separator)));
    }
    Ok(None)
}
