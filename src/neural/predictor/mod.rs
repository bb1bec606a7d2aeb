//! Predictors of the LID that a person's next turn would have, and their file format.

mod input;
#[cfg(feature = "training")]
mod learner;
mod network;

use burn::tensor::Device;
use entrain_core::signature::Signature;

pub use input::{Context, Numbering, SeenTurn, TURNS, Units};
#[cfg(feature = "training")]
pub use learner::{Learner, Loss};
use serde::{Deserialize, Serialize};

use super::backend::{download, upload};
use entrain_analysis::measure::Measure;
use entrain_core::digest;
use entrain_core::error::{Cause, Damage, Error, Result};
use entrain_models::tensors::Reader;
use network::Network;

const FORMAT: u32 = 1;
const METADATA_KEY: &str = "entrain.predictor";

/// The metadata of a predictor's file, which is a safetensors file.
#[derive(Serialize, Deserialize)]
pub struct Description {
    format: u32,
    pub measure: Measure,
    /// The fields of the signature under which its LIDs were measured.
    pub learned_from: Signature,
    pub width: usize,
    pub has_cues: bool,
    pub units: Units,
    /// How it was made, for people to read.
    pub training: serde_json::Value,
    pub words: Vec<String>,
}

pub struct Predictor {
    /// For signatures.
    pub label: String,
    pub measure: Measure,
    pub learned_from: Signature,
    numbering: Numbering,
    network: Network,
}

impl Description {
    /// To be filled in by training.
    pub fn new(measure: Measure, learned_from: Signature, units: Units) -> Self {
        let (training, words) = Default::default();
        Description { format: FORMAT, measure, learned_from, width: 0, has_cues: false, units, training, words }
    }

    fn numbering(&self) -> Numbering {
        Numbering::new(&self.words, self.units, self.has_cues)
    }
}

impl Predictor {
    pub fn read(bytes: &[u8], name: &str) -> Result<Self> {
        Self::parse(bytes, digest::labelled(name, &digest::sha256(bytes))).map_err(|error| error.in_file(name))
    }

    fn parse(bytes: &[u8], label: String) -> Result<Self> {
        let reader = Reader::new(bytes)?;
        let description: Description = reader.description(METADATA_KEY, FORMAT)?.ok_or(Cause::NotAPredictor)?;
        if !(description.units.spread.is_normal() && description.width < 1 << 16) {
            return Err(Damage::Sizes.into());
        }
        let network = Network::new(description.words.len() + 1, description.width, |name, [rows, width]| {
            Ok(upload(reader.values(name, rows, width)?, [rows, width], &Device::flex()))
        })?;
        let numbering = description.numbering();
        let Description { measure, learned_from, .. } = description;
        Ok(Predictor { label, measure, learned_from, numbering, network })
    }

    /// It is small, so it always runs on the CPU.
    pub async fn predict(&self, contexts: &[Context<'_>]) -> Result<Vec<f64>> {
        let output = download(self.network.forward(&self.numbering.batch(contexts), &mut |tensor| tensor)).await?;
        if !output.iter().all(|value| value.is_finite()) {
            return Err(Error::from(Damage::NotFinite).in_file(&self.label));
        }
        Ok(output.into_iter().map(|standard| self.numbering.units.lid(standard)).collect())
    }
}
