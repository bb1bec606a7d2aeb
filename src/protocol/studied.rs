//! The answer to a study. The turns' scores stay in the worker.

use entrain_analysis::study::Study;
use entrain_core::notice::Message;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Studied {
    pub study: Study,
    pub speakers: Vec<ListedSpeaker>,
    pub notices: Vec<Message>,
}

/// A line of the list of dialogues.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ListedSpeaker {
    /// The dialogue's, in the corpus.
    pub position: usize,
    pub speaker: String,
    pub condition: Option<String>,
    pub turns: usize,
    pub rating: Option<f64>,
    /// For each of the study's measures, the score and whether it is closer than chance.
    pub scores: Vec<(Option<f64>, bool)>,
}
