//! The marks of Japanese that no list can give: how each sentence ends, お and ご before a verb, and compounds.

use std::ops::Range;

use super::Turn;
use crate::mark::MarkKind;
use crate::sentence::ends_clause;
use crate::token::{TokenKind, is_hiragana, is_kanji};

/// Particles that close a sentence. Of two that end alike, the longer comes first.
const FINAL_PARTICLES: &[&str] =
    &["かしら", "っけ", "もん", "かい", "かも", "よ", "ね", "な", "わ", "さ", "ぞ", "ぜ", "の", "か", "っ"];
/// Particles that leave a sentence hanging.
const LINKING_PARTICLES: &[&str] = &["けれども", "けれど", "けど", "から", "ので", "のに", "って", "し", "が"];
/// Before a comma, plain forms are usual in polite speech too. Only these endings show the level there.
const CLAUSE_ENDINGS: &[&str] =
    &["だよ", "だね", "だな", "よね", "んだ", "るよ", "たよ", "いよ", "うよ", "るね", "たね", "いね", "うね"];
/// The last kana of a verb, an adjective or だ in its plain form.
const PLAIN_ENDINGS: &str = "だたるういくすつむぶぐぬんろ";
/// So many kanji in a row make a compound of the written language.
const LONG_COMPOUND: usize = 4;

pub fn mark(turn: &mut Turn) {
    let is_polite_turn = turn.marks.iter().any(|mark| mark.kind == MarkKind::PoliteForm);
    for sentence in turn.sentences {
        for end in sentence.start + 1..sentence.end {
            let clause = sentence.start..end;
            let has_level = CLAUSE_ENDINGS.iter().any(|ending| ends_with(turn, clause.clone(), ending));
            if turn.tokens[end].kind == TokenKind::Comma && has_level && !is_polite_turn {
                mark_ending(turn, clause, is_polite_turn);
            }
        }
        mark_ending(turn, sentence.clone(), is_polite_turn);
    }
    for position in 0..turn.tokens.len() {
        mark_polite_prefix(turn, position);
    }
    mark_compounds(turn);
}

fn mark_ending(turn: &mut Turn, sentence: Range<usize>, is_polite_turn: bool) {
    let particles_start = strip(turn, sentence.clone(), FINAL_PARTICLES);
    let stem_end = strip(turn, sentence.start..particles_start, LINKING_PARTICLES);
    let last = stem_end - 1;
    let particles = particles_start..sentence.end;
    if turn.tokens[last].kind != TokenKind::Japanese && stem_end == sentence.end || is_quoted(turn, sentence.end) {
        return;
    }
    if (last..sentence.end).any(|position| is_polite(turn.listed_kind(position))) {
        if !particles.is_empty() && !ends_with(turn, sentence.clone(), "か") {
            turn.mark(particles, MarkKind::SoftEnding);
        }
        return;
    }
    // A greeting or a cry has no plain or polite form.
    let is_set_phrase = turn.listed[sentence.end - 1].is_some_and(|listed| {
        matches!(listed.kind, None | Some(MarkKind::Interjection | MarkKind::Filler | MarkKind::Laughter))
    });
    if is_set_phrase {
        return;
    }
    let has_plain_form = PLAIN_ENDINGS.contains(turn.tokens[last].first_character()) && stem_end == particles_start;
    // Polite speakers think aloud in plain forms too. What they do not do is aim one at the listener.
    let is_aimed =
        ["よ", "ね", "さ", "ぞ", "ぜ", "わ", "だ"].iter().any(|ending| ends_with(turn, sentence.clone(), ending))
            || has_plain_form && turn.key(sentence.end).contains('?');
    if is_aimed || !is_polite_turn && (has_plain_form || !particles.is_empty()) {
        let start = if particles.is_empty() { last.saturating_sub(1).max(sentence.start) } else { last };
        turn.mark(start..sentence.end, MarkKind::PlainForm);
        if !particles.is_empty() && turn.listed[sentence.end - 1].is_none() {
            turn.mark(particles, MarkKind::CasualEnding);
        }
    } else {
        turn.mark(last..sentence.end, MarkKind::OpenEnding);
    }
}

fn is_polite(kind: Option<MarkKind>) -> bool {
    use MarkKind::{Courtesy, HalfPolite, Honorific, Humble, PoliteForm, PoliteWord};
    matches!(kind, Some(PoliteForm | HalfPolite | PoliteWord | Courtesy | Honorific | Humble))
}

/// Whether the sentence closes a quotation that the speaker goes on from, and so is in somebody else's words.
fn is_quoted(turn: &Turn, end: usize) -> bool {
    let closing = if turn.tokens.get(end).is_some_and(|token| token.kind == TokenKind::Stop) { end + 1 } else { end };
    matches!(turn.key(closing), "」" | "』") && closing + 1 < turn.tokens.len()
}

/// Where the tokens end without any of these endings. At least one token stays.
fn strip(turn: &Turn, tokens: Range<usize>, endings: &[&str]) -> usize {
    let mut end = tokens.end;
    while let Some(ending) = endings.iter().find(|ending| ends_with(turn, tokens.start + 1..end, ending)) {
        end -= ending.chars().count();
    }
    end
}

fn ends_with(turn: &Turn, tokens: Range<usize>, ending: &str) -> bool {
    let mut end = tokens.end;
    for character in ending.chars().rev() {
        if end <= tokens.start || turn.tokens[end - 1].first_character() != character {
            return false;
        }
        end -= 1;
    }
    true
}

/// ご確認 and お送りください honour the listener; お送りします lowers the speaker.
fn mark_polite_prefix(turn: &mut Turn, position: usize) {
    let prefix = turn.key(position);
    if !matches!(prefix, "お" | "ご") || turn.listed[position].is_some() {
        return;
    }
    let mut end = position + 1;
    while end < turn.tokens.len() && is_kanji(turn.tokens[end].first_character()) {
        end += 1;
    }
    let kanji = end - position - 1;
    if prefix == "ご" && kanji >= 2 {
        turn.mark(position..end, MarkKind::Honorific);
        return;
    }
    if prefix == "ご" || kanji == 0 {
        return;
    }
    // The verb's own kana: the り of お送り, the らせ of お知らせ.
    for verb_end in end..=end + 2 {
        if ends_clause(turn.tokens, verb_end) || !is_hiragana(turn.tokens[verb_end].first_character()) {
            return;
        }
        let follows = |word: &str| {
            let word_end = verb_end + word.chars().count();
            word_end <= turn.tokens.len() && ends_with(turn, verb_end..word_end, word)
        };
        let is_verb =
            verb_end > end && "いきぎしちびみりえけげせてべめれ".contains(turn.tokens[verb_end - 1].first_character());
        if follows("くださ") || follows("いただ") || is_verb && (follows("になり") || follows("でしょう"))
        {
            turn.mark(position..verb_end, MarkKind::Honorific);
            return;
        }
        if follows("いたし") || is_verb && (follows("しま") || follows("でき")) {
            turn.mark(position..verb_end, MarkKind::Humble);
            return;
        }
    }
}

fn mark_compounds(turn: &mut Turn) {
    let mut start = 0;
    for end in 0..=turn.tokens.len() {
        let is_in_run = turn.tokens.get(end).is_some_and(|token| is_kanji(token.first_character()));
        if is_in_run {
            continue;
        }
        if end - start >= LONG_COMPOUND {
            turn.mark(start..end, MarkKind::LongWord);
        }
        start = end + 1;
    }
}
