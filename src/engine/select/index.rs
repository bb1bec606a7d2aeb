//! Finding the examples of one act whose queries are nearest to a turn. The search is exact.

use std::collections::HashMap;
use std::rc::Rc;

use entrain_core::linear;

use super::phrase::{Phrase, Point};

/// Cosines nearer than this differ only by rounding, and tie.
const GRAIN: f32 = 1e-6;

/// Equal queries are searched once. Word counts go through an inverted index; mean vectors lie side by side.
#[derive(Default)]
pub struct Index {
    /// For each distinct query, its examples in order.
    groups: Vec<Vec<usize>>,
    postings: HashMap<u32, Vec<(u32, f32)>>,
    /// A row for each group. A query without a known word has zeros.
    means: Vec<f32>,
}

impl Index {
    pub fn new<'a>(queries: impl Iterator<Item = &'a Rc<Phrase>> + Clone) -> Self {
        let width_of = |query: &Rc<Phrase>| if let Point::Mean(mean) = &query.point { mean.len() } else { 0 };
        let width = queries.clone().map(width_of).max().unwrap_or(0);
        let (mut index, mut group_of) = (Index::default(), HashMap::new());
        for (example, query) in queries.enumerate() {
            let group = *group_of.entry(Rc::as_ptr(query)).or_insert_with(|| {
                let group = index.groups.len();
                match &query.point {
                    Point::Counts(counts) => counts.iter().for_each(|&(word, weight)| {
                        index.postings.entry(word).or_default().push((group as u32, weight))
                    }),
                    Point::Mean(mean) => index.means.extend(mean),
                }
                index.means.resize((group + 1) * width, 0.0);
                index.groups.push(Vec::new());
                group
            });
            index.groups[group].push(example);
        }
        index
    }

    fn cosines(&self, query: &Point) -> Vec<f32> {
        let mut cosines = vec![0.0; self.groups.len()];
        match query {
            Point::Counts(counts) => {
                for (postings, weight) in
                    counts.iter().filter_map(|(word, weight)| Some((self.postings.get(word)?, weight)))
                {
                    postings.iter().for_each(|&(group, other)| cosines[group as usize] += weight * other);
                }
            }
            Point::Mean(mean) => {
                let rows = self.means.chunks(mean.len().max(1)).filter(|_| !mean.is_empty());
                cosines.iter_mut().zip(rows).for_each(|(cosine, row)| *cosine = linear::dot(mean, row));
            }
        }
        cosines
    }

    /// Up to `count` examples with their cosines, the nearest first and of equals the earliest.
    pub fn nearest(&self, query: &Point, count: usize) -> Vec<(usize, f64)> {
        // Groups are in the order of their first examples, so the best `count` of them hold the best examples.
        let (mut best, mut floor) = (Vec::<(i32, usize)>::new(), f32::MIN);
        for (group, cosine) in self.cosines(query).into_iter().enumerate() {
            if cosine > floor {
                let key = (-(cosine / GRAIN).round() as i32, group);
                best.insert(best.partition_point(|other| *other < key), key);
                best.truncate(count);
                floor = best.get(count - 1).map_or(floor, |&(level, _)| -level as f32 * GRAIN);
            }
        }
        let examples = |&(level, group): &(i32, usize)| {
            self.groups[group].iter().take(count).map(move |&example| (level, example))
        };
        let mut found: Vec<(i32, usize)> = best.iter().flat_map(examples).collect();
        found.sort_unstable();
        found.into_iter().take(count).map(|(level, example)| (example, f64::from(-level) / 1e6)).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::phrase::{PhraseMaker, WordNumbers};
    use super::*;

    proptest! {
        #![proptest_config(entrain_testing::seeded(200))]

        #[test]
        fn the_index_finds_what_a_scan_finds(texts in prop::collection::vec("([a-e] ){1,4}", 2..60), count in 1..25usize) {
            let numbers = WordNumbers::new(Vec::new());
            let mut maker = PhraseMaker::new(&numbers, None);
            let phrases: Vec<_> = texts.iter().map(|text| maker.phrase(text)).collect();
            let cosine = |example: usize| phrases[0].point.cosine(&phrases[example + 1].point);
            let mut scanned: Vec<usize> = (0..texts.len() - 1).collect();
            scanned.sort_by_key(|&example| -(cosine(example) * 1e4).round() as i64);
            scanned.truncate(count);
            let found = Index::new(phrases[1..].iter()).nearest(&phrases[0].point, count);
            prop_assert!(found.iter().all(|&(example, found)| (found - cosine(example)).abs() < 1e-5));
            prop_assert_eq!(found.into_iter().map(|(example, _)| example).collect::<Vec<_>>(), scanned);
        }
    }
}
