//! Lower bounds on the distance from one bag to many others, which share most of their words.

use std::collections::BTreeMap;

use entrain_kernels as kernels;

use super::{Bag, MAX_CELLS};

const ABSENT: u32 = u32::MAX;
/// Smaller ids are positions in a vocabulary, and index a table. The few others are hashes.
const TABLED_IDS: u64 = 1 << 24;
/// Far above any distance between unit rows.
const UNREACHABLE: f32 = 1e3;

pub struct Bounds<'a> {
    bag: &'a Bag,
    /// By a word's id: its place in `costs` and `twins`.
    places: Vec<u32>,
    other_places: BTreeMap<u64, u32>,
    /// For each word met so far, its distance to each word of the bag.
    costs: Vec<f32>,
    /// Where the bag has that same word.
    twins: Vec<Option<usize>>,
}

impl<'a> Bounds<'a> {
    pub fn new(bag: &'a Bag) -> Self {
        Bounds { bag, places: Vec::new(), other_places: BTreeMap::new(), costs: Vec::new(), twins: Vec::new() }
    }

    fn place(&mut self, word: u64, row: &[f32]) -> usize {
        let place = if word < TABLED_IDS {
            self.places.resize(self.places.len().max(word as usize + 1), ABSENT);
            &mut self.places[word as usize]
        } else {
            self.other_places.entry(word).or_insert(ABSENT)
        };
        if *place == ABSENT {
            *place = self.twins.len() as u32;
            self.twins.push(self.bag.words.iter().position(|&own| own == word));
            kernels::distances(row, &self.bag.unit_rows, self.bag.width, &mut self.costs);
        }
        *place as usize
    }

    /// The cost is a metric, so mass that both bags have on one word can stay there. For the rest, any prices
    /// with `u + v ≤ cost` on every pair of words give a bound, by duality.
    pub fn below(&mut self, other: &Bag) -> f64 {
        let bag = self.bag;
        let size = self.bag.words.len();
        if size.saturating_mul(other.words.len()) > MAX_CELLS / 4 {
            return 0.0;
        }
        if self.costs.len() > MAX_CELLS / 4 {
            *self = Bounds::new(bag);
        }
        let own_total = bag.total();
        let other_total = other.total();
        let mut supplies: Vec<u64> = bag.counts.iter().map(|&count| u64::from(count) * other_total).collect();
        let mut demands = Vec::with_capacity(other.words.len());
        for ((&word, &count), row) in other.words.iter().zip(&other.counts).zip(other.unit_rows.chunks(other.width)) {
            let place = self.place(word, row);
            let mut demand = u64::from(count) * own_total;
            if let Some(twin) = self.twins[place] {
                let stays = demand.min(supplies[twin]);
                demand -= stays;
                supplies[twin] -= stays;
            }
            if demand > 0 {
                demands.push((place, demand));
            }
        }
        if demands.is_empty() {
            return 0.0;
        }

        // Each side in turn raises its prices as far as the other's allow.
        let own_prices: Vec<f32> = supplies.iter().map(|&supply| if supply > 0 { 0.0 } else { -UNREACHABLE }).collect();
        let mut raised = vec![f32::MAX; size];
        let mut value = 0.0;
        for &(place, demand) in &demands {
            let costs = &self.costs[place * size..][..size];
            let price = costs.iter().zip(&own_prices).fold(f32::MAX, |least, (cost, own)| smaller(least, cost - own));
            for (raised, cost) in raised.iter_mut().zip(costs) {
                *raised = smaller(*raised, cost - price);
            }
            value += demand as f64 * f64::from(price);
        }
        value += supplies.iter().zip(raised).map(|(&supply, price)| supply as f64 * f64::from(price)).sum::<f64>();
        value / (own_total as f64 * other_total as f64)
    }
}

/// One instruction, where `f32::min` is several because of NaN.
fn smaller(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}
