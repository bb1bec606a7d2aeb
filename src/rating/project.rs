//! The project file. A task to send out and a rater's answers are project files too, with less in them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use entrain_analysis::rerank::{self, Pasted, Reranked};
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Error, ProjectFault, Result};
use entrain_core::language::Language;
use serde::{Deserialize, Serialize};

use crate::annotate::answer::Answer;
use crate::annotate::task::{Form, Task};

const FORMAT: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Project {
    pub tasks: Vec<Rc<Task>>,
    pub answers: Vec<Answer>,
    pub work: Option<TabWork>,
}

/// The work in one tab. The browser stores each field on its own.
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

fn damaged(detail: impl ToString) -> Error {
    ProjectFault::Library { detail: detail.to_string() }.into()
}

impl Project {
    /// A tool that sorts keys may move the mark from the start.
    pub fn is_one(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{') && text.contains("\"entrain_project\"")
    }

    pub fn read(text: &str) -> Result<Self> {
        if !Self::is_one(text) {
            return Err(Cause::NotAProject.into());
        }
        let text = text.trim_start_matches('\u{feff}');
        #[derive(Deserialize)]
        struct Version {
            entrain_project: u32,
        }
        let version = serde_json::from_str::<Version>(text).map_err(damaged)?.entrain_project;
        if version > FORMAT {
            return Err(Cause::NewerFormat { version }.into());
        }
        let project: Project = serde_json::from_str(text).map_err(damaged)?;
        project.check().map(|()| project)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(&Versioned { entrain_project: FORMAT, content: self })
            .expect("plain data has a JSON form")
    }

    fn check(&self) -> Result<()> {
        self.tasks.iter().try_for_each(|task| task.check())?;
        self.work.iter().try_for_each(TabWork::check)?;
        let tasks: HashMap<_, _> =
            self.tasks.iter().map(|task| (&task.id, (task, task.items().collect::<HashSet<_>>()))).collect();
        if tasks.len() < self.tasks.len() || tasks.keys().any(|id| id.is_empty() || id.contains('/')) {
            return Err(ProjectFault::TaskIds.into());
        }
        let fits = |answer: &Answer| {
            let (task, _) = tasks.get(&answer.task).filter(|(_, items)| items.contains(&answer.item))?;
            let form = &task.question(&answer.item.question)?.form;
            Some(*form == Form::Note || answer.value.iter().all(|value| form.values().contains(value)))
        };
        match self.answers.iter().find(|answer| fits(answer) != Some(true)) {
            Some(answer) => Err(ProjectFault::StrayAnswer { id: answer.id.to_string() }.into()),
            None => Ok(()),
        }
    }

    /// The corpus that was being worked on, or else the dialogues of the first task.
    pub fn dialogues(self) -> Vec<Dialogue> {
        match self.work.filter(|desk| !desk.dialogues.is_empty()) {
            Some(desk) => desk.dialogues.into_iter().map(Rc::unwrap_or_clone).collect(),
            None => self.tasks.iter().take(1).flat_map(|task| &task.dialogues).map(|shown| shown.dialogue()).collect(),
        }
    }
}

impl TabWork {
    pub fn check(&self) -> Result<()> {
        Settings { measures: Settings::default().measures, ..self.settings.clone() }.check()?;
        self.rerank_options.check()?;
        let mut choices = self.rerank_turns.iter().chain(self.rerank_choices.values());
        let lacks_turn = |dialogue: &Rc<Dialogue>| {
            dialogue.turns.is_empty() || dialogue.ratings.iter().any(|rating| rating.turn >= Some(dialogue.turns.len()))
        };
        if choices.any(|choice| choice.ranking.is_empty()) || self.dialogues.iter().any(lacks_turn) {
            return Err(ProjectFault::MissingPart.into());
        }
        Ok(())
    }
}
