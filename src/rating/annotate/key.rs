//! Blinding an A/B task. Nothing in its file tells the systems apart: only the key does, and the lead keeps that.

use std::collections::BTreeSet;

use entrain_core::digest::sha256;
use serde::{Deserialize, Serialize};

use super::answer::Item;
use super::task::{Form, Task};

/// What a blind task calls its two replies.
const SIDES: [&str; 2] = ["a", "b"];
/// A blind question's name is this and a hash of its cases, so that answers find their key in any file.
const NAME_START: &str = "blind-";
const HASH_DIGITS: usize = 12;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Key {
    /// The blind question's name.
    pub question: String,
    pub systems: [String; 2],
    /// The ids of the dialogues in which `a` is the second system's reply.
    pub swapped: BTreeSet<String>,
}

pub fn is_blind(question: &str) -> bool {
    let hash = question.strip_prefix(NAME_START).unwrap_or_default();
    hash.len() == HASH_DIGITS && hash.chars().all(|digit| digit.is_ascii_hexdigit())
}

impl Task {
    /// Tasks of the first release do.
    pub fn names_its_systems(&self) -> bool {
        self.questions
            .iter()
            .any(|question| matches!(question.form, Form::Comparison { .. }) && !is_blind(&question.name))
    }

    /// Blinds the task's comparison. The replies' order follows from their text alone, so it says nothing of who wrote
    /// which, and the same cases give the same task and key again.
    pub fn blind(&mut self) -> Option<Key> {
        let question = self.questions.iter_mut().find(|question| matches!(question.form, Form::Comparison { .. }))?;
        let Form::Comparison { systems } = &mut question.form else { return None };
        let systems = std::mem::replace(systems, SIDES.map(str::to_owned));
        let mut swapped = BTreeSet::new();
        for dialogue in &mut self.dialogues {
            let Some(replies) = &mut dialogue.replies else { continue };
            let [first, second] =
                replies.each_ref().map(|reply| sha256(format!("{}\n{reply}", dialogue.id).as_bytes()));
            if first > second {
                replies.swap(0, 1);
                swapped.insert(dialogue.id.clone());
            }
        }
        let cases = serde_json::to_vec(&self.dialogues).expect("plain data has a JSON form");
        question.name = format!("{NAME_START}{}", &sha256(&cases)[..HASH_DIGITS]);
        Some(Key { question: question.name.clone(), systems, swapped })
    }
}

impl Key {
    fn open_name(&self) -> String {
        self.systems.join(" vs ")
    }

    /// Undoes [`Task::blind`], if this is the task's key.
    pub fn reveal_task(&self, task: &mut Task) {
        let Some(question) = task.questions.iter_mut().find(|question| question.name == self.question) else { return };
        question.name = self.open_name();
        question.form = Form::Comparison { systems: self.systems.clone() };
        for dialogue in &mut task.dialogues {
            if let Some(replies) = &mut dialogue.replies
                && self.swapped.contains(&dialogue.id)
            {
                replies.swap(0, 1);
            }
        }
    }

    /// Turns an answer into the system that it chose. Returns whether this is its key.
    pub fn reveal(&self, item: &mut Item, value: Option<&mut String>) -> bool {
        if item.question != self.question {
            return false;
        }
        item.question = self.open_name();
        if let Some(value) = value
            && let Some(side) = SIDES.iter().position(|side| side.eq_ignore_ascii_case(value))
        {
            let system = if self.swapped.contains(&item.dialogue) { 1 - side } else { side };
            value.clone_from(&self.systems[system]);
        }
        true
    }
}
