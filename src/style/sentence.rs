//! Where sentences and clauses start and end.

use std::ops::Range;

use entrain_core::language::Language;

use crate::token::{Token, TokenKind};

/// The tokens of each sentence, from its first word to its last.
pub fn sentences(tokens: &[Token], language: Language) -> Vec<Range<usize>> {
    let mut sentences = Vec::new();
    let mut current: Option<Range<usize>> = None;
    for (position, token) in tokens.iter().enumerate() {
        if is_break(token, language) || follows_japanese_space(tokens, position) {
            sentences.extend(current.take());
        }
        if token.is_content() {
            let start = current.map_or(position, |sentence| sentence.start);
            current = Some(start..position + 1);
        }
    }
    sentences.extend(current);
    sentences
}

pub fn starts_clause(tokens: &[Token], position: usize) -> bool {
    position == 0 || separates_clauses(&tokens[position - 1]) || follows_japanese_space(tokens, position)
}

/// `end` is the position after the clause's last token.
pub fn ends_clause(tokens: &[Token], end: usize) -> bool {
    end == tokens.len() || separates_clauses(&tokens[end]) || follows_japanese_space(tokens, end)
}

fn is_break(token: &Token, language: Language) -> bool {
    match token.kind {
        TokenKind::Stop | TokenKind::Emoji | TokenKind::Emoticon | TokenKind::LineBreak => true,
        // An English "lol" can stand anywhere in a sentence.
        TokenKind::Laugh => language == Language::Ja,
        _ => false,
    }
}

fn separates_clauses(token: &Token) -> bool {
    let joins_words = matches!(token.written, "-" | "/" | "&" | "'" | "’" | "$" | "%") && !token.follows_space;
    !token.is_content() && !joins_words
}

/// Japanese has no spaces between words, so a space stands for a full stop.
fn follows_japanese_space(tokens: &[Token], position: usize) -> bool {
    position > 0
        && tokens[position].follows_space
        && tokens[position].kind == TokenKind::Japanese
        && tokens[position - 1].kind == TokenKind::Japanese
}
