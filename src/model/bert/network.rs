//! The encoder's forward pass.

use burn::tensor::Tensor;
use burn::tensor::activation::{gelu, gelu_approximate, relu, softmax};
use burn::tensor::module::layer_norm;

use super::batch::Group;
use super::config::{Activation, Config};
use super::weights::{WORD_EMBEDDINGS, Weights};
use crate::error::{Cause, Result};
use crate::linear;
use crate::model::backend::{Backend, download, upload};
use crate::model::tensors::Matrix;

pub struct Network {
    pub backend: Backend,
    pub width: usize,
    /// Looked up on the CPU: the table is most of the model, and a batch needs a few rows of it.
    words: Matrix<'static>,
    /// With the first token type added.
    positions: Vec<f32>,
    embedding_norm: Norm,
    blocks: Vec<Block>,
}

struct Block {
    heads: usize,
    activation: Activation,
    query: Linear,
    key: Linear,
    value: Linear,
    attention_output: Linear,
    attention_norm: Norm,
    widen: Linear,
    narrow: Linear,
    output_norm: Norm,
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

impl Network {
    pub fn new(config: &Config, weights: &impl Weights, layers: usize, backend: &Backend) -> Result<Self> {
        let (width, inner, device) = (config.hidden_size, config.intermediate_size, &backend.device);
        let norm = |name: &str| -> Result<Norm> {
            let vector = |part: &str| {
                weights
                    .values(&format!("{name}.LayerNorm.{part}"), 1, width)
                    .map(|values| upload(values, [width], device))
            };
            Ok(Norm {
                scale: vector("weight")?,
                shift: vector("bias")?,
                epsilon: config.layer_norm_eps.unwrap_or(1e-12),
            })
        };
        let linear = |name: &str, inputs: usize, outputs: usize| -> Result<Linear> {
            let stored = weights.values(&format!("{name}.weight"), outputs, inputs)?;
            let transposed = (0..inputs).flat_map(|input| stored[input..].iter().step_by(inputs).copied()).collect();
            let bias = weights.values(&format!("{name}.bias"), 1, outputs)?;
            Ok(Linear {
                weight: upload(transposed, [inputs, outputs], device),
                bias: upload(bias, [1, outputs], device),
            })
        };
        let block = |layer: usize| -> Result<Block> {
            let name = |part: &str| format!("encoder.layer.{layer}.{part}");
            Ok(Block {
                heads: config.num_attention_heads,
                activation: config.hidden_act,
                query: linear(&name("attention.self.query"), width, width)?,
                key: linear(&name("attention.self.key"), width, width)?,
                value: linear(&name("attention.self.value"), width, width)?,
                attention_output: linear(&name("attention.output.dense"), width, width)?,
                attention_norm: norm(&name("attention.output"))?,
                widen: linear(&name("intermediate.dense"), width, inner)?,
                narrow: linear(&name("output.dense"), inner, width)?,
                output_norm: norm(&name("output"))?,
            })
        };

        let types = weights.values("embeddings.token_type_embeddings.weight", config.type_vocab_size, width)?;
        let mut positions =
            weights.values("embeddings.position_embeddings.weight", config.max_position_embeddings, width)?;
        positions.drain(..config.first_position() * width);
        positions.chunks_mut(width).for_each(|row| linear::add_scaled(row, 1.0, &types[..width]));
        Ok(Network {
            backend: backend.clone(),
            width,
            words: weights.matrix(WORD_EMBEDDINGS, config.vocab_size, width)?.into_owned(),
            positions,
            embedding_norm: norm("embeddings")?,
            blocks: (0..layers).map(block).collect::<Result<_>>()?,
        })
    }

    /// For each text, a unit row of `width` for each of its tokens.
    pub async fn encode(&self, texts: &[&[u32]]) -> Result<Vec<Vec<f32>>> {
        let (width, device) = (self.width, &self.backend.device);
        let groups = Group::lay_out(&texts.iter().map(|ids| ids.len()).collect::<Vec<_>>(), self.backend.is_gpu);
        let Some(row_count) = groups.last().map(|group| group.rows().end) else { return Ok(Vec::new()) };

        let mut embedded = vec![0.0; row_count * width];
        for (ids, rows) in texts.iter().zip(groups.iter().flat_map(Group::texts)) {
            let rows = embedded[rows.start * width..].chunks_mut(width);
            for ((row, &id), position) in rows.zip(*ids).zip(self.positions.chunks(width)) {
                self.words.read_row(id as usize, row);
                linear::add_scaled(row, 1.0, position);
            }
        }
        let bias =
            |group: &Group| Some(upload(group.padding_bias()?, [group.lengths.len(), 1, 1, group.slots], device));
        let biased: Vec<_> = groups.iter().map(|group| (group, bias(group))).collect();
        let input = self.embedding_norm.forward(upload(embedded, [row_count, width], device));
        let output = download(self.blocks.iter().fold(input, |hidden, block| block.forward(hidden, &biased))).await?;

        let unit_rows = |rows: std::ops::Range<usize>| {
            let mut values = output[rows.start * width..rows.end * width].to_vec();
            // A lost GPU reads back as zeros.
            let is_sound = values.chunks_mut(width).all(|row| linear::make_unit(row).is_normal());
            if is_sound { Ok(values) } else { Err(Cause::device("the model gave a zero or non-finite vector")) }
        };
        groups.iter().flat_map(Group::texts).map(unit_rows).collect()
    }
}

impl Block {
    /// `[rows, width]` to the same.
    fn forward(&self, hidden: Tensor<2>, groups: &[(&Group, Option<Tensor<4>>)]) -> Tensor<2> {
        let projected = [&self.query, &self.key, &self.value].map(|linear| linear.forward(hidden.clone()));
        let mut attended: Vec<_> = groups.iter().map(|(group, bias)| self.attend(&projected, group, bias)).collect();
        let attended = if attended.len() == 1 { attended.remove(0) } else { Tensor::cat(attended, 0) };
        let hidden = self.attention_norm.forward(self.attention_output.forward(attended) + hidden);

        let widened = self.widen.forward(hidden.clone());
        let activated = match self.activation {
            Activation::Gelu => gelu(widened),
            Activation::GeluNew => gelu_approximate(widened),
            Activation::Relu => relu(widened),
        };
        self.output_norm.forward(self.narrow.forward(activated) + hidden)
    }

    /// The group's rows of the query, key and value, each `[rows, width]`, to `[texts · slots, width]`.
    fn attend(&self, projected: &[Tensor<2>; 3], group: &Group, bias: &Option<Tensor<4>>) -> Tensor<2> {
        let (texts, slots, [_, width]) = (group.lengths.len(), group.slots, projected[0].dims());
        let head_width = width / self.heads;
        // [texts, heads, slots, head_width]
        let [query, key, value] = projected.clone().map(|all| {
            all.narrow(0, group.first_row, texts * slots)
                .reshape([texts, slots, self.heads, head_width])
                .swap_dims(1, 2)
        });
        let scores = query.matmul(key.swap_dims(2, 3)).div_scalar((head_width as f64).sqrt());
        let scores = bias.iter().fold(scores, |scores, bias| scores + bias.clone());
        softmax(scores, 3).matmul(value).swap_dims(1, 2).reshape([texts * slots, width])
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
