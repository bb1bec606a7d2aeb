//! What the user should know about a result: assumptions made, lines skipped, text not understood.

use std::fmt;

use serde::{Deserialize, Serialize};

pub use crate::message::Message;

/// `locales/*/notices.ftl` words each, as `message-CODE`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Notice {
    Alternating,
    AssumedColumns,
    SkippedLines { count: usize, line: usize },
    ContinuedLines { count: usize, line: usize },
    FilledIds { count: usize, line: usize },
    TurnOrder { line: usize },
    SimilarSpeakers { first: String, second: String },
    LoneSpeaker { name: String },
    SimilarDialogues { first: String, second: String },
    SimilarConditions { first: String, second: String },
    SimilarRaters { first: String, second: String },
    Threads { count: usize },
    Backstage { count: usize },
    SpacedNames,
    GuessedSpeaker { column: String },
    GuessedText { column: String },
    GuessedDialogue { column: String },
    PossibleDialogues { column: String },
    TimeOrder { count: usize },
    TimesGoBack { dialogue: String },
    LiteralQuotes { line: usize },
    SpeakerlessRows { count: usize, line: usize },
    UnsaidMessages { count: usize },
    OtherTiers { names: String },
    NamesAbove,
    JoinedWords,
    SpeechMarks,
    JoinedFiles { id: String, count: usize },
    CaseInOtherLanguage { iso: String, name: String },
    RatingsFound,
    RatingsUnused,
    LabelledNumbers { example: String, number: f64 },
    RaterColumns { names: String },
    ItemColumns { names: String },
    QuestionColumns { names: String },
    UnorderedLabels { question: String, labels: String },
    OtherLanguage { iso: String, name: String, count: usize },
    FalseEnding { line: usize },
    OtherSheets { names: String },
    BasePercent,
    RatingsPerTurn { dialogue: String },
    UnmatchedRatings { count: usize, line: usize },
    JudgeIsSent { count: usize, context: usize, url: String },
    JudgeWaits { seconds: usize },
    ScoresKept { count: usize },
    TurnsUnscored { count: usize },
    BaseReplaced { count: usize },
    RaterByFile,
    DifferentQuestions { name: String },
    NoKey { question: String },
    RepeatedRatings { count: usize },
    ConflictingRatings { count: usize, rater: String, place: String },
    OneSpeaker { count: usize },
    VectorCoverage { percent: usize },
    ModelCoverage { percent: usize },
    Truncated { count: usize },
    EqualWeights { count: usize },
    WholeHistory { measures: String },
    Crowded { limit: usize },
    FewOfLanguage { count: usize, least: usize },
    UnmatchedSwap { count: usize, least: usize },
    SlowChance { minutes: usize },

    FairseqScores,
    MosesScores,
    SequenceScores,
    TokenScores,
    UnscoredTokens { count: usize },
    TotalRow,
    NotReplies { count: usize, lines: String },
    LabelsLeftOut { count: usize, lines: String },
    OwnSpeaker { name: String },
    NewSpeaker { name: String },
    OwnModelUnused,
    Duplicates { count: usize },
    SingleCandidate,
    MissingReferences { count: usize },
    NoLikelihoods,
    AllPoor,
    NoWeights,
    MissingLikelihoods { count: usize },
    Probabilities,
    PositiveScores,
    NoPredictor,
    NoPrediction,
    NoOracle,
    NoMedian,

    PairsLeftOut { count: usize },

    NoActs,
    BlankActs { count: usize },
    EstimatedActs { count: usize },
    Unanswered { count: usize },
}

impl Notice {
    /// Whether it tells of a guess that, if wrong, makes the scores meaningless.
    pub fn is_doubt(&self) -> bool {
        matches!(
            self,
            Notice::Alternating
                | Notice::AssumedColumns
                | Notice::SpacedNames
                | Notice::LoneSpeaker { .. }
                | Notice::GuessedSpeaker { .. }
                | Notice::GuessedText { .. }
                | Notice::GuessedDialogue { .. }
                | Notice::PossibleDialogues { .. }
                | Notice::TimesGoBack { .. }
                | Notice::LiteralQuotes { .. }
                | Notice::SpeakerlessRows { .. }
                | Notice::NamesAbove
        )
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Message::from(self).message)
    }
}

pub fn messages(notices: &[Notice]) -> Vec<Message> {
    notices.iter().map(Message::from).collect()
}
