//! A predictor's weights while they are trained with Adam.

use burn::tensor::{Device, Tensor};
use entrain_core::error::{Cause, Result};
use entrain_core::random::Random;
use entrain_models::tensors::Writer;
use serde::Serialize;

use super::network::{EMBEDDINGS, Network};
use super::{Context, Description, METADATA_KEY, Numbering};
use crate::backend::{download, upload};

/// Adam's usual settings.
const DECAYS: [f32; 2] = [0.9, 0.999];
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
    /// Running means of the gradient and of its square.
    moments: [Tensor<2>; 2],
}

pub struct Learner {
    pub description: Description,
    numbering: Numbering,
    weights: Vec<Weight>,
    steps: i32,
    random: Random,
}

impl Learner {
    /// Our own generator makes the start and the dropout, so a seed means the same in every release.
    pub fn new(description: Description, mut random: Random) -> Result<Self> {
        let (mut weights, reach) = (Vec::new(), (description.width as f32).powf(-0.5));
        Network::new(description.words.len() + 1, description.width, |name, shape| {
            let start = (0..shape[0] * shape[1]).map(|_| (2.0 * random.unit() - 1.0) * reach).collect();
            let value = upload(start, shape, &Device::flex());
            let moments = [value.zeros_like(), value.zeros_like()];
            weights.push(Weight { name: name.to_owned(), value: value.clone(), moments });
            Ok(value)
        })?;
        Ok(Learner { numbering: description.numbering(), description, weights, steps: 0, random })
    }

    /// One step toward the LID of each context's real reply.
    pub fn learn(&mut self, examples: &[(Context, f64)], loss: Loss, rate: f32, dropout: f32) -> Result<()> {
        let tracked: Vec<_> =
            self.weights.iter().map(|weight| weight.value.clone().autodiff().require_grad()).collect();
        let mut in_order = tracked.iter().cloned();
        let network = Network::new(self.description.words.len() + 1, self.description.width, |name, _| {
            in_order.next().ok_or_else(|| Cause::Tensor { name: name.to_owned() }.into())
        })?;
        let (contexts, targets): (Vec<Context>, Vec<f32>) =
            examples.iter().map(|&(context, lid)| (context, self.numbering.units.standard(lid))).unzip();
        let output = network.forward(&self.numbering.batch(&contexts), &mut |tensor| {
            let (shape, device) = (tensor.dims(), tensor.device());
            let kept = (0..shape[0] * shape[1]).map(|_| f32::from(self.random.unit() >= dropout) / (1.0 - dropout));
            tensor * upload(kept.collect(), shape, &device)
        });
        let device = output.device();
        let error = output - upload(targets, [examples.len(), 1], &device);
        let terms = match loss {
            Loss::Squared => error.clone() * error,
            Loss::Absolute => error.abs(),
        };
        let mut gradients = terms.mean().backward();

        self.steps += 1;
        let [first_share, second_share] = DECAYS.map(|decay| 1.0 - decay.powi(self.steps));
        for (Weight { value, moments: [first, second], .. }, tracked) in self.weights.iter_mut().zip(tracked) {
            let Some(gradient) = tracked.grad_remove(&mut gradients) else { continue };
            first.inplace(|mean| mean * DECAYS[0] + gradient.clone() * (1.0 - DECAYS[0]));
            second.inplace(|mean| mean * DECAYS[1] + gradient.clone() * gradient * (1.0 - DECAYS[1]));
            let change = first.clone() * (rate / first_share) / ((second.clone() / second_share).sqrt() + EPSILON);
            value.inplace(|value| value - change);
        }
        Ok(())
    }

    /// The file of the weights as they are now.
    pub async fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::default();
        for Weight { name, value, .. } in &self.weights {
            let (values, [_, width]) = (download(value.clone()).await?, value.dims());
            match name.as_str() {
                _ if !values.iter().all(|value| value.is_finite()) => return Err(Cause::Diverged.into()),
                // Below 8 values, a row's length in bytes does not tell its bit depth.
                EMBEDDINGS if width >= 8 => writer.add_quantised(name, &values, width, width, 8),
                _ => writer.add(name, &values, width),
            }
        }
        writer.finish(Some((METADATA_KEY, serde_json::to_string(&self.description)?)))
    }
}
