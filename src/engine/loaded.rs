//! Models that are already in memory, and scoring with them on the calling thread.

use std::collections::BTreeMap;
use std::rc::Rc;

use entrain_analysis::report::Report;
use entrain_analysis::settings::Settings;
use entrain_core::error::{Result, Setting};
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_core::progress::Progress;
use entrain_models::catalog::Pack;
use entrain_models::vectors::Vectors;
use entrain_neural::backend::Backend;
use entrain_neural::bert::Bert;
use entrain_neural::predictor::Predictor;

use crate::run::{Part, Scorer};
use crate::{Background, Encoder, Engine, SentenceModel, Tally};

/// Those that are used for one language.
#[derive(Default)]
pub struct LoadedModels {
    pub vectors: Option<Rc<Vectors>>,
    /// `None` is the CPU.
    pub word_backend: Option<Backend>,
    pub encoder: Option<Rc<Encoder>>,
    pub sentence_model: Option<Rc<SentenceModel>>,
    pub predictors: Vec<Rc<Predictor>>,
}

impl LoadedModels {
    pub fn vectors(&self) -> Result<&Vectors> {
        self.vectors.as_deref().ok_or_else(|| Setting::ModelNotLoaded.into())
    }

    pub fn encoder(&self) -> Result<&Encoder> {
        self.encoder.as_deref().ok_or_else(|| Setting::ModelNotLoaded.into())
    }

    pub fn bert(&self) -> Option<&Bert> {
        self.encoder.as_ref().map(|encoder| &*encoder.bert)
    }

    pub fn engine<'a>(&'a self, settings: &'a Settings, background: &'a Background) -> Result<Engine<'a>> {
        let mut engine = Engine::new(settings, self.vectors.as_deref(), self.encoder.as_deref(), background)?;
        if let Some(backend) = &self.word_backend {
            engine = engine.with_word_backend(backend);
        }
        Ok(engine.with_predictors(self.predictors.iter().map(Rc::as_ref)))
    }
}

pub struct OneThread<'a, P> {
    pub models: &'a BTreeMap<Language, LoadedModels>,
    pub progress: &'a P,
}

impl<P: Progress> Scorer for OneThread<'_, P> {
    async fn score(&mut self, part: &Part<'_>, take: &mut dyn FnMut(usize, Report) -> Result<()>) -> Result<Tally> {
        let models = self.models.get(&part.language).ok_or(Setting::ModelNotLoaded)?;
        let background = part.background(models.bert())?;
        let engine = models.engine(&part.settings, &background)?;
        let mut tally = Tally::default();
        for (position, dialogue) in part.batches(&engine).concat() {
            take(position, engine.score(dialogue, &mut tally, self.progress).await?)?;
        }
        Ok(tally)
    }

    fn has_own_model(&self, language: Language, kind: ModelKind) -> bool {
        let label = self.models.get(&language).and_then(|models| match kind {
            ModelKind::Vectors => Some(&models.vectors.as_ref()?.label),
            ModelKind::Bert => Some(&models.bert()?.label),
        });
        label.and_then(|label| label.rsplit_once('#')).is_some_and(|(name, _)| !matches!(Pack::find(name), Ok(Some(_))))
    }
}
