//! Kanezaki's hierarchical network: a GRU over each turn's words, a GRU over the turns, and an affine layer.

use burn::tensor::activation::sigmoid;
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
    output: Affine,
}

/// The columns of both layers are the reset gate's, the update gate's and the new state's, as in PyTorch.
#[derive(Clone)]
struct Gru {
    input: Affine,
    state: Affine,
}

#[derive(Clone)]
struct Affine {
    /// `[inputs, outputs]`.
    weight: Tensor<2>,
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
            Ok(Affine { weight, bias: tensor(&format!("{name}.bias"), [1, outputs])? })
        };
        let mut gru = |name: &str, inputs: usize| -> Result<Gru> {
            let input = affine(&format!("{name}.input"), inputs, 3 * width)?;
            Ok(Gru { input, state: affine(&format!("{name}.state"), width, 3 * width)? })
        };
        let (words, turns) = (gru("words", width)?, gru("turns", width + CUES)?);
        Ok(Network { embeddings, words, turns, output: affine("output", width, 1)? })
    }

    /// `[contexts, 1]`.
    pub fn forward(&self, batch: &Batch, dropout: Dropout) -> Tensor<2> {
        let device = self.embeddings.device();
        let words = dropout(rows(self.embeddings.clone(), &batch.words));
        let turns = dropout(rows(self.words.run(words, &batch.turns), &batch.slots));
        let cues = upload(batch.cues.concat(), [batch.slots.len(), CUES], &device);
        self.output.forward(self.turns.run(Tensor::cat(vec![turns, cues], 1), &batch.contexts))
    }
}

fn rows(table: Tensor<2>, picks: &[usize]) -> Tensor<2> {
    let indices = TensorData::new(picks.iter().map(|&pick| pick as i32).collect(), [picks.len()]);
    let device = table.device();
    table.select(0, Tensor::<1, Int>::from_data(indices, &device))
}

impl Gru {
    /// The last state of each sequence of rows of `inputs`, `[sequences, width]`. No sequence may be empty.
    ///
    /// The longest sequences start first and all end together, so nothing is padded or masked.
    fn run(&self, inputs: Tensor<2>, sequences: &[Vec<usize>]) -> Tensor<2> {
        let ([width, _], device) = (self.state.weight.dims(), inputs.device());
        let projected = self.input.forward(inputs);
        let mut longest_first: Vec<usize> = (0..sequences.len()).collect();
        longest_first.sort_by_key(|&sequence| std::cmp::Reverse(sequences[sequence].len()));

        let mut states: Vec<Tensor<2>> = Vec::new();
        for left in (1..=sequences[longest_first[0]].len()).rev() {
            let next = |&sequence: &usize| sequences[sequence].iter().nth_back(left - 1).copied();
            let picks: Vec<usize> = longest_first.iter().map_while(next).collect();
            let joining = picks.len() - states.first().map_or(0, |state| state.dims()[0]);
            states.extend((joining > 0).then(|| Tensor::zeros([joining, width], &device)));
            states = vec![self.step(rows(projected.clone(), &picks), Tensor::cat(states, 0))];
        }
        let mut places = vec![0; sequences.len()];
        longest_first.into_iter().enumerate().for_each(|(place, sequence)| places[sequence] = place);
        rows(states.remove(0), &places)
    }

    fn step(&self, input: Tensor<2>, state: Tensor<2>) -> Tensor<2> {
        let [_, width] = state.dims();
        let recurrent = self.state.forward(state.clone());
        let gates = sigmoid(input.clone().narrow(1, 0, 2 * width) + recurrent.clone().narrow(1, 0, 2 * width));
        let (reset, update) = (gates.clone().narrow(1, 0, width), gates.narrow(1, width, width));
        let new = (input.narrow(1, 2 * width, width) + reset * recurrent.narrow(1, 2 * width, width)).tanh();
        new.clone() + update * (state - new)
    }
}

impl Affine {
    fn forward(&self, input: Tensor<2>) -> Tensor<2> {
        input.matmul(self.weight.clone()) + self.bias.clone()
    }
}
