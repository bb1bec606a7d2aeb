//! Timing one kind of work alone, for the benchmark and for "measure this device".

use entrain_analysis::measure::wmd::{self, Bag};
use entrain_analysis::report::{Timed, Trial};
use entrain_core::error::{Cause, Error, Quantity, Result, Setting, check_ranges};
use entrain_core::half::Half;
use entrain_core::random::Random;
use entrain_models::vectors::Vectors;

use super::Encoder;
use super::word_side::bag_of;

/// Work is repeated for at least this long, as a browser's clock is coarse.
const LEAST_MILLISECONDS: f64 = 400.0;

pub async fn run(
    trial: &Trial,
    vectors: Option<&Vectors>,
    encoder: Option<&Encoder>,
    now: &dyn Fn() -> f64,
) -> Result<Timed> {
    let missing = || Error::from(Setting::ModelNotLoaded);
    match trial {
        Trial::Encode { texts, tokens } => time_encoder(encoder.ok_or_else(missing)?, *texts, *tokens, now).await,
        Trial::Pairs(turns) => time_wmd(vectors.ok_or_else(missing)?, turns, distance_to_previous, now).await,
        Trial::Nearest(turns) => time_wmd(vectors.ok_or_else(missing)?, turns, least_by_bounds, now).await,
        Trial::AllPairs(turns) => time_wmd(vectors.ok_or_else(missing)?, turns, least_of_all_pairs, now).await,
    }
}

async fn time_encoder(encoder: &Encoder, texts: usize, tokens: usize, now: &dyn Fn() -> f64) -> Result<Timed> {
    let network = &encoder.bert.network;
    check_ranges([
        (Quantity::Texts, texts as f64, 1.0, 64.0),
        (Quantity::Tokens, tokens as f64, 1.0, network.embeddings.token_limit().min(64) as f64),
    ])?;
    let mut random = Random::new(1);
    let ids: Vec<u32> = (0..texts * tokens).map(|_| random.below(network.embeddings.vocabulary()) as u32).collect();
    let batch: Vec<&[u32]> = ids.chunks(tokens).collect();
    let encode = async || {
        let rows = network.encode(&batch).await?;
        Ok(rows[0].values().await?.into_iter().map(f64::from).collect())
    };
    time(now, encode).await
}

/// `distance` takes a turn and the turns before it.
async fn time_wmd(
    vectors: &Vectors,
    turns: &[String],
    distance: fn(&Bag, &[Bag]) -> f64,
    now: &dyn Fn() -> f64,
) -> Result<Timed> {
    let space = vectors.space(Half::Both)?;
    let mut bags = Vec::new();
    for text in turns {
        bags.push(bag_of(space, text).ok_or(Cause::NoTurns)?);
    }
    time(now, async || Ok((1..bags.len()).map(|turn| distance(&bags[turn], &bags[..turn])).collect())).await
}

fn distance_to_previous(turn: &Bag, earlier: &[Bag]) -> f64 {
    wmd::distance(turn, &earlier[earlier.len() - 1]).unwrap_or(f64::NAN)
}

fn least_by_bounds(turn: &Bag, earlier: &[Bag]) -> f64 {
    match wmd::nearest(turn, &partners(earlier)) {
        Some((distance, _)) => distance,
        None => f64::NAN,
    }
}

fn least_of_all_pairs(turn: &Bag, earlier: &[Bag]) -> f64 {
    let mut least = f64::MAX;
    for partner in partners(earlier) {
        least = least.min(wmd::distance(turn, partner).unwrap_or(f64::NAN));
    }
    least
}

/// Two speakers take turns.
fn partners<T>(earlier: &[T]) -> Vec<&T> {
    earlier.iter().rev().step_by(2).collect()
}

/// No cache is involved, and the first run is left out as a warm-up.
async fn time(now: &dyn Fn() -> f64, work: impl AsyncFn() -> Result<Vec<f64>>) -> Result<Timed> {
    let before = now();
    let values = work().await?;
    let start = now();
    let mut runs = 0.0;
    while now() - start < LEAST_MILLISECONDS {
        std::hint::black_box(work().await?);
        runs += 1.0;
    }
    Ok(Timed { first_milliseconds: start - before, milliseconds: (now() - start) / runs, values })
}
