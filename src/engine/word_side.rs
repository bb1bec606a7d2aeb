//! The measures that use word vectors.

use std::collections::{BTreeMap, BTreeSet};

use entrain_analysis::measure::wmd::{self, Bag};
use entrain_analysis::measure::{Family, Reason, Scope, mean_vector};
use entrain_core::script::Script;
use entrain_models::vectors::Space;
use entrain_text as text;

use super::comparer::{Count, Outcome, Query, Reading};

pub struct WordSide<'a> {
    space: Space<'a>,
    held: BTreeMap<usize, (Count, Result<Known, Reason>)>,
}

/// The known words of a turn.
struct Known {
    /// By position in the vectors.
    counts: BTreeMap<usize, u32>,
    bag: Bag,
    sum: Vec<f64>,
}

impl<'a> WordSide<'a> {
    pub fn new(space: Space<'a>) -> Self {
        WordSide { space, held: BTreeMap::new() }
    }

    pub fn hold(&mut self, turns: &BTreeSet<usize>, texts: &[&str]) {
        self.held.retain(|turn, _| turns.contains(turn));
        for &turn in turns {
            self.held.entry(turn).or_insert_with(|| look_up(self.space, texts[turn]));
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
            let mut counts = BTreeMap::new();
            for (&word, count) in partners.iter().flat_map(|(_, partner)| &partner.counts) {
                *counts.entry(word).or_default() += count;
            }
            let history = bag(self.space, &counts).ok_or(Reason::NoComparablePartnerTurn)?;
            return Ok(query.score(1.0 - wmd::distance(&own.bag, &history).ok_or(Reason::TooManyWords)?, None));
        }
        let bags: Vec<&Bag> = partners.iter().map(|(_, partner)| &partner.bag).collect();
        let (distance, nearest) = wmd::nearest(&own.bag, &bags).ok_or(Reason::TooManyWords)?;
        Ok(query.score(1.0 - distance, Some(partners[nearest].0)))
    }
}

fn bag(space: Space, counts: &BTreeMap<usize, u32>) -> Option<Bag> {
    Bag::new(counts.iter().map(|(&word, &count)| (word, space.row(word), count)))
}

pub fn bag_of(space: Space, text: &str) -> Option<Bag> {
    look_up(space, text).1.ok().map(|known| known.bag)
}

fn look_up(space: Space, text: &str) -> (Count, Result<Known, Reason>) {
    let words = text::words(text);
    let found: Vec<usize> = words.iter().filter_map(|word| space.find(&word.text)).collect();
    let mut counts = BTreeMap::new();
    found.iter().for_each(|&word| *counts.entry(word).or_default() += 1);

    // Without this, Japanese under English vectors would be scored by its "!" and "?" alone.
    let is_foreign = Script::main(text).is_some_and(|script| {
        let lettered = words.iter().filter(|word| Script::main(&word.text).is_some());
        !space.vectors.covers(script)
            && lettered.clone().filter(|word| space.find(&word.text).is_some()).count() * 2 < lettered.count()
    });
    let known = match bag(space, &counts) {
        _ if words.is_empty() => Err(Reason::Blank),
        _ if is_foreign => Err(Reason::UnknownText),
        None => Err(Reason::NoKnownWord),
        Some(bag) => Ok(Known { counts, bag, sum: mean_vector::sum(found.iter().map(|&word| space.row(word))) }),
    };
    (Count { known: found.len(), total: words.len() }, known)
}
