//! The stored tasks and answers, which all tabs share.

use std::collections::HashSet;
use std::rc::Rc;

use entrain_core::error::{Cause, Result};
use entrain_rating::annotate::answer::Answer;
use entrain_rating::annotate::key::Key;
use entrain_rating::annotate::name_key;
use entrain_rating::annotate::task::Task;
use entrain_rating::project::{Project, TypedNote};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::{Entry, entry, hear_answers, read};

/// Where a rater is in a task.
#[derive(Clone, Serialize, Deserialize)]
pub struct Place {
    pub rater: String,
    pub position: usize,
    pub draft: Option<String>,
}

async fn all<T: DeserializeOwned>(prefix: &str) -> Result<Vec<T>> {
    let parsed =
        |(_, json): Entry| serde_json::from_str(&json).map_err(|error| Cause::Storage { detail: error.to_string() });
    Ok(read(prefix).await?.into_iter().map(parsed).collect::<std::result::Result<_, _>>()?)
}

/// It ends in a line break, which no name key holds, so that one rater's key is never the start of another's.
fn rater_key(kind: &str, task: &str, rater: &str) -> String {
    format!("{kind}/{task}/{}\n", name_key(rater))
}

pub async fn tasks() -> Result<Vec<Rc<Task>>> {
    all("task/").await
}

pub async fn keys() -> Result<Vec<Key>> {
    all("key/").await
}

pub async fn answers(task: &str) -> Result<Vec<Answer>> {
    all(&format!("answer/{task}/")).await
}

pub async fn place(task: &str, rater: &str) -> Result<Option<Place>> {
    Ok(all(&rater_key("place", task, rater)).await?.pop())
}

/// When the rater last downloaded their answers. Empty for never.
pub async fn exported(task: &str, rater: &str) -> Result<String> {
    Ok(all(&rater_key("exported", task, rater)).await?.pop().unwrap_or_default())
}

pub async fn everything() -> Result<Project> {
    let tasks = tasks().await?;
    let mut typed_notes = Vec::new();
    for task in &tasks {
        for Place { rater, position, draft } in all(&format!("place/{}/", task.id)).await? {
            if let Some(text) = draft {
                typed_notes.push(TypedNote { task: task.id.clone(), rater, position, text });
            }
        }
    }
    Ok(Project { tasks, answers: all("answer/").await?, keys: keys().await?, typed_notes, work: None })
}

pub fn task_entry(task: &Task) -> Entry {
    entry(format!("task/{}", task.id), task)
}

pub fn key_entry(key: &Key) -> Entry {
    entry(format!("key/{}", key.question), key)
}

pub fn answer_entry(answer: &Answer) -> Entry {
    entry(format!("answer/{}/{}", answer.task, answer.id), answer)
}

pub fn place_entry(task: &str, place: &Place) -> Entry {
    entry(rater_key("place", task, &place.rater), place)
}

pub fn exported_entry(task: &str, rater: &str, time: &str) -> Entry {
    entry(rater_key("exported", task, rater), &time)
}

/// What a file adds to what is stored. Nothing that is there already is changed.
pub fn additions(stored: &Project, project: &Project) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for task in &project.tasks {
        if stored.tasks.iter().any(|known| known.id == task.id && known != task) {
            return Err(Cause::OtherTask { name: task.id.clone() }.into());
        }
        entries.push(task_entry(task));
    }
    let stored_ids = answer_ids(stored);
    for answer in &project.answers {
        if !stored_ids.contains(&(&answer.task, &answer.id)) {
            entries.push(answer_entry(answer));
        }
    }
    for key in &project.keys {
        if stored.keys.iter().all(|known| known.question != key.question) {
            entries.push(key_entry(key));
        }
    }
    for note in &project.typed_notes {
        if !has_moved_on(note, stored, project) {
            let place = Place { rater: note.rater.clone(), position: note.position, draft: Some(note.text.clone()) };
            entries.push(place_entry(&note.task, &place));
        }
    }
    Ok(entries)
}

/// Whether the note's rater has done more here than the file knows of.
fn has_moved_on(note: &TypedNote, stored: &Project, file: &Project) -> bool {
    let is_theirs = |task: &str, rater: &str| task == note.task && name_key(rater) == name_key(&note.rater);
    let ids_in_file = answer_ids(file);
    let mut their_answers = stored.answers.iter().filter(|answer| is_theirs(&answer.task, &answer.rater));
    their_answers.any(|answer| !ids_in_file.contains(&(&answer.task, &answer.id)))
        || stored.typed_notes.iter().any(|other| is_theirs(&other.task, &other.rater))
}

fn answer_ids(project: &Project) -> HashSet<(&String, &String)> {
    project.answers.iter().map(|answer| (&answer.task, &answer.id)).collect()
}

/// Hears the answers that other tabs store, until the returned function is called.
pub fn listen(on_answer: Callback<Vec<Answer>>) -> impl FnOnce() {
    let listener = move |texts: Vec<String>| {
        on_answer.emit(texts.iter().filter_map(|json| serde_json::from_str(json).ok()).collect())
    };
    let stop = hear_answers(&Closure::<dyn Fn(Vec<String>)>::new(listener).into_js_value());
    move || drop(stop.call0(&JsValue::NULL))
}
