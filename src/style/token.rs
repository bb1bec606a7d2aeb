//! Cuts normalised text into the pieces that the rules look at.
//!
//! Japanese is cut into single characters, since its marks of style are endings that need no dictionary.

use std::borrow::Cow;
use std::ops::Range;

use entrain_core::language::Language;
use entrain_core::normalise::is_invisible;
use entrain_core::script::Script;

use crate::face;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    /// One kana or kanji.
    Japanese,
    /// A run of full stops, question marks and exclamation marks.
    Stop,
    Comma,
    Emoji,
    Emoticon,
    Laugh,
    LineBreak,
    /// What the speaker did not word: a link, a mention, or a transcriber's note in brackets.
    Aside,
    Other,
}

#[derive(Debug, Clone)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub range: Range<usize>,
    pub written: &'a str,
    /// In lower case, with a straight apostrophe.
    pub key: Cow<'a, str>,
    pub follows_space: bool,
    /// The ー or 〜 after it. It is no token of its own, so that まーす is still read as ます.
    pub stretch: &'a str,
}

impl Token<'_> {
    /// Whether it is part of what is said, rather than punctuation or a face.
    pub fn is_content(&self) -> bool {
        matches!(self.kind, TokenKind::Word | TokenKind::Number | TokenKind::Japanese)
    }

    pub fn first_character(&self) -> char {
        self.written.chars().next().unwrap_or(' ')
    }
}

/// A full stop after one of these ends no sentence.
const ABBREVIATIONS: &[&str] = &["mr", "mrs", "ms", "dr", "prof", "st", "vs", "jr", "sr", "inc", "ltd", "mt", "approx"];
const ADDRESS_ENDINGS: &[&str] = &[".com", ".org", ".net", ".edu", ".gov", ".co.", ".jpg", ".png", ".pdf", ".txt"];
/// How far ahead to look for the end of an aside, in characters. The limit keeps the time in step with the length.
const LONGEST_NOTE: usize = 40;

pub fn tokens(text: &str, language: Language) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut start = 0;
    let mut follows_space = false;
    while let Some(character) = text[start..].chars().next() {
        if character != '\n' && (character.is_whitespace() || is_invisible(character)) {
            follows_space |= character.is_whitespace();
            start += character.len_utf8();
            continue;
        }
        let previous = if follows_space { None } else { tokens.last() };
        let (kind, length) = next_token(&text[start..], character, previous, language);
        let end = start + length;
        let written = &text[start..end];
        let stretch = stretch_after(written, &text[end..]);
        tokens.push(Token { kind, range: start..end, written, key: key(written, kind), follows_space, stretch });
        start = end + stretch.len();
        follows_space = false;
    }
    tokens
}

pub fn is_hiragana(character: char) -> bool {
    matches!(character, 'ぁ'..='ゖ')
}

pub fn is_kanji(character: char) -> bool {
    matches!(character, '々' | '\u{3400}'..='\u{9fff}')
}

/// `previous` is the token that this one touches.
fn next_token(text: &str, first: char, previous: Option<&Token>, language: Language) -> (TokenKind, usize) {
    if first == '\n' {
        return (TokenKind::LineBreak, 1);
    }
    if let Some(length) = face::japanese_laugh_length(text) {
        return (TokenKind::Laugh, length);
    }
    if Script::of(first) == Some(Script::Japanese) {
        return (TokenKind::Japanese, first.len_utf8());
    }
    let follows_number = previous.is_some_and(|token| token.kind == TokenKind::Number);
    let follows_japanese = previous.is_some_and(|token| token.kind == TokenKind::Japanese);
    if let Some(length) = face::emoji_length(text) {
        return (TokenKind::Emoji, length);
    }
    if !follows_number && let Some(length) = face::emoticon_length(text) {
        return (TokenKind::Emoticon, length);
    }
    if let Some(length) = aside_length(text, previous.is_none() || follows_japanese) {
        return (TokenKind::Aside, length);
    }
    if first.is_alphanumeric() {
        let length = word_length(text);
        return (word_kind(&text[..length], language), length);
    }
    if text.starts_with("・・") || text.starts_with("、、") {
        return (TokenKind::Stop, run_length(text, |character| matches!(character, '・' | '、' | '。')));
    }
    if is_stop(first) {
        return (TokenKind::Stop, run_length(text, is_stop));
    }
    if matches!(first, ',' | '、') {
        return (TokenKind::Comma, run_length(text, |character| character == first));
    }
    (TokenKind::Other, first.len_utf8())
}

fn is_stop(character: char) -> bool {
    matches!(character, '.' | '!' | '?' | '。')
}

fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’' | '`' | '‘')
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() && Script::of(character) != Some(Script::Japanese)
}

fn run_length(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}

fn word_length(text: &str) -> usize {
    let mut end = run_length(text, is_word_character);
    loop {
        let mut after = text[end..].chars();
        let (Some(joint), Some(next)) = (after.next(), after.next()) else { break };
        let joins_letters = is_apostrophe(joint) && is_word_character(next);
        let follows_digit = text[..end].ends_with(|character: char| character.is_ascii_digit());
        let joins_digits = matches!(joint, '.' | ',' | ':') && follows_digit && next.is_ascii_digit();
        // As in "e.g." and "U.S.".
        let joins_initials = joint == '.' && end == 1 && next.is_ascii_alphabetic() && after.next() == Some('.');
        if joins_initials {
            return end + 3;
        }
        if !joins_letters && !joins_digits {
            break;
        }
        end += joint.len_utf8();
        end += run_length(&text[end..], is_word_character);
    }
    let word = &text[..end];
    let is_abbreviation = ABBREVIATIONS.iter().any(|abbreviation| word.eq_ignore_ascii_case(abbreviation));
    if is_abbreviation && text[end..].starts_with(". ") { end + 1 } else { end }
}

fn word_kind(word: &str, language: Language) -> TokenKind {
    let is_japanese_laugh = language == Language::Ja && word.bytes().all(|letter| letter == b'w');
    if is_japanese_laugh || face::is_laugh(&word.to_ascii_lowercase()) {
        TokenKind::Laugh
    } else if word.contains(char::is_alphabetic) {
        TokenKind::Word
    } else {
        TokenKind::Number
    }
}

fn aside_length(text: &str, starts_word: bool) -> Option<usize> {
    for (opening, closing) in [('[', ']'), ('<', '>'), ('{', '}')] {
        if text.starts_with(opening) {
            let found = text.char_indices().take(LONGEST_NOTE).find(|&(_, character)| character == closing);
            return found.map(|(position, _)| position + 1);
        }
    }
    if !starts_word {
        return None;
    }
    if text.starts_with('@') {
        let found = text.char_indices().take(LONGEST_NOTE).find(|(_, character)| character.is_whitespace());
        return found.map(|(position, _)| position).filter(|&length| length > 1);
    }
    let chunk = &text[..run_length(text, |character| character.is_ascii_graphic())];
    let is_address = chunk.contains("://")
        || (chunk.starts_with("www.") && chunk.len() > 8)
        || chunk.matches('/').count() >= 2
        || ADDRESS_ENDINGS.iter().any(|ending| is_followed_by_no_letter(chunk, ending));
    let address = chunk.trim_end_matches(['.', ',', '!', '?', ')']);
    if is_address && !address.is_empty() { Some(address.len()) } else { None }
}

fn is_followed_by_no_letter(text: &str, part: &str) -> bool {
    text.split_once(part).is_some_and(|(_, after)| part.ends_with('.') || !after.starts_with(char::is_alphabetic))
}

/// In katakana, ー and small vowels are ordinary spelling.
fn stretch_after<'a>(token: &str, after: &'a str) -> &'a str {
    let lengthens = token.ends_with(|character| is_hiragana(character) || is_kanji(character));
    let length = run_length(after, |character| match character {
        '~' | '〜' => true,
        'ー' | 'ぁ' | 'ぃ' | 'ぅ' | 'ぇ' | 'ぉ' => lengthens,
        _ => false,
    });
    // "3〜5" is a range.
    if after[length..].starts_with(|character: char| character.is_ascii_digit()) { "" } else { &after[..length] }
}

fn key(written: &str, kind: TokenKind) -> Cow<'_, str> {
    // "Mr." is the same word as "Mr".
    let written = if kind == TokenKind::Word { written.trim_end_matches('.') } else { written };
    if written.contains(|character: char| character.is_uppercase() || is_apostrophe(character)) {
        Cow::Owned(written.to_lowercase().replace(is_apostrophe, "'"))
    } else {
        Cow::Borrowed(written)
    }
}
