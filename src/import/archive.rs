//! Zip files, and the Excel workbooks and Word documents that are kept in them.

use std::io::{self, Cursor, Read};

use entrain_core::error::{Cause, Error, Result};
use zip::ZipArchive;

use crate::decode::{MAX_BYTES, check_size, decode};
use crate::workbook::{self, Sheet};
use crate::{is_transcript_name, word};

/// A workbook's XML is several times as long as its text.
const MARKUP_FACTOR: u64 = 5;

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub enum Archive {
    Workbook(Vec<Sheet>),
    Document(String),
    /// Those that may be transcripts, by name.
    Files(Vec<(String, Vec<u8>)>),
}

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn unreadable(detail: impl ToString) -> Error {
    Cause::Archive { detail: detail.to_string() }.into()
}

/// `encoding` is that of the files' names, where they are not UTF-8.
pub fn open(bytes: &[u8], encoding: &str) -> Result<Archive> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    if zip.index_for_name("xl/workbook.xml").is_some() {
        check_workbook_size(&mut zip)?;
        return Ok(Archive::Workbook(workbook::sheets(bytes)?));
    }
    if let Some(index) = zip.index_for_name("word/document.xml") {
        let document = decode(&unpack(&mut zip, index, 0)?, "utf-8")?;
        return Ok(Archive::Document(word::text(&document)?));
    }
    if zip.index_for_name("mimetype").is_some() || zip.index_for_name("[Content_Types].xml").is_some() {
        return Err(Cause::OtherDocument.into());
    }
    let mut files = Vec::new();
    let mut total = 0;
    for index in 0..zip.len() {
        let name = file_name(&mut zip, index, encoding)?;
        if is_transcript_name(&name) {
            let content = unpack(&mut zip, index, total)?;
            total += content.len() as u64;
            files.push((name, content));
        }
    }
    Ok(Archive::Files(files))
}

fn file_name(zip: &mut Zip, index: usize, encoding: &str) -> Result<String> {
    let entry = zip.by_index(index).map_err(unreadable)?;
    if let Ok(name) = str::from_utf8(entry.name_raw()) {
        return Ok(name.to_owned());
    }
    // Zip's own old encoding garbles a Japanese name, but keeps it apart from the others.
    decode(entry.name_raw(), encoding).or_else(|_| Ok(entry.name().map_err(unreadable)?.into_owned()))
}

/// The sizes that a zip declares can lie, so what is counted is what comes out.
fn unpack(zip: &mut Zip, index: usize, bytes_so_far: u64) -> Result<Vec<u8>> {
    let entry = zip.by_index(index).map_err(unreadable)?;
    let mut content = Vec::new();
    entry.take(MAX_BYTES + 1 - bytes_so_far).read_to_end(&mut content).map_err(unreadable)?;
    check_size(bytes_so_far + content.len() as u64)?;
    Ok(content)
}

fn check_workbook_size(zip: &mut Zip) -> Result<()> {
    let mut total = 0;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(unreadable)?;
        let room = (MAX_BYTES + 1) * MARKUP_FACTOR - total;
        total += io::copy(&mut entry.take(room), &mut io::sink()).map_err(unreadable)?;
        check_size(total / MARKUP_FACTOR)?;
    }
    Ok(())
}
