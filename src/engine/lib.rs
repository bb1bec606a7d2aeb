//! Runs the measures over dialogues and rerank cases. It touches neither files nor the network.

mod background;
mod balanced;
mod bert_side;
mod chance;
mod comparer;
mod count_side;
mod encoder;
mod evaluate;
mod explain;
mod loaded;
mod other_language;
mod predict;
mod rerank;
pub mod run;
mod score;
pub mod select;
mod signature;
mod splitter;
mod style_side;
mod tally;
pub mod train;
pub mod trial;
mod word_map;
mod word_side;

pub use background::Background;
pub use balanced::SentenceModel;
pub use encoder::{Encoder, HelperOutput, Helpers};
pub use evaluate::EvaluationPlan;
pub use explain::{token_cosines, word_flows};
pub use loaded::{LoadedModels, OneThread};
pub use splitter::Splitter;
pub use tally::Tally;
pub use word_map::word_map;

use chance::styles::KnownStyles;
use entrain_analysis::settings::Settings;
use entrain_core::error::{Error, Result, Setting};
use entrain_core::model_kind::ModelKind;
use entrain_core::signature::{Key, Signature};
use entrain_models::vectors::{Space, Vectors};
use entrain_neural::backend::Backend;
use entrain_neural::predictor::Predictor;

pub struct Engine<'a> {
    settings: &'a Settings,
    space: Option<Space<'a>>,
    word_backend: Backend,
    encoder: Option<&'a Encoder>,
    background: &'a Background,
    predictors: Vec<&'a Predictor>,
    /// Whether a rerank case must be in a language that the packs know.
    checks_language: bool,
    signature: Signature,
    known_styles: KnownStyles,
}

impl<'a> Engine<'a> {
    /// Takes the models that the measures in `settings` need, and ignores the others.
    pub fn new(
        settings: &'a Settings,
        vectors: Option<&'a Vectors>,
        encoder: Option<&'a Encoder>,
        background: &'a Background,
    ) -> Result<Self> {
        settings.check()?;
        let missing = || Error::from(Setting::ModelNotLoaded);
        let space = settings
            .needs_model(ModelKind::Vectors)
            .then(|| vectors.ok_or_else(missing)?.space(settings.half))
            .transpose()?;
        let encoder = settings.needs_model(ModelKind::Bert).then(|| encoder.ok_or_else(missing)).transpose()?;

        let signature = signature::describe(settings, space, encoder, background)?;
        Ok(Engine {
            settings,
            space,
            word_backend: Backend::cpu(),
            encoder,
            background,
            predictors: Vec::new(),
            checks_language: false,
            signature,
            known_styles: KnownStyles::default(),
        })
    }

    /// Where the measures that use word vectors run. BERT runs where it was loaded.
    pub fn with_word_backend(mut self, backend: &Backend) -> Self {
        if backend.is_gpu && self.space.is_some() {
            self.signature = self.signature.with(Key::Backend, backend.name());
        }
        self.word_backend = backend.clone();
        self
    }

    /// For where the user has chosen no language.
    pub fn checking_language(self, checks_language: bool) -> Self {
        Engine { checks_language, ..self }
    }

    /// For the measures that use word vectors.
    fn splitter(&self) -> Splitter<'a> {
        Splitter { filter: &self.background.filter, words: self.settings.words }
    }
}
