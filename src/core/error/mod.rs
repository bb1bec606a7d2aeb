//! Why a request was refused. `locales/*/errors.ftl` words each cause, as `message-CODE`.

mod kinds;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::kinds::{
    Damage, DeviceFault, DownloadFault, JsonFault, JudgeFault, ProjectFault, Quantity, Setting, TokenizerFault,
    VectorFault,
};
use crate::notice::Message;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Cause {
    Encoding { encoding: String },
    UnknownEncoding { label: String },
    NotText,
    NoTurns,
    NoTranscripts,
    NoCandidates,
    FileTooLarge { limit: usize },
    TooManyTurns { limit: usize },
    TooManyCandidates { limit: usize },
    TurnTooLong { limit: usize },
    NoHeader,
    RepeatedColumn { name: String },
    ExtraCells { found: usize, expected: usize },
    UnclosedQuote,
    NoSpeaker,
    NoColumn { name: String, known: String },
    UnnamedCaptions,
    Markup { seen: String },
    RepeatedStamps { seen: String },
    RepeatedSeparator { seen: String },
    NotTalk { seen: String },
    Xml { detail: String },
    BrokenTextGrid,
    TooManyCells { limit: usize },
    OnlyRatings,
    LabelsNeedOrder { labels: String },
    LabelNotInOrder { label: String },
    Archive { detail: String },
    OtherDocument,
    SeveralTexts,
    NotANumber { value: String },
    BaseRange,
    TwoConditions { first: String, second: String },
    NoRatingsHeader,
    NoRatings,
    NoRatedDialogue,
    RepeatedDialogue { id: String },
    UnknownSpeaker { name: String },
    UnknownTurn { turn: String },
    MixedRatings,
    SmallPool { least: usize },
    TooLongForChance { turns: usize, speakers: usize },
    JudgeAddress,
    JudgePrompt,
    Judge(JudgeFault),
    WhichQuestion { known: String },
    NoRater,
    NoQuestion,
    TaskName { name: String },
    TaskOptions { name: String, limit: usize },
    TaskNoItems { name: String },
    TaskTooLarge { limit: usize },
    TaskLink { detail: String },
    NoTask,
    OtherTask { name: String },
    NoRaterName,
    UnknownRater { known: String },
    NotAProject,
    DamagedProject(ProjectFault),
    DamagedLink,
    LinkTooLong { limit: usize },
    Storage { detail: String },
    StorageFull,
    NewerStorage,
    Json(JsonFault),
    JsonLayout,
    NotAScore { value: String },
    ScoreCount { texts: usize, scores: usize },
    MosesLine,
    ListCount { lists: usize, dialogues: usize },
    NoContext,
    TwoContexts,
    NoReferences,
    TooFewExamples,
    TooManyActs { limit: usize },
    UnknownAct { name: String, known: String },
    NoExchanges,
    ForeignVectors { fitted: String },
    WordListLine { text: String },
    Setting(Setting),

    Vectors(VectorFault),
    NoHalves,
    Architecture { name: String },
    Tokenizer(TokenizerFault),
    Damaged(Damage),
    Tensor { name: String },
    Layer { layer: usize, layers: usize },
    NewerFormat { version: u32 },
    UnknownPack { name: String, known: String },
    CorpusTooSmall { count: usize },
    TooFewReplies { least: usize },
    NotAPredictor,
    ForeignPredictor { learned: String, in_use: String },
    PredictorMeasure { measure: String },
    Diverged,

    Download(DownloadFault),
    Io { detail: String },
    Device(DeviceFault),
    FileUnreadable,
    Interrupted,
    Cancelled,
}

/// A cause, with the place where it arose when that is known.
#[derive(Debug, Clone, PartialEq)]
pub struct Error {
    pub cause: Cause,
    pub file: Option<String>,
    pub line: Option<usize>,
}

impl Cause {
    pub fn at_line(self, line: usize) -> Error {
        Error::from(self).at_line(line)
    }

    /// For what a library reported of a model's file.
    pub fn damaged(reported: impl std::error::Error) -> Error {
        Damage::Library { detail: reported.to_string() }.into()
    }

    /// For what a library reported while computing.
    pub fn device(reported: impl std::error::Error) -> Error {
        DeviceFault::Library { detail: reported.to_string() }.into()
    }
}

/// Refuses the first value that is not within its two limits.
pub fn check_ranges<const N: usize>(limits: [(Quantity, f64, f64, f64); N]) -> Result<()> {
    for (quantity, value, low, high) in limits {
        if !(low..=high).contains(&value) {
            return Err(Setting::Range { quantity, low, high }.into());
        }
    }
    Ok(())
}

impl Error {
    /// Names the file, unless an inner step already has. Pasted text has an empty name.
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.file = self.file.or_else(|| Some(file.to_string()).filter(|name| !name.is_empty()));
        self
    }

    pub fn at_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Error { cause, file: None, line: None }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Cause::Io { detail: error.to_string() }.into()
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        let full = error.to_string();
        let detail = full.split(" at line ").next().unwrap_or_default().to_owned();
        Error {
            cause: Cause::Json(JsonFault::Library { detail }),
            file: None,
            line: Some(error.line()).filter(|&line| line > 0),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Message::new(self).message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{file}: ")?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for Error {}
