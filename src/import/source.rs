//! The texts that a file holds: itself, the sheets of a workbook, or the files in a zip.

use entrain_core::corpus::{Format, ReadOptions};
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;

use crate::archive::{self, Archive};
use crate::decode::{check_size, decode};
use crate::formats::table;
use crate::workbook::Sheet;

const ENDINGS: [&str; 14] =
    ["txt", "csv", "tsv", "json", "jsonl", "xlsx", "docx", "cha", "eaf", "textgrid", "stm", "vtt", "srt", "zip"];
/// How the names of a folder's other text files start.
const ASIDES: [&str; 6] = [".", "~$", "readme", "license", "licence", "copying"];

pub struct Source {
    pub name: String,
    pub text: Result<String>,
    /// The kind of document that the text was taken from.
    pub container: Option<Format>,
    pub notices: Vec<Notice>,
}

impl Source {
    pub fn plain(name: &str, text: Result<String>) -> Self {
        Source { name: name.to_owned(), text, container: None, notices: Vec::new() }
    }
}

/// The folder, with its last slash, and the file's own name.
pub fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(['/', '\\']).map_or(0, |slash| slash + 1))
}

/// Whether a file found in a folder or a zip is worth reading.
pub fn is_transcript_name(path: &str) -> bool {
    let name = split_path(path).1.to_lowercase();
    name.rsplit_once('.').is_some_and(|(_, ending)| ENDINGS.contains(&ending))
        && !ASIDES.iter().any(|start| name.starts_with(start))
}

/// The text of a file that should hold just one, such as a list of candidates. A workbook gives its sheet.
pub fn one_text(bytes: &[u8], encoding: &str) -> Result<String> {
    let mut sources = unpack("", bytes, encoding, &ReadOptions::default())?;
    if sources.len() > 1 { Err(Cause::SeveralTexts.into()) } else { sources.remove(0).text }
}

pub fn unpack(name: &str, bytes: &[u8], encoding: &str, options: &ReadOptions) -> Result<Vec<Source>> {
    unpack_at_depth(name, bytes, encoding, options, 0)
}

fn unpack_at_depth(
    name: &str,
    bytes: &[u8],
    encoding: &str,
    options: &ReadOptions,
    depth: usize,
) -> Result<Vec<Source>> {
    check_size(bytes.len() as u64)?;
    if !archive::is_one(bytes) {
        return Ok(vec![Source::plain(name, Ok(decode(bytes, encoding)?))]);
    }
    let mut sources = Vec::new();
    match archive::open(bytes, encoding)? {
        Archive::Document(text) => {
            sources.push(Source { container: Some(Format::Docx), ..Source::plain(name, Ok(text)) });
        }
        Archive::Workbook(sheets) => sources = sheets_of_turns(name, sheets, options),
        // A zip within a zip could unpack without end.
        Archive::Files(_) if depth > 0 => {}
        Archive::Files(files) => {
            for (inner, content) in files {
                let path = format!("{name}/{inner}");
                match unpack_at_depth(&path, &content, encoding, options, depth + 1) {
                    Ok(found) => sources.extend(found),
                    Err(error) => sources.push(Source::plain(&path, Err(error))),
                }
            }
        }
    }
    if sources.is_empty() { Err(Cause::NoTurns.into()) } else { Ok(sources) }
}

/// Those with a header, or else the first.
fn sheets_of_turns(name: &str, sheets: Vec<Sheet>, options: &ReadOptions) -> Vec<Source> {
    let (mut tables, mut others): (Vec<Sheet>, Vec<Sheet>) =
        sheets.into_iter().partition(|sheet| table::has_header(&sheet.text, options));
    if tables.is_empty() && !others.is_empty() {
        tables.push(others.remove(0));
    }
    let is_alone = tables.len() == 1;
    let mut sources = Vec::new();
    for sheet in tables {
        let path = if is_alone { name.to_owned() } else { format!("{name}/{}", sheet.name) };
        sources.push(Source { container: Some(Format::Xlsx), ..Source::plain(&path, Ok(sheet.text)) });
    }
    if !others.is_empty() {
        let names: Vec<&str> = others.iter().map(|sheet| sheet.name.as_str()).collect();
        sources[0].notices.push(Notice::OtherSheets { names: names.join(", ") });
    }
    sources
}
