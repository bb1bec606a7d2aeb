//! Dialogues, and which turns each turn is compared with.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub speaker: String,
    pub text: String,
    /// Its dialogue act.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub act: Option<String>,
}

impl Turn {
    pub fn new(speaker: impl Into<String>, text: impl Into<String>) -> Self {
        Turn { speaker: speaker.into(), text: text.into(), ..Turn::default() }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dialogue {
    pub id: String,
    pub turns: Vec<Turn>,
}

impl Dialogue {
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.turns.iter().map(|turn| turn.text.as_str())
    }
}

/// The speakers, numbered in the order in which they first speak.
pub struct Cast<'a> {
    pub names: Vec<&'a str>,
    pub of_turn: Vec<usize>,
}

impl<'a> Cast<'a> {
    pub fn new(turns: &'a [Turn]) -> Self {
        let names = speakers(turns);
        let numbers: std::collections::HashMap<&str, usize> = names.iter().copied().zip(0..).collect();
        Cast { of_turn: turns.iter().map(|turn| numbers[turn.speaker.as_str()]).collect(), names }
    }
}

/// The speakers, in the order in which they first speak.
pub fn speakers(turns: &[Turn]) -> Vec<&str> {
    let mut seen = std::collections::HashSet::new();
    turns.iter().map(|turn| turn.speaker.as_str()).filter(|&name| seen.insert(name)).collect()
}

/// Who speaks next: the latest speaker other than the final one. `None` is a new speaker.
pub fn responder(turns: &[Turn]) -> Option<&str> {
    let mut latest_first = turns.iter().rev().map(|turn| turn.speaker.as_str());
    let last = latest_first.next();
    latest_first.find(|&speaker| Some(speaker) != last)
}

/// Finds partner turns in time that does not grow with the length of a speaker's own monologue.
pub struct Partners<'a> {
    turns: &'a [Turn],
    /// For each turn, the first and one past the last turn of its speaker's unbroken run.
    runs: Vec<(usize, usize)>,
}

impl<'a> Partners<'a> {
    pub fn new(turns: &'a [Turn]) -> Self {
        let mut runs = Vec::with_capacity(turns.len());
        for run in turns.chunk_by(|a, b| a.speaker == b.speaker) {
            let start = runs.len();
            runs.resize(start + run.len(), (start, start + run.len()));
        }
        Partners { turns, runs }
    }

    /// Up to `count` turns before `position` that `speaker` did not say, nearest first.
    pub fn before(&self, speaker: &str, position: usize, count: usize) -> Vec<usize> {
        let mut found = Vec::new();
        let mut end = position;
        while end > 0 && found.len() < count {
            if self.turns[end - 1].speaker == speaker {
                end = self.runs[end - 1].0;
            } else {
                end -= 1;
                found.push(end);
            }
        }
        found
    }

    /// Up to `count` turns after `position` that `speaker` did not say, nearest first.
    pub fn after(&self, speaker: &str, position: usize, count: usize) -> Vec<usize> {
        let mut found = Vec::new();
        let mut next = position + 1;
        while next < self.turns.len() && found.len() < count {
            if self.turns[next].speaker == speaker {
                next = self.runs[next].1;
            } else {
                found.push(next);
                next += 1;
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn partners_agree_with_a_plain_scan(names in prop::collection::vec("[abc]", 1..30), count in 1..5usize) {
            let turns: Vec<Turn> = names.iter().map(|name| Turn::new(name, "")).collect();
            let partners = Partners::new(&turns);
            for (position, name) in names.iter().enumerate() {
                let other = |&index: &usize| names[index] != *name;
                let before: Vec<_> = (0..position).rev().filter(other).take(count).collect();
                let after: Vec<_> = (position + 1..names.len()).filter(other).take(count).collect();
                prop_assert_eq!(partners.before(name, position, count), before);
                prop_assert_eq!(partners.after(name, position, count), after);
            }
        }
    }
}
