//! What the page and the JavaScript module ask of the worker. `www/engine/client.js` carries it.

mod dialogues;
mod needs;
mod packed;
pub mod request;
mod studied;

use entrain_analysis::chance::corpus::CorpusRow;
use entrain_analysis::measure::{Family, Measure, Scope};
use entrain_analysis::report::Report;
use entrain_analysis::select::Summary;
use entrain_core::notice::Message;
use entrain_rating::agree::Agreement;
use entrain_rating::agree::merge::Merged;

pub use dialogues::PackedDialogues;
pub use packed::Packed;
pub use request::{Ask, Request, TrainingCorpus};
use serde::{Deserialize, Serialize};
pub use studied::{ListedSpeaker, Studied};

/// An answer that comes with a file. Its bytes cross as one array, beside `about`.
pub struct WithFile<T> {
    pub about: T,
    pub bytes: Vec<u8>,
}

pub const STAGES: usize = 4;

/// The page asks for the measures of each stage apart, so that the quick ones show first.
pub fn stage(measure: Measure) -> usize {
    match (measure.family(), measure.scope()) {
        (None | Some(Family::Style), _) => 0,
        (Some(Family::MeanVector | Family::Wmd), _) => 1,
        (Some(Family::Bert), Some(Scope::Joined)) => 3,
        (Some(Family::Bert), _) => 2,
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scored {
    /// One for each dialogue.
    pub reports: Vec<Report>,
    /// At the level of the corpus, its rows.
    #[serde(skip_deserializing)]
    pub corpus: Vec<CorpusRow>,
    pub notices: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summarised {
    pub rows: Vec<entrain_summary::Row>,
    pub notices: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Agreed {
    pub merged: Merged,
    pub agreements: Vec<Agreement>,
    pub notices: Vec<Message>,
    /// Of the files that were left out.
    pub errors: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Examples {
    pub summary: Summary,
    pub notices: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct VectorsInfo {
    pub label: String,
    pub words: usize,
    pub width: usize,
    pub has_halves: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ModelInfo {
    pub label: String,
    pub layer: usize,
    pub layers: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PredictorInfo {
    pub label: String,
    pub measure: Measure,
    pub learned_from: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Bytes of the vectors.
    Vectors,
    /// Bytes of the BERT model or of a predictor.
    Model,
    /// Turns, candidates or training steps.
    Work,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub struct Progress {
    pub stage: Stage,
    pub done: f64,
    pub total: f64,
}
