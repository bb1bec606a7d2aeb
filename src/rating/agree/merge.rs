//! The raters' files as one table, with one rating for each rater and item.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use entrain_core::notice::Notice;
use entrain_core::time::from_year_first;
use serde::{Deserialize, Serialize};

pub use super::logs::AnswerLogs;
use super::questions::separate_questions;
use crate::annotate::answer::Item;
use crate::annotate::key::is_blind;
use crate::annotate::name_key;
use crate::annotate::task::{Kind, Question, Task, TaskDialogue};

/// One rater's rating of one item.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RatingRow {
    pub item: Item,
    pub rater: String,
    pub value: String,
    pub kind: Kind,
    /// What the rater was asked. It is empty where the file does not say.
    pub wording: String,
    /// A comparison's two, where its task is at hand.
    pub systems: Option<Rc<[String; 2]>>,
    pub seconds: Option<f64>,
    pub time: String,
    /// The file, and for a table the line.
    pub source: String,
}

/// A rater gave an item different ratings. They are in the order of time, and the last one stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Conflict(pub Vec<RatingRow>);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Merged {
    /// In the order of their items.
    pub rows: Vec<RatingRow>,
    /// How many ratings came more than once, and count once.
    pub repeats: usize,
    pub conflicts: Vec<Conflict>,
    pub tasks: Vec<Rc<Task>>,
    /// The names that several different questions had.
    pub shared_names: Vec<String>,
}

impl Merged {
    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        let mut notices = Vec::new();
        if self.repeats > 0 {
            notices.push(Notice::RepeatedRatings { count: self.repeats });
        }
        if let Some(Conflict(rows)) = self.conflicts.first()
            && let Some(used) = rows.last()
        {
            notices.push(Notice::ConflictingRatings {
                count: self.conflicts.len(),
                rater: used.rater.clone(),
                place: used.source.clone(),
            });
        }
        for name in &self.shared_names {
            notices.push(Notice::DifferentQuestions { name: name.clone() });
        }
        if let Some(row) = self.rows.iter().find(|row| is_blind(&row.item.question)) {
            notices.push(Notice::NoKey { question: row.item.question.clone() });
        }
        notices.extend(self.similar_dialogues());
        notices.into_iter()
    }

    /// The dialogues of the tasks that asked a question, each id once. With tables alone there are none.
    pub fn dialogues_of(&self, question: &str, wording: &str) -> Vec<&TaskDialogue> {
        let mut seen_ids = HashSet::new();
        let mut dialogues = Vec::new();
        for task in &self.tasks {
            // A question that was kept apart from its namesake has a number after its name.
            let asks_it = |own: &Question| {
                name_key(question).starts_with(&name_key(&own.name)) && (wording.is_empty() || own.is_worded(wording))
            };
            if task.questions.iter().any(asks_it) {
                dialogues.extend(task.dialogues.iter().filter(|&dialogue| seen_ids.insert(&dialogue.id)));
            }
        }
        dialogues
    }

    /// The first two ids that differ only in case, width or spacing.
    fn similar_dialogues(&self) -> Option<Notice> {
        let mut first_spellings = HashMap::new();
        for row in &self.rows {
            let id = &row.item.dialogue;
            let first = *first_spellings.entry(name_key(id)).or_insert(id);
            if first != id {
                return Some(Notice::SimilarDialogues { first: first.clone(), second: id.clone() });
            }
        }
        None
    }
}

/// Of a rater's differing ratings for one item, the newest stands. One without a time, such as a correction typed into a
/// table, counts as newer than those with one, and among such the last in `rows` stands.
pub fn merge(mut rows: Vec<RatingRow>, tasks: Vec<Rc<Task>>) -> Merged {
    let shared_names = separate_questions(&mut rows);
    unify_spellings(&mut rows);
    fill_in_speakers(&mut rows);
    let mut by_item_and_rater: BTreeMap<(Item, String), Vec<RatingRow>> = BTreeMap::new();
    for row in rows {
        by_item_and_rater.entry((row.item.clone(), row.rater.clone())).or_default().push(row);
    }

    let mut merged = Merged { tasks, shared_names, ..Merged::default() };
    for mut rows in by_item_and_rater.into_values() {
        let time = |row: &RatingRow| from_year_first(&row.time).unwrap_or(f64::INFINITY);
        rows.sort_by(|a, b| time(a).total_cmp(&time(b)));
        if rows.iter().any(|row| row.value != rows[0].value) {
            merged.conflicts.push(Conflict(rows.clone()));
        } else {
            merged.repeats += rows.len() - 1;
        }
        merged.rows.extend(rows.pop());
    }
    merged
}

/// The spelling that each name first had, by the name's key.
#[derive(Default)]
struct Spellings(HashMap<String, String>);

impl Spellings {
    fn respell(&mut self, name: &mut String) {
        let first = self.0.entry(name_key(name)).or_insert_with(|| name.clone());
        name.clone_from(first);
    }
}

fn unify_spellings(rows: &mut [RatingRow]) {
    let mut raters = Spellings::default();
    let mut questions = Spellings::default();
    let mut speakers = Spellings::default();
    let mut values_by_question: HashMap<String, Spellings> = HashMap::new();
    for row in rows {
        raters.respell(&mut row.rater);
        questions.respell(&mut row.item.question);
        if let Some(speaker) = &mut row.item.speaker {
            speakers.respell(speaker);
        }
        if row.kind != Kind::Note {
            values_by_question.entry(row.item.question.clone()).or_default().respell(&mut row.value);
        }
    }
}

/// One table may name a turn's speaker where another leaves it out.
fn fill_in_speakers(rows: &mut [RatingRow]) {
    let mut speaker_of_turn = HashMap::new();
    for RatingRow { item, .. } in rows.iter() {
        if let (Some(turn), Some(speaker)) = (item.turn, &item.speaker) {
            speaker_of_turn.insert((item.dialogue.clone(), turn), speaker.clone());
        }
    }
    for RatingRow { item, .. } in rows {
        if let (Some(turn), None) = (item.turn, &item.speaker) {
            item.speaker = speaker_of_turn.get(&(item.dialogue.clone(), turn)).cloned();
        }
    }
}
