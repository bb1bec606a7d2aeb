//! Why a request was refused. The wording here is English; `ui/locales/ja.ftl` has the Japanese.

use std::fmt;

use serde::Serialize;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, PartialEq, Serialize, serde::Deserialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Cause {
    #[error("the text is not {encoding}; save it as UTF-8, or choose its encoding (such as --encoding shift_jis)")]
    Encoding { encoding: String },
    #[error("'{label}' is not a known encoding; try utf-8, shift_jis or windows-1252")]
    UnknownEncoding { label: String },
    #[error(
        "this is not plain text, as it holds NUL bytes; save an old spreadsheet as xlsx or CSV, and UTF-16 as UTF-8"
    )]
    NotText,
    #[error("there are no turns; write one a line, as 'Name: text'")]
    NoTurns,
    #[error("this folder holds no transcripts: no file ends in txt, csv, tsv, json, jsonl, xlsx, cha, vtt, srt or zip")]
    NoTranscripts,
    #[error("there are no candidates; write one a line")]
    NoCandidates,
    #[error("the file is larger than the limit of {limit} MB")]
    FileTooLarge { limit: usize },
    #[error("there are more than {limit} turns; split the file")]
    TooManyTurns { limit: usize },
    #[error("there are more than {limit} candidates in one case")]
    TooManyCandidates { limit: usize },
    #[error("a turn is longer than the limit of {limit} characters")]
    TurnTooLong { limit: usize },
    #[error(
        "this looks like a table, but no header row names a 'speaker' and a 'text' column; add one, or pick the columns (--column speaker=2 --column text=3)"
    )]
    NoHeader,
    #[error("two columns are named '{name}'; rename or remove one")]
    RepeatedColumn { name: String },
    #[error(
        "the row has {found} cells but the header has {expected}; put text that holds the separator in double quotes"
    )]
    ExtraCells { found: usize, expected: usize },
    #[error("a quoted cell is not closed; write a quote inside a cell twice, and end the cell with one")]
    UnclosedQuote,
    #[error("the row has text but no speaker")]
    NoSpeaker,
    #[error("there is no column '{name}'; the first row has {known}")]
    NoColumn { name: String, known: String },
    #[error("these captions name no speaker; start each cue with 'Name: '")]
    UnnamedCaptions,
    #[error("this zip or xlsx file cannot be read ({detail}); save it again, without a password")]
    Archive { detail: String },
    #[error("this holds several sheets or files, and only one can be read here; save that one alone")]
    SeveralTexts,
    #[error("'{value}' is not a number; write one such as 4, or leave the cell empty")]
    NotANumber { value: String },
    #[error("'base' must be from 0 to 1, or from 0 to 100")]
    BaseRange,
    #[error("one dialogue has the conditions '{first}' and '{second}'; give each its own dialogue id")]
    TwoConditions { first: String, second: String },
    #[error("no header row names a 'dialogue' and a 'rating' column; add one, with a row for each rating")]
    NoRatingsHeader,
    #[error("there are no ratings; add a 'rating' column, or give a table of them (--ratings)")]
    NoRatings,
    #[error("this rating names no dialogue of the corpus; use the dialogues' ids, or their files' names")]
    NoRatedDialogue,
    #[error("several dialogues are called '{id}'; give each its own id")]
    RepeatedDialogue { id: String },
    #[error("nobody in the corpus is called '{name}'; spell the speaker as the transcripts do")]
    UnknownSpeaker { name: String },
    #[error("this dialogue has no turn {turn} by this speaker; turns count from 1, after any merging")]
    UnknownTurn { turn: String },
    #[error("some ratings are of turns and others are not; put them under different questions, or in different tables")]
    MixedRatings,
    #[error(
        "a swap needs at least {least} different dialogues of a like kind; give more (--corpus), or use --chance shuffle"
    )]
    SmallPool { least: usize },
    #[error("chance levels are for dialogues of up to {turns} turns and {speakers} speakers; split this one")]
    TooLongForChance { turns: usize, speakers: usize },
    #[error("the judge needs an address that starts with http:// or https://, and a model's name")]
    JudgeAddress,
    #[error("the prompt must hold {{context}} and {{turn}}, where the dialogue is quoted")]
    JudgePrompt,
    #[error(
        "the judge failed ({detail}); check its address, model and key. The scores so far are kept for the next run"
    )]
    Judge { detail: String },
    #[error("choose one of the ratings' questions (--question): {known}")]
    WhichQuestion { known: String },
    #[error("a rating has no rater; give each row one, in a column named 'rater'")]
    NoRater,
    #[error("this rating has no question, though others have; fill the cell in")]
    NoQuestion,
    #[error("the name '{name}' is blank or used twice; each question and rater needs its own")]
    TaskName { name: String },
    #[error("the question '{name}' needs from 2 to {limit} different answers")]
    TaskOptions { name: String, limit: usize },
    #[error("the question '{name}' has nothing to rate; check which speaker it is about")]
    TaskNoItems { name: String },
    #[error("the task has more than {limit} items; take a sample of the dialogues")]
    TaskTooLarge { limit: usize },
    #[error("the linked task could not be fetched ({detail}); it must be a file on this same site")]
    TaskLink { detail: String },
    #[error("this project file holds no task")]
    NoTask,
    #[error("'{name}' means something else in a task that is already here; merge each task's files on their own")]
    OtherTask { name: String },
    #[error("give your name first")]
    NoRaterName,
    #[error("this task is shared out by name; give one of: {known}")]
    UnknownRater { known: String },
    #[error("this is not a task, answers or project file that Entrain saved")]
    NotAProject,
    #[error("this file is damaged ({detail}), so nothing was taken from it; get another copy")]
    DamagedProject { detail: String },
    #[error("this link was cut short or changed on its way; ask for it again")]
    DamagedLink,
    #[error("this dialogue is too long for a link (over {limit} kB); save a project file instead")]
    LinkTooLong { limit: usize },
    #[error("the browser's storage failed: {detail}")]
    Storage { detail: String },
    #[error("the browser's storage is full")]
    StorageFull,
    #[error("the work in this browser was stored by a newer Entrain, and is left as it is")]
    NewerStorage,
    #[error("the JSON cannot be read: {detail}")]
    Json { detail: String },
    #[error("the JSON holds no turns with a speaker and a text; name their keys (--column text=KEY)")]
    JsonLayout,
    #[error("'{value}' is not a score; write a number such as -1.25")]
    NotAScore { value: String },
    #[error("there are {texts} texts but {scores} scores")]
    ScoreCount { texts: usize, scores: usize },
    #[error("this line of a Moses n-best list is not 'id ||| text ||| features ||| score'")]
    MosesLine,
    #[error("there are {lists} list(s) of candidates but {dialogues} dialogue(s) as context; give one for each")]
    ListCount { lists: usize, dialogues: usize },
    #[error("the candidates need the dialogue so far; give it with --context")]
    NoContext,
    #[error("the cases bring their own contexts, so give no other")]
    TwoContexts,
    #[error("no case has a real reply ('reference') to evaluate against")]
    NoReferences,
    #[error(
        "the examples need two dialogues or more in which speakers take turns; a 'dialogue' column tells them apart"
    )]
    TooFewExamples,
    #[error("there are more than {limit} different acts; check what the 'act' column holds")]
    TooManyActs { limit: usize },
    #[error("no example answers with the act '{name}'; the acts are {known}")]
    UnknownAct { name: String, known: String },
    #[error("no turn here answers another speaker with an act that the examples have")]
    NoExchanges,
    #[error("the examples were fitted with {fitted}; load those vectors, or fit again")]
    ForeignVectors { fitted: String },
    #[error("'{text}' is not a class of function words; write one a line, as 'articles: a an the'")]
    WordListLine { text: String },
    #[error("{detail}")]
    Setting { detail: String },

    #[error("the vectors cannot be read: {detail}")]
    Vectors { detail: String },
    #[error("these vectors do not record where their style half ends; use both halves")]
    NoHalves,
    #[error("the model's architecture is '{name}'; only BERT and XLM-R are supported")]
    Architecture { name: String },
    #[error("the tokenizer is not supported: {detail}")]
    Tokenizer { detail: String },
    #[error("model file damaged: {detail}")]
    Damaged { detail: String },
    #[error("the tensor '{name}' is missing, or has a wrong shape, type or value")]
    Tensor { name: String },
    #[error("layer {layer} was asked for, but the model has {layers}")]
    Layer { layer: usize, layers: usize },
    #[error("this file has format {version}, which needs a newer Entrain")]
    NewerFormat { version: u32 },
    #[error("there is no pack named '{name}'; the packs are {known}")]
    UnknownPack { name: String, known: String },
    #[error("the corpus is too small to train on: fewer than 2 words occur {count} times or more")]
    CorpusTooSmall { count: usize },
    #[error("the corpus is too small to train on: it needs {least} replies that have a LID, and more to validate")]
    TooFewReplies { least: usize },
    #[error("this file holds no predictor; `entrain train predictor` makes one")]
    NotAPredictor,
    #[error(
        "the predictor learned LIDs under {learned}, but these are under {in_use}; train one for them (entrain train predictor), load one (--predictor), or choose another target (--target median)"
    )]
    ForeignPredictor { learned: String, in_use: String },
    #[error(
        "no predictor of {measure} is loaded; train one (entrain train predictor), load one (--predictor), or choose another target (--target median)"
    )]
    PredictorMeasure { measure: String },
    #[error("training diverged; lower the learning rate")]
    Diverged,

    #[error("the download failed: {detail}")]
    Download { detail: String },
    #[error("{detail}")]
    Io { detail: String },
    #[error("the computing device failed: {detail}")]
    Device { detail: String },
    #[error("it had not finished when the page was last closed, so it waits for you")]
    Interrupted,
    #[error("cancelled")]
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

    pub fn setting(detail: impl fmt::Display) -> Error {
        Cause::Setting { detail: detail.to_string() }.into()
    }

    pub fn damaged(detail: impl fmt::Display) -> Error {
        Cause::Damaged { detail: detail.to_string() }.into()
    }

    pub fn device(detail: impl fmt::Display) -> Error {
        Cause::Device { detail: detail.to_string() }.into()
    }
}

/// Refuses the first named value that is not within its two limits.
pub fn check_ranges<const N: usize>(limits: [(&str, f64, f64, f64); N]) -> Result<()> {
    match limits.into_iter().find(|&(_, value, low, high)| !(low..=high).contains(&value)) {
        Some((name, _, low, high)) => Err(Cause::setting(format!("{name} must be from {low} to {high}"))),
        None => Ok(()),
    }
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
        Error { cause: Cause::Json { detail }, file: None, line: Some(error.line()).filter(|&line| line > 0) }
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
