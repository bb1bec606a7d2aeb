//! Which predictor, if any, belongs to the engine's models and settings.

use entrain_analysis::measure::Measure;
use entrain_core::error::{Cause, Result};
use entrain_core::model_kind::ModelKind;
use entrain_core::signature::{Key, Signature};
use entrain_models::catalog::have_like_models;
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

    pub fn predictor(&self, measure: Measure) -> Result<&'a Predictor> {
        let in_use = self.lid_signature(measure);
        let offered = || self.predictors.iter().copied().filter(|predictor| predictor.measure == measure);
        let of_same_models = offered().find(|predictor| predictor.learned_from.is_same_but_for_names(&in_use));
        let of_like_models = || offered().find(|predictor| have_like_models(&predictor.learned_from, &in_use));
        if let Some(predictor) = of_same_models.or_else(of_like_models) {
            return Ok(predictor);
        }
        // Of those that do not fit, the one that shares most with the models in use makes the clearest message.
        let mut nearest: Option<(usize, &Predictor)> = None;
        for predictor in offered() {
            let shared = predictor.learned_from.fields().filter(|field| in_use.contains(field)).count();
            if nearest.is_none_or(|(most, _)| shared > most) {
                nearest = Some((shared, predictor));
            }
        }
        let cause = match nearest {
            Some((_, predictor)) => {
                Cause::ForeignPredictor { learned: predictor.learned_from.to_string(), in_use: in_use.to_string() }
            }
            None => Cause::PredictorMeasure { measure: measure.to_string() },
        };
        Err(cause.into())
    }
}
