//! The Project view: everything that is stored, saved to a file, restored from one, or deleted.

use std::rc::Rc;

use entrain_core::error::{Cause, Error, Result};
use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_rating::project::Project;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::prelude::*;

use super::browser;
use super::controls::FilePicker;
use super::offline::Prefetch;
use super::status::Alert;
use super::storage::session::{TabSession, use_tab_session};
use super::storage::{self, task_store};
use super::text::use_text;

/// A browser's strings end near 500 MB.
const MAX_MEGABYTES: usize = 400;

pub async fn read_file(file: &File) -> Result<Project> {
    let read = async {
        if file.size() > MAX_MEGABYTES as f64 * 1e6 {
            return Err(Cause::FileTooLarge { limit: MAX_MEGABYTES }.into());
        }
        let text = JsFuture::from(file.text()).await.map_err(|_| Cause::FileUnreadable)?;
        Project::read(&text.as_string().unwrap_or_default())
    };
    read.await.map_err(|error: Error| error.in_file(file.name()))
}

/// Saves what can be had even when the storage has failed, since that is when it is needed most.
pub fn save(session: Rc<TabSession>, on_failure: Callback<Option<Message>>) {
    spawn_local(async move {
        let (stored, work) = (task_store::everything().await, session.work());
        on_failure.emit(stored.as_ref().err().or(work.as_ref().err()).cloned().map(Message::from));
        let project = Project { work: work.ok(), ..stored.unwrap_or_default() };
        browser::save_text("entrain-project.json", "application/json", &project.to_json());
    });
}

/// One write adds the tasks and answers and replaces the desk, so a refused file changes nothing.
async fn restore(file: &File, session: &TabSession) -> Result<TabSession> {
    let project = read_file(file).await?;
    let additions = task_store::additions(&task_store::everything().await?, &project)?;
    let (session, entries) = session.replaced(&project.work.map_or_else(|| session.work(), Ok)?)?;
    storage::write(&[additions, entries].concat()).await.map(|()| session)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_restore: Callback<Rc<TabSession>>,
}

#[component]
pub fn ProjectView(Props { on_restore }: &Props) -> Html {
    let (text, session, is_sure) = (use_text(), use_tab_session(), use_state_eq(|| false));
    let failure = use_state_eq(|| None::<Message>);
    let fail = failure.setter().to_callback();
    let open = Callback::from({
        let (session, fail, on_restore) = (session.clone(), fail.clone(), on_restore.clone());
        move |files: Vec<File>| {
            let (session, fail, on_restore) = (session.clone(), fail.clone(), on_restore.clone());
            spawn_local(async move {
                match restore(&files[0], &session).await {
                    Ok(restored) => on_restore.emit(Rc::new(restored)),
                    Err(error) => fail.emit(Some(error.into())),
                }
            });
        }
    });
    let erase = {
        let fail = fail.clone();
        move |_| {
            let fail = fail.clone();
            spawn_local(async move { fail.emit(storage::erase().await.err().map(Message::from)) });
        }
    };
    let (is_restored, ask) = (session.generation > 0 && failure.is_none(), is_sure.setter().to_callback());
    html! {
        <>
            <div class="hero"><h1>{ text.get("project-title") }</h1><p>{ text.get("project-lead") }</p></div>
            <Alert message={(*failure).clone()} />
            if is_restored { <p class="message done" role="status">{ text.get("project-restored") }</p> }
            <section class="card stack">
                <h2>{ text.get("project-file") }</h2>
                <p>{ text.get("project-file-about") }</p>
                <div class="actions">
                    <button class="primary" onclick={move |_| save(session.clone(), fail.clone())}>
                        { text.get("project-save") }
                    </button>
                    <FilePicker label={text.get("project-open")} on_pick={open} />
                </div>
            </section>
            <section class="card stack">
                <h2>{ text.get("offline-title") }</h2>
                <p>{ text.get("offline-about") }</p>
                for language in Language::all() { <Prefetch {language} /> }
            </section>
            <section class="card stack">
                <h2>{ text.get("erase") }</h2>
                <p>{ text.get("erase-about") }</p>
                <div class="actions">
                    <button onclick={ask.reform({ let is_sure = *is_sure; move |_| !is_sure })}>
                        { text.get(if *is_sure { "erase-no" } else { "erase" }) }
                    </button>
                    if *is_sure { <button class="danger" onclick={erase}>{ text.get("erase-yes") }</button> }
                </div>
            </section>
        </>
    }
}
