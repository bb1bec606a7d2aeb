//! The rater's screen: progress, the present decision, and the state of their answers.

use std::rc::Rc;

use entrain_rating::annotate::session::{Action, RatingSession, State};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::driver::Driver;
use super::keys::{self, Shortcut};
use super::step::{Handlers, step};
use crate::job::ByAddress;
use crate::status::Alert;
use crate::storage::{self, task_store};
use crate::text::{Text, use_text};
use crate::{browser, controls};

/// From this many answers that are only in the browser, the reminder stands out.
const MANY_UNEXPORTED: usize = 100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub driver: ByAddress<Driver>,
    pub is_active: bool,
    pub on_leave: Callback<()>,
}

#[component]
pub fn Rating(Props { driver, is_active, on_leave }: &Props) -> Html {
    let text = use_text();
    let shows_help = use_state_eq(|| false);
    let handlers = Handlers {
        act: callback(driver, Driver::act),
        type_note: callback(driver, Driver::type_note),
        heading: use_node_ref(),
        note_box: use_node_ref(),
    };
    let toggle_help = Callback::from({
        let shows_help = shows_help.clone();
        move |()| shows_help.set(!*shows_help)
    });
    let is_persistent = use_persistence();
    use_driver(driver.clone());
    use_effect_with((*is_active, *shows_help, driver.clone()), {
        let handlers = handlers.clone();
        let toggle_help = toggle_help.clone();
        move |&(is_active, ..)| {
            let listener = is_active.then(|| listen_to_keys(handlers, toggle_help));
            || drop(listener)
        }
    });
    let session = driver.session.borrow();
    use_effect_with((session.position, *is_active), {
        let handlers = handlers.clone();
        let focuses_note = driver.focuses_note.get();
        move |_| {
            let is_box = focuses_note && handlers.note_box.get().is_some();
            controls::focus(if is_box { &handlers.note_box } else { &handlers.heading });
        }
    });

    let download = callback(driver, |driver, _: MouseEvent| driver.download());
    let download_table = callback(driver, |driver, _: MouseEvent| driver.download_table());
    let retry = callback(driver, |driver, _: MouseEvent| driver.store());
    let answered = session.states.iter().filter(|state| state.value().is_some()).count();
    let unexported = driver.unexported();
    let failure = driver.failure.borrow().clone();
    html! {
        <div class="sitting stack" data-position={session.position.to_string()} data-answered={answered.to_string()}>
            <div class="facts">
                <h1 dir="auto">{ &session.task.title }</h1>
                <span class="badge" dir="auto">{ &session.rater }</span>
                <button class="quiet apart" disabled={driver.could_lose_answers()} onclick={on_leave.reform(drop)}>
                    { text.get("rate-leave") }
                </button>
            </div>
            { progress(&session, answered, &text) }
            <Alert message={failure} lead={text.get("rate-unsaved")}>
                <button class="primary" onclick={download.clone()}>{ text.get("rate-download-now") }</button>
                <button onclick={retry}>{ text.get("retry") }</button>
            </Alert>
            <section class="card stack">
                if session.position < session.steps.len() {
                    { step(&session, &handlers, &text) }
                } else {
                    { closing_screen(&session, &handlers, &download, &text) }
                }
                <div class="actions">
                    { move_buttons(&session, &handlers.act, &text) }
                    <button
                        class="quiet apart"
                        aria-expanded={shows_help.to_string()}
                        aria-keyshortcuts="?"
                        onclick={toggle_help.reform(drop)}
                    >
                        { text.get("rate-help") }
                    </button>
                </div>
            </section>
            if *shows_help { <Help instructions={session.task.instructions.clone()} /> }
            <div
                class={classes!("message", "wrapping", (unexported >= MANY_UNEXPORTED).then_some("notice"))}
                data-unexported={unexported.to_string()}
            >
                <p class="caption">
                    { text.with("rate-unexported", [("count", unexported.into())]) }
                    if !is_persistent && unexported > 0 { { " " }{ text.get("rate-not-persistent") } }
                </p>
                <button onclick={download}>{ text.get("rate-download") }</button>
                if !session.task.names_its_systems() { <button class="quiet" onclick={download_table}>{ "CSV" }</button> }
            </div>
        </div>
    }
}

fn callback<V: 'static>(driver: &ByAddress<Driver>, then: fn(&Rc<Driver>, V)) -> Callback<V> {
    let driver = driver.0.clone();
    Callback::from(move |value| then(&driver, value))
}

fn listen(kind: &'static str, handle: impl Fn(&Event) + 'static) -> EventListener {
    EventListener::new_with_options(&browser::window(), kind, EventListenerOptions::enable_prevent_default(), handle)
}

fn listen_to_keys(handlers: Handlers, toggle_help: Callback<()>) -> EventListener {
    listen("keydown", move |event| {
        let Some(shortcut) = event.dyn_ref().and_then(keys::shortcut) else { return };
        event.prevent_default();
        match shortcut {
            Shortcut::Act(action) => handlers.act.emit(action),
            Shortcut::WriteNote => controls::focus(&handlers.note_box),
            Shortcut::Help => toggle_help.emit(()),
        }
    })
}

/// Whether the browser has promised to keep what is stored.
#[hook]
fn use_persistence() -> bool {
    let is_persistent = use_state_eq(|| true);
    use_effect_with(is_persistent.setter(), |is_persistent| {
        let is_persistent = is_persistent.clone();
        spawn_local(async move { is_persistent.set(storage::ask_to_persist().await.is_truthy()) });
    });
    *is_persistent
}

/// Redraws with the driver, passes it other tabs' answers, and warns before closing the tab would lose some.
#[hook]
fn use_driver(driver: ByAddress<Driver>) {
    let redraw = use_force_update();
    use_effect_with(driver, move |driver| {
        driver.on_change.replace(Callback::from(move |()| redraw.force_update()));
        driver.0.store();
        let stop_listening =
            task_store::listen(callback(driver, |driver, answers| driver.record_from_other_tab(answers)));
        let driver = driver.clone();
        let closing_guard = listen("beforeunload", move |event| {
            if driver.could_lose_answers() {
                event.prevent_default();
            }
        });
        || {
            stop_listening();
            drop(closing_guard);
        }
    });
}

fn progress(session: &RatingSession, answered: usize, text: &Text) -> Html {
    let total = session.steps.len();
    let skipped = session.states.iter().filter(|state| **state == State::Skipped).count();
    let counts = [("answered", answered.into()), ("total", total.into()), ("skipped", skipped.into())];
    html! {
        <div class="status">
            <progress
                aria-label={text.get("rate-progress-label")}
                max={total.max(1).to_string()}
                value={answered.to_string()}
            />
            <span class="detail">{ text.with("rate-progress", counts) }</span>
        </div>
    }
}

fn closing_screen(session: &RatingSession, handlers: &Handlers, download: &Callback<MouseEvent>, text: &Text) -> Html {
    let first_unanswered = session.states.iter().position(|state| state.value().is_none());
    let heading = if first_unanswered.is_some() { text.get("rate-end") } else { text.get("rate-done") };
    html! {
        <>
            <h2 tabindex="-1" ref={&handlers.heading}>{ heading }</h2>
            <p>{ text.get("rate-send") }</p>
            <div class="actions">
                <button class="primary" onclick={download}>{ text.get("rate-download-final") }</button>
                if let Some(position) = first_unanswered {
                    <button onclick={handlers.act.reform(move |_| Action::GoTo(position))}>
                        { text.get("rate-first-left") }
                    </button>
                }
            </div>
        </>
    }
}

fn move_buttons(session: &RatingSession, act: &Callback<Action>, text: &Text) -> Html {
    let button = |label: String, key: &'static str, action: Action, is_possible: bool| {
        let onclick = act.reform(move |_| action.clone());
        html! { <button disabled={!is_possible} aria-keyshortcuts={key} {onclick}>{ label }</button> }
    };
    let is_at_step = session.position < session.steps.len();
    html! {
        <>
            { button(text.get("rate-back"), "ArrowLeft", Action::Back, session.position > 0) }
            { button(text.get("rate-next"), "ArrowRight", Action::Next, is_at_step) }
            { button(text.get("rate-skip"), "S", Action::Skip, is_at_step) }
            { button(text.get("rate-undo"), "U", Action::Undo, session.can_undo()) }
            if session.can_redo() { { button(text.get("rate-redo"), "R", Action::Redo, true) } }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct HelpProps {
    instructions: String,
}

#[component]
fn Help(HelpProps { instructions }: &HelpProps) -> Html {
    let text = use_text();
    let card = use_node_ref();
    use_effect_with(card.clone(), |card| {
        if let Some(card) = card.cast::<Element>() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            card.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    html! {
        <section class="card stack" role="status" ref={card}>
            <h2>{ text.get("rate-help") }</h2>
            <p class="instructions" dir="auto">{ instructions }</p>
            <dl class="keys">
                for (keys, id) in keys::LISTED { <dt><kbd>{ keys }</kbd></dt><dd>{ text.get(id) }</dd> }
            </dl>
        </section>
    }
}
