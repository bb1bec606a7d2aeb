//! A finished task: its file, its key, and what the lead does next.

use std::rc::Rc;

use entrain_rating::annotate::key::Key;
use entrain_rating::annotate::task::Task;
use entrain_rating::project::Project;
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::file_part;
use crate::browser;
use crate::storage::{self, task_store};
use crate::table::figures_table;
use crate::text::{Text, use_text};

const LISTED_RATERS: usize = 30;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Made {
    pub task: Rc<Task>,
    /// An A/B task has one.
    pub key: Option<Key>,
}

impl Made {
    fn file_name(&self, kind: &str) -> String {
        format!("entrain-{kind}-{}.json", file_part(&self.task.title))
    }

    /// The key goes where Agreement finds it. Should that fail, Agreement asks for the key's file.
    pub fn download_task(&self) {
        let project = Project { tasks: vec![self.task.clone()], ..Project::default() };
        browser::save_text(&self.file_name("task"), "application/json", &project.to_json());
        if let Some(key) = &self.key {
            let entry = task_store::key_entry(key);
            spawn_local(async move { drop(storage::write(&[entry]).await) });
        }
    }

    fn download_key(&self) {
        let project = Project { keys: self.key.iter().cloned().collect(), ..Project::default() };
        browser::save_text(&self.file_name("key"), "application/json", &project.to_json());
    }

    fn key_button(&self, text: &Text) -> Html {
        let made = self.clone();
        html! {
            if self.key.is_some() {
                <button onclick={move |_| made.download_key()}>{ text.get("task-save-key") }</button>
            }
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub made: Made,
}

#[component]
pub fn MadeTask(Props { made }: &Props) -> Html {
    let text = use_text();
    let task = &made.task;
    let mut raters = task.raters.clone();
    if raters.is_empty() {
        raters.push(text.get("task-anyone"));
    }
    let mut workloads = Vec::new();
    for rater in raters.into_iter().take(LISTED_RATERS) {
        let items = task.steps_for(&rater).len();
        workloads.push(vec![rater, items.to_string()]);
    }
    let link = format!("{}?task={}#rate", browser::site_address(), made.file_name("task"));
    html! {
        <section class="card stack" role="status">
            <h2>{ text.with("task-made", [("count", task.items().len().into())]) }</h2>
            if made.key.is_some() {
                <div class="message notice wrapping"><p>{ text.get("task-key") }</p>{ made.key_button(&text) }</div>
            }
            { figures_table(&[text.get("task-rater"), text.get("task-items")], workloads) }
            <p>{ text.get("task-send") }</p>
            <p class="signature">{ link }</p>
        </section>
    }
}

/// The newest first. `on_remove` gets a task's id.
pub fn earlier_tasks(all: &[&Made], on_remove: &Callback<String>, text: &Text) -> Html {
    let mut rows = Vec::new();
    for &made in all.iter().rev() {
        let Task { id, title, dialogues, .. } = &*made.task;
        let mut about = text.with("task-size", [("count", dialogues.len().into())]);
        if let Some(key) = &made.key {
            let [first, second] = key.systems.each_ref().map(|system| text.of("contender", system));
            about += &format!(" · {first} / {second}");
        }
        let id = id.clone();
        let own = made.clone();
        rows.push(html! {
            <div class="actions">
                <strong dir="auto">{ title }</strong>
                <span class="caption">{ about }</span>
                <button onclick={move |_| own.download_task()}>{ text.get("task-save-again") }</button>
                { made.key_button(text) }
                <button class="quiet" onclick={on_remove.reform(move |_| id.clone())}>{ text.get("task-forget") }</button>
            </div>
        });
    }
    html! {
        if !rows.is_empty() {
            <section class="card stack"><h2>{ text.get("task-earlier") }</h2>{ for rows }</section>
        }
    }
}
