//! What the word-count measures share: a dialogue as numbered words, and the shape of their results.

pub mod function_words;
pub mod ngrams;
pub mod rates;
pub mod redrawn;
pub mod repetition;
pub mod shared_runs;
pub mod tag_grams;

use std::collections::HashMap;
use std::ops::Range;

use entrain_core::locale::Locale;
use function_words::FunctionWords;
use redrawn::Redrawing;

use super::Reason;
use crate::report::{Details, Table};

/// How many of a corpus's words count as its frequent ones.
pub const FREQUENT_WORDS: usize = 25;

/// A word-count measure.
pub struct Counter {
    pub needs: Needs,
    /// Whether the partner's turns in another order would give a speaker another score.
    pub follows_order: bool,
    /// Whether a speaker's value says how they follow their partners, rather than how alike all are.
    pub is_directed: bool,
    pub count: fn(&Talk) -> Counts,
    pub redrawing: Redrawing,
    /// For each speaker.
    pub details: Option<fn(&Talk) -> Vec<Details>>,
    /// Shows how a turn that has a score got it.
    pub explain: fn(&Talk, usize, Locale) -> Working,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Nothing,
    FrequentWords,
    FunctionWords,
    /// Parts of speech.
    Tags,
}

pub struct Counts {
    pub turns: Vec<Result<f64, Reason>>,
    /// Each speaker's value for the whole dialogue, where that is not the mean of their turns.
    pub speakers: Option<Vec<Option<f64>>>,
}

/// Words marked in some turns, and the figures behind a score.
pub struct Working {
    pub marks: Vec<Mark>,
    pub table: Table,
    pub caption: String,
}

pub struct Mark {
    pub turn: usize,
    pub tokens: Range<usize>,
    pub label: String,
    /// Whose colour it takes.
    pub speaker: usize,
}

impl Mark {
    /// Shows a turn even where nothing in it is marked.
    pub fn showing(turn: usize) -> Self {
        Mark { turn, tokens: 0..0, label: String::new(), speaker: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Token {
    /// The same for the same word in any letter case.
    pub word: u32,
    /// Its place among the frequent words.
    pub rank: Option<u8>,
    /// A bit for each class of function words that it is in.
    pub classes: u32,
    /// Punctuation or an emoji.
    pub is_mark: bool,
    /// Its part of speech, for the measures that need one.
    pub tag: u8,
}

/// The word lists that the measures in use need.
#[derive(Default)]
pub struct WordLists {
    pub frequent: Vec<String>,
    pub function_words: FunctionWords,
}

/// Numbers words as they come.
pub struct Vocabulary<'a> {
    pub lists: &'a WordLists,
    tokens: HashMap<String, Token>,
    /// As first written.
    spellings: Vec<String>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(lists: &'a WordLists) -> Self {
        Vocabulary { lists, tokens: HashMap::new(), spellings: Vec::new() }
    }

    pub fn token(&mut self, written: &str) -> Token {
        *self.tokens.entry(written.to_lowercase()).or_insert_with_key(|word| {
            self.spellings.push(written.to_owned());
            Token {
                word: self.spellings.len() as u32 - 1,
                rank: self.lists.frequent.iter().position(|frequent| frequent == word).map(|rank| rank as u8),
                classes: self.lists.function_words.classes_of(word),
                is_mark: !word.contains(char::is_alphanumeric),
                tag: 0,
            }
        })
    }

    pub fn spell(&self, tokens: &[Token]) -> String {
        tokens.iter().map(|token| self.spellings[token.word as usize].as_str()).collect::<Vec<_>>().join(" ")
    }
}

/// The most frequent words, with ties in alphabetical order.
pub fn most_frequent(words: impl Iterator<Item = String>) -> Vec<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for word in words {
        *counts.entry(word.to_lowercase()).or_default() += 1;
    }
    let mut ranked: Vec<_> = counts.into_iter().map(|(word, count)| (std::cmp::Reverse(count), word)).collect();
    ranked.sort_unstable();
    ranked.into_iter().take(FREQUENT_WORDS).map(|(_, word)| word).collect()
}

#[derive(Clone, Copy)]
pub struct Said<'a> {
    /// A place in the talk's `names`.
    pub speaker: usize,
    pub tokens: &'a [Token],
    /// The turn that it follows on from.
    pub parent: Option<usize>,
}

pub struct Talk<'a> {
    pub turns: Vec<Said<'a>>,
    pub names: &'a [&'a str],
    pub vocabulary: &'a Vocabulary<'a>,
}

impl Talk<'_> {
    /// For each turn, the latest earlier turn of another speaker.
    pub fn prompts(&self) -> impl Iterator<Item = Option<usize>> {
        let mut prompts: Vec<Option<usize>> = Vec::with_capacity(self.turns.len());
        for said in &self.turns {
            let prompt_of =
                |parent: usize| if self.turns[parent].speaker == said.speaker { prompts[parent] } else { Some(parent) };
            prompts.push(said.parent.and_then(prompt_of));
        }
        prompts.into_iter()
    }

    /// Marks, in its speaker's colour, each word of a turn that `label` has something to say about.
    pub fn mark_words(&self, turn: usize, label: impl Fn(Token) -> Option<String>) -> Vec<Mark> {
        let Said { speaker, tokens, .. } = self.turns[turn];
        let mark =
            |(at, &token): (usize, &Token)| Some(Mark { turn, tokens: at..at + 1, label: label(token)?, speaker });
        tokens.iter().enumerate().filter_map(mark).collect()
    }
}

/// The places of the bits that are set.
pub fn bits(mask: u32) -> impl Iterator<Item = usize> {
    let lowest_first = std::iter::successors(Some(mask), |left| Some(left & left.wrapping_sub(1)));
    lowest_first.take_while(|&left| left != 0).map(|left| left.trailing_zeros() as usize)
}
