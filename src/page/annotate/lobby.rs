//! Before rating: opening a task, or resuming one.

use std::collections::BTreeMap;
use std::rc::Rc;

use entrain_core::error::{Cause, Result};
use entrain_core::notice::Message;
use entrain_rating::annotate::answer::Answer;
use entrain_rating::annotate::name_key;
use entrain_rating::annotate::session::RatingSession;
use entrain_rating::annotate::task::Task;
use entrain_rating::project::Project;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::driver::Driver;
use super::rating::Rating;
use super::task_card::{ReturningRater, TaskCard};
use crate::controls::FilePicker;
use crate::drops::use_drops;
use crate::intake::Picked;
use crate::job::ByAddress;
use crate::nothing::nothing;
use crate::status::Alert;
use crate::storage::session::use_stored;
use crate::storage::{self, task_store};
use crate::text::use_text;
use crate::{browser, project};

#[wasm_bindgen(raw_module = "./page/network.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchBeside)]
    async fn fetch_beside(address: &str) -> JsValue;
}

/// A task's id, and the name of who is rating it.
type TaskAndRater = (String, String);

#[derive(Clone, PartialEq)]
struct StoredTask {
    task: ByAddress<Task>,
    raters: Vec<ReturningRater>,
}

async fn stored_tasks() -> Result<Vec<StoredTask>> {
    let mut stored = Vec::new();
    for task in task_store::tasks().await? {
        let mut answers_by_rater: BTreeMap<String, Vec<Answer>> = BTreeMap::new();
        for answer in task_store::answers(&task.id).await? {
            answers_by_rater.entry(name_key(&answer.rater)).or_default().push(answer);
        }
        let mut raters = Vec::new();
        for answers in answers_by_rater.into_values() {
            let name = answers[0].rater.clone();
            let exported_at = task_store::exported(&task.id, &name).await?;
            let unexported = RatingSession::new(task.clone(), name.clone(), answers).changed_since(&exported_at);
            raters.push(ReturningRater { name, unexported });
        }
        stored.push(StoredTask { task: ByAddress(task), raters });
    }
    Ok(stored)
}

/// The task that was just opened goes first, even if it could not be stored.
fn with_opened_first(mut stored: Vec<StoredTask>, opened: Option<&ByAddress<Task>>) -> Vec<StoredTask> {
    let Some(task) = opened else { return stored };
    let first = match stored.iter().position(|other| other.task.id == task.id) {
        Some(index) => stored.remove(index),
        None => StoredTask { task: task.clone(), raters: Vec::new() },
    };
    stored.insert(0, first);
    stored
}

async fn fetch_project(address: &str) -> Result<Project> {
    match fetch_beside(address).await.dyn_into::<File>() {
        Ok(file) => project::read_file(&file).await,
        Err(_) => Err(Cause::TaskLink { detail: address.to_owned() }.into()),
    }
}

/// What the lobby does, with the states that it changes.
#[derive(Clone)]
struct Actions {
    failure: UseStateSetter<Option<Message>>,
    opened: UseStateSetter<Option<ByAddress<Task>>>,
    driver: UseStateSetter<Option<ByAddress<Driver>>>,
    remember: Callback<Option<TaskAndRater>>,
}

impl Actions {
    /// Stores the file's tasks and any answers in it, and shows its first task even if the storage fails.
    async fn open_project(&self, project: Result<Project>) -> Result<Rc<Task>> {
        let project = project?;
        let task = project.tasks.first().ok_or(Cause::NoTask)?.clone();
        let stored = task_store::everything().await.unwrap_or_default();
        let additions = task_store::additions(&stored, &project)?;
        self.failure.set(storage::write(&additions).await.err().map(Message::from));
        self.opened.set(Some(ByAddress(task.clone())));
        Ok(task)
    }

    async fn open_file(self, file: File) {
        if let Err(error) = self.open_project(project::read_file(&file).await).await {
            self.failure.set(Some(error.in_file(file.name()).into()));
        }
    }

    /// Opens the task that the address names. Rating goes on where it was, unless that was in another task.
    async fn arrive(&self, last_rated: Option<TaskAndRater>) {
        let mut linked = None;
        if let Some(address) = browser::parameter("task") {
            match self.open_project(fetch_project(&address).await).await {
                Ok(task) => linked = Some(task),
                Err(error) => self.failure.set(Some(error.into())),
            }
        }
        let Some((id, rater)) = last_rated else { return };
        if linked.is_some_and(|task| task.id != id) {
            return;
        }
        let stored = task_store::tasks().await.unwrap_or_default();
        if let Some(task) = stored.into_iter().find(|task| task.id == id) {
            self.clone().begin(task, rater).await;
        }
    }

    async fn begin(self, task: Rc<Task>, typed_name: String) {
        match task.rater(&typed_name) {
            Err(error) => self.failure.set(Some(error.into())),
            Ok(rater) => {
                self.failure.set(None);
                self.remember.emit(Some((task.id.clone(), rater.clone())));
                self.driver.set(Some(ByAddress(Driver::open(task, rater).await)));
            }
        }
    }

    fn leave(&self) {
        self.driver.set(None);
        self.remember.emit(None);
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub is_active: bool,
}

#[component]
pub fn Lobby(Props { is_active }: &Props) -> Html {
    let text = use_text();
    let last_rated = use_stored(entrain_work::parts::RATING);
    let failure = use_state_eq(|| None);
    let stored = use_state(Vec::new);
    let opened = use_state(|| None);
    let driver = use_state(|| None);
    let has_arrived = use_state_eq(|| false);
    let actions = Actions {
        failure: failure.setter(),
        opened: opened.setter(),
        driver: driver.setter(),
        remember: last_rated.setter().to_callback(),
    };
    let is_shown = *is_active && driver.is_none();

    use_effect_with((), {
        let actions = actions.clone();
        let last_rated = (*last_rated).clone();
        let has_arrived = has_arrived.setter();
        move |()| {
            spawn_local(async move {
                actions.arrive(last_rated).await;
                has_arrived.set(true);
            })
        }
    });
    use_effect_with((is_shown, (*opened).clone()), {
        let stored = stored.setter();
        move |_| {
            if is_shown {
                spawn_local(async move { stored.set(stored_tasks().await.unwrap_or_default()) });
            }
        }
    });
    let open = Callback::from({
        let actions = actions.clone();
        move |files: Vec<File>| {
            if let Some(file) = files.into_iter().next() {
                spawn_local(actions.clone().open_file(file));
            }
        }
    });
    use_drops(is_shown, open.reform(|dropped: Vec<Picked>| dropped.into_iter().map(|picked| picked.file).collect()));

    if let Some(driver) = (*driver).clone() {
        return html! { <Rating {driver} is_active={*is_active} on_leave={move |()| actions.leave()} /> };
    }
    if !*has_arrived {
        return nothing();
    }
    let mut cards = Vec::new();
    for StoredTask { task, raters } in with_opened_first((*stored).clone(), opened.as_ref()) {
        let on_begin = {
            let actions = actions.clone();
            let task = task.0.clone();
            move |name: String| spawn_local(actions.clone().begin(task.clone(), name))
        };
        let key = task.id.clone();
        cards.push(html! { <TaskCard {key} {task} {raters} {on_begin} /> });
    }
    html! {
        <>
            if opened.is_none() {
                <div class="hero"><h1>{ text.get("rate-title") }</h1><p>{ text.get("rate-lead") }</p></div>
            }
            <Alert
                message={(*failure).clone()}
            />
            <div class="stack">{ for cards }</div>
            <div class="actions">
                <FilePicker label={text.get("rate-open")} on_pick={open} />
                <span class="caption">{ text.get("drop-hint") }</span>
            </div>
        </>
    }
}
