//! The answers in the raters' project files, which must be seen together to tell a change of mind from a conflict.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use entrain_core::error::{Cause, Result};
use entrain_core::time::from_year_first;

use super::merge::RatingRow;
use crate::annotate::answer::{Answer, Item, standing};
use crate::annotate::key::Key;
use crate::annotate::name_key;
use crate::annotate::task::{Form, Question, Task};
use crate::project::Project;

struct AnswerInFile {
    answer: Answer,
    file: Rc<str>,
}

#[derive(Default)]
pub struct AnswerLogs {
    pub tasks: Vec<Rc<Task>>,
    answers: Vec<AnswerInFile>,
    keys: Vec<Key>,
}

impl AnswerLogs {
    /// The keys must be known before any answer is added.
    pub fn with_keys(keys: Vec<Key>) -> Self {
        AnswerLogs { keys, ..AnswerLogs::default() }
    }

    fn reveal(&self, project: &mut Project) {
        for key in &self.keys {
            for task in project.tasks.iter_mut().filter(|task| task.question(&key.question).is_some()) {
                key.reveal_task(Rc::make_mut(task));
            }
            for answer in &mut project.answers {
                key.reveal(&mut answer.item, answer.value.as_mut());
            }
        }
    }

    /// For the rows of a table, such as a rater's CSV.
    pub fn reveal_rows(&self, rows: &mut [RatingRow]) {
        for key in &self.keys {
            let systems = Rc::new(key.systems.clone());
            for row in rows.iter_mut() {
                if key.reveal(&mut row.item, Some(&mut row.value)) {
                    row.systems = Some(systems.clone());
                }
            }
        }
    }

    /// A task that was revised merges with its earlier form, so long as an id or a name still means the same.
    /// A file that is refused adds nothing.
    pub fn add(&mut self, file: &str, mut project: Project) -> Result<()> {
        self.reveal(&mut project);
        let mut tasks = self.tasks.clone();
        for task in &project.tasks {
            let has_answers = project.answers.iter().any(|answer| answer.task == task.id);
            // A file without any answers is a task file, brought for its dialogues.
            let is_needed = has_answers || project.answers.is_empty();
            if !is_needed || tasks.contains(task) {
                continue;
            }
            if let Some(name) = tasks.iter().find_map(|known| clashing_name(known, task)) {
                return Err(Cause::OtherTask { name: name.clone() }.into());
            }
            tasks.push(task.clone());
        }
        self.tasks = tasks;

        let file = Rc::<str>::from(file);
        for answer in project.answers {
            self.answers.push(AnswerInFile { answer, file: file.clone() });
        }
        Ok(())
    }

    fn standing_ids(&self) -> HashSet<&String> {
        let answers = self.answers.iter().map(|entry| &entry.answer);
        standing(answers).into_iter().map(|answer| &answer.id).collect()
    }

    /// Drops the rows of a table that are copies of answers since changed, or are older than an undo or a skip.
    pub fn drop_outdated(&self, rows: &mut Vec<RatingRow>) {
        let standing_ids = self.standing_ids();
        let mut by_item_and_rater: HashMap<(&Item, String), Vec<&Answer>> = HashMap::new();
        for AnswerInFile { answer, .. } in &self.answers {
            by_item_and_rater.entry((&answer.item, name_key(&answer.rater))).or_default().push(answer);
        }
        let is_outdated = |row: &RatingRow| {
            let Some(time) = from_year_first(&row.time) else { return false };
            let Some(answers) = by_item_and_rater.get(&(&row.item, name_key(&row.rater))) else { return false };
            answers.iter().any(|answer| {
                let answered = from_year_first(&answer.time);
                if standing_ids.contains(&answer.id) {
                    answer.value.is_none() && answered > Some(time) && self.asks_the_same(answer, row)
                } else {
                    answered == Some(time) && answer.value.as_ref() == Some(&row.value)
                }
            })
        };
        *rows = rows.iter().filter(|row| !is_outdated(row)).cloned().collect();
    }

    fn question(&self, answer: &Answer) -> Option<&Question> {
        self.tasks.iter().find(|task| task.id == answer.task)?.question(&answer.item.question)
    }

    fn asks_the_same(&self, answer: &Answer, row: &RatingRow) -> bool {
        row.wording.is_empty() || self.question(answer).is_some_and(|question| question.is_worded(&row.wording))
    }

    /// The answers that stand, oldest first. One that came in several files is there as many times.
    pub fn rows(&self) -> Vec<RatingRow> {
        let standing_ids = self.standing_ids();
        let mut rows = Vec::new();
        for AnswerInFile { answer, file } in &self.answers {
            if standing_ids.contains(&answer.id) {
                rows.extend(self.row(answer, file));
            }
        }
        rows.sort_by(|a, b| a.time.cmp(&b.time));
        rows
    }

    /// `None` for a skip or an undo.
    fn row(&self, answer: &Answer, file: &str) -> Option<RatingRow> {
        let question = self.question(answer)?;
        let form = &question.form;
        let systems = match form {
            Form::Comparison { systems } => Some(Rc::new(systems.clone())),
            _ => None,
        };
        Some(RatingRow {
            item: answer.item.clone(),
            rater: answer.rater.clone(),
            value: answer.value.clone()?,
            kind: form.kind(),
            wording: question.wording(),
            systems,
            seconds: Some(answer.seconds),
            time: answer.time.clone(),
            source: file.to_owned(),
        })
    }
}

/// The first name or id that means one thing in one task and another in the other.
fn clashing_name<'a>(known: &Task, other: &'a Task) -> Option<&'a String> {
    let changed_dialogue = first_changed_dialogue(known, other);
    for question in &other.questions {
        let key = name_key(&question.name);
        let Some(namesake) = known.questions.iter().find(|known| name_key(&known.name) == key) else { continue };
        // Questions that are worded differently are kept apart later.
        if !question.is_worded(&namesake.wording()) {
            continue;
        }
        if question.per != namesake.per || question.form.values() != namesake.form.values() {
            return Some(&question.name);
        }
        // Dialogues' ids need only agree where the tasks share a question, as only there are ratings pooled.
        if changed_dialogue.is_some() {
            return changed_dialogue;
        }
    }
    if known.id == other.id { Some(&other.id) } else { None }
}

fn first_changed_dialogue<'a>(known: &Task, other: &'a Task) -> Option<&'a String> {
    let known_by_id: HashMap<_, _> = known.dialogues.iter().map(|dialogue| (&dialogue.id, dialogue)).collect();
    for dialogue in &other.dialogues {
        if known_by_id.get(&dialogue.id).is_some_and(|&known| known != dialogue) {
            return Some(&dialogue.id);
        }
    }
    None
}
