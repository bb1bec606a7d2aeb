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
    /// Places in the task.
    pub question: usize,
    pub dialogue: usize,
    /// A comparison's second system is shown first.
    pub is_flipped: bool,
}

impl Question {
    /// A turn is rated only if it says something, and answers someone.
    pub fn items(&self, shown: &TaskDialogue) -> Vec<Item> {
        let item = |speaker: Option<&str>, turn: Option<usize>| Item {
            question: self.name.clone(),
            dialogue: shown.id.clone(),
            speaker: speaker.map(str::to_owned),
            turn,
        };
        if let Form::Comparison { .. } = self.form {
            return shown.replies.iter().map(|_| item(None, None)).collect();
        }
        let names = speakers(&shown.turns);
        let is_rated = |name: &str| match &self.rated {
            RatedSpeaker::Each => true,
            RatedSpeaker::First => names.first() == Some(&name),
            RatedSpeaker::Second => names.get(1) == Some(&name),
            RatedSpeaker::Named(wanted) => wanted == name,
        };
        if self.per == Per::Dialogue {
            return names.iter().filter(|name| is_rated(name)).map(|name| item(Some(name), None)).collect();
        }
        let partners = Partners::new(&shown.turns);
        let replies = shown.turns.iter().enumerate().filter(|(place, turn)| {
            is_rated(&turn.speaker)
                && !turn.text.trim().is_empty()
                && !partners.before(&turn.speaker, *place, 1).is_empty()
        });
        replies.map(|(place, turn)| item(Some(&turn.speaker), Some(place + 1))).collect()
    }
}

impl Task {
    /// The name as the task spells it. Where all rate everything, a name need not be on the list.
    pub fn rater(&self, typed: &str) -> Result<String> {
        let listed = self.raters.iter().find(|name| name_key(name) == name_key(typed));
        match listed {
            Some(name) => Ok(name.clone()),
            None if name_key(typed).is_empty() => Err(Cause::NoRaterName.into()),
            None if self.overlap >= self.raters.len() => Ok(typed.trim().to_owned()),
            None => Err(Cause::UnknownRater { known: self.raters.join(", ") }.into()),
        }
    }

    /// A dialogue's steps in reading order: turn by turn, so that none is judged by what follows, then the whole.
    fn steps_in(&self, dialogue: usize) -> Vec<Step> {
        let of_question = |(question, asked): (usize, &Question)| {
            let items = asked.items(&self.dialogues[dialogue]);
            items.into_iter().map(move |item| Step { item, question, dialogue, is_flipped: false })
        };
        let mut steps: Vec<Step> = self.questions.iter().enumerate().flat_map(of_question).collect();
        steps.sort_by_key(|step| step.item.turn.unwrap_or(usize::MAX));
        steps
    }

    /// What raters get whole: a dialogue, or a turn where there are too few dialogues to go round.
    fn shares(&self) -> Vec<Vec<Step>> {
        let dialogues = (0..self.dialogues.len()).map(|dialogue| self.steps_in(dialogue));
        let mut shares: Vec<Vec<Step>> = dialogues.filter(|steps| !steps.is_empty()).collect();
        Random::new(self.seed.into()).shuffle(&mut shares);
        if shares.len() >= self.raters.len() {
            return shares;
        }
        shares.iter().flat_map(|steps| steps.chunk_by(|a, b| a.item.turn == b.item.turn)).map(<[_]>::to_vec).collect()
    }

    pub fn steps_for(&self, rater: &str) -> Vec<Step> {
        let (key, count) = (name_key(rater), self.raters.len());
        let seat = self.raters.iter().position(|name| name_key(name) == key);
        // Each share starts one seat on, which evens the loads and links every rater to the next.
        let is_theirs = |share: usize| seat.is_none_or(|seat| (seat + count - share % count) % count < self.overlap);
        let theirs = self.shares().into_iter().enumerate().filter(|&(share, _)| is_theirs(share));
        let steps: Vec<Step> = theirs.flat_map(|(_, steps)| steps).collect();

        let digest = Sha256::digest(format!("{}:{key}", self.seed));
        let mut random = Random::new(digest.iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte)));
        let mut dialogues: Vec<&[Step]> = steps.chunk_by(|a, b| a.dialogue == b.dialogue).collect();
        random.shuffle(&mut dialogues);
        dialogues.concat().into_iter().map(|step| Step { is_flipped: random.below(2) == 1, ..step }).collect()
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.dialogues.iter().flat_map(|shown| self.questions.iter().flat_map(|question| question.items(shown)))
    }
}
