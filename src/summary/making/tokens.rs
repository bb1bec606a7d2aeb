//! A turn's words, each with how distinctive it would be to hear it again from a partner.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use entrain_core::language::Language;
use entrain_style::{Dimension, Mark};
use entrain_text::words;

use super::common::CommonWords;

/// Slang, laughter and emoji are a speaker's own choice, where a word of the topic may be the only one there is.
const STYLE_BONUS: f64 = 1.5;
/// The second word of a common pair adds little to the first.
const SHARE_IN_A_COMMON_PAIR: f64 = 0.3;
/// Above this rarity, two kana are likely to be a word of their own.
const RARE_KANA: f64 = 2.5;

/// What follows the stem of a Japanese verb or adjective, so that a phrase is not cut off within a word.
const ENDINGS: &[&str] = &[
    "て",
    "た",
    "たら",
    "たり",
    "ば",
    "う",
    "ない",
    "なく",
    "なかった",
    "なきゃ",
    "たい",
    "たく",
    "たかった",
    "かった",
    "くて",
    "てる",
    "てた",
    "てて",
    "てない",
    "ちゃう",
    "ちゃった",
    "ちゃって",
    "ます",
    "ました",
    "ません",
    "ましょう",
    "れる",
    "られる",
];

const ENGLISH_NUMERALS: &str = "one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty \
    forty fifty sixty seventy eighty ninety hundred thousand";
/// Everybody hesitates and says goodbye, however seldom people type it.
const NOBODYS_OWN: &str = "uh um uhm er erm hm hmm mm mhm huh bye goodbye えっと えーと えー うーん";
const JAPANESE_NUMERALS: &str = "〇一二三四五六七八九十百千万";

pub struct Token {
    /// The same for the same word, whatever its case. `None` for what no phrase runs through, such as a comma.
    pub word: Option<u32>,
    /// Bytes of the turn's text.
    pub range: Range<usize>,
    /// 0 for a word that is not distinctive at all.
    pub rarity: f64,
    pub follows_commonly: bool,
    pub is_ending: bool,
}

impl Token {
    /// What it adds to a phrase when it is not the first word.
    pub fn added_rarity(&self) -> f64 {
        if self.follows_commonly { self.rarity * SHARE_IN_A_COMMON_PAIR } else { self.rarity }
    }
}

pub struct Tokeniser {
    common: &'static CommonWords,
    numbers: HashMap<String, u32>,
    /// The words of the speakers' names. To call someone by name is not to borrow.
    names: HashSet<String>,
}

impl Tokeniser {
    pub fn new(language: Language, speakers: &[&str]) -> Self {
        let mut names = HashSet::new();
        for speaker in speakers {
            names.extend(plain_words(speaker).into_iter().flatten());
        }
        Tokeniser { common: CommonWords::of(language), numbers: HashMap::new(), names }
    }

    pub fn tokens(&mut self, text: &str, marks: &[Mark]) -> Vec<Token> {
        let is_styled = styled_bytes(text, marks);
        let is_unspoken = unspoken_bytes(text);
        let mut tokens = Vec::new();
        let mut previous = String::new();
        for word in words(text) {
            let spelling = word.text.to_lowercase();
            let mut token =
                Token { word: None, range: word.range, rarity: 0.0, follows_commonly: false, is_ending: false };
            if is_word(&spelling) && !is_unspoken[token.range.start] {
                token.word = Some(self.number(&spelling));
                if !is_counter(&spelling, &text[..token.range.start]) {
                    token.rarity = self.rarity(&spelling, is_styled[token.range.start]);
                }
                token.follows_commonly = self.common.is_common_pair(&previous, &spelling);
                token.is_ending = ENDINGS.contains(&spelling.as_str());
            }
            tokens.push(token);
            previous = spelling;
        }
        tokens
    }

    fn number(&mut self, spelling: &str) -> u32 {
        if let Some(&number) = self.numbers.get(spelling) {
            return number;
        }
        let number = self.numbers.len() as u32;
        self.numbers.insert(spelling.to_owned(), number);
        number
    }

    fn rarity(&self, spelling: &str, is_styled: bool) -> f64 {
        if is_fragment(spelling) || self.names.contains(spelling) || NOBODYS_OWN.split(' ').any(|own| own == spelling) {
            return 0.0;
        }
        let rarity = self.common.rarity(spelling);
        // Two kana are mostly grammar. A rare two may end a phrase, but are never one alone.
        if spelling.chars().count() == 2 && spelling.chars().all(is_hiragana) {
            return if rarity > RARE_KANA { 1.0 } else { 0.0 };
        }
        // A contraction is casual, but it is nobody's own.
        if is_styled && rarity > 0.0 && !spelling.contains('\'') {
            rarity + STYLE_BONUS
        } else if self.common.is_function_word(spelling) {
            0.0
        } else {
            rarity
        }
    }
}

/// A text's words as the lists of common words spell them, with `None` for each mark of punctuation.
pub fn plain_words(text: &str) -> Vec<Option<String>> {
    let spellings = words(text).into_iter().map(|word| word.text.to_lowercase());
    spellings.map(|spelling| Some(spelling).filter(|spelling| is_word(spelling))).collect()
}

fn is_word(spelling: &str) -> bool {
    let is_emoji = |letter| matches!(letter, '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}');
    spelling.chars().any(|letter| letter.is_alphanumeric() || is_emoji(letter))
}

/// A number, a lone letter, or an ending.
fn is_fragment(spelling: &str) -> bool {
    let is_lone_kana = spelling.chars().count() == 1 && spelling.chars().all(is_hiragana);
    let is_number = spelling.starts_with(|letter: char| letter.is_ascii_digit())
        || spelling.chars().all(|letter| JAPANESE_NUMERALS.contains(letter))
        || ENGLISH_NUMERALS.split(' ').any(|numeral| numeral == spelling);
    is_number || is_lone_kana || spelling.len() == 1 || ENDINGS.contains(&spelling)
}

/// The end of a Japanese amount, such as 週間 in 二週間, or 十分 where 三十分 is cut in two.
fn is_counter(spelling: &str, before: &str) -> bool {
    let is_numeral = |letter: char| letter.is_numeric() || JAPANESE_NUMERALS.contains(letter);
    let is_short = spelling.chars().count() <= 2 && !spelling.is_ascii();
    is_short && (before.ends_with(is_numeral) || spelling.starts_with(is_numeral))
}

fn is_hiragana(letter: char) -> bool {
    matches!(letter, 'ぁ'..='ゟ' | 'ー')
}

/// For each byte, whether it lies in a mark of a casual or an expressive style.
fn styled_bytes(text: &str, marks: &[Mark]) -> Vec<bool> {
    let mut is_styled = vec![false; text.len()];
    for mark in marks.iter().filter(|mark| mark.kind.is_notable()) {
        let is_own_choice = match mark.kind.dimension() {
            Dimension::Formality => !mark.kind.raises(),
            Dimension::Expressiveness => mark.kind.raises(),
            _ => false,
        };
        if is_own_choice {
            is_styled[mark.range.clone()].fill(true);
        }
    }
    is_styled
}

/// For each byte, whether it lies in a link or in a note such as `[laughter]` or `<Media omitted>`.
fn unspoken_bytes(text: &str) -> Vec<bool> {
    let mut is_unspoken = vec![false; text.len()];
    let mut note_start = None;
    let mut in_link = false;
    for (place, letter) in text.char_indices() {
        let rest = &text[place..];
        in_link = letter.is_ascii_graphic() && (in_link || rest.starts_with("http://") || rest.starts_with("https://"));
        is_unspoken[place] = in_link;
        match letter {
            '[' | '<' => note_start = Some(place),
            ']' | '>' => {
                if let Some(start) = note_start.take() {
                    is_unspoken[start..place].fill(true);
                }
            }
            _ => {}
        }
    }
    is_unspoken
}
