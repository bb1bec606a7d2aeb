//! Choosing a reply from examples, by similarity and by how it entrains for its dialogue act (Mizukami et al.).
//!
//! This file has the plain data and the formula, which the page links so that its slider needs no worker.

use entrain_core::dialogue::Dialogue;
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_core::signature::{Key, Signature};
use entrain_core::stats::rounded;
use serde::{Deserialize, Serialize};

/// What the cosine of two turns is taken of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Cosine {
    /// Their word counts.
    #[default]
    Words,
    /// Their mean word vectors.
    Vectors,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub cosine: Cosine,
    pub half: Half,
    pub non_partners: usize,
    pub seed: u32,
}

impl Default for Options {
    fn default() -> Self {
        Options { cosine: Cosine::Words, half: Half::Both, non_partners: 200, seed: 1 }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ActFit {
    /// Empty for turns without an act.
    pub act: String,
    pub examples: usize,
    pub lambda: f64,
    /// The act is too rare for a λ of its own.
    pub pooled: bool,
    pub r_ideal: f64,
}

/// A fitted model without its examples.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub options: Options,
    pub language: Language,
    /// The commonest first.
    pub acts: Vec<ActFit>,
    pub signature: Signature,
}

impl Summary {
    pub fn has_acts(&self) -> bool {
        self.acts.iter().any(|fit| !fit.act.is_empty())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub dialogue: Dialogue,
    /// The reply's. `None` estimates it.
    pub act: Option<String>,
    /// The user's own, to rank by Entr in place of the examples.
    pub candidates: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub text: String,
    /// What it answered in the examples, and the cosine of that with the turn to answer now.
    pub query: Option<String>,
    pub similarity: Option<f64>,
    pub r: f64,
    pub entrainment: f64,
    pub score: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub dialogue: String,
    /// The act of the turn that is answered, as given or as estimated.
    pub query_act: String,
    /// The acts that followed that one in the examples, with their shares, the commonest first.
    pub next_acts: Vec<(String, f64)>,
    pub act: String,
    pub act_estimated: bool,
    pub lambda: f64,
    pub r_ideal: f64,
    pub ranking: Vec<Reply>,
    pub notices: Vec<Message>,
    pub signature: Signature,
}

pub fn score(lambda: f64, similarity: f64, entrainment: f64) -> f64 {
    lambda * similarity + (1.0 - lambda) * entrainment
}

impl Answer {
    /// Best first under `lambda`, or under the act's own. Ties go to the more similar query, then to the earlier reply.
    pub fn ranked(&self, lambda: Option<f64>) -> Answer {
        let mut answer = Answer { lambda: lambda.unwrap_or(self.lambda), ..self.clone() };
        for reply in &mut answer.ranking {
            let blend = |similarity| rounded(score(answer.lambda, similarity, reply.entrainment));
            reply.score = reply.similarity.map_or(reply.entrainment, blend);
        }
        answer.ranking.sort_by(|a, b| b.score.total_cmp(&a.score));
        answer.signature = self.signature.with(Key::Lambda, answer.lambda);
        answer
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Figures {
    pub cases: usize,
    pub mse: f64,
    pub cos: f64,
    pub entr: f64,
}

#[derive(Debug, Clone, Serialize)]
pub struct ActFigures {
    pub act: String,
    pub lambda: f64,
    pub r_ideal: f64,
    #[serde(flatten)]
    pub figures: Figures,
}

#[derive(Debug, Clone, Serialize)]
pub struct SystemRow {
    pub system: &'static str,
    #[serde(flatten)]
    pub figures: Figures,
    pub acts: Vec<ActFigures>,
    pub signature: Signature,
}
