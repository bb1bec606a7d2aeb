//! Marks that both languages share: faces, laughter, punctuation and the length of sentences.

use entrain_core::language::Language;

use super::{Turn, length_in_words};
use crate::mark::{Mark, MarkKind};
use crate::token::{Token, TokenKind};

const SHORT_SENTENCE: f64 = 4.0;
const LONG_SENTENCE: f64 = 18.0;

pub fn mark(turn: &mut Turn, language: Language) {
    for (position, token) in turn.tokens.iter().enumerate() {
        if let Some(kind) = kind_of(token) {
            turn.mark_token(position, kind);
        }
        if !token.stretch.is_empty() {
            let kind = if token.stretch.contains(['~', '〜']) { MarkKind::Wave } else { MarkKind::Stretching };
            turn.marks.push(Mark { range: token.range.start..token.range.end + token.stretch.len(), kind });
        }
        if language == Language::En {
            mark_spacing(turn, position);
        }
    }
    mark_last_stop(turn);
    for sentence in turn.sentences {
        let length = length_in_words(&turn.tokens[sentence.clone()]);
        if length <= SHORT_SENTENCE {
            turn.mark(sentence.clone(), MarkKind::ShortSentence);
        } else if length >= LONG_SENTENCE {
            turn.mark(sentence.clone(), MarkKind::LongSentence);
        }
    }
}

fn kind_of(token: &Token) -> Option<MarkKind> {
    match token.kind {
        TokenKind::Emoji => Some(MarkKind::Emoji),
        TokenKind::Emoticon => Some(MarkKind::Emoticon),
        TokenKind::Laugh => Some(MarkKind::Laughter),
        TokenKind::Aside if token.key.contains("laugh") || token.key.contains('笑') => Some(MarkKind::Laughter),
        TokenKind::Comma => Some(MarkKind::Comma),
        TokenKind::Stop => stop_kind(token.written),
        _ => None,
    }
}

/// A single full stop or question mark is no mark here.
fn stop_kind(stop: &str) -> Option<MarkKind> {
    if stop.matches(['!', '?']).count() >= 2 {
        Some(MarkKind::RepeatedMarks)
    } else if stop.contains('!') {
        Some(MarkKind::Exclamation)
    } else if stop.matches(['.', '。', '、', '・']).count() >= 2 {
        Some(MarkKind::Ellipsis)
    } else {
        None
    }
}

/// Everybody needs stops between sentences. The one at the end of a turn is a choice.
fn mark_last_stop(turn: &mut Turn) {
    let is_closing = |token: &Token| matches!(token.kind, TokenKind::Other | TokenKind::LineBreak);
    let Some(last) = turn.tokens.iter().rposition(|token| !is_closing(token)) else { return };
    let token = &turn.tokens[last];
    // A transcriber's dash stands for speech that was cut off.
    let is_cut_off = matches!(turn.key(last + 1), "-" | "–" | "—");
    if matches!(token.written, "." | "。") {
        turn.mark_token(last, MarkKind::FullStop);
    } else if (token.is_content() || token.kind == TokenKind::Laugh) && !is_cut_off && !token.written.ends_with('.') {
        turn.mark_token(last, MarkKind::NoStop);
    }
}

fn mark_spacing(turn: &mut Turn, position: usize) {
    let token = &turn.tokens[position];
    if position == 0 || !matches!(token.kind, TokenKind::Stop | TokenKind::Comma) {
        return;
    }
    let next = turn.tokens.get(position + 1);
    if token.follows_space && turn.tokens[position - 1].is_content() {
        turn.mark_token(position, MarkKind::ExtraSpace);
    } else if next.is_some_and(|next| next.kind == TokenKind::Word && !next.follows_space) {
        turn.mark_token(position, MarkKind::MissingSpace);
    }
}
