//! The weights of one block. Each way of running the encoder keeps them in its own form.

use entrain_core::error::Result;
use serde::{Deserialize, Serialize};

use super::config::Config;
use super::weights::Weights;

#[derive(Serialize, Deserialize)]
pub struct Layer<D, N> {
    /// Query, key and value, side by side.
    pub project: D,
    pub attention_output: D,
    pub attention_norm: N,
    pub widen: D,
    pub narrow: D,
    pub output_norm: N,
}

pub struct Dense {
    /// `[outputs, inputs]`.
    pub weight: Vec<f32>,
    pub bias: Vec<f32>,
    pub inputs: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Norm {
    pub scale: Vec<f32>,
    pub shift: Vec<f32>,
    pub epsilon: f64,
}

impl Dense {
    /// `[inputs, outputs]`.
    pub fn transposed(&self) -> Vec<f32> {
        (0..self.inputs).flat_map(|input| self.weight[input..].iter().step_by(self.inputs).copied()).collect()
    }
}

impl Norm {
    pub fn read(config: &Config, weights: &impl Weights, name: &str) -> Result<Self> {
        let vector = |part: &str| weights.values(&format!("{name}.LayerNorm.{part}"), 1, config.hidden_size);
        Ok(Norm { scale: vector("weight")?, shift: vector("bias")?, epsilon: config.layer_norm_eps.unwrap_or(1e-12) })
    }
}

/// The embeddings' norm and the blocks.
#[derive(Serialize, Deserialize)]
pub struct Layers<D, N> {
    pub width: usize,
    pub heads: usize,
    pub first_norm: N,
    pub blocks: Vec<Layer<D, N>>,
}

impl<D, N> Layers<D, N> {
    /// Each matrix is converted as it is read, so that only one is ever held in f32 on the way.
    pub fn read(
        config: &Config,
        weights: &impl Weights,
        count: usize,
        (as_dense, as_norm): (impl Fn(Dense) -> D, impl Fn(Norm) -> N),
    ) -> Result<Self> {
        let width = config.hidden_size;
        let inner = config.intermediate_size;
        let block = |layer: usize| {
            let norm = |part: &str| Norm::read(config, weights, &format!("encoder.layer.{layer}.{part}")).map(&as_norm);
            let dense = |parts: &[&str], inputs: usize, outputs: usize| -> Result<D> {
                let mut dense = Dense { weight: Vec::new(), bias: Vec::new(), inputs };
                for part in parts {
                    dense.weight.extend(weights.values(
                        &format!("encoder.layer.{layer}.{part}.weight"),
                        outputs,
                        inputs,
                    )?);
                    dense.bias.extend(weights.values(&format!("encoder.layer.{layer}.{part}.bias"), 1, outputs)?);
                }
                Ok(as_dense(dense))
            };
            Ok(Layer {
                project: dense(&["attention.self.query", "attention.self.key", "attention.self.value"], width, width)?,
                attention_output: dense(&["attention.output.dense"], width, width)?,
                attention_norm: norm("attention.output")?,
                widen: dense(&["intermediate.dense"], width, inner)?,
                narrow: dense(&["output.dense"], inner, width)?,
                output_norm: norm("output")?,
            })
        };
        let first_norm = as_norm(Norm::read(config, weights, "embeddings")?);
        let blocks = (0..count).map(block);
        Ok(Layers { width, heads: config.num_attention_heads, first_norm, blocks: blocks.collect::<Result<_>>()? })
    }
}
