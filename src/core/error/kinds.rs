//! The kinds within a cause. `locales/*/details.ftl` words each, as `detail-KIND`.
//!
//! `Library` carries what a library or the browser reported, which comes in English only.

use serde::{Deserialize, Serialize};

use super::{Cause, Error};

/// A setting that has limits.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quantity {
    Dimensions,
    MaxWords,
    Batch,
    Rate,
    Epochs,
    Patience,
    Validation,
    Texts,
    Tokens,
    Questions,
    Raters,
    Overlap,
    StyleDimensions,
    MeaningDimensions,
    WordWindow,
    PartnerWindow,
    Negatives,
    Subsample,
    MultipleOfMean,
    NonPartners,
    Lambda,
    Beta,
    Weight,
    Draws,
}

/// What is wrong with a request.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Setting {
    Library { detail: String },
    Range { quantity: Quantity, low: f64, high: f64 },
    NoMeasure,
    RerankMeasure,
    PredictorLid,
    ModelNotLoaded,
    EmbeddingBits,
    OverwritesInput,
    FolderHoldsInput,
    FolderHoldsCheckpoint,
    NamedPackIsFixed,
    NoCacheFolder,
    NotAModelName { id: String },
    NotAPackOrAddress { id: String },
    SharedReference,
    TooManyClasses { limit: usize },
    UnorderedLabels { name: String, labels: String },
    TooManyLabels { name: String, limit: usize },
    UnknownColumn { name: String, known: String },
    SteadyNeedsSpeaker,
    UnknownWord { word: String },
    UnreadFiles { count: usize },
}

impl From<Setting> for Error {
    fn from(kind: Setting) -> Self {
        Cause::Setting(kind).into()
    }
}

/// What is wrong with a model's file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Damage {
    Library { detail: String },
    LfsPointer,
    WrongSize { found: usize, expected: usize },
    WrongHash,
    Unlisted { name: String },
    NotSafetensors { reported: String },
    Sizes,
    NotFinite,
    NotFitted,
    ActUnfitted { act: String },
    OtherCheckpoint { pack: String },
}

impl From<Damage> for Error {
    fn from(kind: Damage) -> Self {
        Cause::Damaged(kind).into()
    }
}

/// Why a file of word vectors cannot be read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum VectorFault {
    EmptyFile,
    NotVectors,
    NoVectorsInside,
    RowWidth { width: usize },
    VectorNotFinite { word: String },
    NoWords,
    WordCount { count: usize, found: usize },
    TrailingData { count: usize },
}

impl From<VectorFault> for Error {
    fn from(kind: VectorFault) -> Self {
        Cause::Vectors(kind).into()
    }
}

/// Why a tokenizer is not supported.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TokenizerFault {
    Library { detail: String },
    TokenizerModel { name: String },
    SpecialTokens,
    NotUnigram,
    TooManyTokens,
}

impl From<TokenizerFault> for Error {
    fn from(kind: TokenizerFault) -> Self {
        Cause::Tokenizer(kind).into()
    }
}

/// What is wrong with a project, task or answer file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ProjectFault {
    Library { detail: String },
    TaskIds,
    StrayAnswer { id: String },
    MissingPart,
}

impl From<ProjectFault> for Error {
    fn from(kind: ProjectFault) -> Self {
        Cause::DamagedProject(kind).into()
    }
}

/// Why JSON cannot be read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum JsonFault {
    Library { detail: String },
    CaseNotObject,
    CaseCandidates,
    CaseContext,
    CaseBest { last: usize },
    CandidateText,
    UndecodedSequences,
}

impl From<JsonFault> for Error {
    fn from(kind: JsonFault) -> Self {
        Cause::Json(kind).into()
    }
}

/// Why the computation could not go on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum DeviceFault {
    Library { detail: String },
    NoGpuBuild,
    NoAdapter,
    BadVector,
    BadCosines,
    GpuDiffers,
    FigureTooLarge,
}

impl From<DeviceFault> for Error {
    fn from(kind: DeviceFault) -> Self {
        Cause::Device(kind).into()
    }
}

/// Why a download failed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum DownloadFault {
    Library { detail: String },
    NotOnHub { status: u16 },
    Unreachable { reported: String },
    WebPage,
    Stalled { seconds: u32 },
    // These two arise in a browser.
    HttpStatus { status: u16 },
    NoNetwork,
}

impl From<DownloadFault> for Error {
    fn from(kind: DownloadFault) -> Self {
        Cause::Download(kind).into()
    }
}

/// Why a judge's run ended early. `said` holds the server's or the model's own words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum JudgeFault {
    KeyRefused { said: String },
    UnsendableKey,
    AccessDenied { said: String },
    UnknownModel { said: String },
    WrongAddress { status: u16 },
    Redirected,
    QuotaSpent { said: String },
    LongWait { minutes: u32, said: String },
    StillLimited { said: String },
    ServerFailing { said: String },
    AllRejected { said: String },
    NoNumber { said: String },
    NoAnswer,
    NoConnection { reported: String },
    // A browser tells a page only that a request failed. These are what the page can work out.
    NoServer,
    CrossOrigin { origin: String },
    InsecureAddress,
}

impl From<JudgeFault> for Error {
    fn from(kind: JudgeFault) -> Self {
        Cause::Judge(kind).into()
    }
}
