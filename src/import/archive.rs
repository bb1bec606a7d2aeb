//! Zip files, and the Excel workbooks that are kept in them.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, Xlsx};
use entrain_core::error::{Cause, Error, Result};
use zip::ZipArchive;

use super::decode::{MAX_BYTES, check_size};
use super::is_transcript_name;

/// A workbook's XML is several times as long as its text.
const MARKUP_FACTOR: u64 = 5;

pub enum Archive {
    /// Each sheet's name, and its cells as TSV.
    Workbook(Vec<(String, String)>),
    /// Those that may be transcripts, by name.
    Files(Vec<(String, Vec<u8>)>),
}

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn unreadable(detail: impl ToString) -> Error {
    Cause::Archive { detail: detail.to_string() }.into()
}

pub fn open(bytes: &[u8]) -> Result<Archive> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let is_workbook = zip.index_for_name("xl/workbook.xml").is_some();
    let (mut files, mut total) = (Vec::new(), 0);
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(unreadable)?;
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        // The sizes that a zip declares can lie, so what is counted is what comes out.
        if is_workbook {
            total +=
                std::io::copy(&mut entry.take(MAX_BYTES * MARKUP_FACTOR + MARKUP_FACTOR - total), &mut std::io::sink())
                    .map_err(unreadable)?;
            check_size(total / MARKUP_FACTOR)?;
        } else if is_transcript_name(&name) {
            let mut content = Vec::new();
            total += entry.take(MAX_BYTES + 1 - total).read_to_end(&mut content).map_err(unreadable)? as u64;
            check_size(total)?;
            files.push((name, content));
        }
    }
    if is_workbook { sheets(bytes).map(Archive::Workbook) } else { Ok(Archive::Files(files)) }
}

/// Cells are streamed: one stray cell in a far corner would make a whole range too large to hold.
fn sheets(bytes: &[u8]) -> Result<Vec<(String, String)>> {
    let (mut workbook, mut sheets, mut total) = (Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?, Vec::new(), 0);
    for name in workbook.sheet_names() {
        // A chart has a sheet's name but no cells.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let (mut lines, mut width) = (Vec::<(u32, u32, String)>::new(), 0);
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let ((row, column), content) = (cell.get_position(), cell_text(cell.get_value()));
            if content.is_empty() {
                continue;
            }
            lines.extend(lines.last().is_none_or(|line| line.0 != row).then(|| (row, 0, String::new())));
            let Some((_, at, line)) = lines.last_mut() else { continue };
            total += u64::from(column.saturating_sub(*at)) + content.len() as u64;
            check_size(total)?;
            line.extend([
                "\t".repeat(column.saturating_sub(*at) as usize),
                format!("\"{}\"", content.replace('"', "\"\"")),
            ]);
            (*at, width) = (column, width.max(column));
        }
        let (mut text, mut next_row) = (String::new(), 0);
        for (row, at, line) in lines {
            // Empty rows keep the lines' numbers, and empty last cells tell a blank turn from a note.
            let (above, after) = (row.saturating_sub(next_row), width - at);
            total += u64::from(above) + u64::from(after);
            check_size(total)?;
            text.extend(["\n".repeat(above as usize), line, "\t".repeat(after as usize), "\n".to_owned()]);
            next_row = row.saturating_add(1);
        }
        sheets.extend((!text.is_empty()).then_some((name, text)));
    }
    Ok(sheets)
}

fn cell_text(value: &DataRef) -> String {
    match value {
        // Excel turns an id such as 1-2 into a date, and a turn such as 10:30 into a time.
        DataRef::DateTime(time) if (0.0..3e6).contains(&time.as_f64()) => {
            let (year, month, day, hour, minute, _, _) = time.to_ymd_hms_milli();
            let date = (time.as_f64() >= 1.0).then(|| format!("{year}-{month:02}-{day:02}"));
            let clock = (time.as_f64().fract() > 0.0 || date.is_none()).then(|| format!("{hour}:{minute:02}"));
            date.into_iter().chain(clock).collect::<Vec<_>>().join(" ")
        }
        other => Data::from(other.clone()).to_string(),
    }
}
