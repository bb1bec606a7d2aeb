//! Tables of turns: CSV, TSV, and cells copied from a spreadsheet.

use std::collections::{BTreeMap, HashMap, HashSet};

use entrain_core::corpus::{Field, Format, Grid, ReadOptions};
use entrain_core::dialogue::Turn;
use entrain_core::error::{Cause, Result};
use entrain_core::normalise::is_blank;
use entrain_core::notice::Notice;
use entrain_core::spreadsheet;

use super::typed;
use crate::cells::{self, Header, Row, SEPARATORS};
use crate::collector::{Collector, Labels};
use crate::columns::{self, REPLY_TO, TIME, TURN};
use crate::lines;

const PREVIEW_ROWS: usize = 3;
const PREVIEW_COLUMNS: usize = 100;

fn named_header<'a>(text: &'a str, options: &ReadOptions) -> Option<Header<'a>> {
    let has = |header: &Header, field: Field| columns::by_name(options, field, |names| header.has(names));
    Header::find(text, |header| !options.no_header && has(header, Field::Speaker) && has(header, Field::Text))
}

pub fn has_header(text: &str, options: &ReadOptions) -> bool {
    named_header(text, options).is_some()
}

/// Whether a header, or the user, says that the text is a table.
pub fn is_picked(text: &str, options: &ReadOptions) -> bool {
    has_header(text, options) || (options.no_header && Header::guess(text).is_some())
}

/// `None` if the text is not a table.
pub fn read(text: &str, collected: &mut Collector) -> Result<Option<Format>> {
    let options = collected.options;
    let is_picked = [Field::Speaker, Field::Text].iter().any(|field| options.columns.contains_key(field));
    match named_header(text, options) {
        Some(header) => read_with_header(text, &header, collected).map(Some),
        None if typed::is_labelled(text) && !options.no_header => Ok(None),
        None if is_picked && let Some(header) = Header::guess(text) => {
            read_with_header(text, &header, collected).map(Some)
        }
        None => read_without_header(text, collected),
    }
}

/// The start of the text as a table, whether or not it could be read.
pub fn grid(text: &str, options: &ReadOptions) -> Option<Grid> {
    let header = named_header(text, options).or_else(|| Header::guess(text))?;
    let name = |column: usize| {
        let is_unique = |name: &&String| header.column(&[&crate::fold(name)]).ok() == Some(Some(column));
        let own = header.row.cells.get(column).filter(|name| !options.no_header && name.contains(char::is_alphabetic));
        own.filter(is_unique).map_or_else(|| (column + 1).to_string(), |name| name.trim().to_owned())
    };
    let rows =
        cells::rows(header.table, header.separator, 1).into_iter().flatten().skip(usize::from(!options.no_header));
    let shorten =
        |row: Row| row.cells.iter().take(PREVIEW_COLUMNS).map(|cell| cell.chars().take(80).collect()).collect();
    let assigned =
        Field::ALL.into_iter().filter_map(|field| Some((field, columns::column(&header, options, field).ok()??)));
    Some(Grid {
        names: (0..header.row.width.min(PREVIEW_COLUMNS)).map(name).collect(),
        first_rows: rows.take(PREVIEW_ROWS).map(shorten).collect(),
        assigned: assigned.collect(),
    })
}

fn format(separator: u8) -> Format {
    if separator == b'\t' { Format::Tsv } else { Format::Csv }
}

fn find_columns(header: &Header, rows: &[Row], collected: &mut Collector) -> Result<BTreeMap<Field, usize>> {
    let (options, mut found) = (collected.options, BTreeMap::new());
    for field in Field::ALL {
        match columns::column(header, options, field) {
            Ok(column) => found.extend(column.map(|column| (field, column))),
            Err(error) if field > Field::Dialogue && !options.columns.contains_key(&field) => {
                collected.mislabelled(error)
            }
            Err(error) => return Err(error),
        }
    }
    if !found.contains_key(&Field::Dialogue) && !options.columns.contains_key(&Field::Dialogue) {
        // A bare "ID" names dialogues if rows share it, and otherwise only numbers the rows.
        let shared = header.column(&["id"])?.filter(|&column| rows.windows(2).any(|pair| shares(pair, column)));
        found.extend(shared.map(|column| (Field::Dialogue, column)));
    }
    Ok(found)
}

fn read_with_header(text: &str, header: &Header, collected: &mut Collector) -> Result<Format> {
    let rows: Vec<Row> = match collected.options.no_header {
        true => cells::rows(header.table, header.separator, header.row.line)?.collect(),
        false => header.body()?.collect::<Result<_>>()?,
    };
    let columns = find_columns(header, &rows, collected)?;
    let (Some(&speaker_column), Some(&text_column)) = (columns.get(&Field::Speaker), columns.get(&Field::Text)) else {
        return Err(Cause::NoHeader.at_line(header.row.line));
    };
    let turn_column = header.column(TURN)?;
    let [reply_column, own_id, time_column] =
        [REPLY_TO, &["id"], TIME].map(|names| header.column(names).unwrap_or_default());
    let is_padded = header.row.cells.get(text_column).is_some_and(|name| name.trim() != name);
    let is_our_export = header.has(&["signature"]);
    let is_own = |column: &usize| !collected.options.no_header && !columns.values().any(|known| known == column);
    let own: Vec<usize> = (0..header.row.cells.len()).filter(is_own).collect();

    let above = lines::numbered(text).map(|(line, _)| line).take_while(|&line| line < header.row.line);
    collected.skipped.extend(above);
    let (mut id, mut last_numbers, mut disorder, mut filled) = (None, HashMap::new(), None, Vec::new());
    for row in &rows {
        let cell = |column: usize| {
            let content = row.cells.get(column).map_or("", String::as_str);
            if is_our_export { spreadsheet::unguarded(content) } else { content }
        };
        let (speaker, content) = (cell(speaker_column).trim(), cell(text_column));
        // A note or a total under the table fills no text cell, or no more than the first cell.
        if row.width <= text_column.max(speaker_column) || (is_blank(speaker) && is_blank(content)) {
            collected.skipped.push(row.line);
            continue;
        }
        if is_blank(speaker) {
            return Err(Cause::NoSpeaker.at_line(row.line));
        }
        match columns.get(&Field::Dialogue).map(|&column| cell(column).trim()) {
            Some("") if id.is_some() => filled.push(row.line),
            given => id = given.filter(|id| !id.is_empty()),
        }
        if let Some(number) = turn_column.and_then(|column| cell(column).trim().parse::<i64>().ok())
            && last_numbers.insert(id, number).is_some_and(|last| number < last)
        {
            disorder.get_or_insert(Notice::TurnOrder { line: row.line });
        }
        let mut turn = Turn::new(speaker, if is_padded { content.trim() } else { content });
        turn.columns =
            collected.own_columns(own.iter().map(|&column| (header.row.cells[column].as_str(), cell(column))));
        collected.push_at(row.line, id, turn)?;
        let given =
            |column: Option<usize>| column.map(|column| cell(column).trim().to_owned()).filter(|cell| !is_blank(cell));
        collected.label(Labels::new(|field| given(columns.get(&field).copied())), row.line);
        if let Some(key) = given(own_id.or(turn_column)).filter(|_| reply_column.is_some()) {
            collected.link(key, given(reply_column), given(time_column));
        }
    }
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

        let is_name = |name: &&str| crate::names::is_name(name);
        let first_recurs = rows.len() <= 3 || rows[1..].iter().any(|row| row.cells[0] == first.cells[0]);
        let are_speakers = names.iter().all(is_name) && first_recurs && (rows.len() <= 2 || names.len() < rows.len());
        if !are_speakers || rows.iter().any(|row| row.cells.len() > 2) || single.iter().any(|row| row.line > first.line)
        {
            return Err(Cause::NoHeader.at_line(first.line));
        }
        for row in &rows {
            let turn = Turn::new(row.cells[0].trim(), row.cells.get(1).map_or("", |cell| cell.trim()));
            collected.push_at(row.line, None, turn)?;
        }
        collected.skipped.extend(single.iter().map(|row| row.line));
        collected.notices.push(Notice::AssumedColumns);
        return Ok(Some(format(separator)));
    }
    Ok(None)
}
