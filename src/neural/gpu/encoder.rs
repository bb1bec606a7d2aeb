//! The encoder on the GPU: seven kernels a block. Its output stays on the device.

use std::ops::Range;
use std::rc::Rc;

use burn::tensor::{Device, Tensor};
use entrain_core::error::Result;
use entrain_models::bert::batch::GPU_TOKENS;
use entrain_models::bert::layer::{Dense, Layers, Norm};
use entrain_models::bert::{Activation, Config, Weights};

use super::kernel::{Kernel, MOST_VALUES, THREADS};
use crate::backend::{download, upload_flat};

/// The kernels work on four values at a time.
pub const VECTOR: usize = 4;
/// What one workgroup of `dense.wgsl` makes.
const TILE_ROWS: usize = 8;
const TILE_COLUMNS: usize = 32;

/// A text's unit rows, which are some of a batch's.
pub struct DeviceRows {
    pub(super) batch: Rc<Tensor<1>>,
    pub(super) rows: Range<usize>,
    pub(super) width: usize,
}

impl DeviceRows {
    pub fn value_count(&self) -> usize {
        self.rows.len() * self.width
    }

    pub async fn values(&self) -> Result<Vec<f32>> {
        let batch = download(Tensor::clone(&self.batch)).await?;
        Ok(batch[self.rows.start * self.width..self.rows.end * self.width].to_vec())
    }
}

/// What follows a product, as `dense.wgsl` numbers it.
#[derive(Clone, Copy)]
enum Finish {
    Nothing = 0,
    AddToResult = 1,
    Gelu = 2,
    GeluByTanh = 3,
    Relu = 4,
}

struct GpuDense {
    /// `[inputs, outputs]`, and then the bias.
    weights: Tensor<1>,
    inputs: usize,
    outputs: usize,
}

impl GpuDense {
    fn run(&self, rows: usize, source: &Tensor<1>, finish: Finish, result: &Tensor<1>) -> Result<()> {
        let workgroups = rows.div_ceil(TILE_ROWS) * self.outputs.div_ceil(TILE_COLUMNS);
        let numbers = [rows as u32, (self.inputs / VECTOR) as u32, (self.outputs / VECTOR) as u32, finish as u32];
        Kernel::Dense.run(workgroups, &numbers, &[&self.weights, source], result)
    }
}

struct GpuNorm {
    /// The scale, and then the shift.
    weights: Tensor<1>,
    width: usize,
    epsilon: f32,
}

impl GpuNorm {
    /// The last norm of the network also scales each row to unit length.
    fn run(&self, rows: usize, is_last: bool, hidden: &Tensor<1>) -> Result<()> {
        let numbers = [rows as u32, (self.width / VECTOR) as u32, self.epsilon.to_bits(), u32::from(is_last)];
        Kernel::Normalise.run(rows, &numbers, &[&self.weights], hidden)
    }
}

pub struct GpuEncoder {
    layers: Layers<GpuDense, GpuNorm>,
    activation: Finish,
    widest: usize,
    device: Device,
}

impl GpuEncoder {
    /// All the usual BERTs pass.
    pub fn suits(config: &Config) -> bool {
        let head_width = config.hidden_size / config.num_attention_heads;
        let most_rows = config.token_limit().max(GPU_TOKENS).max(config.hidden_size.saturating_add(1));
        head_width.is_multiple_of(VECTOR)
            && config.intermediate_size.is_multiple_of(VECTOR)
            && most_rows.saturating_mul(widest(config)) <= MOST_VALUES
    }

    pub fn new(config: &Config, weights: &impl Weights, layers: usize, device: &Device) -> Result<Self> {
        let as_dense = |dense: Dense| GpuDense {
            weights: upload_flat([dense.transposed(), dense.bias.clone()].concat(), device),
            inputs: dense.inputs,
            outputs: dense.bias.len(),
        };
        let as_norm = |norm: Norm| GpuNorm {
            weights: upload_flat([norm.scale, norm.shift].concat(), device),
            width: config.hidden_size,
            epsilon: norm.epsilon as f32,
        };
        let activation = match config.hidden_act {
            Activation::Gelu => Finish::Gelu,
            Activation::GeluNew => Finish::GeluByTanh,
            Activation::Relu => Finish::Relu,
        };
        let layers = Layers::read(config, weights, layers, (as_dense, as_norm))?;
        Ok(GpuEncoder { layers, activation, widest: widest(config), device: device.clone() })
    }

    /// Takes a row for each token of texts of these lengths, with no padding. It does not wait for the GPU.
    pub fn forward(&self, embedded: Vec<f32>, lengths: &[usize]) -> Result<Vec<DeviceRows>> {
        let Layers { width, heads, first_norm, blocks } = &self.layers;
        let rows: usize = lengths.iter().sum();
        let hidden = Rc::new(upload_flat(embedded, &self.device));
        let attended = Tensor::empty([rows * width], &self.device);
        let wide = Tensor::empty([rows * self.widest], &self.device);

        let mut texts = Vec::new();
        let mut attention_numbers = vec![rows as u32, (width / VECTOR) as u32, (width / heads / VECTOR) as u32];
        let mut start = 0;
        for &length in lengths {
            let end = start + length;
            for _ in start..end {
                attention_numbers.extend([start as u32, end as u32]);
            }
            texts.push(DeviceRows { batch: hidden.clone(), rows: start..end, width: *width });
            start = end;
        }

        first_norm.run(rows, blocks.is_empty(), &hidden)?;
        for (place, block) in blocks.iter().enumerate() {
            block.project.run(rows, &hidden, Finish::Nothing, &wide)?;
            Kernel::Attend.run((rows * width / VECTOR).div_ceil(THREADS), &attention_numbers, &[&wide], &attended)?;
            block.attention_output.run(rows, &attended, Finish::AddToResult, &hidden)?;
            block.attention_norm.run(rows, false, &hidden)?;
            block.widen.run(rows, &hidden, self.activation, &wide)?;
            block.narrow.run(rows, &wide, Finish::AddToResult, &hidden)?;
            block.output_norm.run(rows, place + 1 == blocks.len(), &hidden)?;
        }
        Ok(texts)
    }
}

fn widest(config: &Config) -> usize {
    config.intermediate_size.max(config.hidden_size.saturating_mul(3))
}
