//! Token ids to unit rows, by the fastest way that suits the checkpoint and the device.

use entrain_core::error::{DeviceFault, Result};
use entrain_core::linear;
use entrain_kernels::Rounded;
use entrain_models::bert::{Config, Embeddings, Integer, WORD_EMBEDDINGS, Weights, batch};

use super::plain::Plain;
use crate::backend::Backend;
#[cfg(feature = "gpu")]
use crate::gpu::{DeviceRows, GpuEncoder};

/// A unit row for each token of a text.
pub enum Rows {
    Floats(Vec<f32>),
    Rounded(Rounded),
    #[cfg(feature = "gpu")]
    OnDevice(DeviceRows),
}

impl Rows {
    /// Scoring does not need this, which reads from a GPU.
    pub async fn values(&self) -> Result<Vec<f32>> {
        match self {
            Rows::Floats(values) => Ok(values.clone()),
            Rows::Rounded(rounded) => Ok(rounded.values()),
            #[cfg(feature = "gpu")]
            Rows::OnDevice(rows) => rows.values().await,
        }
    }

    pub fn byte_count(&self) -> usize {
        match self {
            Rows::Floats(values) => size_of_val(values.as_slice()),
            Rows::Rounded(rounded) => rounded.byte_count(),
            #[cfg(feature = "gpu")]
            Rows::OnDevice(rows) => rows.value_count() * size_of::<f32>(),
        }
    }
}

pub enum Stack {
    Plain(Box<Plain>),
    Integer(Integer),
    #[cfg(feature = "gpu")]
    Gpu(Box<GpuEncoder>),
}

impl Stack {
    /// A checkpoint that is not quantised stays in f32. One whose shape the GPU's kernels do not take stays on the CPU.
    #[cfg_attr(not(feature = "gpu"), expect(unused_variables))]
    pub fn fastest(config: &Config, weights: &impl Weights, layers: usize, backend: &Backend) -> Result<Self> {
        #[cfg(feature = "gpu")]
        if backend.is_gpu && GpuEncoder::suits(config) {
            return Ok(Stack::Gpu(Box::new(GpuEncoder::new(config, weights, layers, &backend.device)?)));
        }
        let words = weights.matrix(WORD_EMBEDDINGS, config.vocab_size, config.hidden_size)?;
        if words.is_quantised() && config.suits_kernels() {
            Ok(Stack::Integer(Integer::new(config, weights, layers)?))
        } else {
            Ok(Stack::Plain(Box::new(Plain::new(config, weights, layers)?)))
        }
    }
}

pub struct Network {
    pub backend: Backend,
    pub width: usize,
    pub stack: Stack,
    /// Looked up on the CPU.
    pub embeddings: Embeddings,
}

impl Network {
    pub fn new(config: &Config, weights: &impl Weights, stack: Stack, backend: &Backend) -> Result<Self> {
        let is_on_cpu = matches!(stack, Stack::Plain(_) | Stack::Integer(_));
        let backend = if is_on_cpu { Backend::cpu() } else { backend.clone() };
        Ok(Network { backend, width: config.hidden_size, stack, embeddings: Embeddings::new(config, weights)? })
    }

    /// Splits texts, sorted by length, into those that run together. There are as many batches for each thread.
    pub fn batches(&self, lengths: &[usize], threads: usize) -> Vec<std::ops::Range<usize>> {
        if self.backend.is_gpu { batch::filled(lengths) } else { batch::even(lengths, threads) }
    }

    pub async fn encode(&self, texts: &[&[u32]]) -> Result<Vec<Rows>> {
        let embedded = self.embeddings.embed(texts);
        let lengths: Vec<usize> = texts.iter().map(|ids| ids.len()).collect();
        let output = match &self.stack {
            Stack::Plain(plain) => plain.forward(embedded, &lengths).await?,
            Stack::Integer(integer) => integer.forward(embedded, &lengths),
            #[cfg(feature = "gpu")]
            Stack::Gpu(gpu) => return Ok(gpu.forward(embedded, &lengths)?.into_iter().map(Rows::OnDevice).collect()),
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

    /// `None` for a row of zeros.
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

#[cfg(test)]
mod tests {
    use pollster::block_on;

    use super::*;
    use crate::random::{self, RandomWeights};

    const CONFIG: Config = random::config(96);

    fn encoded_by(stack: Stack) -> Vec<f32> {
        let network = Network::new(&CONFIG, &RandomWeights, stack, &Backend::cpu()).unwrap();
        let texts = random::texts(3);
        let encoded = block_on(network.encode(&[&texts[0], &texts[1], &texts[2]])).unwrap();
        encoded.iter().flat_map(|rows| block_on(rows.values()).unwrap()).collect()
    }

    #[test]
    fn the_integer_encoder_gives_burns_numbers() {
        let expected = encoded_by(Stack::Plain(Plain::new(&CONFIG, &RandomWeights, 3).unwrap().into()));
        let found = encoded_by(Stack::Integer(Integer::new(&CONFIG, &RandomWeights, 3).unwrap()));
        let gap = expected.iter().zip(&found).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        assert!(found.len() == expected.len() && gap < 2e-4, "{gap}");
    }
}
