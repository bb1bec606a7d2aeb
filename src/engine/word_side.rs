//! The measures that use word vectors.

use std::collections::{BTreeMap, BTreeSet};

use entrain_analysis::measure::wmd::Bag;
use entrain_analysis::measure::{Family, Measure, Reason, Scope, mean_vector};
use entrain_core::error::Result;
use entrain_core::progress::Progress;
use entrain_core::script::Script;
use entrain_models::vectors::{Space, WordVector};
use entrain_neural::backend::Backend;
use entrain_neural::words::Comparison;
use entrain_text as text;

use super::Splitter;
use super::comparer::{Count, Outcome, Query, Reading};

/// How many comparisons go to a GPU at once. Each joined history is a large bag, so few of those fit.
const GPU_QUERIES: usize = 1024;
const GPU_JOINED_QUERIES: usize = 32;

/// A turn's words, or why it cannot be compared.
type Comparable<'a> = std::result::Result<Known<'a>, Reason>;

pub struct WordSide<'a> {
    backend: Backend,
    space: Space<'a>,
    splitter: Splitter<'a>,
    held: BTreeMap<usize, (Count, Comparable<'a>)>,
}

/// The known words of a turn.
struct Known<'a> {
    /// One for each use of a word.
    vectors: Vec<WordVector<'a>>,
    bag: Bag,
    sum: Vec<f64>,
}

/// A query whose turn, and at least one of whose partners, can be compared.
struct Ready<'a> {
    /// Among the queries.
    place: usize,
    query: &'a Query,
    own: &'a Known<'a>,
    /// Each with its position in the dialogue.
    partners: Vec<(usize, &'a Known<'a>)>,
}

impl<'a> WordSide<'a> {
    pub fn new(space: Space<'a>, splitter: Splitter<'a>, backend: Backend) -> Self {
        WordSide { backend, space, splitter, held: BTreeMap::new() }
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

    /// An outcome for each query, in order.
    pub async fn compare(&self, queries: &[&Query], progress: &impl Progress) -> Result<Vec<Outcome>> {
        let mut outcomes = vec![Err(Reason::NoPartnerTurn); queries.len()];
        let mut by_measure: BTreeMap<Measure, Vec<Ready>> = BTreeMap::new();
        for (place, &query) in queries.iter().enumerate() {
            match query.sides(|turn| self.held[&turn].1.as_ref().map_err(|&reason| reason)) {
                Ok((own, partners)) => {
                    by_measure.entry(query.measure).or_default().push(Ready { place, query, own, partners });
                }
                Err(reason) => outcomes[place] = Err(reason),
            }
        }
        for (measure, ready) in by_measure {
            let is_joined = measure.scope() == Some(Scope::Joined);
            let on_gpu = if is_joined { GPU_JOINED_QUERIES } else { GPU_QUERIES };
            for chunk in ready.chunks(if self.backend.is_gpu { on_gpu } else { 1 }) {
                let found = if measure.family() == Some(Family::MeanVector) {
                    self.by_mean_vectors(chunk).await?
                } else if is_joined {
                    self.by_joined_history(chunk).await?
                } else {
                    self.by_nearest_partner(chunk).await?
                };
                for (ready, outcome) in chunk.iter().zip(found) {
                    outcomes[ready.place] = outcome;
                }
                progress.advance(0).await?;
            }
        }
        Ok(outcomes)
    }

    async fn by_mean_vectors(&self, ready: &[Ready<'_>]) -> Result<Vec<Outcome>> {
        let mut comparisons = Vec::new();
        for Ready { own, partners, .. } in ready {
            let partners = partners.iter().map(|(_, partner)| partner.sum.as_slice()).collect();
            comparisons.push(Comparison { own: own.sum.as_slice(), partners });
        }
        let mut outcomes = Vec::new();
        for (ready, cosine) in ready.iter().zip(self.backend.mean_cosines(&comparisons).await?) {
            outcomes.push(cosine.map(|cosine| ready.query.score(cosine, None)).ok_or(Reason::NoKnownWord));
        }
        Ok(outcomes)
    }

    async fn by_joined_history(&self, ready: &[Ready<'_>]) -> Result<Vec<Outcome>> {
        let mut histories = Vec::new();
        for Ready { partners, .. } in ready {
            let words = partners.iter().flat_map(|(_, partner)| &partner.vectors);
            histories.push(bag(words).expect("a comparable partner has words"));
        }
        let mut comparisons = Vec::new();
        for (ready, history) in ready.iter().zip(&histories) {
            comparisons.push(Comparison { own: &ready.own.bag, partners: vec![history] });
        }
        let mut outcomes = Vec::new();
        for (ready, nearest) in ready.iter().zip(self.backend.least_distances(&comparisons).await?) {
            let score = nearest.map(|(distance, _)| ready.query.score(1.0 - distance, None));
            outcomes.push(score.ok_or(Reason::TooManyWords));
        }
        Ok(outcomes)
    }

    async fn by_nearest_partner(&self, ready: &[Ready<'_>]) -> Result<Vec<Outcome>> {
        let mut comparisons = Vec::new();
        for Ready { own, partners, .. } in ready {
            let partners = partners.iter().map(|(_, partner)| &partner.bag).collect();
            comparisons.push(Comparison { own: &own.bag, partners });
        }
        let mut outcomes = Vec::new();
        for (ready, nearest) in ready.iter().zip(self.backend.least_distances(&comparisons).await?) {
            let score =
                nearest.map(|(distance, place)| ready.query.score(1.0 - distance, Some(ready.partners[place].0)));
            outcomes.push(score.ok_or(Reason::TooManyWords));
        }
        Ok(outcomes)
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
fn look_up<'a>(space: Space<'a>, text: &str, words: &[text::Word]) -> (Count, Comparable<'a>) {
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
