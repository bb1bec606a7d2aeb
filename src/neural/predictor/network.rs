//! Kanezaki's hierarchical network: a GRU over each turn's words, a GRU over the turns, and an affine layer.

use std::cmp::Reverse;

use burn::module::{Param, ParamId};
use burn::nn::activation::ActivationConfig;
use burn::nn::gru::Gru;
use burn::nn::{GateController, Linear};
use burn::tensor::{Int, Tensor, TensorData};
use entrain_core::error::Result;

use super::input::{Batch, CUES};
use crate::backend::upload;

pub const EMBEDDINGS: &str = "embeddings";

/// Takes a tensor's share of dropout. Outside training it gives the tensor back.
pub type Dropout<'a> = &'a mut dyn FnMut(Tensor<2>) -> Tensor<2>;

#[derive(Clone)]
pub struct Network {
    embeddings: Tensor<2>,
    words: Gru,
    turns: Gru,
    output: Linear,
}

/// A layer as it is stored.
struct Affine {
    /// `[inputs, outputs]`.
    weight: Tensor<2>,
    /// `[1, outputs]`.
    bias: Tensor<2>,
}

impl Network {
    /// `tensor` gives each weight from its name and shape.
    pub fn new(
        vocabulary: usize,
        width: usize,
        mut tensor: impl FnMut(&str, [usize; 2]) -> Result<Tensor<2>>,
    ) -> Result<Self> {
        let embeddings = tensor(EMBEDDINGS, [vocabulary, width])?;
        let mut affine = |name: &str, inputs: usize, outputs: usize| -> Result<Affine> {
            let weight = tensor(&format!("{name}.weight"), [inputs, outputs])?;
            let bias = tensor(&format!("{name}.bias"), [1, outputs])?;
            Ok(Affine { weight, bias })
        };
        let words = gru(&affine("words.input", width, 3 * width)?, &affine("words.state", width, 3 * width)?);
        let turns = gru(&affine("turns.input", width + CUES, 3 * width)?, &affine("turns.state", width, 3 * width)?);
        let output = affine("output", width, 1)?.columns(0, 1);
        Ok(Network { embeddings, words, turns, output })
    }

    /// `[contexts, 1]`.
    pub fn forward(&self, batch: &Batch, dropout: Dropout) -> Tensor<2> {
        let device = self.embeddings.device();
        let words = dropout(rows(self.embeddings.clone(), &batch.words));
        let turns = dropout(rows(last_states(&self.words, words, &batch.turns), &batch.slots));
        let cues = upload(batch.cues.concat(), [batch.slots.len(), CUES], &device);
        self.output.forward(last_states(&self.turns, Tensor::cat(vec![turns, cues], 1), &batch.contexts))
    }
}

impl Affine {
    /// Some of the layer's outputs. Gradients still reach the stored tensors.
    fn columns(&self, start: usize, count: usize) -> Linear {
        let weight = self.weight.clone().narrow(1, start, count);
        let bias = self.bias.clone().narrow(1, start, count).reshape([count]);
        Linear {
            weight: Param::initialized(ParamId::new(), weight),
            bias: Some(Param::initialized(ParamId::new(), bias)),
        }
    }
}

/// The stored columns are the reset gate's, the update gate's and the new state's, as in PyTorch.
fn gru(input: &Affine, state: &Affine) -> Gru {
    let [width, _] = state.weight.dims();
    let device = state.weight.device();
    let gate = |position: usize| GateController {
        input_transform: input.columns(position * width, width),
        hidden_transform: state.columns(position * width, width),
    };
    Gru {
        reset_gate: gate(0),
        update_gate: gate(1),
        new_gate: gate(2),
        d_hidden: width,
        reset_after: true,
        gate_activation: ActivationConfig::Sigmoid.init(&device),
        hidden_activation: ActivationConfig::Tanh.init(&device),
        clip: None,
    }
}

fn rows(table: Tensor<2>, picks: &[usize]) -> Tensor<2> {
    let indices = TensorData::new(picks.iter().map(|&pick| pick as i32).collect(), [picks.len()]);
    let device = table.device();
    table.select(0, Tensor::<1, Int>::from_data(indices, &device))
}

/// The last state of each sequence of rows of `inputs`, `[sequences, width]`. No sequence may be empty.
///
/// The GRU takes one step at a time. The longest sequences start first and all end together, so nothing is padded.
fn last_states(gru: &Gru, inputs: Tensor<2>, sequences: &[Vec<usize>]) -> Tensor<2> {
    let device = inputs.device();
    let mut longest_first: Vec<usize> = (0..sequences.len()).collect();
    longest_first.sort_by_key(|&sequence| Reverse(sequences[sequence].len()));

    let mut state: Option<Tensor<2>> = None;
    for steps_left in (1..=sequences[longest_first[0]].len()).rev() {
        let mut picks = Vec::new();
        for &sequence in &longest_first {
            let sequence = &sequences[sequence];
            if sequence.len() >= steps_left {
                picks.push(sequence[sequence.len() - steps_left]);
            }
        }
        if let Some(running) = &mut state {
            let joining = picks.len() - running.dims()[0];
            if joining > 0 {
                *running = Tensor::cat(vec![running.clone(), Tensor::zeros([joining, gru.d_hidden], &device)], 0);
            }
        }
        let step = rows(inputs.clone(), &picks).unsqueeze_dim(1);
        state = Some(gru.forward(step, state).squeeze_dim(1));
    }

    let mut places = vec![0; sequences.len()];
    for (place, sequence) in longest_first.into_iter().enumerate() {
        places[sequence] = place;
    }
    rows(state.expect("no sequence is empty"), &places)
}
