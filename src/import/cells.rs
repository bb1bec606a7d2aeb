//! Rows of cells from CSV and TSV, and finding the header among them.

use std::collections::HashMap;

use entrain_core::error::{Cause, Result};
use entrain_core::normalise::is_blank;

use crate::fold;
use crate::quotes::{self, Misquote};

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

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// Whether a cell labels the row in which a spreadsheet sums up those above it.
pub fn is_total(label: &str) -> bool {
    ["total", "mean", "average", "合計", "平均"].contains(&fold(label).as_str())
}

/// The rows that are not empty, where `text` starts on line `first_line`.
pub fn rows(text: &str, separator: u8, first_line: usize) -> Result<impl Iterator<Item = Row>> {
    let quoting = match quotes::misquote(text, separator) {
        None => true,
        Some(Misquote::Literal { .. }) => false,
        // Tools that write TSV mostly treat quotes as ordinary characters.
        Some(Misquote::Unclosed { .. }) if separator == b'\t' => false,
        Some(Misquote::Unclosed { line }) => return Err(Cause::UnclosedQuote.at_line(first_line + line)),
    };
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).quoting(quoting);
    let records = builder.from_reader(text.as_bytes()).into_records().map_while(std::result::Result::ok);
    Ok(records.filter_map(move |record| {
        if record.iter().all(is_blank) {
            return None;
        }
        let position = record.position()?;
        // The reader's position is before any empty lines that it skipped.
        let empty_lines = text.as_bytes()[position.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let empty_cells = record.iter().rev().take_while(|cell| cell.is_empty()).count();
        let cells = record.iter().take(record.len() - empty_cells).map(str::to_owned).collect();
        Some(Row { line: first_line + position.line() as usize - 1 + empty_lines, cells, width: record.len() })
    }))
}

fn single_row(content: &str, separator: u8, line: usize) -> Option<Row> {
    if content.contains('"') {
        return rows(content, separator, line).ok()?.next();
    }
    // Many lines are tried with each separator, and a CSV reader is slow to set up.
    let all: Vec<&str> = content.trim_end_matches('\n').split(char::from(separator)).collect();
    let empty_cells = all.iter().rev().take_while(|cell| cell.is_empty()).count();
    let cells = all[..all.len() - empty_cells].iter().map(|&cell| cell.to_owned()).collect();
    if !all.iter().all(|cell| is_blank(cell)) { Some(Row { line, cells, width: all.len() }) } else { None }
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
            let mut widest: Option<Header> = None;
            for separator in SEPARATORS {
                let Some(row) = single_row(content, separator, line) else { continue };
                let header = Header { separator, row, table: &text[offset..] };
                if is_header(&header) && widest.as_ref().is_none_or(|widest| header.row.width >= widest.row.width) {
                    widest = Some(header);
                }
            }
            if widest.is_some() {
                return widest;
            }
            offset += content.len();
        }
        None
    }

    /// The first row that has as many cells as most, for a table whose header no name gives away.
    pub fn guess(text: &'a str) -> Option<Self> {
        let mut counts: HashMap<(u8, usize), usize> = HashMap::new();
        let mut usual = None;
        let mut most = 0;
        for separator in SEPARATORS {
            for line in text.lines().take(HEADER_SEARCH_LINES) {
                let Some(row) = single_row(line, separator, 1).filter(|row| row.cells.len() > 1) else { continue };
                let count = counts.entry((separator, row.width)).or_default();
                *count += 1;
                if *count > most {
                    most = *count;
                    usual = Some((separator, row.width));
                }
            }
        }
        let usual = usual?;
        Header::find(text, |header| (header.separator, header.row.width) == usual && header.row.cells.len() > 1)
    }

    pub fn has(&self, names: &[&str]) -> bool {
        self.row.cells.iter().any(|cell| names.contains(&fold(cell).as_str()))
    }

    /// The column with the earliest of `names`.
    pub fn column(&self, names: &[&str]) -> Result<Option<usize>> {
        let folded: Vec<String> = self.row.cells.iter().map(|cell| fold(cell)).collect();
        for name in names {
            let Some(column) = folded.iter().position(|cell| cell == name) else { continue };
            if folded[column + 1..].contains(&folded[column]) {
                return Err(Cause::RepeatedColumn { name: self.row.cells[column].clone() }.at_line(self.row.line));
            }
            return Ok(Some(column));
        }
        Ok(None)
    }

    /// The rows below, less repeats of the header, which come from joining files.
    pub fn body(&self) -> Result<impl Iterator<Item = Result<Row>>> {
        let rows = rows(self.table, self.separator, self.row.line)?;
        Ok(rows.filter(|row| !self.is_repeated_in(row)).map(|row| self.checked(row)))
    }

    fn is_repeated_in(&self, row: &Row) -> bool {
        let is_same = |(cell, name): (&String, &String)| cell.trim_start_matches('\u{feff}').eq_ignore_ascii_case(name);
        row.cells.len() == self.row.cells.len() && row.cells.iter().zip(&self.row.cells).all(is_same)
    }

    fn checked(&self, row: Row) -> Result<Row> {
        let expected = self.row.width;
        if row.cells.iter().skip(expected).any(|cell| !is_blank(cell)) {
            return Err(Cause::ExtraCells { found: row.cells.len(), expected }.at_line(row.line));
        }
        Ok(row)
    }
}
