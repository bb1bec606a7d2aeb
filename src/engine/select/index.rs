//! Finding the examples of one act whose queries are nearest to a turn. The search is exact.

use std::cmp::Reverse;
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
    pub fn new(queries: &[&Rc<Phrase>]) -> Self {
        let mut width = 0;
        for query in queries {
            if let Point::Mean(mean) = &query.point {
                width = width.max(mean.len());
            }
        }
        let mut index = Index::default();
        let mut group_of_query = HashMap::new();
        for (example, &query) in queries.iter().enumerate() {
            let group =
                *group_of_query.entry(Rc::as_ptr(query)).or_insert_with(|| index.add_group(&query.point, width));
            index.groups[group].push(example);
        }
        index
    }

    fn add_group(&mut self, point: &Point, width: usize) -> usize {
        let group = self.groups.len();
        match point {
            Point::Counts(counts) => {
                for &(word, weight) in counts {
                    self.postings.entry(word).or_default().push((group as u32, weight));
                }
            }
            Point::Mean(mean) => self.means.extend(mean),
        }
        self.means.resize((group + 1) * width, 0.0);
        self.groups.push(Vec::new());
        group
    }

    /// With each group.
    fn cosines(&self, query: &Point) -> Vec<f32> {
        let mut cosines = vec![0.0; self.groups.len()];
        match query {
            Point::Counts(counts) => {
                for (word, weight) in counts {
                    let Some(postings) = self.postings.get(word) else { continue };
                    for &(group, other_weight) in postings {
                        cosines[group as usize] += weight * other_weight;
                    }
                }
            }
            Point::Mean(mean) if mean.is_empty() => {}
            Point::Mean(mean) => {
                for (cosine, row) in cosines.iter_mut().zip(self.means.chunks(mean.len())) {
                    *cosine = linear::dot(mean, row);
                }
            }
        }
        cosines
    }

    /// Up to `count` examples with their cosines, the nearest first and of equals the earliest.
    pub fn nearest(&self, query: &Point, count: usize) -> Vec<(usize, f64)> {
        // Groups are in the order of their first examples, so the best `count` of them hold the best examples.
        let mut best_groups: Vec<(Reverse<i32>, usize)> = Vec::new();
        let mut cosine_to_beat = f32::MIN;
        for (group, cosine) in self.cosines(query).into_iter().enumerate() {
            if cosine > cosine_to_beat {
                let entry = (Reverse((cosine / GRAIN).round() as i32), group);
                best_groups.insert(best_groups.partition_point(|other| *other < entry), entry);
                best_groups.truncate(count);
                if let Some(&(Reverse(grains), _)) = best_groups.get(count - 1) {
                    cosine_to_beat = grains as f32 * GRAIN;
                }
            }
        }
        let mut found = Vec::new();
        for (grains, group) in best_groups {
            for &example in self.groups[group].iter().take(count) {
                found.push((grains, example));
            }
        }
        found.sort_unstable();
        found.truncate(count);
        found.into_iter().map(|(Reverse(grains), example)| (example, f64::from(grains) / 1e6)).collect()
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
            let queries: Vec<_> = phrases[1..].iter().collect();
            let found = Index::new(&queries).nearest(&phrases[0].point, count);
            prop_assert!(found.iter().all(|&(example, found)| (found - cosine(example)).abs() < 1e-5));
            prop_assert_eq!(found.into_iter().map(|(example, _)| example).collect::<Vec<_>>(), scanned);
        }
    }
}
