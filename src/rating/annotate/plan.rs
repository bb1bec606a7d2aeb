//! Which items a task has, who gets each, and in what order. A released task must keep its plan.

use entrain_core::dialogue::{Partners, speakers};
use entrain_core::error::{Cause, Result};
use entrain_core::random::Random;
use sha2::{Digest, Sha256};

use super::answer::Item;
use super::name_key;
use super::task::{Form, Per, Question, RatedSpeaker, Task, TaskDialogue};

/// One decision of one rater.
#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    pub item: Item,
    /// An index into the task's questions.
    pub question: usize,
    /// An index into the task's dialogues.
    pub dialogue: usize,
    /// A comparison's second system is shown first.
    pub is_flipped: bool,
}

impl RatedSpeaker {
    /// `speakers` are in the order in which they first speak.
    fn includes(&self, name: &str, speakers: &[&str]) -> bool {
        match self {
            RatedSpeaker::Each => true,
            RatedSpeaker::First => speakers.first() == Some(&name),
            RatedSpeaker::Second => speakers.get(1) == Some(&name),
            RatedSpeaker::Named(wanted) => wanted == name,
        }
    }
}

impl Question {
    /// A turn is rated only if it says something, and answers someone.
    pub fn items(&self, dialogue: &TaskDialogue) -> Vec<Item> {
        let mut items = Vec::new();
        if let Form::Comparison { .. } = self.form {
            if dialogue.replies.is_some() {
                items.push(self.item(dialogue, None, None));
            }
            return items;
        }

        let names = speakers(&dialogue.turns);
        if self.per == Per::Dialogue {
            for name in &names {
                if self.rated.includes(name, &names) {
                    items.push(self.item(dialogue, Some(name), None));
                }
            }
            return items;
        }

        let partners = Partners::new(&dialogue.turns);
        for (index, turn) in dialogue.turns.iter().enumerate() {
            if !self.rated.includes(&turn.speaker, &names) || turn.text.trim().is_empty() {
                continue;
            }
            let answers_someone = !partners.before(&turn.speaker, index, 1).is_empty();
            if answers_someone {
                items.push(self.item(dialogue, Some(&turn.speaker), Some(index + 1)));
            }
        }
        items
    }

    fn item(&self, dialogue: &TaskDialogue, speaker: Option<&str>, turn: Option<usize>) -> Item {
        Item { question: self.name.clone(), dialogue: dialogue.id.clone(), speaker: speaker.map(str::to_owned), turn }
    }
}

impl Task {
    /// The name as the task spells it. Where all rate everything, a name need not be on the list.
    pub fn rater(&self, typed: &str) -> Result<String> {
        if let Some(index) = self.rater_index(typed) {
            return Ok(self.raters[index].clone());
        }
        if name_key(typed).is_empty() {
            return Err(Cause::NoRaterName.into());
        }
        if self.overlap < self.raters.len() {
            return Err(Cause::UnknownRater { known: self.raters.join(", ") }.into());
        }
        Ok(typed.trim().to_owned())
    }

    fn rater_index(&self, rater: &str) -> Option<usize> {
        let key = name_key(rater);
        self.raters.iter().position(|name| name_key(name) == key)
    }

    /// A dialogue's steps in reading order: turn by turn, so that none is judged by what follows, then the whole.
    fn steps_in(&self, dialogue: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        for (index, question) in self.questions.iter().enumerate() {
            for item in question.items(&self.dialogues[dialogue]) {
                steps.push(Step { item, question: index, dialogue, is_flipped: false });
            }
        }
        steps.sort_by_key(|step| step.item.turn.unwrap_or(usize::MAX));
        steps
    }

    /// The groups of steps that are shared out: dialogues, or turns where there are fewer dialogues than raters.
    fn groups(&self) -> Vec<Vec<Step>> {
        let mut by_dialogue = Vec::new();
        for dialogue in 0..self.dialogues.len() {
            let steps = self.steps_in(dialogue);
            if !steps.is_empty() {
                by_dialogue.push(steps);
            }
        }
        Random::new(self.seed.into()).shuffle(&mut by_dialogue);
        if by_dialogue.len() >= self.raters.len() {
            return by_dialogue;
        }

        let mut by_turn = Vec::new();
        for steps in &by_dialogue {
            for steps_of_turn in steps.chunk_by(|a, b| a.item.turn == b.item.turn) {
                by_turn.push(steps_of_turn.to_vec());
            }
        }
        by_turn
    }

    /// A group goes to `overlap` raters in a row, and each group starts one rater further on. That evens the loads,
    /// and gives every rater items in common with the next.
    fn is_assigned(&self, group: usize, rater: usize) -> bool {
        let count = self.raters.len();
        let first_rater = group % count;
        (rater + count - first_rater) % count < self.overlap
    }

    fn seed_for(&self, rater: &str) -> u64 {
        let digest = Sha256::digest(format!("{}:{}", self.seed, name_key(rater)));
        let mut first_bytes = [0; 8];
        first_bytes.copy_from_slice(&digest[..8]);
        u64::from_be_bytes(first_bytes)
    }

    /// A rater who is not on the list gets everything.
    pub fn steps_for(&self, rater: &str) -> Vec<Step> {
        let rater_index = self.rater_index(rater);
        let mut assigned = Vec::new();
        for (group, steps) in self.groups().into_iter().enumerate() {
            if rater_index.is_none_or(|index| self.is_assigned(group, index)) {
                assigned.extend(steps);
            }
        }

        let mut random = Random::new(self.seed_for(rater));
        let mut by_dialogue: Vec<&[Step]> = assigned.chunk_by(|a, b| a.dialogue == b.dialogue).collect();
        random.shuffle(&mut by_dialogue);
        let mut steps = by_dialogue.concat();
        for step in &mut steps {
            step.is_flipped = random.below(2) == 1;
        }
        steps
    }

    pub fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for dialogue in &self.dialogues {
            for question in &self.questions {
                items.extend(question.items(dialogue));
            }
        }
        items
    }
}
