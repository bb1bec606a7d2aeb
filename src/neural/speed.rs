//! Timing a backend on work of the packs' shapes, so that `auto` can choose the faster.

use entrain_core::error::Result;
use entrain_core::model_kind::ModelKind;
use entrain_models::bert::Integer;
use serde::{Deserialize, Serialize};

use crate::backend::Backend;
use crate::bert::{Network, Side, Stack, match_pairs};
use crate::random::{self, RandomWeights};
use crate::words::Comparison;

/// As many as the engine compares at once.
const TEXTS: usize = 32;
const BERT_WIDTH: usize = 384;
const BERT_BLOCKS: f64 = 4.0;
const VECTOR_WIDTH: usize = 128;
const CHARACTERS_A_WORD: usize = 5;
/// Work is repeated for at least this long, as a browser's clock is coarse.
const LEAST_MILLISECONDS: f64 = 50.0;

/// Milliseconds for each character of text, on one thread.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Speed {
    pub bert: f64,
    pub vectors: f64,
}

impl Speed {
    pub fn of(self, kind: ModelKind) -> f64 {
        match kind {
            ModelKind::Bert => self.bert,
            ModelKind::Vectors => self.vectors,
        }
    }
}

impl Backend {
    /// `now` gives milliseconds.
    pub async fn time(&self, now: &dyn Fn() -> f64) -> Result<Speed> {
        let texts = random::texts(TEXTS);
        let characters = (texts.iter().map(Vec::len).sum::<usize>() * CHARACTERS_A_WORD) as f64;
        Ok(Speed {
            bert: BERT_BLOCKS * self.time_block(&texts, now).await? / characters,
            vectors: self.time_wmd(&texts, now).await? / characters,
        })
    }

    async fn time_block(&self, texts: &[Vec<u32>], now: &dyn Fn() -> f64) -> Result<f64> {
        let config = random::config(BERT_WIDTH);
        let stack = match self.is_gpu {
            true => Stack::fastest(&config, &RandomWeights, 1, self)?,
            false => Stack::Integer(Integer::new(&config, &RandomWeights, 1)?),
        };
        let network = Network::new(&config, &RandomWeights, stack, self)?;
        let ids: Vec<&[u32]> = texts.iter().map(Vec::as_slice).collect();
        let shares = [1.0 / random::LONGEST_TEXT as f64; random::LONGEST_TEXT];
        mean_milliseconds(now, async || {
            let encoded = network.encode(&ids).await?;
            let sides: Vec<Side> = encoded.iter().map(|rows| Side { rows, shares: &shares }).collect();
            let pairs: Vec<(Side, Side)> = sides.windows(2).map(|pair| (pair[1], pair[0])).collect();
            match_pairs(&pairs, &network).await.map(drop)
        })
        .await
    }

    async fn time_wmd(&self, texts: &[Vec<u32>], now: &dyn Fn() -> f64) -> Result<f64> {
        let bags = random::bags(texts, VECTOR_WIDTH)?;
        let mut comparisons = Vec::new();
        for bags in bags.windows(3) {
            comparisons.push(Comparison { own: &bags[2], partners: vec![&bags[1], &bags[0]] });
        }
        mean_milliseconds(now, async || self.least_distances(&comparisons).await.map(drop)).await
    }
}

async fn mean_milliseconds(now: &dyn Fn() -> f64, work: impl AsyncFn() -> Result<()>) -> Result<f64> {
    let start = now();
    let mut runs = 0.0;
    while runs == 0.0 || now() - start < LEAST_MILLISECONDS {
        work().await?;
        runs += 1.0;
    }
    Ok((now() - start) / runs)
}
