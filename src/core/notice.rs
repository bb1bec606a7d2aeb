//! What the user should know about a result: assumptions made, lines skipped, text not understood.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::Error;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Notice {
    #[error("no speaker names were found, so two speakers are assumed to alternate line by line")]
    Alternating,
    #[error("there is no header, so the columns are taken as speaker and text")]
    AssumedColumns,
    #[error("skipped {count} line(s) that are not turns, starting at line {line}")]
    SkippedLines { count: usize, line: usize },
    #[error("{count} line(s) without a speaker continue the turn above, starting at line {line}")]
    ContinuedLines { count: usize, line: usize },
    #[error("{count} row(s) without a dialogue id belong to the dialogue above, starting at line {line}")]
    FilledIds { count: usize, line: usize },
    #[error("the turn numbers go backwards at line {line}; turns are scored in the order of the rows")]
    TurnOrder { line: usize },
    #[error("'{first}' and '{second}' are counted as different speakers; respell one if they are the same")]
    SimilarSpeakers { first: String, second: String },
    #[error(
        "'{name}' is counted as a speaker with a single turn; remove the colon if the line continues the one above"
    )]
    LoneSpeaker { name: String },
    #[error("'{first}' and '{second}' are counted as different dialogues; respell one if they are the same")]
    SimilarDialogues { first: String, second: String },
    #[error("'{first}' and '{second}' are counted as different conditions; respell one if they are the same")]
    SimilarConditions { first: String, second: String },
    #[error("'{first}' and '{second}' are counted as different raters; respell one if they are the same")]
    SimilarRaters { first: String, second: String },
    #[error("{count} dialogue(s) branch; there a turn's partner turns are those that it replies to, and so on up")]
    Threads { count: usize },
    #[error("left out {count} message(s) of the system, of tools, or without text")]
    Backstage { count: usize },
    #[error("only spaces set the names off from the text, so check the speakers")]
    SpacedNames,
    #[error("'episode_done:False' at line {line} ends an episode, as it does in ParlAI; remove it if it should not")]
    FalseEnding { line: usize },
    #[error("the sheet(s) {names} have no 'speaker' and 'text' header and are left out")]
    OtherSheets { names: String },
    #[error("'base' has values above 1, so it is read as from 0 to 100")]
    BasePercent,
    #[error("a speaker's ratings differ within dialogue {dialogue}, so all ratings are read as those of single turns")]
    RatingsPerTurn { dialogue: String },
    #[error("{count} rating(s) name no dialogue of the corpus and are left out, starting at line {line}")]
    UnmatchedRatings { count: usize, line: usize },
    #[error("there is no 'rater' column, so the whole file is taken as one rater's")]
    RaterByFile,
    #[error("{count} rating(s) came more than once from one rater, and count once")]
    RepeatedRatings { count: usize },
    #[error("{count} item(s) have conflicting ratings from one rater, such as {rater} at {place}; the last is used")]
    ConflictingRatings { count: usize, rater: String, place: String },
    #[error("{count} dialogue(s) have a single speaker, and so no partner to compare with")]
    OneSpeaker { count: usize },
    #[error("the vectors know only {percent}% of the words; check the language")]
    VectorCoverage { percent: usize },
    #[error("the BERT model knows only {percent}% of the tokens; check the language")]
    ModelCoverage { percent: usize },
    #[error("{count} turn(s) or their contexts were longer than the model's limit and were cut")]
    Truncated { count: usize },
    #[error("idf gave every token of {count} turn(s) the weight 0, so equal weights were used there")]
    EqualWeights { count: usize },
    #[error(
        "a shuffle says nothing about {measures}, which see the whole history at once; a swap does, given a corpus"
    )]
    WholeHistory { measures: String },
    #[error("in dialogues with more than {limit} speakers, the word counts get no chance level")]
    Crowded { limit: usize },
    #[error(
        "the chance level of sim_bert_cat encodes every draw, for about {minutes} minute(s) on one core; ask for it with --slow-chance, perhaps with fewer --draws"
    )]
    SlowChance { minutes: usize },

    #[error(
        "the scores are those of fairseq's D or H lines: by its default, each reply's mean log-probability a token"
    )]
    FairseqScores,
    #[error("the scores are Moses's weighted totals, which are not probabilities and not divided by length")]
    MosesScores,
    #[error("the scores are 'sequences_scores': log-probabilities divided by length, as the length penalty set")]
    SequenceScores,
    #[error("each choice's score is the mean log-probability of its tokens")]
    TokenScores,
    #[error("the last row is the total or mean of the scores above it, and is left out")]
    TotalRow,
    #[error("{count} candidate(s) repeat an earlier one; each is ranked on its own")]
    Duplicates { count: usize },
    #[error("only one candidate can be scored, so its score says nothing; look at its LID")]
    SingleCandidate,
    #[error("{count} case(s) have no real reply and are left out")]
    MissingReferences { count: usize },
    #[error("no candidate has a likelihood, so they are ranked by entrainment alone")]
    NoLikelihoods,
    #[error("{count} candidate(s) have no likelihood and are ranked last")]
    MissingLikelihoods { count: usize },
    #[error("all scores are between 0 and 1, so they are read as probabilities (higher is likelier)")]
    Probabilities,
    #[error(
        "some scores are positive, so they are not log-likelihoods; they are used as they are, higher being likelier"
    )]
    PositiveScores,
    #[error(
        "no predictor belongs to these models and settings, so the target is a median LID; train one (entrain train predictor), load one (--predictor), or choose another target"
    )]
    NoPredictor,
    #[error("the context is empty, so no target can be predicted and the likelihood order is kept")]
    NoPrediction,
    #[error(
        "the real reply is missing or cannot be scored, so there is no oracle target and the likelihood order is kept"
    )]
    NoOracle,
    #[error(
        "no median LID is known for these settings and the context gives none, so the likelihood order is kept; give the target as a number"
    )]
    NoMedian,

    #[error("there is no 'act' column, so all turns count as one act")]
    NoActs,
    #[error("{count} turn(s) have no act, and count together as one more act")]
    BlankActs { count: usize },
    #[error("{count} turn(s) have no act, so each takes that of the most similar turns in the examples")]
    EstimatedActs { count: usize },
    #[error("{count} reply(s) have an act that no example has, and are left out")]
    Unanswered { count: usize },
}

/// An error or notice on its way to the page, which words it in the reader's language.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Message {
    pub code: String,
    /// The whole message in English, place included.
    pub message: String,
    pub args: BTreeMap<String, Value>,
    pub file: Option<String>,
    pub line: Option<usize>,
}

impl Message {
    /// Names the file, unless it names one already. Pasted text has an empty name.
    pub fn in_file(self, file: &str) -> Self {
        match self.file.is_some() || file.is_empty() {
            true => self,
            false => Message { message: format!("{file}: {}", self.message), file: Some(file.to_owned()), ..self },
        }
    }

    fn new(tagged: &impl Serialize, message: String) -> Self {
        let mut args: BTreeMap<String, Value> =
            serde_json::to_value(tagged).and_then(serde_json::from_value).unwrap_or_default();
        let code = args.remove("code").as_ref().and_then(Value::as_str).unwrap_or_default().to_owned();
        Message { code, message, args, file: None, line: None }
    }
}

impl From<&Notice> for Message {
    fn from(notice: &Notice) -> Self {
        Message::new(notice, notice.to_string())
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        let message = Message::new(&error.cause, error.to_string());
        Message { file: error.file, line: error.line, ..message }
    }
}

pub fn messages(notices: &[Notice]) -> Vec<Message> {
    notices.iter().map(Message::from).collect()
}

/// Lets the worker throw an error into JavaScript.
#[cfg(feature = "javascript")]
impl From<Error> for wasm_bindgen::JsValue {
    fn from(error: Error) -> Self {
        let serializer = serde_wasm_bindgen::Serializer::json_compatible();
        Message::from(error).serialize(&serializer).unwrap_or(Self::NULL)
    }
}
