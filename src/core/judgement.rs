//! What a judge made of a turn, beside its score.

use serde::{Deserialize, Serialize};

use crate::signature::Signature;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// Names the model, the prompt and the length of the context.
    pub signature: Signature,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unscored: Option<Unscored>,
}

/// Why a turn that was sent has no score.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Unscored {
    pub failure: Failure,
    /// The model's words, or the server's.
    pub said: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    RateLimited,
    TimedOut,
    ServerError,
    /// The server would not take the request, as with a content filter or too long a text.
    Rejected,
    /// The provider marked its answer as a refusal.
    Refused,
    /// The answer held no score.
    Unparsable,
}
