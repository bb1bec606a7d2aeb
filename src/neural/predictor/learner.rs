//! A predictor's weights while they are trained with Adam.

use burn::optim::{Adam, AdamConfig, AdamState, Optimizer};
use burn::tensor::{Device, Tensor};
use entrain_core::error::{Cause, Result};
use entrain_core::random::Random;
use entrain_models::tensors::Writer;
use serde::Serialize;

use super::network::{EMBEDDINGS, Network};
use super::{Context, Description, METADATA_KEY, Numbering};
use crate::backend::{download, upload};

/// As in Adam's paper. burn's default is larger.
const EPSILON: f32 = 1e-8;

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Loss {
    Squared,
    Absolute,
}

struct Weight {
    name: String,
    value: Tensor<2>,
    /// `None` before the first step.
    adam_state: Option<AdamState<2>>,
}

pub struct Learner {
    pub description: Description,
    numbering: Numbering,
    weights: Vec<Weight>,
    adam: Adam,
    random: Random,
}

impl Learner {
    /// Our own generator makes the start and the dropout, so a seed means the same in every release.
    pub fn new(description: Description, mut random: Random) -> Result<Self> {
        let largest = (description.width as f32).powf(-0.5);
        let mut weights = Vec::new();
        Network::new(description.words.len() + 1, description.width, |name, shape| {
            let mut start = Vec::new();
            for _ in 0..shape[0] * shape[1] {
                start.push((2.0 * random.unit() - 1.0) * largest);
            }
            let value = upload(start, shape, &Device::flex());
            weights.push(Weight { name: name.to_owned(), value: value.clone(), adam_state: None });
            Ok(value)
        })?;
        let adam = AdamConfig::new().with_epsilon(EPSILON).build();
        Ok(Learner { numbering: description.numbering(), description, weights, adam, random })
    }

    /// One step toward the LID of each context's real reply.
    pub fn learn(&mut self, examples: &[(Context, f64)], loss: Loss, rate: f32, dropout: f32) -> Result<()> {
        let mut tracked = Vec::new();
        for weight in &self.weights {
            tracked.push(weight.value.clone().autodiff().require_grad());
        }
        let mut in_order = tracked.iter().cloned();
        let network = Network::new(self.description.words.len() + 1, self.description.width, |name, _| {
            in_order.next().ok_or_else(|| Cause::Tensor { name: name.to_owned() }.into())
        })?;

        let mut contexts = Vec::new();
        let mut targets = Vec::new();
        for &(context, lid) in examples {
            contexts.push(context);
            targets.push(self.numbering.units.standard(lid));
        }
        let batch = self.numbering.batch(&contexts);
        let output = network.forward(&batch, &mut |tensor| drop_out(tensor, dropout, &mut self.random));
        let device = output.device();
        let error = output - upload(targets, [examples.len(), 1], &device);
        let terms = match loss {
            Loss::Squared => error.clone() * error,
            Loss::Absolute => error.abs(),
        };
        let mut gradients = terms.mean().backward();

        for (weight, tracked) in self.weights.iter_mut().zip(tracked) {
            let Some(gradient) = tracked.grad_remove(&mut gradients) else { continue };
            let (value, state) = self.adam.step(rate.into(), weight.value.clone(), gradient, weight.adam_state.take());
            weight.value = value;
            weight.adam_state = state;
        }
        Ok(())
    }

    /// The file of the weights as they are now.
    pub async fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::default();
        for weight in &self.weights {
            let values = download(weight.value.clone()).await?;
            if !values.iter().all(|value| value.is_finite()) {
                return Err(Cause::Diverged.into());
            }
            let [_, width] = weight.value.dims();
            // Below 8 values, a row's length in bytes does not tell its bit depth.
            if weight.name == EMBEDDINGS && width >= 8 {
                writer.add_quantised(&weight.name, &values, width, width, 8);
            } else {
                writer.add(&weight.name, &values, width);
            }
        }
        writer.finish(Some((METADATA_KEY, serde_json::to_string(&self.description)?)))
    }
}

/// Zeroes the given share of the values, and scales the rest up so that their expected sum stays.
fn drop_out(tensor: Tensor<2>, share: f32, random: &mut Random) -> Tensor<2> {
    let shape = tensor.dims();
    let mut factors = Vec::new();
    for _ in 0..shape[0] * shape[1] {
        factors.push(if random.unit() >= share { 1.0 / (1.0 - share) } else { 0.0 });
    }
    let device = tensor.device();
    tensor * upload(factors, shape, &device)
}
