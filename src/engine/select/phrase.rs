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
        match (self, other) {
            (Point::Counts(own), Point::Counts(other)) => {
                let mut sum = 0.0;
                for &(word, weight) in own {
                    if let Ok(position) = other.binary_search_by_key(&word, |&(word, _)| word) {
                        sum += weight * other[position].1;
                    }
                }
                f64::from(sum)
            }
            (Point::Mean(own), Point::Mean(other)) => linear::dot(own, other).into(),
            _ => 0.0,
        }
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
        let words = text::words(text);
        let mut counts = BTreeMap::<u32, u32>::new();
        for word in &words {
            *counts.entry(self.number_of(word.text.to_lowercase())).or_default() += 1;
        }
        let frequent = std::array::from_fn(|rank| counts.get(&(rank as u32)).copied().unwrap_or(0));
        let point = match self.space {
            Some(space) => mean_point(space, &words),
            None => counts_point(counts),
        };
        let phrase = Rc::new(Phrase { point, usage: Usage { frequent, words: words.len() as u32 } });
        self.made.insert(text, phrase.clone());
        phrase
    }

    fn number_of(&mut self, word: String) -> u32 {
        if let Some(&number) = self.known.0.get(&word) {
            return number;
        }
        // Numbers below FREQUENT_WORDS are ranks, even in a corpus with fewer words than that.
        let next = FREQUENT_WORDS + self.known.0.len() + self.new_words.len();
        *self.new_words.entry(word).or_insert(next as u32)
    }
}

fn mean_point(space: Space, words: &[text::Word]) -> Point {
    let rows = words.iter().filter_map(|word| space.find(&word.text)).map(|word| space.row(word));
    let mut mean: Vec<f32> = mean_vector::sum(rows).into_iter().map(|value| value as f32).collect();
    linear::make_unit(&mut mean);
    Point::Mean(mean)
}

fn counts_point(counts: BTreeMap<u32, u32>) -> Point {
    let mut weights: Vec<f32> = counts.values().map(|&count| count as f32).collect();
    linear::make_unit(&mut weights);
    Point::Counts(counts.into_keys().zip(weights).collect())
}
