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
use crate::columns::{self, DATE, REPLY_TO, TURN};
use crate::layout::Layout;
use crate::order::TimeSource;
use crate::quotes::{self, Misquote};
use crate::{fold, lines};

const PREVIEW_ROWS: usize = 3;
const PREVIEW_COLUMNS: usize = 100;

struct Table<'a> {
    /// Its first row, which without `has_header` is also the first of `rows`.
    header: Header<'a>,
    has_header: bool,
    rows: Vec<Row>,
    layout: Layout,
}

impl<'a> Table<'a> {
    fn new(header: Header<'a>, options: &ReadOptions) -> Result<Self> {
        let has_header = !options.no_header;
        let rows: Vec<Row> = match has_header {
            true => header.body()?.collect::<Result<_>>()?,
            false => cells::rows(header.table, header.separator, header.row.line)?.collect(),
        };
        let layout = Layout::find(&header, &column_names(&header, has_header), &rows, options)?;
        Ok(Table { header, has_header, rows, layout })
    }

    /// For a text whose header, if it has one, does not name both the speaker and the text.
    fn by_shape(text: &'a str, options: &ReadOptions) -> Option<Self> {
        let table = Table::new(Header::guess(text)?, options).ok().filter(|table| table.layout.has_turns())?;
        let width = table.header.row.width;
        let is_even = table.rows.iter().filter(|row| row.width == width).count() * 10 >= table.rows.len() * 8;
        // In prose a comma has a space after it, and in a saved table it has none.
        let is_prose = width == 2 && table.rows.iter().any(|row| row.cell(1).starts_with(' '));
        if !is_even || is_prose {
            return None;
        }
        let is_named = [Field::Speaker, Field::Text].into_iter().any(|field| names(&table.header, options, field));
        if is_named || table.layout.is_header(&table.header.row, &table.rows) {
            return Some(table);
        }
        let headerless = ReadOptions { no_header: true, ..options.clone() };
        Table::new(table.header, &headerless).ok().filter(|table| width > 2 && table.layout.has_turns())
    }

    /// A column that has one of these names.
    fn named(&self, names: &[&str]) -> Option<usize> {
        self.header.column(names).ok().flatten().filter(|_| self.has_header)
    }

    fn time_source(&self, options: &ReadOptions) -> Option<TimeSource> {
        let column = *self.layout.columns.get(&Field::Time)?;
        let is_named = self.has_header
            && fold(self.header.row.cell(column)) != "time"
            && names(&self.header, options, Field::Time);
        Some(if options.columns.contains_key(&Field::Time) {
            TimeSource::Chosen
        } else if is_named || self.rows.first()?.cell(column).contains(':') {
            TimeSource::Named
        } else {
            TimeSource::Vague
        })
    }
}

fn names(header: &Header, options: &ReadOptions, field: Field) -> bool {
    !options.no_header && columns::by_name(options, field, |names| header.has(names))
}

fn named_header<'a>(text: &'a str, options: &ReadOptions) -> Option<Header<'a>> {
    Header::find(text, |header| names(header, options, Field::Speaker) && names(header, options, Field::Text))
}

pub fn has_header(text: &str, options: &ReadOptions) -> bool {
    named_header(text, options).is_some()
}

pub fn has_turns_by_shape(text: &str, options: &ReadOptions) -> bool {
    Table::by_shape(text, options).is_some()
}

/// Whether a header, or the user, says that the text is a table.
pub fn is_picked(text: &str, options: &ReadOptions) -> bool {
    has_header(text, options) || (options.no_header && Header::guess(text).is_some())
}

/// `None` if the text is not a table.
pub fn read(text: &str, collected: &mut Collector) -> Result<Option<Format>> {
    let options = collected.options;
    let has_choice = [Field::Speaker, Field::Text].iter().any(|field| options.columns.contains_key(field));
    let table = match named_header(text, options) {
        Some(header) => Table::new(header, options)?,
        None if !options.no_header && typed::is_labelled(text) => return Ok(None),
        None if has_choice && let Some(header) = Header::guess(text) => Table::new(header, options)?,
        None if let Some(table) = Table::by_shape(text, options) => table,
        None => return read_without_header(text, collected),
    };
    if !table.layout.has_turns() {
        return Err(Cause::NoHeader.at_line(table.header.row.line));
    }
    let above = lines::numbered(text).map(|(line, _)| line).take_while(|&line| line < table.header.row.line);
    collected.skipped.extend(above);
    collected.grid = Some(first_rows(&table.header, table.has_header, table.layout.columns.clone()));
    collected.notices.extend_from_slice(&table.layout.notices);
    if let Some(error) = &table.layout.label_error {
        collected.mislabelled(error.clone());
    }
    if let Some(Misquote::Literal { line }) = quotes::misquote(table.header.table, table.header.separator) {
        collected.notices.push(Notice::LiteralQuotes { line: table.header.row.line + line });
    }
    push_rows(&table, collected)?;
    Ok(Some(format(table.header.separator)))
}

/// The start of a text that could not be read as a table, for the user to pick the columns.
pub fn grid(text: &str, options: &ReadOptions) -> Option<Grid> {
    let header = named_header(text, options).or_else(|| Header::guess(text))?;
    let mut assigned = BTreeMap::new();
    for field in Field::ALL {
        if let Ok(Some(column)) = columns::column(&header, options, field) {
            assigned.insert(field, column);
        }
    }
    Some(first_rows(&header, !options.no_header, assigned))
}

/// What `--column` calls each: its header if that is its own, and otherwise its number.
fn column_names(header: &Header, has_header: bool) -> Vec<String> {
    let folded: Vec<String> = header.row.cells.iter().map(|cell| fold(cell)).collect();
    let counts = crate::names::counts(folded.iter().map(String::as_str));
    let mut names = Vec::new();
    for column in 0..header.row.width {
        let name = header.row.cell(column).trim();
        let is_own = has_header && name.contains(char::is_alphabetic) && counts[folded[column].as_str()] == 1;
        names.push(if is_own { name.to_owned() } else { (column + 1).to_string() });
    }
    names
}

fn first_rows(header: &Header, has_header: bool, assigned: BTreeMap<Field, usize>) -> Grid {
    let mut names = column_names(header, has_header);
    names.truncate(PREVIEW_COLUMNS);
    let rows = cells::rows(header.table, header.separator, 1).into_iter().flatten().skip(usize::from(has_header));
    let shorten =
        |row: Row| row.cells.iter().take(PREVIEW_COLUMNS).map(|cell| cell.chars().take(80).collect()).collect();
    Grid { names, first_rows: rows.take(PREVIEW_ROWS).map(shorten).collect(), assigned }
}

fn format(separator: u8) -> Format {
    if separator == b'\t' { Format::Tsv } else { Format::Csv }
}

fn push_rows(table: &Table, collected: &mut Collector) -> Result<()> {
    let Table { header, rows, layout, .. } = table;
    let column_of = |field: Field| layout.columns.get(&field).copied();
    let speaker_column = layout.columns[&Field::Speaker];
    let text_column = layout.columns[&Field::Text];
    let turn_column = table.named(TURN).or(table.named(&["utteranceid"]));
    let reply_column = table.named(REPLY_TO);
    let key_column = table.named(&["id"]).or(turn_column).filter(|_| reply_column.is_some());
    let date_column = table.named(DATE).filter(|&column| Some(column) != column_of(Field::Time));
    let is_padded = header.row.cell(text_column).trim() != header.row.cell(text_column);
    let is_our_export = header.has(&["signature"]);
    // EmpatheticDialogues spells out its commas.
    let has_spelled_commas = header.has(&["utteranceidx"]);
    let is_read = |column: usize| layout.columns.iter().any(|(&field, &at)| at == column && field != Field::Time);
    let own: Vec<usize> = (0..header.row.cells.len()).filter(|&column| table.has_header && !is_read(column)).collect();

    let mut id = None;
    let mut filled = Vec::new();
    let mut last_numbers = HashMap::new();
    let mut disorder = None;
    for row in rows {
        let cell =
            |column: usize| if is_our_export { spreadsheet::unguarded(row.cell(column)) } else { row.cell(column) };
        let given = |column: Option<usize>| Some(cell(column?).trim().to_owned()).filter(|cell| !is_blank(cell));
        let speaker = cell(speaker_column).trim();
        let content = cell(text_column);
        // Markdown has a rule under the header.
        if header.separator == b'|' && speaker.contains("--") && !content.contains(char::is_alphanumeric) {
            continue;
        }
        // A note or a total under the table fills no text cell, or no more than the first cell.
        if row.width <= text_column.max(speaker_column) || (is_blank(speaker) && is_blank(content)) {
            collected.skipped.push(row.line);
            continue;
        }
        match column_of(Field::Dialogue).map(|column| cell(column).trim()) {
            Some("") if id.is_some() => filled.push(row.line),
            given => id = given.filter(|id| !id.is_empty()),
        }
        if is_blank(speaker) {
            collected.speakerless.push(row.line);
            continue;
        }
        if let Some(number) = given(turn_column).and_then(|number| number.parse::<i64>().ok())
            && last_numbers.insert(id, number).is_some_and(|last| number < last)
        {
            disorder.get_or_insert(Notice::TurnOrder { line: row.line });
        }
        let mut turn = Turn::new(speaker, if is_padded { content.trim() } else { content });
        if has_spelled_commas {
            turn.text = turn.text.replace("_comma_", ",");
        }
        turn.columns = collected.own_columns(own.iter().map(|&column| (header.row.cell(column), cell(column))));
        collected.push_at(row.line, id, turn)?;
        collected.label(Labels::new(|field| given(column_of(field))), row.line);
        if let Some(key) = given(key_column) {
            collected.link(key, given(reply_column));
        }
        match (given(date_column), given(column_of(Field::Time))) {
            (Some(date), Some(time)) if time.contains(':') && time.len() <= 12 => {
                collected.time(format!("{date} {time}"))
            }
            (_, Some(time)) => collected.time(time),
            _ => {}
        }
    }
    if let Some(&line) = filled.first() {
        collected.notices.push(Notice::FilledIds { count: filled.len(), line });
    }
    // Turns that are numbered in order have the order that their transcriber meant.
    let is_numbered = !last_numbers.is_empty() && disorder.is_none();
    collected.time_source =
        table.time_source(collected.options).filter(|&source| source == TimeSource::Chosen || !is_numbered);
    collected.notices.extend(disorder);
    Ok(())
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
