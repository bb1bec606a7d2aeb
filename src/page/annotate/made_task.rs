//! A finished task: its file, and what the lead does next.

use std::rc::Rc;

use entrain_rating::annotate::task::Task;
use entrain_rating::project::Project;
use yew::prelude::*;

use super::file_part;
use crate::browser;
use crate::job::ByAddress;
use crate::table::figures_table;
use crate::text::use_text;

const LISTED_RATERS: usize = 30;

fn file_name(task: &Task) -> String {
    format!("entrain-task-{}.json", file_part(&task.title))
}

pub fn download(task: &Rc<Task>) {
    let project = Project { tasks: vec![task.clone()], ..Project::default() };
    browser::save_text(&file_name(task), "application/json", &project.to_json());
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: ByAddress<Task>,
}

#[component]
pub fn MadeTask(Props { task }: &Props) -> Html {
    let text = use_text();
    let mut raters = task.raters.clone();
    if raters.is_empty() {
        raters.push(text.get("task-anyone"));
    }
    let mut workloads = Vec::new();
    for rater in raters.into_iter().take(LISTED_RATERS) {
        let items = task.steps_for(&rater).len();
        workloads.push(vec![rater, items.to_string()]);
    }
    let link = format!("{}?task={}#rate", browser::site_address(), file_name(task));
    html! {
        <section class="card stack" role="status">
            <h2>{ text.with("task-made", [("count", task.items().len().into())]) }</h2>
            { figures_table(&[text.get("task-rater"), text.get("task-items")], workloads) }
            <p>{ text.get("task-send") }</p>
            <p class="signature">{ link }</p>
        </section>
    }
}
