//! The marks of English that no list can give.

mod grammar;
mod spelling;

use std::ops::Range;

use super::Turn;
use crate::mark::MarkKind;
use crate::sentence::starts_clause;
use crate::token::{Token, TokenKind};

const LONG_WORD: usize = 8;
/// Endings of words from Latin and Greek, which English keeps for careful speech and writing.
const LEARNED_ENDINGS: &[&str] = &[
    "tion", "sion", "ment", "ance", "ence", "ency", "ancy", "ity", "itie", "ive", "ous", "ate", "ated", "ating", "ize",
    "ized", "ise", "ised", "ify", "ified", "ical", "ial", "ual", "able", "ible", "ant", "ent", "ory", "ary", "ure",
    "ism", "ately", "ently", "antly", "ively", "ously", "ally", "ic",
];

pub fn mark(turn: &mut Turn) {
    spelling::mark(turn);
    grammar::mark(turn);
    for (position, token) in turn.tokens.iter().enumerate() {
        let is_unlisted_word = token.kind == TokenKind::Word && turn.listed[position].is_none();
        if is_unlisted_word
            && is_learned(&token.key)
            && !is_name(turn.tokens, position..position + 1, MarkKind::LongWord)
        {
            turn.mark_token(position, MarkKind::LongWord);
        }
    }
}

/// A capital in the middle of a clause shows a name, as in "the Royal Mail", and a name is no choice of words.
pub fn is_name(tokens: &[Token], phrase: Range<usize>, kind: MarkKind) -> bool {
    let first = &tokens[phrase.start];
    let is_capitalised = first.first_character().is_uppercase() && first.written.contains(char::is_lowercase);
    is_capitalised && phrase.len() == 1 && kind != MarkKind::Title && !starts_clause(tokens, phrase.start)
}

fn is_learned(word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    word.len() >= LONG_WORD && LEARNED_ENDINGS.iter().any(|ending| word.ends_with(ending) || singular.ends_with(ending))
}
