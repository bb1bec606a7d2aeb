//! Which predictor, if any, belongs to the engine's models and settings.

use entrain_analysis::measure::Measure;
use entrain_core::error::{Cause, Result};
use entrain_core::model_kind::ModelKind;
use entrain_core::signature::{Key, Signature};
use entrain_neural::predictor::Predictor;

use super::Engine;

impl<'a> Engine<'a> {
    /// Offers predictors. Of those that fit, the first is used.
    pub fn with_predictors(self, predictors: impl IntoIterator<Item = &'a Predictor>) -> Self {
        Engine { predictors: predictors.into_iter().collect(), ..self }
    }

    /// The fields of the signature that decide this measure's LIDs.
    pub fn lid_signature(&self, measure: Measure) -> Signature {
        let keys: &[Key] = match measure.model() {
            Some(ModelKind::Bert) => &[Key::Window, Key::Model, Key::Layer, Key::Bertscore, Key::Idf],
            Some(ModelKind::Vectors) | None => &[Key::Window, Key::Vectors, Key::Half, Key::Splitter],
        };
        self.signature.only(keys)
    }

    /// A renamed model is still the same model, so only hashes count.
    pub fn fits(&self, predictor: &Predictor) -> bool {
        predictor.learned_from.is_same_but_for_names(&self.lid_signature(predictor.measure))
    }

    pub fn predictor(&self, measure: Measure) -> Result<&'a Predictor> {
        let mut offered = self.predictors.iter().copied().filter(|predictor| predictor.measure == measure);
        let in_use = self.lid_signature(measure);
        // The one that shares most with the models in use makes the clearest message.
        let shared =
            |predictor: &&Predictor| predictor.learned_from.fields().filter(|field| in_use.contains(field)).count();
        let nearest = offered.clone().rev().max_by_key(shared).map(|predictor| predictor.learned_from.clone());
        offered.find(|predictor| self.fits(predictor)).ok_or_else(|| match nearest {
            Some(learned) => {
                Cause::ForeignPredictor { learned: learned.to_string(), in_use: in_use.to_string() }.into()
            }
            None => Cause::PredictorMeasure { measure: measure.to_string() }.into(),
        })
    }
}
