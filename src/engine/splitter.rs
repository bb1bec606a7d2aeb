//! A text as the words that count.

use entrain_analysis::measure::words::{WordFilter, Words};
use entrain_text::{self as text, Word};

#[derive(Clone, Copy)]
pub struct Splitter<'a> {
    pub filter: &'a WordFilter,
    pub words: Words,
}

impl Splitter<'_> {
    pub fn keeps(self, word: &Word) -> bool {
        self.filter.keeps(self.words, &word.text)
    }

    pub fn split(self, text: &str) -> Vec<Word> {
        let mut words = text::words(text);
        words.retain(|word| self.keeps(word));
        words
    }
}
