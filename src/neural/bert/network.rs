//! Token ids to unit rows, by the fastest way that suits the checkpoint and the device.

use std::borrow::Cow;

use entrain_models::bert::Config;
use entrain_models::bert::batch;

#[cfg(feature = "gpu")]
use super::fused::Fused;
use super::plain::Plain;
use crate::backend::Backend;
use entrain_core::error::{DeviceFault, Result};
use entrain_core::linear;
use entrain_kernels::Rounded;
use entrain_models::bert::Integer;
use entrain_models::bert::{WORD_EMBEDDINGS, Weights};
use entrain_models::tensors::Matrix;

/// A unit row for each token of a text.
pub enum Rows {
    Floats(Vec<f32>),
    Rounded(Rounded),
}

impl Rows {
    pub fn values(&self) -> Cow<'_, [f32]> {
        match self {
            Rows::Floats(values) => values.into(),
            Rows::Rounded(rounded) => rounded.values().into(),
        }
    }

    pub fn byte_count(&self) -> usize {
        match self {
            Rows::Floats(values) => size_of_val(values.as_slice()),
            Rows::Rounded(rounded) => rounded.byte_count(),
        }
    }
}

pub enum Stack {
    Plain(Box<Plain>),
    Integer(Integer),
    #[cfg(feature = "gpu")]
    Fused(Fused),
}

impl Stack {
    /// A checkpoint that is not quantised stays in f32.
    pub fn fastest(config: &Config, weights: &impl Weights, layers: usize, backend: &Backend) -> Result<Self> {
        #[cfg(feature = "gpu")]
        if let Some(kernels) = backend.kernels.as_ref().filter(|_| Fused::suits(config)) {
            return Fused::new(config, weights, layers, kernels).map(Stack::Fused);
        }
        let words = weights.matrix(WORD_EMBEDDINGS, config.vocab_size, config.hidden_size)?;
        if !backend.is_gpu && words.is_quantised() && config.suits_kernels() {
            Ok(Stack::Integer(Integer::new(config, weights, layers)?))
        } else {
            Ok(Stack::Plain(Box::new(Plain::new(config, weights, layers, backend)?)))
        }
    }
}

pub struct Network {
    pub backend: Backend,
    pub width: usize,
    pub stack: Stack,
    /// Looked up on the CPU: the table is most of the model, and a batch needs a few rows of it.
    words: Matrix<'static>,
    /// With the first token type added.
    positions: Vec<f32>,
}

impl Network {
    pub fn new(config: &Config, weights: &impl Weights, stack: Stack, backend: &Backend) -> Result<Self> {
        let width = config.hidden_size;
        let types = weights.values("embeddings.token_type_embeddings.weight", config.type_vocab_size, width)?;
        let mut positions =
            weights.values("embeddings.position_embeddings.weight", config.max_position_embeddings, width)?;
        positions.drain(..config.first_position() * width);
        for row in positions.chunks_mut(width) {
            linear::add_scaled(row, 1.0, &types[..width]);
        }
        let words = weights.matrix(WORD_EMBEDDINGS, config.vocab_size, width)?.into_owned();
        Ok(Network { backend: backend.clone(), width, stack, words, positions })
    }

    pub fn vocabulary(&self) -> usize {
        self.words.rows
    }

    pub fn token_limit(&self) -> usize {
        self.positions.len() / self.width
    }

    /// Whether burn does the work on a GPU, where each new shape compiles kernels.
    pub fn is_bucketed(&self) -> bool {
        self.backend.is_gpu && matches!(self.stack, Stack::Plain(_))
    }

    /// Splits texts, sorted by length, into those that run together. There are as many batches for each thread.
    pub fn batches(&self, lengths: &[usize], threads: usize) -> Vec<std::ops::Range<usize>> {
        if self.backend.is_gpu { batch::filled(lengths, self.is_bucketed()) } else { batch::even(lengths, threads) }
    }

    /// A row for each token, text after text.
    pub fn embed(&self, texts: &[&[u32]]) -> Vec<f32> {
        let mut embedded = vec![0.0; texts.iter().map(|ids| ids.len() * self.width).sum()];
        let tokens = texts.iter().flat_map(|ids| ids.iter().zip(self.positions.chunks(self.width)));
        for (row, (&id, position)) in embedded.chunks_mut(self.width).zip(tokens) {
            self.words.read_row(id as usize, row);
            linear::add_scaled(row, 1.0, position);
        }
        embedded
    }

    pub async fn encode(&self, texts: &[&[u32]]) -> Result<Vec<Rows>> {
        let embedded = self.embed(texts);
        let lengths: Vec<usize> = texts.iter().map(|ids| ids.len()).collect();
        let output = match &self.stack {
            Stack::Plain(plain) => plain.forward(&embedded, &lengths).await?,
            Stack::Integer(integer) => integer.forward(embedded, &lengths),
            #[cfg(feature = "gpu")]
            Stack::Fused(fused) => fused.forward(&embedded, &lengths).await?,
        };
        self.unit_rows(&output, texts)
    }

    pub fn unit_rows(&self, mut output: &[f32], texts: &[&[u32]]) -> Result<Vec<Rows>> {
        let mut all_rows = Vec::new();
        for ids in texts {
            let values = output.split_off(..ids.len() * self.width).ok_or(DeviceFault::BadVector)?;
            all_rows.push(self.unit_rows_of_text(values).ok_or(DeviceFault::BadVector)?);
        }
        Ok(all_rows)
    }

    /// `None` for a row of zeros, which is what a lost GPU reads back.
    fn unit_rows_of_text(&self, values: &[f32]) -> Option<Rows> {
        if !matches!(self.stack, Stack::Plain(_)) {
            return Rounded::unit(values, self.width).map(Rows::Rounded);
        }
        let mut values = values.to_vec();
        for row in values.chunks_mut(self.width) {
            if !linear::make_unit(row).is_normal() {
                return None;
            }
        }
        Some(Rows::Floats(values))
    }
}
