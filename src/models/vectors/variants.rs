//! The spellings that an unknown word may stand for.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A slip in a shorter word too often makes another word.
const LEAST_FOR_SLIP: usize = 5;
const LEAST_FOR_SURE_SLIP: usize = 7;
/// A shorter stem or part of a compound is likely to be there by chance.
const LEAST_PART: usize = 4;
const LEAST_JAPANESE_PART: usize = 2;
/// The letters of a longer run, such as an address, are not tried one by one.
const LONGEST_WORD: usize = 24;
const MOST_UNSTRETCHED: usize = 16;
/// An English ending, and what the word may have had in its place.
const ENDINGS: &[(&str, &str)] = &[
    ("'s", ""),
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ied", "y"),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
    ("in", "ing"),
    ("ly", ""),
    ("", "s"),
];
/// How far katakana lie from the hiragana of the same sound.
const KANA_OFFSET: u32 = 0x60;

/// Spellings that are equally likely to be meant.
pub struct Variants {
    pub spellings: Vec<String>,
    /// The cosine that the unknown word should have with one of them, apart from what all words share.
    pub closeness: f32,
}

/// The likeliest kind comes first. `word` is in lower case.
pub fn variants(word: &str) -> Vec<Variants> {
    let mut kinds = vec![Variants { spellings: ways_of_writing(word), closeness: 0.9 }];
    let letters: Vec<char> = word.chars().collect();
    if letters.len() > LONGEST_WORD || word.contains(char::is_numeric) {
        return kinds;
    }
    if word.is_ascii() {
        kinds.push(Variants { spellings: doublings_and_swaps(&letters), closeness: 0.85 });
        kinds.push(Variants { spellings: inflections(word), closeness: 0.8 });
        if letters.len() >= LEAST_FOR_SLIP {
            let closeness = if letters.len() >= LEAST_FOR_SURE_SLIP { 0.8 } else { 0.5 };
            kinds.push(Variants { spellings: slips(&letters), closeness });
        }
    }
    let least_part = if word.is_ascii() { LEAST_PART } else { LEAST_JAPANESE_PART };
    // The longer part of a compound says more about it.
    for length in (least_part.max(letters.len().div_ceil(2))..letters.len()).rev() {
        let start = letters[..length].iter().collect();
        let end = letters[letters.len() - length..].iter().collect();
        kinds.push(Variants { spellings: vec![start, end], closeness: 0.35 });
    }
    kinds
}

/// The word without what only shows how it was said or typed: accents, apostrophes, stretching and the choice of kana.
pub fn bare(word: &str) -> String {
    without_repeats(&to_hiragana(&without_stretch_marks(&without_accents(word)))).replace('\'', "")
}

fn ways_of_writing(word: &str) -> Vec<String> {
    let unstretched = without_stretch_marks(word);
    let mut spellings = vec![without_accents(word), word.replace('\'', "")];
    for written in [word, &unstretched] {
        spellings.push(to_hiragana(written));
        spellings.push(to_katakana(written));
    }
    // A digit that is repeated makes another number.
    if !word.contains(char::is_numeric) {
        spellings.extend(without_stretched_runs(word));
    }
    spellings.push(unstretched);
    // The word may have a long vowel of its own, as ラーメン has.
    spellings.push(word.trim_end_matches(['ー', '~']).replace("ーー", "ー"));
    spellings
}

fn without_accents(word: &str) -> String {
    let mut plain = String::new();
    for letter in word.chars() {
        // The voicing marks of kana are no accents.
        let base = letter.nfd().find(|&part| !is_combining_mark(part));
        plain.push(base.filter(char::is_ascii).unwrap_or(letter));
    }
    plain
}

fn without_stretch_marks(word: &str) -> String {
    let kept = word.trim_end_matches(['っ', 'ッ', 'ぁ', 'ぃ', 'ぅ', 'ぇ', 'ぉ']).replace(['ー', '~'], "");
    if kept.is_empty() { word.to_owned() } else { kept }
}

/// Digits stay as they are.
fn without_repeats(word: &str) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    letters.dedup_by(|a, b| a == b && !a.is_numeric());
    letters.into_iter().collect()
}

/// A letter that comes three times or more stands for one or for two: "hellllooo" may be "hello".
fn without_stretched_runs(word: &str) -> Vec<String> {
    let letters: Vec<char> = word.chars().collect();
    let mut spellings = vec![String::new()];
    for run in letters.chunk_by(|a, b| a == b) {
        let is_stretched = run.len() > 2;
        let mut doubled = Vec::new();
        for spelling in &mut spellings {
            if is_stretched {
                doubled.push(format!("{spelling}{0}{0}", run[0]));
            }
            spelling.extend(if is_stretched { &run[..1] } else { run });
        }
        spellings.extend(doubled);
        spellings.truncate(MOST_UNSTRETCHED);
    }
    spellings
}

fn to_hiragana(word: &str) -> String {
    let mut converted = String::new();
    for letter in word.chars() {
        let code = if ('ァ'..='ヶ').contains(&letter) { letter as u32 - KANA_OFFSET } else { letter as u32 };
        converted.extend(char::from_u32(code));
    }
    converted
}

fn to_katakana(word: &str) -> String {
    let mut converted = String::new();
    for letter in word.chars() {
        let code = if ('ぁ'..='ゖ').contains(&letter) { letter as u32 + KANA_OFFSET } else { letter as u32 };
        converted.extend(char::from_u32(code));
    }
    converted
}

/// The commonest misspellings: a letter doubled or not, and two letters the wrong way round.
fn doublings_and_swaps(letters: &[char]) -> Vec<String> {
    let mut spellings = Vec::new();
    if letters.len() < LEAST_PART {
        return spellings;
    }
    for position in 1..letters.len() {
        spellings.push(spliced(letters, position, 0, &[letters[position]]));
        if letters[position] == letters[position - 1] {
            spellings.push(spliced(letters, position, 1, &[]));
        }
        if position + 1 < letters.len() {
            spellings.push(spliced(letters, position, 2, &[letters[position + 1], letters[position]]));
        }
    }
    spellings
}

fn inflections(word: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    for (ending, replacement) in ENDINGS {
        if let Some(stem) = word.strip_suffix(ending)
            && stem.len() + replacement.len() >= LEAST_PART
        {
            spellings.push(format!("{stem}{replacement}"));
        }
    }
    spellings
}

/// One letter too many, too few or wrong. People seldom get the first letter wrong.
fn slips(letters: &[char]) -> Vec<String> {
    let mut spellings = Vec::new();
    for position in 1..=letters.len() {
        let has_letter = position < letters.len();
        if has_letter {
            spellings.push(spliced(letters, position, 1, &[]));
        }
        for letter in 'a'..='z' {
            spellings.push(spliced(letters, position, 0, &[letter]));
            if has_letter {
                spellings.push(spliced(letters, position, 1, &[letter]));
            }
        }
    }
    spellings
}

fn spliced(letters: &[char], position: usize, removed: usize, inserted: &[char]) -> String {
    letters[..position].iter().chain(inserted).chain(&letters[position + removed..]).collect()
}
