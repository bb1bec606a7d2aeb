//! Dialogues, and which turns each turn is compared with.

use std::borrow::Borrow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::judgement::Judgement;
use crate::stats;

/// The user's own columns, or keys in JSON: each name with its value as written. Blank cells are left out.
pub type Columns = Vec<(Arc<str>, String)>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub speaker: String,
    pub text: String,
    /// Its dialogue act.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub act: Option<String>,
    /// A judge's score, from 0 to 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base: Option<f64>,
    /// Which judge gave `base`, or why it gave none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub judged: Option<Box<Judgement>>,
    /// In a thread, the earlier turn that it answers if that is not the one before; its own place if it answers none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reply_to: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub columns: Columns,
}

impl Turn {
    pub fn new(speaker: impl Into<String>, text: impl Into<String>) -> Self {
        Turn { speaker: speaker.into(), text: text.into(), ..Turn::default() }
    }

    /// With a space between, except after a Japanese full stop or the like.
    pub fn append(&mut self, more: &str) {
        let is_wide = |letter: Option<char>| {
            letter.is_some_and(|letter| matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'))
        };
        // Two bare words would run together and split differently, so only a mark takes the place of the space.
        let is_closed =
            is_wide(self.text.chars().last().filter(|last| !last.is_alphanumeric())) && is_wide(more.chars().next());
        if !is_closed && !self.text.is_empty() && !more.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(more);
    }
}

/// The turn that this one follows on from.
pub fn parent(turns: &[Turn], turn: usize) -> Option<usize> {
    match turns[turn].reply_to {
        Some(parent) if parent < turn => Some(parent),
        Some(_) => None,
        None => turn.checked_sub(1),
    }
}

/// One rater's number for a turn, for a speaker, or with neither for the whole dialogue.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub speaker: Option<String>,
    pub turn: Option<usize>,
    pub value: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dialogue {
    pub id: String,
    pub turns: Vec<Turn>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ratings: Vec<Rating>,
    /// The question that the ratings answer, where their table names it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    /// The name of the file that it was read from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// What JSON gives for the whole dialogue. A table's columns are on the turns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub columns: Columns,
}

impl Dialogue {
    pub fn new(id: &str, turns: Vec<Turn>) -> Self {
        Dialogue {
            id: id.to_owned(),
            turns,
            condition: None,
            ratings: Vec::new(),
            question: None,
            file: None,
            columns: Vec::new(),
        }
    }

    #[must_use]
    pub fn without_turns(&self) -> Self {
        Dialogue {
            id: self.id.clone(),
            turns: Vec::new(),
            condition: self.condition.clone(),
            ratings: self.ratings.clone(),
            question: self.question.clone(),
            file: self.file.clone(),
            columns: self.columns.clone(),
        }
    }

    /// What one of the user's own columns holds for a turn, or else for the whole dialogue.
    pub fn column(&self, turn: usize, name: &str) -> Option<&str> {
        let mut columns = self.turns[turn].columns.iter().chain(&self.columns);
        let (_, value) = columns.find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// For each turn, the mean of its own ratings, or else of its speaker's, or else of the dialogue's.
    pub fn ratings_by_turn(&self) -> Vec<Option<f64>> {
        let mut given = std::collections::HashMap::<_, Vec<f64>>::new();
        for rating in &self.ratings {
            given.entry((rating.speaker.as_ref(), rating.turn)).or_default().push(rating.value);
        }
        let rating = |(index, turn): (usize, &Turn)| {
            let keys = [(Some(&turn.speaker), Some(index)), (Some(&turn.speaker), None), (None, None)];
            keys.iter().find_map(|key| stats::mean(given.get(key)?)).map(stats::rounded)
        };
        self.turns.iter().enumerate().map(rating).collect()
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.turns.iter().map(|turn| turn.text.as_str())
    }
}

/// What to call each dialogue in a list: its id, after its file's name if some id is used twice.
pub fn labels(dialogues: &[impl Borrow<Dialogue>]) -> Vec<String> {
    let ids: std::collections::HashSet<&String> = dialogues.iter().map(|dialogue| &dialogue.borrow().id).collect();
    let mut labels = Vec::new();
    for dialogue in dialogues {
        let Dialogue { id, file, .. } = dialogue.borrow();
        labels.push(match file {
            Some(file) if ids.len() < dialogues.len() && file != id => format!("{file}: {id}"),
            _ => id.clone(),
        });
    }
    labels
}

/// The names of the user's own columns, in the order in which they first appear.
pub fn column_names<'a>(dialogues: impl IntoIterator<Item = &'a Dialogue>) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    let mut names = Vec::new();
    for dialogue in dialogues {
        for (name, _) in dialogue.columns.iter().chain(dialogue.turns.iter().flat_map(|turn| &turn.columns)) {
            if seen.insert(name) {
                names.push(&**name);
            }
        }
    }
    names
}

/// The speakers, numbered in the order in which they first speak.
pub struct SpeakerIndex<'a> {
    pub names: Vec<&'a str>,
    pub of_turn: Vec<usize>,
    /// The turn that each follows on from.
    pub parents: Vec<Option<usize>>,
}

impl<'a> SpeakerIndex<'a> {
    pub fn new(turns: &'a [Turn]) -> Self {
        let names = speakers(turns);
        let numbers: std::collections::HashMap<&str, usize> = names.iter().copied().zip(0..).collect();
        SpeakerIndex {
            of_turn: turns.iter().map(|turn| numbers[turn.speaker.as_str()]).collect(),
            names,
            parents: (0..turns.len()).map(|turn| parent(turns, turn)).collect(),
        }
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
/// In a thread, those before a turn are its ancestors, and those after it its descendants.
pub struct Partners<'a> {
    turns: &'a [Turn],
    /// For each turn, its nearest ancestor of another speaker.
    prompts: Vec<Option<usize>>,
    replies: Vec<Vec<usize>>,
    /// For each turn, the end of the unbranched run in which its speaker goes on.
    run_ends: Vec<usize>,
}

impl<'a> Partners<'a> {
    pub fn new(turns: &'a [Turn]) -> Self {
        let mut prompts = Vec::with_capacity(turns.len());
        let mut replies = vec![Vec::new(); turns.len()];
        for (turn, said) in turns.iter().enumerate() {
            let prompt_of =
                |parent: usize| if turns[parent].speaker == said.speaker { prompts[parent] } else { Some(parent) };
            prompts.push(parent(turns, turn).and_then(prompt_of));
            if let Some(parent) = parent(turns, turn) {
                replies[parent].push(turn);
            }
        }
        let mut run_ends: Vec<usize> = (0..turns.len()).collect();
        for turn in (0..turns.len()).rev() {
            if let [only] = replies[turn][..]
                && turns[only].speaker == turns[turn].speaker
            {
                run_ends[turn] = run_ends[only];
            }
        }
        Partners { turns, prompts, replies, run_ends }
    }

    /// Up to `count` turns before `position` that `speaker` did not say, nearest first. The position may be one
    /// past the last turn.
    pub fn before(&self, speaker: &str, position: usize, count: usize) -> Vec<usize> {
        let not_own = |turn: usize| if self.turns[turn].speaker == speaker { self.prompts[turn] } else { Some(turn) };
        let start = if position < self.turns.len() { parent(self.turns, position) } else { position.checked_sub(1) };
        std::iter::successors(start.and_then(not_own), |&turn| parent(self.turns, turn).and_then(not_own))
            .take(count)
            .collect()
    }

    /// Up to `count` turns after `position` that its speaker did not say, earliest first.
    pub fn after(&self, position: usize, count: usize) -> Vec<usize> {
        let mut found = Vec::new();
        let mut waiting = std::collections::BTreeSet::from([position]);
        while found.len() < count
            && let Some(turn) = waiting.pop_first()
        {
            let is_own = self.turns[turn].speaker == self.turns[position].speaker;
            if !is_own {
                found.push(turn);
            }
            waiting.extend(&self.replies[if is_own { self.run_ends[turn] } else { turn }]);
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(entrain_testing::seeded(200))]

        #[test]
        fn partners_agree_with_a_plain_scan(names in prop::collection::vec("[abc]", 1..30), count in 1..5usize) {
            let turns: Vec<Turn> = names.iter().map(|name| Turn::new(name, "")).collect();
            let partners = Partners::new(&turns);
            for (position, name) in names.iter().enumerate() {
                let other = |&index: &usize| names[index] != *name;
                let before: Vec<_> = (0..position).rev().filter(other).take(count).collect();
                let after: Vec<_> = (position + 1..names.len()).filter(other).take(count).collect();
                prop_assert_eq!(partners.before(name, position, count), before);
                prop_assert_eq!(partners.after(position, count), after);
            }
        }
    }
}
