//! The Project view: everything that is stored, listed, saved to a file, restored from one, or deleted.

mod earlier;
mod file;

use entrain_core::language::Language;
use entrain_core::notice::Message;
use entrain_work::Workspace;
use gloo_events::EventListener;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

pub use file::{read_file, save};

use crate::browser;
use crate::controls::{Check, FilePicker};
use crate::offline::Prefetch;
use crate::status::Alert;
use crate::storage;
use crate::storage::earlier::Listed;
use crate::storage::session::{use_tab_session, use_watched};
use crate::text::use_text;
use earlier::EarlierWork;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub is_active: bool,
}

#[component]
pub fn ProjectView(Props { is_active }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let failure = use_state_eq(|| None::<Message>);
    let is_restored = use_state_eq(|| false);
    let with_earlier = use_state_eq(|| true);
    let (list, refresh) = use_earlier_list(*is_active);

    let on_done = {
        let failure = failure.setter();
        let is_restored = is_restored.setter();
        Callback::from(move |message| {
            failure.set(message);
            is_restored.set(false);
            refresh.emit(());
        })
    };
    let open = {
        let session = session.clone();
        let on_done = on_done.clone();
        let is_restored = is_restored.setter();
        Callback::from(move |files: Vec<File>| {
            let session = session.clone();
            let on_done = on_done.clone();
            let is_restored = is_restored.clone();
            spawn_local(async move {
                let outcome = file::restore(&files[0], &session).await;
                on_done.emit(outcome.clone().err().map(Message::from));
                is_restored.set(outcome.is_ok());
            });
        })
    };
    let save_file = {
        let on_done = on_done.clone();
        let with_earlier = *with_earlier;
        move |_| save(session.clone(), with_earlier, on_done.clone())
    };
    html! {
        <>
            <div class="hero"><h1>{ text.get("project-title") }</h1><p>{ text.get("project-lead") }</p></div>
            <Alert message={(*failure).clone()} />
            if *is_restored { <p class="message done" role="status">{ text.get("project-restored") }</p> }
            <section class="card stack">
                <h2>{ text.get("project-file") }</h2>
                <p>{ text.get("project-file-about") }</p>
                <div class="actions">
                    <button class="primary" onclick={save_file}>{ text.get("project-save") }</button>
                    <FilePicker label={text.get("project-open")} on_pick={open} />
                    if !list.is_empty() {
                        <Check
                            label={text.with("project-with-earlier", [("count", list.len().into())])}
                            value={*with_earlier}
                            on_change={with_earlier.setter().to_callback()}
                        />
                    }
                </div>
            </section>
            <EarlierWork {list} on_done={on_done.clone()} />
            <section class="card stack">
                <h2>{ text.get("offline-title") }</h2>
                <p>{ text.get("offline-about") }</p>
                for language in Language::all() { <Prefetch {language} /> }
            </section>
            <Erase {on_done} />
        </>
    }
}

/// The list, and a way to read it again. It follows this tab's work, and other tabs' when the user comes back from them.
#[hook]
fn use_earlier_list(is_active: bool) -> (Vec<Listed>, Callback<()>) {
    let session = use_tab_session();
    let open = use_watched(&session, Workspace::headers);
    let list = use_state_eq(Vec::new);
    let refresh = use_callback(list.setter(), move |(), list| {
        let session = session.clone();
        let list = list.clone();
        spawn_local(async move { list.set(storage::earlier::list(&session).await) });
    });
    use_effect_with((is_active, open), {
        let refresh = refresh.clone();
        move |(is_active, _)| {
            let mut listener = None;
            if *is_active {
                refresh.emit(());
                listener = Some(EventListener::new(&browser::window(), "focus", move |_| refresh.emit(())));
            }
            || drop(listener)
        }
    });
    ((*list).clone(), refresh)
}

#[derive(Properties, PartialEq)]
struct EraseProps {
    on_done: Callback<Option<Message>>,
}

#[component]
fn Erase(EraseProps { on_done }: &EraseProps) -> Html {
    let text = use_text();
    let is_asking = use_state_eq(|| false);
    let has_forgotten = use_state_eq(|| false);
    let toggle_asking = {
        let is_asking = is_asking.clone();
        move |_| is_asking.set(!*is_asking)
    };
    let erase = {
        let on_done = on_done.clone();
        move |_| {
            let on_done = on_done.clone();
            spawn_local(async move { on_done.emit(storage::erase().await.err().map(Message::from)) });
        }
    };
    let forget_results = {
        let on_done = on_done.clone();
        let has_forgotten = has_forgotten.setter();
        move |_| {
            let on_done = on_done.clone();
            let has_forgotten = has_forgotten.clone();
            spawn_local(async move {
                let outcome = storage::forget_results().await;
                has_forgotten.set(outcome.is_ok());
                on_done.emit(outcome.err().map(Message::from));
            });
        }
    };
    html! {
        <>
            <section class="card stack">
                <h2>{ text.get("results-title") }</h2>
                <p>{ text.get("results-about") }</p>
                <div class="actions">
                    <button onclick={forget_results}>{ text.get("results-forget") }</button>
                    <span role="status">if *has_forgotten { { text.get("results-forgotten") } }</span>
                </div>
            </section>
            <section class="card stack">
                <h2>{ text.get("erase") }</h2>
                <p>{ text.get("erase-about") }</p>
                <div class="actions">
                    <button onclick={toggle_asking}>{ text.get(if *is_asking { "erase-no" } else { "erase" }) }</button>
                    if *is_asking { <button class="danger" onclick={erase}>{ text.get("erase-yes") }</button> }
                </div>
            </section>
        </>
    }
}
