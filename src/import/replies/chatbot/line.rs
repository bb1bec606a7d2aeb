//! One line of a list, taken apart: its marker, its label, its text and a note after that.

use crate::{lines, number};

const QUOTES: [(char, char); 6] = [('"', '"'), ('“', '”'), ('「', '」'), ('『', '』'), ('„', '“'), ('«', '»')];
const COLONS: [char; 2] = [':', '：'];
const DASHES: [char; 4] = ['-', '–', '—', '―'];
const SENTENCE_ENDS: [char; 7] = ['.', '!', '?', '。', '！', '？', '…'];
/// Words that number an item, as in "Option 2:" and "案2".
const COUNTED: &[&str] = &[
    "option",
    "reply",
    "response",
    "version",
    "candidate",
    "suggestion",
    "返信案",
    "返信例",
    "返信",
    "候補",
    "パターン",
    "案",
    "例",
];
const LONGEST_TITLE_WORDS: usize = 6;
/// Japanese has no spaces to count words by.
const LONGEST_TITLE_LETTERS: usize = 18;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Marker {
    Number,
    Bullet,
}

#[derive(Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub written: &'a str,
    pub follows_blank: bool,
    pub is_indented: bool,
    pub is_block_quote: bool,
    pub marker: Option<Marker>,
    /// All that follows the marker.
    pub content: &'a str,
    /// As written, such as `**Curious:**`.
    pub label: &'a str,
    /// All that follows the label.
    pub text: &'a str,
    pub quoted: Option<Quoted<'a>>,
    pub is_heading: bool,
    /// A line with a score is a reply, whatever it looks like.
    pub is_scored: bool,
}

#[derive(Debug)]
pub struct Quoted<'a> {
    pub inside: &'a str,
    /// Emoji after the closing quote belong to the reply.
    pub emoji: &'a str,
    pub note: &'a str,
}

impl<'a> Line<'a> {
    pub fn read(number: usize, written: &'a str, follows_blank: bool) -> Self {
        let trimmed = written.trim();
        let unquoted = trimmed.strip_prefix("> ").map(str::trim_start);
        let rest = unquoted.unwrap_or(trimmed);
        let after_hashes = rest.trim_start_matches('#');
        let has_hashes = after_hashes.len() < rest.len() && after_hashes.starts_with(' ');
        let rest = if has_hashes { after_hashes.trim_start() } else { rest };

        let outer_bold = wrapped(rest.trim_end_matches(COLONS), "**");
        let (marker, content) = split_marker(outer_bold.unwrap_or(rest));
        let inner_bold = wrapped(content.trim_end_matches(COLONS), "**");
        let content = inner_bold.unwrap_or(content);
        let is_bold = outer_bold.is_some() || inner_bold.is_some();

        let is_scored = has_score(content);
        let (label, text) = if content.contains('\t') { ("", content) } else { split_label(content) };
        // "**Option 1:** …" has its number inside the bold.
        let marker = marker.or(after_counted_word(label.trim_matches('*')).map(|_| Marker::Number));
        let quoted = if is_scored { None } else { read_quoted(text) };
        let is_bare_count = after_counted_word(outer_bold.unwrap_or(rest)).is_some() && is_aside(text);
        let looks_like_heading = has_hashes
            || is_bare_count
            || text.is_empty()
            || ends_in_colon(text)
            || (is_bold && !text.ends_with(SENTENCE_ENDS));
        Line {
            number,
            written,
            follows_blank,
            is_indented: written.starts_with([' ', '\t', '\u{3000}']),
            is_block_quote: unquoted.is_some(),
            marker,
            content,
            label,
            text,
            is_heading: looks_like_heading && quoted.is_none() && !is_scored,
            quoted,
            is_scored,
        }
    }

    /// Whether it is short and bare enough to name a tone, as "Warm and casual" does.
    pub fn could_be_title(&self) -> bool {
        self.quoted.is_none() && !self.is_scored && self.label.is_empty() && is_title(self.text)
    }

    /// Wholly in italics or in brackets.
    pub fn is_aside(&self) -> bool {
        self.quoted.is_none() && is_aside(self.content)
    }

    /// The text, and a note in italics and brackets at its end.
    pub fn split_italic_note(&self) -> Option<(&'a str, &'a str)> {
        let start = self.text.rfind("*(").or(self.text.rfind("_(")).or(self.text.rfind("*（"))?;
        let (before, note) = self.text.split_at(start);
        if is_aside(note) && !before.trim().is_empty() { Some((before.trim_end(), note)) } else { None }
    }

    pub fn ends_sentence(&self) -> bool {
        self.text.ends_with(SENTENCE_ENDS)
    }

    /// A label that is neither bold nor before a quote, as in `Curious: Are you moving?`, and what follows it.
    pub fn bare_label(&self) -> Option<(&'a str, &'a str)> {
        let (label, text) = split_after_colon(self.text)?;
        let is_spaced = label.ends_with('：') || text.starts_with(' ');
        let is_label = is_spaced && is_title(label.trim_end_matches(COLONS)) && text.trim().chars().count() > 2;
        if is_label && self.label.is_empty() && !self.is_scored { Some((label, text.trim())) } else { None }
    }
}

/// A rule across the page, a code fence, or the rule under a table's head.
pub fn is_rule(line: &str) -> bool {
    let line = line.trim();
    let is_drawn = line.chars().count() >= 3 && line.chars().all(|c| "-*_=|: ─━⸻".contains(c));
    let is_face = line.contains('_') && line.contains(['-', '*', '=']);
    (is_drawn && !is_face) || line.starts_with("```") || matches!(line, ">" | "⸻")
}

fn has_score(text: &str) -> bool {
    let last = text.rsplit([' ', ',', ';', '|']).next().unwrap_or_default().trim_matches(['(', ')', '[', ']']);
    let is_score = number::read(last).is_some_and(|value| value < 0.0 || (value <= 1.0 && last.starts_with("0.")));
    text.contains('\t') || is_score
}

fn split_marker(line: &str) -> (Option<Marker>, &str) {
    if let Some(rest) = lines::after_marker(line) {
        let is_number = line[..line.len() - rest.len()].contains(char::is_numeric);
        return (Some(if is_number { Marker::Number } else { Marker::Bullet }), rest);
    }
    let keycap = line.strip_prefix(|c: char| c.is_ascii_digit()).and_then(|rest| rest.strip_prefix("\u{fe0f}\u{20e3}"));
    let after_letter = line.strip_prefix(|c| ('A'..='H').contains(&c) || ('a'..='h').contains(&c));
    let lettered = after_letter.and_then(|rest| rest.strip_prefix(") ").or(rest.strip_prefix(". ")));
    match keycap.or(lettered).or(after_counted_word(line)) {
        Some(rest) => (Some(Marker::Number), rest.trim_start()),
        None => (None, line),
    }
}

/// What follows "Option 2:", "Reply B -" or "案1".
fn after_counted_word(line: &str) -> Option<&str> {
    let word =
        COUNTED.iter().find(|word| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))?;
    let count = line[word.len()..].trim_start_matches([' ', '#']);
    let rest = count.trim_start_matches(|c: char| c.is_numeric() || c.is_ascii_uppercase());
    if !(1..=2).contains(&count[..count.len() - rest.len()].chars().count()) {
        return None;
    }
    let rest = rest.trim_start();
    let after_mark = rest.strip_prefix(|c| COLONS.contains(&c) || DASHES.contains(&c) || ".．)".contains(c));
    let is_open = rest.is_empty() || rest.starts_with(['(', '（', '「', '"', '“']);
    if is_open { Some(rest) } else { after_mark.map(str::trim_start) }
}

/// The label as written, and the rest.
fn split_label(content: &str) -> (&str, &str) {
    let rest = after_label(content).unwrap_or(content).trim_start();
    (content[..content.len() - rest.len()].trim_end(), rest)
}

fn after_label(content: &str) -> Option<&str> {
    // Chatbots like to put an emoji before a label.
    let opened = content.trim_start_matches(|c: char| c == ' ' || (!c.is_ascii() && is_symbol(c)));
    for (opening, closing) in
        [("**", "**"), ("__", "__"), ("*", "*"), ("【", "】"), ("[", "]"), ("(", ")"), ("（", "）")]
    {
        let Some((inside, rest)) = opened.strip_prefix(opening).and_then(|rest| rest.split_once(closing)) else {
            continue;
        };
        let rest = without_leading_aside(rest.trim_start());
        let after_mark = rest.strip_prefix(COLONS).or(after_dash(rest));
        let is_certain = inside.ends_with(COLONS) || opening == "【" || (opening == "**" && rest.is_empty());

        if is_certain || after_mark.is_some() || read_quoted(rest).is_some() {
            return Some(after_mark.unwrap_or(rest));
        }
        return None;
    }
    // Any short label is one if a whole quotation follows it.
    let start = content.find(|c| QUOTES.iter().any(|&(opening, _)| opening == c))?;
    let (before, quotation) = content.split_at(start);
    let label = before.trim_end().strip_suffix(|c| COLONS.contains(&c) || DASHES.contains(&c) || c == '→')?;
    if is_title(label.trim_end()) && read_quoted(quotation).is_some() { Some(quotation) } else { None }
}

/// Skips the "(for a friend)" of `**Casual** (for a friend): …`.
fn without_leading_aside(text: &str) -> &str {
    let after = text.strip_prefix(['(', '（']).and_then(|rest| rest.split_once([')', '）']));
    match after.map(|(_, rest)| rest.trim_start()) {
        Some(rest) if rest.is_empty() || rest.starts_with(COLONS) || after_dash(rest).is_some() => rest,
        _ => text,
    }
}

fn after_dash(text: &str) -> Option<&str> {
    text.strip_prefix(DASHES).filter(|rest| rest.starts_with(' ') || !text.starts_with('-'))
}

fn split_after_colon(text: &str) -> Option<(&str, &str)> {
    let (place, colon) = text.char_indices().find(|(_, c)| COLONS.contains(c))?;
    Some(text.split_at(place + colon.len_utf8()))
}

/// A text that is one quotation, with at most a note or emoji after it.
fn read_quoted(text: &str) -> Option<Quoted<'_>> {
    let opened = text.trim_start_matches(['*', '_']);
    let &(opening, closing) = QUOTES.iter().find(|(opening, _)| opened.starts_with(*opening))?;
    let body = &opened[opening.len_utf8()..];
    let emphasis = &text[..text.len() - opened.len()];
    // A few closing marks are tried, so that quotes within the reply or within the note do no harm.
    for (place, _) in body.match_indices(closing).take(9) {
        let inside = &body[..place];
        let after = &body[place + closing.len_utf8()..];
        let after = after.strip_prefix(emphasis).unwrap_or(after).trim();
        if inside.trim().is_empty() || !is_balanced(inside, opening, closing) {
            continue;
        }
        if after.chars().all(|c| c == ' ' || (!c.is_ascii() && is_symbol(c))) {
            return Some(Quoted { inside, emoji: after, note: "" });
        }
        if is_aside(after) || after.starts_with(['→', '←', '※']) || after_dash(after).is_some() {
            return Some(Quoted { inside, emoji: "", note: after });
        }
    }
    None
}

/// False for the inside of `"Yes" or "no"`.
fn is_balanced(inside: &str, opening: char, closing: char) -> bool {
    if opening == closing {
        let before_first = inside.split(closing).next().unwrap_or_default();
        let opens_first = !inside.contains(closing) || before_first.is_empty() || before_first.ends_with(' ');
        return opens_first && inside.matches(closing).count().is_multiple_of(2);
    }
    inside.matches(opening).count() == inside.matches(closing).count() && inside.find(opening) <= inside.find(closing)
}

fn is_symbol(character: char) -> bool {
    !character.is_alphanumeric() && !"【（「『“„«".contains(character)
}

fn is_aside(text: &str) -> bool {
    let is_bracketed = text.starts_with(['(', '（']) && text.ends_with([')', '）']);
    let is_italic = wrapped(text, "*").is_some() || wrapped(text, "_").is_some();
    (is_bracketed || is_italic) && text.contains(char::is_alphabetic)
}

/// What stands between a mark at each end, if the mark occurs nowhere else.
fn wrapped<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let inside = text.strip_prefix(mark)?.strip_suffix(mark)?;
    if inside.is_empty() || inside.contains(mark) { None } else { Some(inside.trim()) }
}

/// The colon of a face, as in "oh no D:", introduces nothing.
fn ends_in_colon(text: &str) -> bool {
    let Some(before) = text.strip_suffix(COLONS) else { return false };
    let last_word = before.rsplit(' ').next().unwrap_or_default();
    last_word.chars().filter(|c| c.is_alphanumeric()).count() > 1
}

fn is_title(text: &str) -> bool {
    let unspaced_letters = text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).count();
    let is_short = text.split_whitespace().count() <= LONGEST_TITLE_WORDS && unspaced_letters <= LONGEST_TITLE_LETTERS;
    let starts_large = text.chars().find(|c| c.is_alphabetic()).is_some_and(|first| !first.is_lowercase());
    is_short && starts_large && !text.contains(SENTENCE_ENDS)
}
