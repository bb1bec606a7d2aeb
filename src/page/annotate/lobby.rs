//! Before rating: opening a task, and giving a name.

use std::collections::BTreeMap;
use std::rc::Rc;

use entrain_core::error::{Cause, Result};
use entrain_core::notice::Message;
use entrain_rating::annotate::answer::Answer;
use entrain_rating::annotate::session::RatingSession;
use entrain_rating::annotate::task::Task;
use entrain_rating::project::Project;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::driver::Driver;
use super::rating::Rating;
use crate::controls::{FilePicker, input_value, on_submit};
use crate::drops::use_drops;
use crate::intake::Picked;
use crate::job::ByAddress;
use crate::status::Alert;
use crate::storage::session::{part, use_stored};
use crate::storage::{self, task_store};
use crate::text::use_text;
use crate::{browser, project};

#[wasm_bindgen(raw_module = "./page/network.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchBeside, catch)]
    async fn fetch_beside(address: &str) -> std::result::Result<JsValue, JsValue>;
}

/// A stored task, and who has answered in this browser, each with their count of answers not yet downloaded.
#[derive(Clone, PartialEq)]
struct Listed {
    task: ByAddress<Task>,
    raters: Vec<(String, usize)>,
}

async fn listing() -> Result<Vec<Listed>> {
    let mut listing = Vec::new();
    for task in task_store::tasks().await? {
        let mut logs: BTreeMap<String, Vec<Answer>> = BTreeMap::new();
        for answer in task_store::answers(&task.id).await? {
            logs.entry(entrain_rating::annotate::name_key(&answer.rater)).or_default().push(answer);
        }
        let mut raters = Vec::new();
        for log in logs.into_values() {
            let (rater, exported) = (log[0].rater.clone(), task_store::exported(&task.id, &log[0].rater).await?);
            raters.push((rater.clone(), RatingSession::new(task.clone(), rater, log).changed_since(&exported)));
        }
        listing.push(Listed { task: ByAddress(task), raters });
    }
    Ok(listing)
}

/// Stores the file's tasks and any answers in it. Gives its first task, even if the storage fails.
async fn shelve(project: Project, fail: &Callback<Option<Message>>) -> Result<Rc<Task>> {
    let task = project.tasks.first().ok_or(Cause::NoTask)?.clone();
    let additions = task_store::additions(&task_store::everything().await.unwrap_or_default(), &project)?;
    fail.emit(storage::write(&additions).await.err().map(Message::from));
    Ok(task)
}

async fn linked(address: &str) -> Result<Project> {
    let file = fetch_beside(address)
        .await
        .map_err(|thrown| Cause::TaskLink { detail: thrown.unchecked_into::<js_sys::Error>().message().into() })?;
    project::read_file(&file.unchecked_into()).await
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub is_active: bool,
}

#[component]
pub fn Lobby(Props { is_active }: &Props) -> Html {
    let (text, rating, failure) = (use_text(), use_stored(part!(rating)), use_state_eq(|| None::<Message>));
    let (listed, opened, driver) = (use_state(Vec::new), use_state(|| None), use_state(|| None::<ByAddress<Driver>>));
    let is_resuming = use_state_eq(|| true);
    let fail = failure.setter().to_callback();
    let begin = Callback::from({
        let (rating, driver, fail) = (rating.setter(), driver.setter(), fail.clone());
        move |(task, typed): (ByAddress<Task>, String)| match task.rater(&typed) {
            Err(error) => fail.emit(Some(error.into())),
            Ok(rater) => {
                fail.emit(None);
                rating.set(Some((task.id.clone(), rater.clone())));
                let driver = driver.clone();
                spawn_local(async move { driver.set(Some(ByAddress(Driver::open(task.0, rater).await))) });
            }
        }
    });
    use_effect_with((), {
        let (resumed, begin, opened, fail) = ((*rating).clone(), begin.clone(), opened.setter(), fail.clone());
        let is_resuming = is_resuming.setter();
        move |()| {
            spawn_local(async move {
                let mut wanted = None;
                if let Some(address) = browser::parameter("task") {
                    let shelved = async { shelve(linked(&address).await?, &fail).await };
                    wanted = shelved.await.map(ByAddress).map_err(|error| fail.emit(Some(error.into()))).ok();
                }
                let stored = task_store::tasks().await.unwrap_or_default();
                let resumed = resumed.filter(|(id, _)| wanted.as_ref().is_none_or(|task| task.id == *id));
                opened.set(wanted);
                let resumed =
                    resumed.and_then(|(id, rater)| Some((stored.into_iter().find(|task| task.id == id)?, rater)));
                resumed.into_iter().for_each(|(task, rater)| begin.emit((ByAddress(task), rater)));
                is_resuming.set(false);
            })
        }
    });
    use_effect_with((*is_active && driver.is_none(), (*opened).clone()), {
        let listed = listed.setter();
        move |(is_shown, _)| {
            if *is_shown {
                spawn_local(async move { listed.set(listing().await.unwrap_or_default()) });
            }
        }
    });
    let open = Callback::from({
        let opened = opened.setter();
        move |files: Vec<File>| {
            let (opened, fail) = (opened.clone(), fail.clone());
            spawn_local(async move {
                let Some(file) = files.first() else { return };
                match async { shelve(project::read_file(file).await?, &fail).await }.await {
                    Ok(task) => opened.set(Some(ByAddress(task))),
                    Err(error) => fail.emit(Some(error.in_file(file.name()).into())),
                }
            })
        }
    });
    use_drops(
        *is_active && driver.is_none(),
        open.reform(|files: Vec<Picked>| files.into_iter().map(|picked| picked.file).collect()),
    );

    if let Some(current) = (*driver).clone() {
        let on_leave = move |()| {
            driver.set(None);
            rating.set(None);
        };
        return html! { <Rating driver={current} is_active={*is_active} {on_leave} /> };
    }
    let cards: Vec<Listed> = match &*opened {
        Some(task) => {
            let (own, others) = listed.iter().cloned().partition::<Vec<Listed>, _>(|other| other.task.id == task.id);
            let raters = own.into_iter().flat_map(|own| own.raters).collect();
            [Listed { task: task.clone(), raters }].into_iter().chain(others).collect()
        }
        None => (*listed).clone(),
    };
    html! {
        if !*is_resuming {
            if opened.is_none() {
                <div class="hero"><h1>{ text.get("rate-title") }</h1><p>{ text.get("rate-lead") }</p></div>
            }
            <Alert
                message={(*failure).clone()}
            />
            <div class="stack">
                { for cards.into_iter().map(|listed| html! { <Card key={listed.task.id.clone()} listed={listed.clone()} on_begin={begin.clone()} /> }) }
            </div>
            <div class="actions">
                <FilePicker label={text.get("rate-open")} on_pick={open} />
                <span class="caption">{ text.get("drop-hint") }</span>
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    listed: Listed,
    on_begin: Callback<(ByAddress<Task>, String)>,
}

#[component]
fn Card(CardProps { listed: Listed { task, raters }, on_begin }: &CardProps) -> Html {
    let (text, name) = (use_text(), use_state(String::new));
    let begin_as = |name: &str| {
        let choice = (task.clone(), name.to_owned());
        on_begin.reform(move |()| choice.clone())
    };
    let resume = |(rater, unexported): &(String, usize)| {
        html! {
            <div class="actions">
                <button onclick={begin_as(rater).reform(drop)}>
                    { text.with("rate-continue", [("name", rater.as_str().into())]) }
                </button>
                <span class="caption">{ text.with("rate-unexported", [("count", (*unexported).into())]) }</span>
            </div>
        }
    };
    let names = format!("raters-{}", task.id);
    html! {
        <section class="card stack sitting">
            <h2 dir="auto">{ &task.title }</h2>
            <p class="instructions" dir="auto">{ &task.instructions }</p>
            { for raters.iter().map(resume) }
            <form class="actions" onsubmit={on_submit(begin_as(&name))}>
                <label class="field">
                    { text.get("rate-name") }
                    <input
                        type="text"
                        list={names.clone()}
                        autocomplete="off"
                        value={(*name).clone()}
                        oninput={name.setter().to_callback().reform(input_value)}
                    />
                </label>
                <datalist id={names}>
                    { for task.raters.iter().map(|rater| html! { <option value={rater.clone()} /> }) }
                </datalist>
                <button class="primary">{ text.get("rate-start") }</button>
            </form>
        </section>
    }
}
