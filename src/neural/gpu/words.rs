//! The word measures on the GPU: the mean vectors' cosines, and WMD's costs and bounds.

use std::collections::HashMap;

use burn::tensor::{Device, Tensor};
use entrain_analysis::measure::wmd::{self, Bag, Nearest};
use entrain_core::error::{DeviceFault, Result};

use super::kernel::{Kernel, THREADS};
use super::matching::weighted_sums;
use crate::backend::{download, upload_flat};
use crate::words::Comparison;

/// The most distances that one batch reads back: 16 MB.
const BATCH_CELLS: usize = 1 << 22;
/// The most words that one batch's bounds list: 16 MB.
const BATCH_BOUND_WORDS: usize = 1 << 20;

pub async fn mean_cosines(comparisons: &[Comparison<'_, [f64]>], device: &Device) -> Result<Vec<Option<f64>>> {
    let Some(first) = comparisons.first() else { return Ok(Vec::new()) };
    let width = first.own.len();
    // A turn is in many comparisons, and is uploaded once.
    let mut rows = HashMap::new();
    let mut vectors: Vec<f32> = Vec::new();
    let lists_start = comparisons.len() + 1;
    let mut edges = vec![lists_start as u32];
    let mut lists = Vec::new();
    for comparison in comparisons {
        for vector in [&comparison.own].into_iter().chain(&comparison.partners) {
            let row = rows.entry(vector.as_ptr()).or_insert_with(|| {
                vectors.extend(vector.iter().map(|&value| value as f32));
                vectors.len() / width - 1
            });
            lists.push(*row as u32);
        }
        edges.push((lists_start + lists.len()) as u32);
    }

    let numbers = [vec![comparisons.len() as u32, width as u32], edges, lists].concat();
    let cosines = Tensor::empty([comparisons.len()], device);
    Kernel::MeanCosines.run(comparisons.len(), &numbers, &[&upload_flat(vectors, device)], &cosines)?;
    let mut checked = Vec::new();
    for cosine in download(cosines).await? {
        checked.push(if cosine.abs() < 1.01 { Some(f64::from(cosine).clamp(-1.0, 1.0)) } else { None });
    }
    Ok(checked)
}

/// Distinct words, numbered as they are met.
#[derive(Default)]
struct Vocabulary<'a> {
    places: HashMap<u64, usize>,
    vectors: Vec<&'a [f32]>,
}

impl<'a> Vocabulary<'a> {
    /// Gives the place of each of the bag's words.
    fn add(&mut self, bag: &'a Bag) -> Vec<usize> {
        let mut places = Vec::new();
        for (word, vector) in bag.words() {
            let place = *self.places.entry(word).or_insert(self.vectors.len());
            if place == self.vectors.len() {
                self.vectors.push(vector);
            }
            places.push(place);
        }
        places
    }
}

/// Some comparisons that share one matrix of distances, from all their own words to all their partners' words.
#[derive(Default)]
struct Batch<'a> {
    rows: Vocabulary<'a>,
    columns: Vocabulary<'a>,
    /// For each comparison, the rows of its own words.
    own_places: Vec<Vec<usize>>,
    /// The columns of each partner's words.
    partner_places: HashMap<*const Bag, Vec<usize>>,
    bound_words: usize,
}

impl<'a> Batch<'a> {
    fn add(&mut self, comparison: &Comparison<'a, Bag>) {
        self.own_places.push(self.rows.add(comparison.own));
        for &partner in &comparison.partners {
            self.partner_places.entry(partner).or_insert_with(|| self.columns.add(partner));
            self.bound_words += comparison.own.word_count() + partner.word_count();
        }
    }

    fn cells(&self) -> usize {
        self.rows.vectors.len().saturating_mul(self.columns.vectors.len())
    }

    fn is_full(&self) -> bool {
        self.cells() > BATCH_CELLS || self.bound_words > BATCH_BOUND_WORDS
    }

    /// One long turn can make a batch far larger than a full one.
    fn is_too_large(&self) -> bool {
        let width = self.rows.vectors[0].len();
        let most_words = self.rows.vectors.len().max(self.columns.vectors.len());
        self.cells() > 4 * BATCH_CELLS
            || self.bound_words > 4 * BATCH_BOUND_WORDS
            || most_words.saturating_mul(width) > 4 * BATCH_CELLS
    }

    fn columns_of(&self, partner: &Bag) -> &[usize] {
        &self.partner_places[&std::ptr::from_ref(partner)]
    }
}

pub async fn least_distances(mut comparisons: &[Comparison<'_, Bag>], device: &Device) -> Result<Vec<Nearest>> {
    let mut found = Vec::new();
    while !comparisons.is_empty() {
        let mut batch = Batch::default();
        while batch.own_places.len() < comparisons.len() && !batch.is_full() {
            batch.add(&comparisons[batch.own_places.len()]);
        }
        let (in_batch, rest) = comparisons.split_at(batch.own_places.len());
        comparisons = rest;
        if batch.is_too_large() {
            found.extend(in_batch.iter().map(|comparison| wmd::nearest(comparison.own, &comparison.partners)));
        } else {
            found.extend(solve_batch(&batch, in_batch, device).await?);
        }
    }
    Ok(found)
}

async fn solve_batch(batch: &Batch<'_>, comparisons: &[Comparison<'_, Bag>], device: &Device) -> Result<Vec<Nearest>> {
    let on_device = distances(batch, device)?;
    let mut bounds = lower_bounds(batch, comparisons, &on_device, device).await?.into_iter();
    let distances = download(on_device).await?;
    // Unit vectors are at most 2 apart.
    if !distances.iter().all(|distance| (0.0..2.01).contains(distance)) {
        return Err(DeviceFault::BadCosines.into());
    }

    let column_count = batch.columns.vectors.len();
    let mut found = Vec::new();
    for (comparison, rows) in comparisons.iter().zip(&batch.own_places) {
        let own_bounds: Vec<f64> = bounds.by_ref().take(comparison.partners.len()).map(f64::from).collect();
        found.push(wmd::nearest_within(&own_bounds, |place| {
            let partner = comparison.partners[place];
            let mut costs = Vec::new();
            for row in rows {
                costs.extend(batch.columns_of(partner).iter().map(|column| distances[row * column_count + column]));
            }
            Some(wmd::Problem::with_costs(comparison.own, partner, costs).solve().cost)
        }));
    }
    Ok(found)
}

fn distances(batch: &Batch, device: &Device) -> Result<Tensor<1>> {
    let rows = &batch.rows.vectors;
    let columns = &batch.columns.vectors;
    let width = rows[0].len();
    let mut transposed = Vec::with_capacity(width * columns.len());
    for dimension in 0..width {
        transposed.extend(columns.iter().map(|vector| vector[dimension]));
    }
    let distances = Tensor::empty([batch.cells()], device);
    let numbers = [rows.len() as u32, columns.len() as u32, width as u32];
    let inputs = [&upload_flat(rows.concat(), device), &upload_flat(transposed, device)];
    Kernel::Distances.run(batch.cells().div_ceil(THREADS), &numbers, &inputs, &distances)?;
    Ok(distances)
}

/// A bound for each partner of each comparison. It is the one that `wmd::nearest` uses on the CPU.
async fn lower_bounds(
    batch: &Batch<'_>,
    comparisons: &[Comparison<'_, Bag>],
    distances: &Tensor<1>,
    device: &Device,
) -> Result<Vec<f32>> {
    let column_count = batch.columns.vectors.len();
    // Each as `prices.wgsl` has it.
    let mut words: Vec<[usize; 4]> = Vec::new();
    let mut masses = Vec::new();
    let mut edges = vec![0];
    for (comparison, rows) in comparisons.iter().zip(&batch.own_places) {
        for &partner in &comparison.partners {
            if comparison.partners.len() >= wmd::BOUNDED_FROM {
                let (givers, takers) = comparison.own.mass_to_move(partner);
                let takers_start = words.len();
                let givers_start = takers_start + takers.len();
                for &(word, mass) in &takers {
                    words.push([0, batch.columns_of(partner)[word], givers_start, givers_start + givers.len()]);
                    masses.push(mass);
                }
                for &(word, mass) in &givers {
                    words.push([1, rows[word] * column_count, takers_start, givers_start]);
                    masses.push(mass);
                }
            }
            edges.push(words.len() as u32);
        }
    }
    if words.is_empty() {
        return Ok(vec![0.0; edges.len() - 1]);
    }

    let prices = Tensor::empty([words.len()], device);
    for side in [0, 1] {
        let mut numbers = vec![words.len() as u32, side];
        numbers.extend(words.as_flattened().iter().map(|&number| number as u32));
        Kernel::Prices.run(words.len().div_ceil(THREADS), &numbers, &[distances], &prices)?;
    }
    download(weighted_sums(&prices, masses, &edges, device)?).await
}
