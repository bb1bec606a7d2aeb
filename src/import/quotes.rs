//! Quotes in a table that do not enclose a cell. The `csv` crate would silently run such a cell on into the rows below.

/// How many rows above a quote are compared with those that it encloses.
const COMPARED_ROWS: usize = 10;

/// Lines count from 0.
pub enum Misquote {
    /// A quoted cell does not end properly, and nothing shows what was meant.
    Unclosed { line: usize },
    /// A quote would enclose whole rows, and no cell needs quoting. So the quotes are part of the text.
    Literal { line: usize },
}

pub fn misquote(text: &str, separator: u8) -> Option<Misquote> {
    let bytes = text.as_bytes();
    let ends_cell = |byte: &u8| *byte == separator || *byte == b'\n';
    let line_of = |at: usize| text[..at].matches('\n').count();
    let mut swallowing = None;
    let mut has_quoted_cell = false;
    let mut at = 0;
    while at < bytes.len() {
        if bytes[at] == b'"' {
            let opening = at;
            let closing = after_quoted(bytes, opening);
            let next = closing.and_then(|end| bytes[end..].iter().find(|&&byte| byte != b' '));
            let Some(end) = closing.filter(|_| next.is_none_or(ends_cell)) else {
                return Some(Misquote::Unclosed { line: line_of(opening) });
            };
            if encloses_rows(text, opening, end, char::from(separator)) {
                swallowing = swallowing.or(Some(opening));
            } else {
                has_quoted_cell = true;
            }
            at = end;
        }
        at += bytes[at..].iter().position(ends_cell).unwrap_or(bytes.len()) + 1;
    }
    let line = line_of(swallowing?);
    if has_quoted_cell && separator != b'\t' {
        Some(Misquote::Unclosed { line })
    } else {
        Some(Misquote::Literal { line })
    }
}

/// Just past the quote that closes the one at `opening`. A doubled quote closes nothing.
fn after_quoted(bytes: &[u8], opening: usize) -> Option<usize> {
    let mut at = opening;
    while bytes.get(at) == Some(&b'"') {
        at += bytes[at + 1..].iter().position(|&byte| byte == b'"')? + 2;
    }
    Some(at)
}

/// Whether each line that the quotes run over has a row's cells, and one repeats a cell from above, as a speaker does.
fn encloses_rows(text: &str, opening: usize, end: usize, separator: char) -> bool {
    let Some(first_break) = text[opening..end].find('\n') else { return false };
    let line_end = text[end..].find('\n').map_or(text.len(), |length| end + length);
    let separators = text.lines().next().unwrap_or_default().matches(separator).count();
    let enclosed: Vec<&str> = text[opening + first_break..line_end].lines().filter(|line| !line.is_empty()).collect();
    if separators == 0 || enclosed.iter().any(|line| line.matches(separator).count() != separators) {
        return false;
    }
    let above: Vec<&str> = text[..opening + first_break].rsplit('\n').take(COMPARED_ROWS).collect();
    if above[0].matches(separator).count() < separators {
        return false;
    }
    // Nobody types tabs into a cell. A sheet's text, in which every cell is quoted, may have them all the same.
    if separator == '\t' && !text.starts_with(['"', '\t']) {
        return true;
    }
    for line in enclosed.iter().take(COMPARED_ROWS) {
        for earlier in &above {
            let mut pairs = line.split(separator).zip(earlier.split(separator));
            if pairs.any(|(cell, earlier)| cell == earlier && !cell.trim().is_empty()) {
                return true;
            }
        }
    }
    false
}
