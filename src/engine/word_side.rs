//! The measures that use word vectors.

use std::collections::{BTreeMap, BTreeSet};

use entrain_analysis::measure::wmd::{self, Bag};
use entrain_analysis::measure::{Family, Reason, Scope, mean_vector};
use entrain_core::script::Script;
use entrain_models::vectors::{Space, WordVector};
use entrain_text as text;

use super::Splitter;
use super::comparer::{Count, Outcome, Query, Reading};

pub struct WordSide<'a> {
    space: Space<'a>,
    splitter: Splitter<'a>,
    held: BTreeMap<usize, (Count, Result<Known<'a>, Reason>)>,
}

/// The known words of a turn.
struct Known<'a> {
    /// One for each use of a word.
    vectors: Vec<WordVector<'a>>,
    bag: Bag,
    sum: Vec<f64>,
}

impl<'a> WordSide<'a> {
    pub fn new(space: Space<'a>, splitter: Splitter<'a>) -> Self {
        WordSide { space, splitter, held: BTreeMap::new() }
    }

    pub fn hold(&mut self, turns: &BTreeSet<usize>, texts: &[&str]) {
        self.held.retain(|turn, _| turns.contains(turn));
        for &turn in turns {
            self.held
                .entry(turn)
                .or_insert_with(|| look_up(self.space, texts[turn], &self.splitter.split(texts[turn])));
        }
    }

    pub fn describe(&self, turn: usize, reading: &mut Reading) {
        reading.words = self.held.get(&turn).map(|&(count, _)| count).unwrap_or_default();
    }

    pub fn compare(&self, query: &Query) -> Outcome {
        let (own, partners) = query.sides(|turn| self.held[&turn].1.as_ref().map_err(|&reason| reason))?;
        if query.measure.family() == Some(Family::MeanVector) {
            let history = mean_vector::sum(partners.iter().map(|(_, partner)| partner.sum.as_slice()));
            return Ok(query.score(mean_vector::cosine(&own.sum, &history).ok_or(Reason::NoKnownWord)?, None));
        }
        if query.measure.scope() == Some(Scope::Joined) {
            let words = partners.iter().flat_map(|(_, partner)| &partner.vectors);
            let history = bag(words).ok_or(Reason::NoComparablePartnerTurn)?;
            return Ok(query.score(1.0 - wmd::distance(&own.bag, &history).ok_or(Reason::TooManyWords)?, None));
        }
        let bags: Vec<&Bag> = partners.iter().map(|(_, partner)| &partner.bag).collect();
        let (distance, nearest) = wmd::nearest(&own.bag, &bags).ok_or(Reason::TooManyWords)?;
        Ok(query.score(1.0 - distance, Some(partners[nearest].0)))
    }
}

fn bag<'a>(vectors: impl IntoIterator<Item = &'a WordVector<'a>>) -> Option<Bag> {
    let mut counted: BTreeMap<u64, (&[f32], u32)> = BTreeMap::new();
    for vector in vectors {
        counted.entry(vector.id).or_insert((&vector.row, 0)).1 += 1;
    }
    Bag::new(counted.into_iter().map(|(id, (row, count))| (id, row, count)))
}

pub fn bag_of(space: Space, text: &str) -> Option<Bag> {
    look_up(space, text, &text::words(text)).1.ok().map(|known| known.bag)
}

/// Of a text's word vectors. `None` where it cannot be compared.
pub fn vector_sum(space: Space, splitter: Splitter, text: &str) -> Option<Vec<f64>> {
    let words = splitter.split(text);
    let vectors: Vec<WordVector> = words.iter().filter_map(|word| space.vector(&word.text)).collect();
    if vectors.is_empty() || is_foreign(space, text, &words) {
        return None;
    }
    Some(mean_vector::sum(vectors.iter().map(|vector| &*vector.row)))
}

/// The count is of the words that are listed, since many spelled ones mean that the vectors do not suit the text.
fn look_up<'a>(space: Space<'a>, text: &str, words: &[text::Word]) -> (Count, Result<Known<'a>, Reason>) {
    let listed = words.iter().filter(|word| space.find(&word.text).is_some()).count();
    let count = Count { known: listed, total: words.len() };
    if words.is_empty() {
        return (count, Err(Reason::Blank));
    }
    if is_foreign(space, text, words) {
        return (count, Err(Reason::UnknownText));
    }
    let vectors: Vec<WordVector> = words.iter().filter_map(|word| space.vector(&word.text)).collect();
    let Some(bag) = bag(&vectors) else { return (count, Err(Reason::NoKnownWord)) };
    let sum = mean_vector::sum(vectors.iter().map(|vector| &*vector.row));
    (count, Ok(Known { vectors, bag, sum }))
}

/// Without this, Japanese under English vectors would be scored by its "!" and "?" alone.
fn is_foreign(space: Space, text: &str, words: &[text::Word]) -> bool {
    if Script::main(text).is_none_or(|script| space.vectors.covers(script)) {
        return false;
    }
    let mut lettered = 0;
    let mut listed = 0;
    for word in words.iter().filter(|word| Script::main(&word.text).is_some()) {
        lettered += 1;
        if space.find(&word.text).is_some() {
            listed += 1;
        }
    }
    listed * 2 < lettered
}
