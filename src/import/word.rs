//! The text of a Word document: a line for each paragraph, and tab-separated cells for each row of a table.

use entrain_core::error::Result;

use crate::xml::{self, Piece};

/// What these hold is not shown in the text: settings, a second copy for old readers, and text moved elsewhere.
const HIDDEN: [&str; 4] = ["pPr", "Fallback", "moveFrom", "rt"];

pub fn text(document: &str) -> Result<String> {
    let mut text = String::new();
    let mut hidden_depth = 0usize;
    let mut cell_depth = 0usize;
    let mut is_in_text = false;
    xml::read(document, |piece| match piece {
        Piece::Open(name, _) if HIDDEN.contains(&name) => hidden_depth += 1,
        Piece::Close(name) if HIDDEN.contains(&name) => hidden_depth = hidden_depth.saturating_sub(1),
        _ if hidden_depth > 0 => {}
        Piece::Open("t", _) => is_in_text = true,
        Piece::Close("t") => is_in_text = false,
        Piece::Text(content) if is_in_text => text.push_str(content),
        Piece::Open("noBreakHyphen", _) => text.push('-'),
        Piece::Open("tab", _) => text.push(if cell_depth > 0 { ' ' } else { '\t' }),
        Piece::Open("br" | "cr", _) | Piece::Close("p") => text.push(if cell_depth > 0 { ' ' } else { '\n' }),
        Piece::Open("tc", _) => cell_depth += 1,
        Piece::Close("tc") => {
            cell_depth = cell_depth.saturating_sub(1);
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\t');
        }
        Piece::Close("tr") => {
            if text.ends_with('\t') {
                text.pop();
            }
            text.push('\n');
        }
        _ => {}
    })?;
    Ok(text)
}
