//! The encoder in plain burn. It runs any checkpoint on any device, and the faster ways are tested against it.

use burn::tensor::Tensor;
use burn::tensor::activation::{gelu, gelu_approximate, relu, softmax};
use burn::tensor::module::layer_norm;
use entrain_core::error::Result;
use entrain_models::bert::Weights;
use entrain_models::bert::batch::Group;
use entrain_models::bert::layer::{self, Layer, Layers};
use entrain_models::bert::{Activation, Config};

use crate::backend::{Backend, download, upload};

pub struct Plain {
    layers: Layers<Linear, Norm>,
    activation: Activation,
    backend: Backend,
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
    pub fn new(config: &Config, weights: &impl Weights, layers: usize, backend: &Backend) -> Result<Self> {
        let width = config.hidden_size;
        let device = &backend.device;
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
        Ok(Plain { layers, activation: config.hidden_act, backend: backend.clone() })
    }

    /// Takes and gives a row for each token of texts of these lengths, with no padding.
    pub async fn forward(&self, embedded: &[f32], lengths: &[usize]) -> Result<Vec<f32>> {
        let width = self.layers.width;
        let device = &self.backend.device;
        let groups = Group::lay_out(lengths, self.backend.is_gpu);
        let row_count = groups.last().map_or(0, |group| group.rows().end);
        let token_rows: Vec<usize> = groups.iter().flat_map(Group::texts).flatten().collect();
        let mut padded = vec![0.0; row_count * width];
        for (row, values) in token_rows.iter().zip(embedded.chunks(width)) {
            padded[row * width..][..width].copy_from_slice(values);
        }
        let mut groups_with_bias = Vec::new();
        for group in &groups {
            let bias = group.padding_bias().map(|bias| upload(bias, [group.lengths.len(), 1, 1, group.slots], device));
            groups_with_bias.push((group, bias));
        }

        let mut hidden = self.layers.first_norm.forward(upload(padded, [row_count, width], device));
        for block in &self.layers.blocks {
            hidden = self.block(block, hidden, &groups_with_bias);
        }
        let output = download(hidden).await?;
        let mut unpadded = Vec::with_capacity(embedded.len());
        for row in token_rows {
            unpadded.extend_from_slice(&output[row * width..][..width]);
        }
        Ok(unpadded)
    }

    /// `[rows, width]` to the same.
    fn block(
        &self,
        block: &Layer<Linear, Norm>,
        hidden: Tensor<2>,
        groups: &[(&Group, Option<Tensor<4>>)],
    ) -> Tensor<2> {
        let projected = block.project.forward(hidden.clone());
        let mut attended: Vec<_> = groups.iter().map(|(group, bias)| self.attend(&projected, group, bias)).collect();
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

    /// The group's rows of `[rows, 3 · width]` to `[texts · slots, width]`.
    fn attend(&self, projected: &Tensor<2>, group: &Group, bias: &Option<Tensor<4>>) -> Tensor<2> {
        let texts = group.lengths.len();
        let slots = group.slots;
        let Layers { width, heads, .. } = &self.layers;
        let head_width = width / heads;
        // [texts, heads, slots, head_width]
        let [query, key, value] = [0, 1, 2].map(|part| {
            let own = projected.clone().narrow(0, group.first_row, texts * slots).narrow(1, part * width, *width);
            own.reshape([texts, slots, *heads, head_width]).swap_dims(1, 2)
        });
        let mut scores = query.matmul(key.swap_dims(2, 3)).div_scalar((head_width as f64).sqrt());
        if let Some(bias) = bias {
            scores = scores + bias.clone();
        }
        softmax(scores, 3).matmul(value).swap_dims(1, 2).reshape([texts * slots, *width])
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
