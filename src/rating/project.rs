//! The project file. A task to send out and a rater's answers are project files too, with less in them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use entrain_analysis::rerank::{self, Pasted, Reranked};
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Error, ProjectFault, Result};
use entrain_core::language::Language;
use serde::{Deserialize, Serialize};

use crate::annotate::answer::{Answer, Item};
use crate::annotate::key::Key;
use crate::annotate::task::{Form, Task, TaskDialogue};

/// Tasks and answers are written as version 1 still, so that any release opens them.
const FORMAT: u32 = 1;
/// Version 2 adds the pieces of work, which the crate `entrain-work` reads and writes.
pub const NEWEST_FORMAT: u32 = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Project {
    pub tasks: Vec<Rc<Task>>,
    pub answers: Vec<Answer>,
    /// Of blind A/B tasks. Only the lead's files have them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<Key>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub typed_notes: Vec<TypedNote>,
    pub work: Option<TabWork>,
}

/// A note that a rater has begun, and not yet saved as an answer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TypedNote {
    pub task: String,
    pub rater: String,
    /// Among that rater's steps.
    pub position: usize,
    pub text: String,
}

/// One tab's work in version 1. Version 2 writes only the `dialogues` here, for programs other than the page.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TabWork {
    /// The corpus, with any edits, ratings and judge's scores.
    pub dialogues: Vec<Rc<Dialogue>>,
    pub shown: usize,
    pub language: Option<Language>,
    pub settings: Settings,
    /// What is in the paste box.
    pub draft: String,
    pub rerank_draft: Pasted,
    pub rerank_cases: Option<Rc<Pasted>>,
    pub rerank_options: rerank::Options,
    /// The replies accepted as next turns.
    pub rerank_turns: Vec<Rc<Reranked>>,
    /// The replies accepted for a file's cases, by the case's place.
    pub rerank_choices: BTreeMap<usize, Rc<Reranked>>,
    /// The task being built, without its dialogues.
    pub task_draft: Option<Task>,
    /// The id of the task being rated, and the rater.
    pub rating: Option<(String, String)>,
    /// The raters' files that the lead has brought: each one's name and text.
    pub returns: Vec<(String, Rc<str>)>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    entrain_project: u32,
    #[serde(flatten)]
    content: T,
}

/// Read first, since a newer file may not parse as this version's.
#[derive(Deserialize)]
struct Version {
    entrain_project: u32,
}

fn damaged(detail: impl ToString) -> Error {
    ProjectFault::Library { detail: detail.to_string() }.into()
}

impl Project {
    /// A tool that sorts keys may move the mark from the start.
    pub fn is_one(text: &str) -> bool {
        let is_json_object = text.trim_start_matches('\u{feff}').trim_start().starts_with('{');
        is_json_object && text.contains("\"entrain_project\"")
    }

    pub fn read(text: &str) -> Result<Self> {
        if !Self::is_one(text) {
            return Err(Cause::NotAProject.into());
        }
        let text = text.trim_start_matches('\u{feff}');
        let version = serde_json::from_str::<Version>(text).map_err(damaged)?.entrain_project;
        if version > NEWEST_FORMAT {
            return Err(Cause::NewerFormat { version }.into());
        }
        let project: Project = serde_json::from_str(text).map_err(damaged)?;
        project.check()?;
        Ok(project)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(&Versioned { entrain_project: FORMAT, content: self })
            .expect("plain data has a JSON form")
    }

    fn check(&self) -> Result<()> {
        for task in &self.tasks {
            task.check()?;
        }
        if let Some(work) = &self.work {
            work.check()?;
        }

        let mut tasks_by_id = HashMap::new();
        for task in &self.tasks {
            // The id is a part of the keys in the browser's storage, which slashes separate.
            if task.id.is_empty() || task.id.contains('/') || tasks_by_id.contains_key(&task.id) {
                return Err(ProjectFault::TaskIds.into());
            }
            let items: HashSet<Item> = task.items().into_iter().collect();
            tasks_by_id.insert(&task.id, (task, items));
        }
        for answer in &self.answers {
            let fits = match tasks_by_id.get(&answer.task) {
                Some((task, items)) => items.contains(&answer.item) && has_allowed_value(answer, task),
                None => false,
            };
            if !fits {
                return Err(ProjectFault::StrayAnswer { id: answer.id.clone() }.into());
            }
        }
        Ok(())
    }

    /// The corpus that was being worked on, or else the dialogues of the first task.
    pub fn dialogues(self) -> Vec<Dialogue> {
        if let Some(work) = self.work
            && !work.dialogues.is_empty()
        {
            return work.dialogues.into_iter().map(Rc::unwrap_or_clone).collect();
        }
        let Some(task) = self.tasks.first() else { return Vec::new() };
        task.dialogues.iter().map(TaskDialogue::dialogue).collect()
    }
}

fn has_allowed_value(answer: &Answer, task: &Task) -> bool {
    let Some(question) = task.question(&answer.item.question) else { return false };
    match &answer.value {
        Some(value) => question.form == Form::Note || question.form.values().contains(value),
        None => true,
    }
}

impl TabWork {
    pub fn check(&self) -> Result<()> {
        // The user may have left every measure unticked, which is no damage.
        let settings = Settings { measures: Settings::default().measures, ..self.settings.clone() };
        settings.check()?;
        self.rerank_options.check()?;
        for choice in self.rerank_turns.iter().chain(self.rerank_choices.values()) {
            if choice.ranking.is_empty() {
                return Err(ProjectFault::MissingPart.into());
            }
        }
        for dialogue in &self.dialogues {
            let turn_count = dialogue.turns.len();
            let rates_missing_turn =
                dialogue.ratings.iter().any(|rating| rating.turn.is_some_and(|turn| turn >= turn_count));
            if turn_count == 0 || rates_missing_turn {
                return Err(ProjectFault::MissingPart.into());
            }
        }
        Ok(())
    }
}
