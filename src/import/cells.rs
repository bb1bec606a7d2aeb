//! Rows of cells from CSV and TSV, and finding the header among them.

use entrain_core::error::{Cause, Result};
use entrain_core::normalise::is_blank;

use super::fold;

pub const SEPARATORS: [u8; 4] = [b'\t', b',', b';', b'|'];
/// A title and notes above the header are never longer than this.
const HEADER_SEARCH_LINES: usize = 50;

pub struct Row {
    pub line: usize,
    /// Without the empty cells at the end.
    pub cells: Vec<String>,
    /// With them.
    pub width: usize,
}

/// Whether a cell labels the row in which a spreadsheet sums up those above it.
pub fn is_total(label: &str) -> bool {
    ["total", "mean", "average", "合計", "平均"].contains(&fold(label).as_str())
}

/// The rows that are not empty, where `text` starts on line `first_line`.
pub fn rows(text: &str, separator: u8, first_line: usize) -> Result<impl Iterator<Item = Row>> {
    let quoting = match misquoted_line(text, separator) {
        None => true,
        // Tools that write TSV mostly treat quotes as ordinary characters.
        Some(_) if separator == b'\t' => false,
        Some(line) => return Err(Cause::UnclosedQuote.at_line(first_line + line)),
    };
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).quoting(quoting);
    let records = builder.from_reader(text.as_bytes()).into_records().map_while(std::result::Result::ok);
    Ok(records.filter_map(move |record| {
        let position = record.position()?;
        // The reader's position is before any empty lines that it skipped.
        let empty_lines = text.as_bytes()[position.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let mut cells: Vec<String> = record.iter().map(str::to_owned).collect();
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        let line = first_line + position.line() as usize - 1 + empty_lines;
        (!cells.iter().all(|cell| is_blank(cell))).then_some(Row { line, cells, width: record.len() })
    }))
}

/// The line, from 0, of the first quoted cell that does not end properly. The `csv` crate would
/// silently run such a cell on into the rows below.
fn misquoted_line(text: &str, separator: u8) -> Option<usize> {
    let bytes = text.as_bytes();
    let ends_cell = |byte: &u8| *byte == separator || *byte == b'\n';
    let mut at = 0;
    while at < bytes.len() {
        if bytes[at] == b'"' {
            let opening = at;
            let line = || text[..opening].matches('\n').count();
            while bytes.get(at) == Some(&b'"') {
                let Some(length) = bytes[at + 1..].iter().position(|&byte| byte == b'"') else { return Some(line()) };
                at += length + 2;
            }
            if bytes[at..].iter().find(|&&byte| byte != b' ').is_some_and(|byte| !ends_cell(byte)) {
                return Some(line());
            }
        }
        at += bytes[at..].iter().position(ends_cell)? + 1;
    }
    None
}

pub struct Header<'a> {
    pub separator: u8,
    pub row: Row,
    /// The text from the header line on.
    pub table: &'a str,
}

impl<'a> Header<'a> {
    /// The first line that, split by some separator, `is_header` accepts.
    pub fn find(text: &'a str, is_header: impl Fn(&Header) -> bool) -> Option<Self> {
        let mut offset = 0;
        for (line, content) in (1..=HEADER_SEARCH_LINES).zip(text.split_inclusive('\n')) {
            let readings = SEPARATORS.into_iter().filter_map(|separator| {
                let row = rows(content, separator, line).ok()?.next()?;
                Some(Header { separator, row, table: &text[offset..] })
            });
            if let Some(header) = readings.filter(&is_header).max_by_key(|header| header.row.width) {
                return Some(header);
            }
            offset += content.len();
        }
        None
    }

    /// The first row that has as many cells as most, for a table whose header no name gives away.
    pub fn guess(text: &'a str) -> Option<Self> {
        let widths = |separator: u8| {
            let lines =
                text.lines().take(HEADER_SEARCH_LINES).filter_map(move |line| rows(line, separator, 1).ok()?.next());
            lines.filter(|row| row.cells.len() > 1).map(move |row| (separator, row.width))
        };
        let shapes: Vec<(u8, usize)> = SEPARATORS.into_iter().rev().flat_map(widths).collect();
        let usual = *shapes.iter().max_by_key(|&shape| shapes.iter().filter(|&other| other == shape).count())?;
        Header::find(text, |header| (header.separator, header.row.width) == usual && header.row.cells.len() > 1)
    }

    pub fn has(&self, names: &[&str]) -> bool {
        self.row.cells.iter().any(|cell| names.contains(&fold(cell).as_str()))
    }

    /// The column with the earliest of `names`.
    pub fn column(&self, names: &[&str]) -> Result<Option<usize>> {
        let folded: Vec<String> = self.row.cells.iter().map(|cell| fold(cell)).collect();
        let Some(column) = names.iter().find_map(|name| folded.iter().position(|cell| cell == name)) else {
            return Ok(None);
        };
        if folded[column + 1..].contains(&folded[column]) {
            return Err(Cause::RepeatedColumn { name: self.row.cells[column].clone() }.at_line(self.row.line));
        }
        Ok(Some(column))
    }

    /// The rows below, less repeats of the header, which come from joining files.
    pub fn body(&self) -> Result<impl Iterator<Item = Result<Row>>> {
        let same_name = |(a, b): (&String, &String)| a.trim_start_matches('\u{feff}').eq_ignore_ascii_case(b);
        let repeats = move |row: &Row| {
            row.cells.len() == self.row.cells.len() && row.cells.iter().zip(&self.row.cells).all(same_name)
        };
        let expected = self.row.width;
        Ok(rows(self.table, self.separator, self.row.line)?.filter(move |row| !repeats(row)).map(move |row| match row
            .cells
            .iter()
            .skip(expected)
            .all(|cell| is_blank(cell))
        {
            true => Ok(row),
            false => Err(Cause::ExtraCells { found: row.cells.len(), expected }.at_line(row.line)),
        }))
    }
}
