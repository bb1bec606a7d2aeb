//! What may be a speaker's name.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::lines::is_gap;

/// Words within a name that have no capital.
const PARTICLES: [&str; 12] = ["de", "da", "di", "del", "der", "van", "von", "la", "le", "bin", "al", "dos"];

/// A name reduced to its lower-case letters and digits.
pub fn fold(name: &str) -> String {
    let mut folded = String::new();
    fold_into(name, &mut folded);
    folded
}

/// As `fold`, into a string that is used again for each of many keys.
pub fn fold_into(name: &str, folded: &mut String) {
    folded.clear();
    if name.is_ascii() {
        folded.extend(name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()));
    } else {
        folded.extend(name.nfkc().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase));
    }
}

/// Of names by id, those that no two ids share.
pub fn without_clashes(by_id: HashMap<String, String>) -> HashMap<String, String> {
    let uses = counts(by_id.values().map(String::as_str));
    by_id.iter().filter(|(_, name)| uses[name.as_str()] == 1).map(|(id, name)| (id.clone(), name.clone())).collect()
}

/// Short, and not a sentence.
pub fn is_name(name: &str) -> bool {
    let is_sentence_mark = |c| matches!(c, '?' | '!' | ',' | ';' | '"' | '？' | '！' | '。' | '、' | '\t');
    let is_short = name.chars().take(41).count() <= 40 && name.split_whitespace().count() <= 4;
    !name.is_empty() && is_short && !name.contains(is_sentence_mark)
}

/// As people call themselves in a meeting, with titles, pronouns or a firm: `Di Fox, PhD (she/her) - Acme`.
pub fn is_display_name(name: &str) -> bool {
    if is_name(name) {
        return true;
    }
    if name.is_empty() || name.chars().take(81).count() > 80 || name.contains(['?', '!', '？', '！', '。', '、', '\t'])
    {
        return false;
    }
    if name.contains(['"', ';']) || (name.contains(',') && !name.contains(", ")) {
        return false;
    }
    let own_name = name.split(['(', '（', '[', '|']).next().unwrap_or(name);
    let own_name = own_name.split(" - ").next().unwrap_or(own_name);
    let has_addition = own_name.len() < name.len();
    is_capitalised(own_name) || (has_addition && is_name(own_name.trim()))
}

/// Whether no word starts with a small letter.
pub fn is_capitalised(name: &str) -> bool {
    let is_plain_word = |word: &str| word.starts_with(char::is_lowercase) && !PARTICLES.contains(&word);
    name.contains(char::is_alphabetic) && !name.split_whitespace().any(is_plain_word)
}

/// Whether a line may be a name and nothing else. Unlike a name, talk ends in a full stop.
pub fn is_name_line(line: &str) -> bool {
    let last_word = line.rsplit(' ').next().unwrap_or(line);
    let ends_sentence = line.ends_with([',', '…']) || (line.ends_with('.') && last_word.chars().count() > 3);
    let is_label = line.contains([':', '：']);
    is_display_name(line) && line.contains(char::is_alphanumeric) && !ends_sentence && !is_label
}

/// Without the marks of a heading, a quotation or bold type.
pub fn undecorated(name: &str) -> &str {
    let name = name.trim_matches(is_gap);
    let name =
        name.trim_start_matches(['#', '>']).strip_prefix(' ').unwrap_or(name).trim_matches('*').trim_matches(is_gap);
    for (open, close) in [('[', ']'), ('【', '】')] {
        if let Some(inner) = name.strip_prefix(open).and_then(|rest| rest.strip_suffix(close))
            && !inner.contains(close)
        {
            return inner.trim();
        }
    }
    name
}

pub fn counts<'a>(names: impl IntoIterator<Item = &'a str>) -> HashMap<&'a str, usize> {
    let mut counts = HashMap::new();
    for name in names {
        *counts.entry(name).or_default() += 1;
    }
    counts
}

/// Two names that differ only in case, width, accents' spelling or punctuation probably mean one thing.
pub fn similar<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<(String, String)> {
    let mut seen = HashMap::new();
    for name in names {
        let folded = fold(name);
        if folded.is_empty() {
            continue;
        }
        // Between digits, punctuation counts: 1-11 is not 11-1.
        let numbers: Vec<String> =
            name.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty()).map(fold).collect();
        if let Some(first) = seen.insert((folded, numbers), name)
            && first != name
        {
            return Some((first.to_owned(), name.to_owned()));
        }
    }
    None
}
