//! A text as selection sees it: a point to take cosines of, and its counts of the frequent words.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use entrain_analysis::measure::counting::FREQUENT_WORDS;
use entrain_analysis::measure::mean_vector;
use entrain_core::linear;
use entrain_models::vectors::Space;
use entrain_text as text;

use super::word_model::Usage;

/// Of unit length, or zero.
pub enum Point {
    /// By rising word number.
    Counts(Vec<(u32, f32)>),
    Mean(Vec<f32>),
}

impl Point {
    pub fn cosine(&self, other: &Point) -> f64 {
        let found = match (self, other) {
            (Point::Counts(own), Point::Counts(other)) => {
                let weight_of =
                    |word: u32| other.binary_search_by_key(&word, |&(word, _)| word).ok().map(|at| other[at].1);
                own.iter().filter_map(|&(word, weight)| Some(weight * weight_of(word)?)).sum()
            }
            (Point::Mean(own), Point::Mean(other)) => linear::dot(own, other),
            _ => 0.0,
        };
        found.into()
    }
}

pub struct Phrase {
    pub point: Point,
    pub usage: Usage,
}

/// Numbers the words of the examples, with the frequent ones first.
pub struct WordNumbers(HashMap<String, u32>);

/// Makes phrases, one for each distinct text.
pub struct PhraseMaker<'a> {
    known: &'a WordNumbers,
    new_words: HashMap<String, u32>,
    space: Option<Space<'a>>,
    made: HashMap<&'a str, Rc<Phrase>>,
}

impl WordNumbers {
    pub fn new(frequent: Vec<String>) -> Self {
        WordNumbers(frequent.into_iter().zip(0..).collect())
    }

    /// Keeps the numbers that a maker gave to new words.
    pub fn extend(&mut self, new_words: HashMap<String, u32>) {
        self.0.extend(new_words);
    }
}

impl<'a> PhraseMaker<'a> {
    /// With `space`, points are mean vectors.
    pub fn new(known: &'a WordNumbers, space: Option<Space<'a>>) -> Self {
        PhraseMaker { known, new_words: HashMap::new(), space, made: HashMap::new() }
    }

    pub fn into_new_words(self) -> HashMap<String, u32> {
        self.new_words
    }

    pub fn phrase(&mut self, text: &'a str) -> Rc<Phrase> {
        if let Some(phrase) = self.made.get(text) {
            return phrase.clone();
        }
        let (words, mut counts) = (text::words(text), BTreeMap::<u32, u32>::new());
        for word in words.iter().map(|word| word.text.to_lowercase()) {
            // Numbers below FREQUENT_WORDS are ranks, even in a corpus with fewer words than that.
            let next = (FREQUENT_WORDS + self.known.0.len() + self.new_words.len()) as u32;
            let number =
                self.known.0.get(&word).copied().unwrap_or_else(|| *self.new_words.entry(word).or_insert(next));
            *counts.entry(number).or_default() += 1;
        }
        let frequent = std::array::from_fn(|rank| counts.get(&(rank as u32)).copied().unwrap_or(0));
        let mut values: Vec<f32> = match self.space {
            Some(space) => {
                let rows = words.iter().filter_map(|word| space.find(&word.text)).map(|word| space.row(word));
                mean_vector::sum(rows).into_iter().map(|value| value as f32).collect()
            }
            None => counts.values().map(|&count| count as f32).collect(),
        };
        linear::make_unit(&mut values);
        let point = if self.space.is_some() {
            Point::Mean(values)
        } else {
            Point::Counts(counts.into_keys().zip(values).collect())
        };
        let phrase = Rc::new(Phrase { point, usage: Usage { frequent, words: words.len() as u32 } });
        self.made.insert(text, phrase.clone());
        phrase
    }
}
