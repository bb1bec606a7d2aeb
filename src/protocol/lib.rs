//! What the page and the JavaScript module ask of the worker. `www/engine/client.js` carries it.

use std::rc::Rc;

use entrain_analysis::chance::corpus::CorpusRow;
use entrain_analysis::measure::{Family, Measure, Scope};
use entrain_analysis::report::{Report, Trial};
use entrain_analysis::rerank::evaluation::EVALUATED;
use entrain_analysis::rerank::{Blend, Case, Options, Pasted};
use entrain_analysis::select::{self, Cosine, Question, Summary};
use entrain_analysis::settings::{Level, Settings};
use entrain_core::dialogue::Dialogue;
use entrain_core::half::Half;
use entrain_core::locale::Locale;
use entrain_core::model_kind::ModelKind;
use entrain_core::notice::Message;
use entrain_core::train_options::TrainOptions;
use entrain_rating::agree::Agreement;
use entrain_rating::agree::alpha::Metric;
use entrain_rating::agree::merge::Merged;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Request {
    /// Gives [`Scored`]. Without a `corpus`, the dialogues are their own.
    Score { dialogues: Vec<Rc<Dialogue>>, corpus: Option<Rc<Vec<Rc<Dialogue>>>>, settings: Settings },
    /// Gives `Marked`, for the one measure in `settings`.
    Marks {
        dialogue: Rc<Dialogue>,
        corpus: Option<Rc<Vec<Rc<Dialogue>>>>,
        turn: usize,
        settings: Settings,
        locale: Locale,
    },
    /// Reads and scores in one step. Gives [`Scored`], with turn rows only if their level is asked for.
    ScoreText {
        text: Rc<str>,
        settings: Settings,
        #[serde(default)]
        level: Level,
    },
    /// Gives a list of [`Case`].
    ReadCases { pasted: Rc<Pasted> },
    /// Gives `Measured`, for the one measure in `settings`.
    Measure { case: Rc<Case>, settings: Settings },
    /// Gives the `Evaluation` of the whole sweep.
    Evaluate { cases: Vec<Rc<Case>>, half: Half, blend: Blend },
    /// Measures and ranks in one step. Gives `Reranked`.
    Rerank { case: Value, settings: Settings, options: Options },
    /// Gives each case's best reply, or `None` where no candidate has a score.
    Winners { cases: Vec<Rc<Case>>, options: Options },
    /// Takes the name and text of each rater's file. Gives [`Agreed`].
    Agree { files: Vec<(String, Rc<str>)>, metric: Metric },
    /// Takes a corpus or a fitted model. Gives `{examples, bytes}`: [`Examples`], and the fitted model's file.
    Fit { text: Rc<str>, options: select::Options },
    /// Gives an `Answer` from the fitted model that the request names.
    Select { question: Rc<Question>, cosine: Cosine },
    /// Gives the texts of a list of candidates.
    ReadReplies { text: Rc<str> },
    /// Gives `Option<WordFlows>`.
    Flows { turn: String, partner: String, half: Half },
    /// Gives `Option<TokenCosines>`.
    Cosines { turn: String, partner: String },
    /// Gives `Option<Neighbours>`.
    Neighbours { word: String },
    /// Gives a `WordMap`.
    WordMap { words: String },
    /// Gives `Timed`.
    Trial { trial: Trial },
    /// Loads the vectors and gives [`VectorsInfo`].
    OpenVectors,
    /// Loads the model and gives [`ModelInfo`].
    OpenModel,
    /// Loads the user's predictor and gives [`PredictorInfo`].
    OpenPredictor,
    /// Gives the bytes of a vector file.
    Train { corpus: TrainingCorpus, options: TrainOptions },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TrainingCorpus {
    Text(Rc<str>),
    Dialogues(Rc<Vec<Rc<Dialogue>>>),
}

impl Request {
    pub fn needs_model(&self, kind: ModelKind) -> bool {
        match self {
            Request::Flows { .. } | Request::Neighbours { .. } | Request::WordMap { .. } | Request::OpenVectors => {
                kind == ModelKind::Vectors
            }
            Request::Cosines { .. } | Request::OpenModel => kind == ModelKind::Bert,
            Request::Trial { trial } => kind == trial.model(),
            Request::Fit { options: select::Options { cosine, .. }, .. } | Request::Select { cosine, .. } => {
                kind == ModelKind::Vectors && *cosine == Cosine::Vectors
            }
            _ => self.settings().is_some_and(|settings| settings.needs_model(kind)),
        }
    }

    pub fn takes_predictor(&self) -> bool {
        match self {
            Request::Measure { .. } | Request::Evaluate { .. } | Request::OpenPredictor => true,
            Request::Rerank { options, .. } | Request::Winners { options, .. } => options.wants_predictor(),
            _ => false,
        }
    }

    pub fn settings(&self) -> Option<Settings> {
        match self {
            Request::Score { settings, .. }
            | Request::ScoreText { settings, .. }
            | Request::Marks { settings, .. }
            | Request::Measure { settings, .. } => Some(settings.clone()),
            Request::Rerank { settings, options, .. } => {
                Some(Settings { measures: vec![options.measure], ..settings.clone() })
            }
            Request::Winners { options, .. } => {
                Some(Settings { measures: vec![options.measure], ..Settings::default() })
            }
            Request::Evaluate { half, .. } => {
                Some(Settings { measures: EVALUATED.to_vec(), half: *half, ..Settings::default() })
            }
            _ => None,
        }
    }
}

pub const STAGES: usize = 4;

/// The page asks for the measures of each stage apart, so that the quick ones show first.
pub fn stage(measure: Measure) -> usize {
    match (measure.family(), measure.scope()) {
        (None, _) => 0,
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
