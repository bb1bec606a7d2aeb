//! The sheets of an Excel workbook, as tab-separated text.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{Data, DataRef, Reader, Xlsx};
use entrain_core::error::{Cause, Result};

use crate::archive::unreadable;
use crate::decode::check_size;

/// Up to here a column keeps its number. Further right, empty columns are closed up.
const NUMBERED_COLUMNS: u32 = 26;
const MAX_MILLION_CELLS: usize = 50;
/// As many as Excel has.
const MAX_ROWS: u32 = 1 << 20;

pub struct Sheet {
    pub name: String,
    pub text: String,
}

/// The cells that hold something, by row and then by column.
type Cells = BTreeMap<u32, Vec<(u32, String)>>;

/// Cells are streamed: one stray cell in a far corner would make a whole range too large to hold.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    let mut earlier_bytes = 0;
    for name in workbook.sheet_names() {
        // A chart has a sheet's name but no cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut cells = Cells::new();
        let mut own_bytes = 0;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let content = cell_text(cell.get_value());
            if !content.is_empty() {
                own_bytes += content.len() as u64;
                check_size(earlier_bytes + own_bytes)?;
                cells.entry(row.min(MAX_ROWS)).or_default().push((column, content));
            }
        }
        if !cells.is_empty() {
            let text = tab_separated(cells)?;
            earlier_bytes += text.len() as u64;
            check_size(earlier_bytes)?;
            sheets.push(Sheet { name, text });
        }
    }
    Ok(sheets)
}

fn tab_separated(cells: Cells) -> Result<String> {
    let mut columns: BTreeSet<u32> = cells.values().flatten().map(|(column, _)| *column).collect();
    let last_numbered = columns.range(..NUMBERED_COLUMNS).next_back().copied().unwrap_or(0);
    columns.extend(0..last_numbered);
    let places: BTreeMap<u32, usize> = columns.into_iter().zip(0..).collect();
    if places.len().saturating_mul(cells.len()) > MAX_MILLION_CELLS * 1_000_000 {
        return Err(Cause::TooManyCells { limit: MAX_MILLION_CELLS }.into());
    }

    let mut text = String::new();
    let mut next_row = 0;
    for (row, own) in cells {
        // Empty rows keep the lines' numbers, and empty last cells tell a blank turn from a note.
        text.push_str(&"\n".repeat((row - next_row) as usize));
        let mut line = vec![String::new(); places.len()];
        for (column, content) in own {
            line[places[&column]] = format!("\"{}\"", content.replace('"', "\"\""));
        }
        text.push_str(&line.join("\t"));
        text.push('\n');
        next_row = row + 1;
    }
    Ok(text)
}

fn cell_text(value: &DataRef) -> String {
    // Excel turns an id such as 1-2 into a date, and a turn such as 10:30 into a time.
    let time = match value {
        DataRef::DateTime(time) if (0.0..3e6).contains(&time.as_f64()) => time,
        other => return Data::from(other.clone()).to_string(),
    };
    let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    let mut clock = format!("{hour}:{minute:02}");
    if second > 0 {
        clock.push_str(&format!(":{second:02}"));
    }
    if time.as_f64() < 1.0 {
        clock
    } else if time.as_f64().fract() > 0.0 {
        format!("{date} {clock}")
    } else {
        date
    }
}
