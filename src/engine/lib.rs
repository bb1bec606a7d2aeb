//! Runs the measures over dialogues and rerank cases. It touches neither files nor the network.

mod background;
mod bert_side;
mod chance;
mod comparer;
mod count_side;
mod encoder;
mod evaluate;
mod explain;
mod predict;
mod rerank;
mod score;
pub mod select;
mod tally;
pub mod train;
pub mod trial;
mod word_map;
mod word_side;

pub use background::Background;
pub use encoder::{Encoder, Helpers, Lent};
pub use explain::{token_cosines, word_flows};
pub use tally::Tally;
pub use word_map::word_map;

use entrain_analysis::measure::HISTORY;
use entrain_analysis::measure::counting::Needs;
use entrain_analysis::settings::Settings;
use entrain_core::choice::name_of;
use entrain_core::digest;
use entrain_core::error::{Cause, Result};
use entrain_core::model_kind::ModelKind;
use entrain_core::signature::{self, field};
use entrain_models::vectors::{Space, Vectors};
use entrain_neural::predictor::Predictor;
use entrain_text::SPLITTER;

pub struct Engine<'a> {
    settings: &'a Settings,
    space: Option<Space<'a>>,
    encoder: Option<&'a Encoder>,
    background: &'a Background,
    predictors: Vec<&'a Predictor>,
    signature: String,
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
        let missing = || Cause::setting("a model that these measures need is not loaded");
        let space = settings
            .needs_model(ModelKind::Vectors)
            .then(|| vectors.ok_or_else(missing)?.space(settings.half))
            .transpose()?;
        let encoder = settings.needs_model(ModelKind::Bert).then(|| encoder.ok_or_else(missing)).transpose()?;

        let mut fields = vec![
            field("entrain", env!("CARGO_PKG_VERSION")),
            field("window", settings.window),
            field("history", HISTORY),
            field("seed", "none"),
            field("backend", encoder.map_or("cpu", |encoder| encoder.bert.network.backend.name())),
        ];
        if let Some(space) = space {
            fields.extend([
                field("vectors", &space.vectors.label),
                field("half", name_of(settings.half)),
                field("splitter", SPLITTER),
            ]);
        }
        if let Some(baseline) = settings.chance {
            fields.extend([
                field("chance", name_of(baseline)),
                field("draws", settings.draws),
                field("seed", settings.seed),
            ]);
        }
        fields.extend(
            background.pool.iter().map(|pool| field("pool", digest::labelled("", &digest::sha256(&pool.bytes())))),
        );
        let lists = &background.lists;
        if settings.measures.iter().any(|measure| measure.counter().is_some()) {
            fields.push(field("splitter", SPLITTER));
        }
        if settings.needs(Needs::FrequentWords) {
            fields.push(field("frequent", digest::labelled("", &digest::sha256(lists.frequent.join(" ").as_bytes()))));
        }
        if settings.needs(Needs::FunctionWords) {
            fields.push(field("function_words", &lists.function_words.label));
        }
        if let Some(Encoder { bert, .. }) = encoder {
            let idf = background
                .idf
                .as_ref()
                .map(serde_json::to_vec)
                .transpose()?
                .map(|counts| digest::labelled("", &digest::sha256(&counts)));
            fields.extend([
                field("model", &bert.label),
                field("layer", bert.layer),
                field("bertscore", name_of(settings.bertscore)),
            ]);
            fields.push(field("idf", idf.as_deref().unwrap_or("no")));
        }
        Ok(Engine { settings, space, encoder, background, predictors: Vec::new(), signature: signature::join(fields) })
    }
}
