//! Each request, and the type of its answer.

use std::rc::Rc;

use entrain_analysis::measure::words::Words;
use entrain_analysis::report::{self, Marked, TokenCosines, WordFlows};
use entrain_analysis::rerank::evaluation::Evaluation;
use entrain_analysis::rerank::{Blend, Case, Measured, Options, Pasted, Register, Reranked, Weights};
use entrain_analysis::select::{self, Cosine, Question};
use entrain_analysis::settings::{Level, Settings};
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::locale::Locale;
use entrain_core::neighbours;
use entrain_core::train_options::TrainOptions;
use entrain_rating::agree::alpha::Metric;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Agreed, Examples, ModelInfo, Packed, PackedDialogues, PredictorInfo, Scored, Studied, Summarised, VectorsInfo,
    WithFile,
};
use entrain_analysis::study::Design;

/// The page reads, and the worker writes, an answer of this type and no other.
pub trait Ask: Into<Request> {
    type Answer;
}

macro_rules! requests {
    ($($name:ident -> $answer:ty,)*) => {
        /// Any request, as it crosses to the worker.
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(tag = "kind", rename_all = "kebab-case")]
        pub enum Request {
            $($name($name),)*
        }

        $(
            impl Ask for $name {
                type Answer = $answer;
            }

            impl From<$name> for Request {
                fn from(request: $name) -> Self {
                    Request::$name(request)
                }
            }
        )*
    };
}

requests! {
    Score -> Scored,
    Marks -> Option<Marked>,
    ScoreText -> Scored,
    Study -> Packed<Studied>,
    StudyFile -> WithFile<()>,
    Summary -> entrain_summary::Summary,
    SummaryText -> Summarised,
    TurnStyles -> Vec<entrain_summary::TurnStyle>,
    ReadCases -> Vec<Rc<Case>>,
    Measure -> Measured,
    Evaluate -> Evaluation,
    Rerank -> Reranked,
    Winners -> Vec<Option<String>>,
    Agree -> Agreed,
    Fit -> WithFile<Examples>,
    Select -> select::Answer,
    ReadReplies -> Vec<String>,
    Flows -> Option<WordFlows>,
    Cosines -> Option<TokenCosines>,
    Neighbours -> Option<neighbours::Neighbours>,
    WordMap -> report::WordMap,
    Trial -> report::Timed,
    OpenVectors -> VectorsInfo,
    OpenModel -> ModelInfo,
    OpenPredictor -> PredictorInfo,
    Train -> WithFile<()>,
}

impl Request {
    /// Readies the request's dialogues to be sent, awaiting `pause` now and then.
    pub async fn pack(&self, pause: impl AsyncFn()) {
        let (dialogues, corpus) = match self {
            Request::Score(score) => (&score.dialogues, &score.corpus),
            Request::Marks(marks) => (&marks.dialogue, &marks.corpus),
            Request::Summary(summary) => (&summary.dialogue, &None),
            Request::Study(study) | Request::StudyFile(StudyFile { study, .. }) => (&study.dialogues, &None),
            Request::Train(Train { corpus: TrainingCorpus::Dialogues(dialogues), .. }) => (dialogues, &None),
            _ => return,
        };
        dialogues.pack(&pause).await;
        if let Some(corpus) = corpus {
            corpus.pack(&pause).await;
        }
    }
}

/// Without a `corpus`, the dialogues are their own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub dialogues: PackedDialogues,
    pub corpus: Option<PackedDialogues>,
    pub settings: Settings,
}

/// Scores the dialogues with the settings that the design makes of these, and studies them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub dialogues: PackedDialogues,
    pub settings: Settings,
    pub design: Design,
}

/// One of a study's tables of scores, by the name of its file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StudyFile {
    pub study: Study,
    pub name: String,
}

/// For one dialogue, and the one measure in `settings`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub dialogue: PackedDialogues,
    pub corpus: Option<PackedDialogues>,
    pub turn: usize,
    pub settings: Settings,
    pub locale: Locale,
}

/// Reads and scores in one step. The answer has turn rows only if their level is asked for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ScoreText {
    pub text: Rc<str>,
    pub settings: Settings,
    #[serde(default)]
    pub level: Level,
}

/// For one dialogue.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub dialogue: PackedDialogues,
}

/// Reads and summarises in one step. Without a `locale`, each dialogue's sentences are in its own language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SummaryText {
    pub text: Rc<str>,
    pub locale: Option<Locale>,
}

/// For the turns that a summary gives no details of.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TurnStyles {
    pub texts: Vec<String>,
    pub language: Language,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadCases {
    pub pasted: Rc<Pasted>,
}

/// For the one measure in `settings`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Measure {
    pub case: Rc<Case>,
    pub settings: Settings,
    /// Whether to gather what the balanced method needs, too.
    pub balanced: bool,
}

/// The whole sweep and the balanced method. Each language of the cases has rows of its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Evaluate {
    pub cases: Vec<Rc<Case>>,
    pub half: Half,
    pub blend: Blend,
    pub weights: Weights,
    pub register: Option<Register>,
}

/// Measures and ranks in one step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rerank {
    pub case: Value,
    pub settings: Settings,
    pub options: Options,
}

/// Each case's best reply, or `None` where no candidate has a score.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Winners {
    pub cases: Vec<Rc<Case>>,
    pub options: Options,
}

/// Takes the name and text of each rater's file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Agree {
    pub files: Vec<(String, Rc<str>)>,
    pub metric: Metric,
    /// Answers that are labels, from the lowest to the highest.
    #[serde(default)]
    pub order: Vec<String>,
}

/// Takes a corpus or a fitted model.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    pub text: Rc<str>,
    pub options: select::Options,
}

/// Asks the fitted model that is named beside the request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Select {
    pub question: Rc<Question>,
    pub cosine: Cosine,
}

/// The texts of a list of candidates.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadReplies {
    pub text: Rc<str>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Flows {
    pub turn: String,
    pub partner: String,
    pub half: Half,
    #[serde(default)]
    pub words: Words,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cosines {
    pub turn: String,
    pub partner: String,
    pub raw_text: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Neighbours {
    pub word: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WordMap {
    pub words: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub trial: report::Trial,
}

/// Loads the vectors.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OpenVectors {}

/// Loads the model.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OpenModel {}

/// Loads the user's predictor.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OpenPredictor {}

/// The file holds the trained vectors.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Train {
    pub corpus: TrainingCorpus,
    pub options: TrainOptions,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TrainingCorpus {
    Text(Rc<str>),
    Dialogues(PackedDialogues),
}
