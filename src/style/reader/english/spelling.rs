//! Capitals, stretched words, and digits that stand for letters.

use crate::mark::MarkKind;
use crate::reader::Turn;
use crate::token::{Token, TokenKind};

/// A number before one of these is a quantity, a time or an ordinal.
const UNITS: &[&str] = &[
    "st", "nd", "rd", "th", "am", "pm", "s", "k", "m", "g", "x", "d", "h", "p", "v", "w", "l", "f", "c", "kg", "km",
    "cm", "mm", "ml", "mg", "lb", "lbs", "oz", "ft", "in", "mph", "kph", "gb", "mb", "kb", "tb", "hz", "ghz", "mhz",
    "fps", "bit", "hr", "hrs", "min", "mins", "sec", "secs", "ms", "yr", "yrs", "yo", "ish", "day", "days", "bn", "px",
    "ers",
];
const NAMES_WITH_DIGITS: &[&str] = &[
    "h2o", "b2b", "p2p", "co2", "mp3", "mp4", "mp3s", "ps2", "ps3", "ps4", "ps5", "ww1", "ww2", "ext2", "ext3", "ext4",
    "md5", "sha1", "utf8", "ipv4", "usb2", "usb3", "sda1", "sda2", "hda1", "eth0", "eth1", "wlan0", "html5", "win7",
];
/// In capitals these are emphasis. Another short word in capitals is likely to be an abbreviation.
const SHORT_SHOUTED_WORDS: &[&str] = &[
    "so", "no", "not", "yes", "the", "you", "and", "all", "why", "how", "now", "too", "is", "do", "my", "are", "was",
    "omg", "wow", "way", "big", "lot", "love", "hate", "very", "what", "that", "this", "huge", "best", "ever", "much",
    "stop", "good", "need", "must", "have", "only", "yeah", "help", "damn", "fuck", "shit", "yay",
];

pub fn mark(turn: &mut Turn) {
    for sentence in turn.sentences {
        mark_first_letter(turn, sentence.start);
    }
    for (position, token) in turn.tokens.iter().enumerate() {
        if token.kind != TokenKind::Word {
            continue;
        }
        if is_first_person(&token.key) {
            let kind = if token.first_character() == 'I' { MarkKind::CapitalI } else { MarkKind::SmallI };
            turn.mark_token(position, kind);
        }
        if is_stretched(&token.key) {
            turn.mark_token(position, MarkKind::Stretching);
        }
        if is_shouted(turn.tokens, position) {
            turn.mark_token(position, MarkKind::Shouting);
        }
        if turn.listed[position].is_some() {
            continue;
        }
        if has_digits_for_letters(token) {
            turn.mark_token(position, MarkKind::DigitSpelling);
        } else if has_lost_its_vowels(token.written) {
            turn.mark_token(position, MarkKind::TextSpelling);
        }
    }
}

fn mark_first_letter(turn: &mut Turn, start: usize) {
    // An opening "Haha" has the sentence's capital.
    let follows_laugh = turn.tokens[..start].iter().rev().take(2).any(|token| token.kind == TokenKind::Laugh);
    let position = if follows_laugh && start <= 2 { 0 } else { start };
    let token = &turn.tokens[position];
    // After "..." or a face the sentence may simply go on.
    let goes_on = position > 0 && !matches!(turn.key(position - 1), "." | "!" | "?" | "\n");
    if goes_on || is_first_person(&token.key) && token.first_character() == 'I' && position > 0 {
        return;
    }
    if token.first_character().is_uppercase() {
        turn.mark_token(position, MarkKind::Capital);
    } else if token.first_character().is_lowercase() {
        turn.mark_token(position, MarkKind::SmallLetter);
    }
}

fn is_first_person(word: &str) -> bool {
    matches!(word, "i" | "i'm" | "i'll" | "i've" | "i'd" | "im" | "ive")
}

/// No English word has one letter three times in a row.
fn is_stretched(word: &str) -> bool {
    let is_triple =
        |letters: &[u8]| letters[0].is_ascii_alphabetic() && letters[0] == letters[1] && letters[1] == letters[2];
    word.as_bytes().windows(3).any(is_triple)
        && !matches!(word, "www" | "iii" | "viii" | "xiii" | "xxx" | "aaa" | "ieee")
}

fn is_shouted(tokens: &[Token], position: usize) -> bool {
    let token = &tokens[position];
    if !is_in_capitals(token) {
        return false;
    }
    let is_in_a_run = position > 0 && is_in_capitals(&tokens[position - 1]) && token.written.len() > 3;
    is_in_a_run || token.written.len() > 5 || SHORT_SHOUTED_WORDS.contains(&token.key.as_ref())
}

fn is_in_capitals(token: &Token) -> bool {
    token.written.len() > 1 && token.written.bytes().all(|letter| letter.is_ascii_uppercase() || letter == b'\'')
}

/// As in "wrk" and "frnds". Abbreviations of names are mostly in capitals.
fn has_lost_its_vowels(word: &str) -> bool {
    let is_consonant = |letter: u8| letter.is_ascii_lowercase() && !b"aeiouy".contains(&letter);
    let is_usual =
        UNITS.contains(&word) || matches!(word, "dvd" | "pdf" | "html" | "http" | "nfl" | "bbc" | "bbq" | "gps");
    word.len() >= 3 && word.bytes().all(is_consonant) && !is_usual && !is_stretched(word)
}

/// As in "n00b", "gr8" and "4ever", but not "5pm", "mp3" or "B12".
fn has_digits_for_letters(token: &Token) -> bool {
    let word: &str = &token.key;
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let letters = word.bytes().filter(u8::is_ascii_alphabetic).count();
    if digits == 0 || letters < 2 || digits > letters + 1 || word.len() > 15 || word.contains(['6', '9', '.', ':']) {
        return false;
    }
    let after_number = word.trim_start_matches(|character: char| character.is_ascii_digit());
    if UNITS.contains(&after_number) || NAMES_WITH_DIGITS.contains(&word) {
        return false;
    }
    let between_numbers = after_number.trim_end_matches(|character: char| character.is_ascii_digit());
    if between_numbers.contains(|character: char| character.is_ascii_digit()) {
        return true;
    }
    // A digit at one end of a word in capitals, or several of them, make a model number.
    digits <= 2 && token.written.contains(char::is_lowercase) && !word.ends_with('2')
}
