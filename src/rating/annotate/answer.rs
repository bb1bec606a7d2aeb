//! Answers are only ever added. A change is a new answer that names those it replaces, so logs from any
//! number of tabs and machines merge by union, whatever their clocks say.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

/// One question about one thing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Item {
    pub question: String,
    pub dialogue: String,
    /// From 1. It comes first, so that tables run in the order of the turns.
    pub turn: Option<usize>,
    pub speaker: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub id: String,
    pub task: String,
    pub rater: String,
    pub item: Item,
    /// `None` where the item was skipped or the answer undone.
    pub value: Option<String>,
    pub skipped: bool,
    pub replaces: Vec<String>,
    /// ISO 8601, in UTC.
    pub time: String,
    /// How long the item had been on screen.
    pub seconds: f64,
}

/// The answers that no other replaces, oldest first. Two of them for one item and rater were given in different
/// tabs or machines, each unaware of the other.
pub fn standing<'a>(log: impl Iterator<Item = &'a Answer> + Clone) -> Vec<&'a Answer> {
    let mut replaced_ids = HashSet::new();
    for answer in log.clone() {
        replaced_ids.extend(&answer.replaces);
    }
    let mut standing: Vec<&Answer> = log.filter(|answer| !replaced_ids.contains(&answer.id)).collect();
    standing.sort_by_key(|answer| (&answer.time, &answer.id));
    standing
}
