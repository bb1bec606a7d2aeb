//! What the line-based readers share.

use entrain_core::normalise::is_blank;

/// The text with every kind of line break as `\n`, and without a byte order mark, a Markdown fence
/// round it, or comments above JSON. Every line keeps its number.
pub fn cleaned(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let is_fenced = text.trim_start().starts_with("```");
    let is_remark =
        |line: &&str| line.trim().is_empty() || ["```", "//", "#"].iter().any(|mark| line.starts_with(mark));
    let remarks = text.split_inclusive('\n').take_while(is_remark).map(str::len).sum();
    let start = match super::json::is_json(&text[remarks..]) {
        true => remarks,
        false if is_fenced => text.len() - text.trim_start().split_once('\n').map_or(0, |(_, rest)| rest.len()),
        false => 0,
    };
    if start == 0 {
        return text;
    }
    let body = text[start..].trim_end().strip_suffix("```").filter(|_| is_fenced).unwrap_or(&text[start..]);
    "\n".repeat(text[..start].matches('\n').count()) + body
}

/// White space, or a mark of writing direction, which apps put round names and times.
pub fn is_gap(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// With a space before it, unless it is a closing mark or both sides are Japanese.
pub fn append_word(text: &mut String, word: &str) {
    let is_wide = |letter: char| matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let is_mark = word.chars().all(|c| ".,?!;:".contains(c));
    let is_unspaced = text.ends_with(is_wide) && word.starts_with(is_wide);
    if !text.is_empty() && !is_mark && !is_unspaced {
        text.push(' ');
    }
    text.push_str(word);
}

/// The lines that show something, numbered from 1.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line))
}

/// The first few of them, by which a format is recognised.
pub fn opening(text: &str) -> impl Iterator<Item = &str> {
    numbered(text).take(12).map(|(_, line)| line)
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
