//! Writing results and warnings to the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use entrain_analysis::report::Table;
use entrain_core::error::Result;
use entrain_core::locale::Locale;
use entrain_core::notice::Message;
use entrain_core::say;
use entrain_export::section::Section;
use entrain_export::{self as export, Record};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Aligned, for reading
    Table,
    Csv,
    /// One JSON object a line
    Jsonl,
}

/// Control characters in users' text must not reach the terminal as commands.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

pub fn warn(source: &str, notice: &Message) {
    tell(say!(Locale::En, "warning-about", source = source, message = notice.message.as_str()));
}

pub fn warn_that(message: impl Display) {
    tell(say!(Locale::En, "warning", message = message.to_string()));
}

/// A reader that has seen enough, such as `head`, ends the program quietly.
pub fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        written => Ok(written?),
    }
}

pub fn json_lines<T: Serialize>(items: &[T]) -> Result<String> {
    items.iter().map(|item| Ok(serde_json::to_string(item)? + "\n")).collect()
}

/// A row that has no signature of its own, with one.
#[derive(Serialize)]
pub struct Signed<'a, T> {
    #[serde(flatten)]
    pub row: &'a T,
    pub signature: &'a str,
}

/// Writes the CSV header before the first records only.
#[derive(Default)]
pub struct Csv {
    has_header: bool,
}

impl Csv {
    pub fn text(&mut self, records: impl IntoIterator<Item = Record>) -> String {
        export::csv(records, !std::mem::replace(&mut self.has_header, true))
    }
}

pub fn number(value: Option<f64>) -> String {
    value.map_or_else(|| "–".to_owned(), |value| format!("{value:.3}"))
}

/// Aligns every column but the last, which holds free text.
pub fn table(title: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = rows.into_iter().map(|row| row.iter().map(|cell| printable(cell)).collect()).collect();
    let columns = rows.first().map_or(0, Vec::len);
    let widths: Vec<usize> =
        (0..columns).map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0)).collect();
    let mut text = printable(title) + "\n";
    for row in &rows {
        for (cell, width) in row.iter().zip(&widths).take(columns - 1) {
            text += &format!("{cell}{}  ", " ".repeat(width - cell.width()));
        }
        text += row[columns - 1].as_str();
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text + "\n"
}

pub fn section(Section { title, table: Table { header, rows }, .. }: &Section) -> String {
    table(title, [header.clone()].into_iter().chain(rows.clone()))
}
