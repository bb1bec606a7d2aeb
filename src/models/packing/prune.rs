//! Cutting a multilingual Unigram vocabulary down to what Japanese chat uses.
//!
//! A text splits exactly as before when every piece that could occur in it is kept. That holds for
//! Japanese, digits, symbols and emoji. Latin pieces are most of the vocabulary, so the rarer ones go.

use std::collections::{HashMap, HashSet};

use entrain_core::error::{Error, Result, TokenizerFault};
use entrain_core::script::Script;
use serde_json::Value;

use super::Vocabulary;

/// Of some 80,000.
const LATIN_PIECES: usize = 55_000;
/// The others are mostly words of other languages.
const LIKELY_LATIN_PIECES: usize = 7000;

pub(super) fn to_japanese(tokenizer: &[u8]) -> Result<Vocabulary> {
    let not_unigram = || Error::from(TokenizerFault::NotUnigram);
    let mut json: Value = serde_json::from_slice(tokenizer)?;
    let vocabulary = json.pointer_mut("/model/vocab").ok_or_else(not_unigram)?;
    let pieces: Vec<(String, f32)> = serde_json::from_value(vocabulary.take()).map_err(|_| not_unigram())?;

    let (mut latin, mut kept): (Vec<usize>, Vec<usize>) =
        (0..pieces.len()).filter(|&id| is_wanted(&pieces[id].0)).partition(|&id| is_latin_word(&pieces[id].0));
    latin.sort_by(|&a, &b| usefulness(&pieces[b]).total_cmp(&usefulness(&pieces[a])));
    latin.truncate(LATIN_PIECES);
    kept.extend(&latin);
    kept.sort_unstable();

    // Going through text writes each score with the few digits of an `f32`.
    *vocabulary =
        serde_json::from_str(&serde_json::to_string(&kept.iter().map(|&id| &pieces[id]).collect::<Vec<_>>())?)?;
    renumber(&mut json, &kept.iter().zip(0..).map(|(&old, new)| (old as u64, new)).collect(), false);
    let mut unlikely: HashSet<usize> = latin.into_iter().skip(LIKELY_LATIN_PIECES).collect();
    unlikely.extend(kept.iter().filter(|&&id| letters(&pieces[id].0).chars().any(is_foreign_letter)));
    Ok(Vocabulary { tokenizer: serde_json::to_vec(&json)?, old_ids: kept, unlikely })
}

/// Latin in Japanese chat is mostly names and acronyms, which take short pieces and capitals.
/// The long lower-case pieces are whole words of other languages.
fn usefulness((piece, log_probability): &(String, f32)) -> f32 {
    let has_capital = piece.contains(|letter: char| letter.is_ascii_uppercase());
    log_probability - 0.3 * piece.chars().count() as f32 + 3.0 * f32::from(has_capital)
}

fn letters(piece: &str) -> &str {
    piece.trim_start_matches('▁')
}

fn is_latin_word(piece: &str) -> bool {
    letters(piece).len() > 1 && letters(piece).chars().all(|letter| letter.is_ascii_alphabetic())
}

/// Shift_JIS has the kanji of everyday Japanese and the letters of its emoticons, and not those of Chinese alone.
fn is_in_shift_jis(character: char) -> bool {
    !encoding_rs::SHIFT_JIS.encode(character.encode_utf8(&mut [0; 4])).2
}

fn is_foreign_letter(character: char) -> bool {
    character.is_alphabetic() && !is_in_shift_jis(character)
}

/// Single characters of every script stay: emoticons such as (´・ω・`) borrow from them all.
fn is_wanted(piece: &str) -> bool {
    let is_used_in_japan = |character: char| match Script::of(character) {
        Some(Script::Japanese) => is_in_shift_jis(character),
        Some(_) => character.is_ascii(),
        None => true,
    };
    piece.chars().count() == 1 || piece.chars().all(is_used_in_japan)
}

/// Rewrites the token ids, which are the numbers under the keys `id`, `ids` and `…_id` bar the type ids.
fn renumber(json: &mut Value, new_ids: &HashMap<u64, u64>, holds_ids: bool) {
    match json {
        Value::Number(old) if holds_ids => *json = old.as_u64().and_then(|old| new_ids.get(&old)).copied().into(),
        Value::Array(items) => items.iter_mut().for_each(|item| renumber(item, new_ids, holds_ids)),
        Value::Object(fields) => {
            for (key, value) in fields {
                renumber(value, new_ids, matches!(key.as_str(), "id" | "ids" | "unk_id" | "pad_id"));
            }
        }
        _ => {}
    }
}
