//! The encoder in plain burn. It runs any checkpoint on the CPU, and the faster ways are tested against it.

use burn::tensor::activation::{gelu, gelu_approximate, relu, softmax};
use burn::tensor::module::layer_norm;
use burn::tensor::{Device, Tensor};
use entrain_core::error::Result;
use entrain_models::bert::Weights;
use entrain_models::bert::batch::Group;
use entrain_models::bert::layer::{self, Layer, Layers};
use entrain_models::bert::{Activation, Config};

use crate::backend::{download, upload};

pub struct Plain {
    layers: Layers<Linear, Norm>,
    activation: Activation,
}

struct Linear {
    /// `[inputs, outputs]`.
    weight: Tensor<2>,
    bias: Tensor<2>,
}

struct Norm {
    scale: Tensor<1>,
    shift: Tensor<1>,
    epsilon: f64,
}

impl Plain {
    pub fn new(config: &Config, weights: &impl Weights, layers: usize) -> Result<Self> {
        let width = config.hidden_size;
        let device = &Device::flex();
        let linear = |dense: layer::Dense| {
            let outputs = dense.bias.len();
            Linear {
                weight: upload(dense.transposed(), [dense.inputs, outputs], device),
                bias: upload(dense.bias, [1, outputs], device),
            }
        };
        let norm = |layer::Norm { scale, shift, epsilon }| Norm {
            scale: upload(scale, [width], device),
            shift: upload(shift, [width], device),
            epsilon,
        };
        let layers = Layers::read(config, weights, layers, (linear, norm))?;
        Ok(Plain { layers, activation: config.hidden_act })
    }

    /// Takes and gives a row for each token of texts of these lengths, with no padding.
    pub async fn forward(&self, embedded: Vec<f32>, lengths: &[usize]) -> Result<Vec<f32>> {
        let shape = [lengths.iter().sum(), self.layers.width];
        let groups = Group::lay_out(lengths);
        let mut hidden = self.layers.first_norm.forward(upload(embedded, shape, &Device::flex()));
        for block in &self.layers.blocks {
            hidden = self.block(block, hidden, &groups);
        }
        download(hidden).await
    }

    /// `[rows, width]` to the same.
    fn block(&self, block: &Layer<Linear, Norm>, hidden: Tensor<2>, groups: &[Group]) -> Tensor<2> {
        let projected = block.project.forward(hidden.clone());
        let mut attended: Vec<_> = groups.iter().map(|group| self.attend(&projected, group)).collect();
        let attended = if attended.len() == 1 { attended.remove(0) } else { Tensor::cat(attended, 0) };
        let hidden = block.attention_norm.forward(block.attention_output.forward(attended) + hidden);

        let widened = block.widen.forward(hidden.clone());
        let activated = match self.activation {
            Activation::Gelu => gelu(widened),
            Activation::GeluNew => gelu_approximate(widened),
            Activation::Relu => relu(widened),
        };
        block.output_norm.forward(block.narrow.forward(activated) + hidden)
    }

    /// The group's rows of `[rows, 3 · width]` to `[texts · length, width]`.
    fn attend(&self, projected: &Tensor<2>, &Group { first_row, texts, length }: &Group) -> Tensor<2> {
        let Layers { width, heads, .. } = &self.layers;
        let head_width = width / heads;
        // [texts, heads, length, head_width]
        let [query, key, value] = [0, 1, 2].map(|part| {
            let own = projected.clone().narrow(0, first_row, texts * length).narrow(1, part * width, *width);
            own.reshape([texts, length, *heads, head_width]).swap_dims(1, 2)
        });
        let scores = query.matmul(key.swap_dims(2, 3)).div_scalar((head_width as f64).sqrt());
        softmax(scores, 3).matmul(value).swap_dims(1, 2).reshape([texts * length, *width])
    }
}

impl Linear {
    fn forward(&self, input: Tensor<2>) -> Tensor<2> {
        input.matmul(self.weight.clone()) + self.bias.clone()
    }
}

impl Norm {
    fn forward(&self, input: Tensor<2>) -> Tensor<2> {
        layer_norm(input, self.scale.clone(), Some(self.shift.clone()), self.epsilon)
    }
}
