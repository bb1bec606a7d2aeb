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

/// No cache is involved, and the first run is left out as a warm-up.
async fn timed(now: &dyn Fn() -> f64, work: impl AsyncFn() -> Result<Vec<f64>>) -> Result<Timed> {
    let before = now();
    let (values, start, mut runs) = (work().await?, now(), 0.0);
    while now() - start < LEAST_MILLISECONDS {
        std::hint::black_box(work().await?);
        runs += 1.0;
    }
    Ok(Timed { first_milliseconds: start - before, milliseconds: (now() - start) / runs, values })
}

pub async fn run(
    trial: &Trial,
    vectors: Option<&Vectors>,
    encoder: Option<&Encoder>,
    now: &dyn Fn() -> f64,
) -> Result<Timed> {
    let missing = || Error::from(Setting::ModelNotLoaded);
    let turns = match trial {
        Trial::Pairs(turns) | Trial::Nearest(turns) | Trial::AllPairs(turns) => turns,
        &Trial::Encode { texts, tokens } => {
            let (network, mut random) = (&encoder.ok_or_else(missing)?.bert.network, Random::new(1));
            check_ranges([
                (Quantity::Texts, texts as f64, 1.0, 64.0),
                (Quantity::Tokens, tokens as f64, 1.0, network.token_limit().min(64) as f64),
            ])?;
            let ids: Vec<u32> = (0..texts * tokens).map(|_| random.below(network.vocabulary()) as u32).collect();
            let batch: Vec<&[u32]> = ids.chunks(tokens).collect();
            return timed(now, async || {
                Ok(network.encode(&batch).await?[0].values().iter().copied().map(f64::from).collect())
            })
            .await;
        }
    };
    let space = vectors.ok_or_else(missing)?.space(Half::Both)?;
    let bags: Vec<Bag> =
        turns.iter().map(|text| bag_of(space, text).ok_or(Cause::NoTurns)).collect::<std::result::Result<_, _>>()?;
    let distance = |a: &Bag, b: &Bag| wmd::distance(a, b).unwrap_or(f64::NAN);
    // Two speakers take turns.
    let partners = |turn: usize| bags[..turn].iter().rev().step_by(2);
    let value = |turn: usize| match trial {
        Trial::Nearest(_) => {
            wmd::nearest(&bags[turn], &partners(turn).collect::<Vec<_>>()).map_or(f64::NAN, |found| found.0)
        }
        Trial::AllPairs(_) => partners(turn).map(|other| distance(&bags[turn], other)).fold(f64::MAX, f64::min),
        _ => distance(&bags[turn], &bags[turn - 1]),
    };
    timed(now, async || Ok((1..bags.len()).map(value).collect())).await
}
