//! A vector for a word that the vectors lack, made from its spelling alone.
//!
//! It is the sum of what rare words share, of the listed word that it may be a misspelling of, and of a fixed random
//! direction for each of its runs of letters. Two words that share most of their runs therefore point the same way.

use std::ops::Range;

use entrain_core::linear;
use entrain_core::random::Random;

use super::Vectors;
use super::variants::{bare, variants};

/// The lengths of the runs, counting the word's start and end as letters.
const RUN_LENGTHS: [usize; 2] = [2, 3];
/// Past this many letters, only the word as a whole counts.
const MOST_LETTERS: usize = 40;
/// The weight of the word as a whole against all of its runs, so that no two spellings have the same vector.
const WHOLE_WORD: f32 = 0.35;

pub struct Speller {
    /// The mean of the rarer half of the words.
    rare_mean: Vec<f32>,
    /// The columns of each half, and how far a rare word usually is from that mean in them.
    spreads: Vec<(Range<usize>, f32)>,
}

impl Speller {
    /// The words must be in order of frequency, as those of our trainer are.
    pub fn new(vectors: &Vectors) -> Speller {
        let rare = vectors.word_count() / 2..vectors.word_count();
        let share = 1.0 / rare.len() as f32;
        let mut rare_mean = vec![0.0; vectors.width];
        for position in rare.clone() {
            linear::add_scaled(&mut rare_mean, share, vectors.row(position));
        }
        let mut variances = vec![0.0; vectors.width];
        for position in rare {
            for (column, value) in vectors.row(position).iter().enumerate() {
                variances[column] += share * (value - rare_mean[column]) * (value - rare_mean[column]);
            }
        }
        let middle = vectors.style_width.unwrap_or(0);
        let mut spreads = Vec::new();
        for columns in [0..middle, middle..vectors.width] {
            let variance: f32 = variances[columns.clone()].iter().sum();
            spreads.push((columns, variance.sqrt()));
        }
        Speller { rare_mean, spreads }
    }

    /// `word` is in lower case.
    pub fn row(&self, word: &str, vectors: &Vectors) -> Vec<f32> {
        let mut row = self.rare_mean.clone();
        let mut letters_weight = 1.0;
        if let Some((position, closeness)) = likeliest_meant(word, vectors) {
            linear::add_scaled(&mut row, -closeness, &self.rare_mean);
            linear::add_scaled(&mut row, closeness, vectors.row(position));
            letters_weight = (1.0 - closeness * closeness).sqrt();
        }
        let mut direction = direction_of_letters(word, vectors.width);
        for (columns, spread) in &self.spreads {
            let direction = &mut direction[columns.clone()];
            linear::make_unit(direction);
            linear::add_scaled(&mut row[columns.clone()], letters_weight * spread, direction);
        }
        row
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub fn hash(letters: impl IntoIterator<Item = char>) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325;
    for letter in letters {
        hash = (hash ^ u64::from(letter)).wrapping_mul(0x0100_0000_01b3);
    }
    hash
}

/// The position of the commonest listed word among the likeliest variants, and their closeness.
fn likeliest_meant(word: &str, vectors: &Vectors) -> Option<(usize, f32)> {
    for kind in variants(word) {
        if let Some(&position) = kind.spellings.iter().filter_map(|spelling| vectors.positions.get(spelling)).min() {
            return Some((position, kind.closeness));
        }
    }
    None
}

fn direction_of_letters(word: &str, width: usize) -> Vec<f32> {
    let mut letters = vec!['<'];
    letters.extend(bare(word).chars().take(MOST_LETTERS));
    letters.push('>');
    let mut direction = vec![0.0; width];
    for length in RUN_LENGTHS {
        for run in letters.windows(length) {
            add_random_signs(&mut direction, hash(run.iter().copied()), 1.0);
        }
    }
    linear::make_unit(&mut direction);
    // No word has a space, so this is no run of any word.
    let whole_word = hash(word.chars().chain([' ']));
    add_random_signs(&mut direction, whole_word, WHOLE_WORD / (width as f32).sqrt());
    direction
}

fn add_random_signs(direction: &mut [f32], seed: u64, size: f32) {
    let mut random = Random::new(seed);
    for values in direction.chunks_mut(u64::BITS as usize) {
        let signs = random.next();
        for (bit, value) in values.iter_mut().enumerate() {
            *value += if (signs >> bit) & 1 == 1 { size } else { -size };
        }
    }
}
