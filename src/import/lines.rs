//! What the line-based readers share.

use crate::text::is_blank;

/// The text without a byte order mark, and with every kind of line break as `\n`.
pub fn with_plain_breaks(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// The lines that show something, numbered from 1.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line))
}

/// What follows a list's bullet or number.
pub fn after_marker(line: &str) -> Option<&str> {
    let line = line.trim_start();
    if let Some(rest) =
        line.strip_prefix(['•', '・', '◦', '●']).or_else(|| line.strip_prefix(|c| ('①'..='⑳').contains(&c)))
    {
        return Some(rest.trim_start());
    }
    let opened = line.strip_prefix(['(', '（', '[']).unwrap_or(line);
    let after_number = opened.trim_start_matches(char::is_numeric);
    let rest = match after_number.len() < opened.len() {
        true => after_number.strip_prefix(['.', ')', ']', '．', '）', '、'])?,
        false => line.strip_prefix(['-', '*', '+', '–'])?,
    };
    // Without a space, "1.5 litres" and "-1.2" would lose their start. Japanese needs none.
    rest.starts_with(|c: char| c.is_whitespace() || (!c.is_ascii() && !c.is_numeric())).then(|| rest.trim_start())
}
