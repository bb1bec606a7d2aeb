//! The rater's screen: progress, the present decision, and the state of their answers.

use entrain_rating::annotate::session::{Action, State};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::driver::Driver;
use super::keys::{self, Key};
use super::step::{Handlers, step};
use crate::browser;
use crate::job::ByAddress;
use crate::status::Alert;
use crate::storage::{self, task_store};
use crate::text::{Text, use_text};

/// From this many answers that are only in the browser, the reminder stands out.
const MANY_UNEXPORTED: usize = 100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub driver: ByAddress<Driver>,
    pub is_active: bool,
    pub on_leave: Callback<()>,
}

fn listen(kind: &'static str, handle: impl Fn(&Event) + 'static) -> EventListener {
    EventListener::new_with_options(&browser::window(), kind, EventListenerOptions::enable_prevent_default(), handle)
}

#[component]
pub fn Rating(Props { driver, is_active, on_leave }: &Props) -> Html {
    let (text, redraw, focus) = (use_text(), use_force_update(), use_node_ref());
    let (shows_help, is_persistent) = (use_state_eq(|| false), use_state_eq(|| true));
    let call = |then: fn(&std::rc::Rc<Driver>)| {
        let driver = driver.0.clone();
        Callback::from(move |_: MouseEvent| then(&driver))
    };
    let act = Callback::from({
        let driver = driver.0.clone();
        move |action| driver.send(Some(action))
    });
    let toggle_help = shows_help.setter().to_callback().reform({
        let shows_help = *shows_help;
        move |()| !shows_help
    });
    use_effect_with(driver.clone(), {
        let is_persistent = is_persistent.setter();
        move |driver| {
            driver.redraw.replace(Callback::from(move |()| redraw.force_update()));
            driver.0.send(None);
            wasm_bindgen_futures::spawn_local(
                async move { is_persistent.set(storage::ask_to_persist().await.is_truthy()) },
            );
            let [hearing, guarded] = [driver.clone(), driver.clone()];
            let stop = task_store::listen(Callback::from(move |answers| hearing.hear(answers)));
            let guard = listen("beforeunload", move |event| {
                if guarded.failure.borrow().is_some() && guarded.unexported() > 0 {
                    event.prevent_default();
                }
            });
            || (stop(), drop(guard)).0
        }
    });
    use_effect_with((*is_active, *shows_help, driver.clone()), {
        let (act, toggle_help) = (act.clone(), toggle_help.clone());
        move |(is_active, ..)| {
            let press = move |event: &Event| {
                let Some(key) = event.dyn_ref().and_then(keys::shortcut) else { return };
                event.prevent_default();
                if let Key::Act(action) = key { act.emit(action) } else { toggle_help.emit(()) }
            };
            let listener = is_active.then(|| listen("keydown", press));
            || drop(listener)
        }
    });
    let sitting = driver.sitting.borrow();
    use_effect_with((sitting.position, *is_active), {
        let focus = focus.clone();
        move |_| drop(focus.cast::<HtmlElement>().map(|element| element.focus()))
    });

    let (position, total, unexported) = (sitting.position, sitting.steps.len(), driver.unexported());
    let count = |is_counted: fn(&State) -> bool| sitting.states.iter().filter(|state| is_counted(state)).count();
    let (answered, skipped) =
        (count(|state| matches!(state, State::Answered(_))), count(|state| *state == State::Skipped));
    let progress = text
        .with("rate-progress", [("answered", answered.into()), ("total", total.into()), ("skipped", skipped.into())]);
    let button = |label: &str, key: &'static str, action: Action, is_possible: bool| {
        html! {
            <button disabled={!is_possible} aria-keyshortcuts={key} onclick={act.reform(move |_| action.clone())}>
                { text.get(label) }
            </button>
        }
    };
    let first_left = sitting.states.iter().position(|state| !matches!(state, State::Answered(_)));
    let type_note = Callback::from({
        let driver = driver.0.clone();
        move |note| driver.type_note(note)
    });
    let failure = driver.failure.borrow().clone();
    html! {
        <div class="sitting stack" data-position={position.to_string()} data-answered={answered.to_string()}>
            <div class="facts">
                <h1 dir="auto">{ &sitting.task.title }</h1>
                <span class="badge" dir="auto">{ &sitting.rater }</span>
                <button
                    class="quiet apart"
                    disabled={failure.is_some() && unexported > 0}
                    onclick={on_leave.reform(drop)}
                >
                    { text.get("rate-leave") }
                </button>
            </div>
            <div class="status">
                <progress
                    aria-label={text.get("rate-progress-label")}
                    max={total.max(1).to_string()}
                    value={answered.to_string()}
                />
                <span class="detail">{ progress }</span>
            </div>
            <Alert message={failure.clone()} lead={text.get("rate-unsaved")}>
                <button class="primary" onclick={call(Driver::download)}>{ text.get("rate-download-now") }</button>
                <button onclick={call(|driver| driver.send(None))}>{ text.get("retry") }</button>
            </Alert>
            <section class="card stack">
                if position < total {
                    <p class="caption">
                        { text.with("rate-item", [("number", (position + 1).into()), ("total", total.into())]) }
                        if sitting.states[position] == State::Skipped { { " · " }{ text.get("rate-was-skipped") } }
                    </p>
                    { step(&sitting, &Handlers { act: act.clone(), type_note, focus: focus.clone() }, &text) }
                } else {
                    <h2 tabindex="-1" ref={focus}>
                        { text.get(if first_left.is_some() { "rate-end" } else { "rate-done" }) }
                    </h2>
                    <p>{ text.get("rate-send") }</p>
                    <div class="actions">
                        <button class="primary" onclick={call(Driver::download)}>
                            { text.get("rate-download-final") }
                        </button>
                        if let Some(place) = first_left {
                            <button onclick={act.reform(move |_| Action::GoTo(place))}>
                                { text.get("rate-first-left") }
                            </button>
                        }
                    </div>
                }
                <div class="actions">
                    { button("rate-back", "ArrowLeft", Action::Back, position > 0) }
                    { button("rate-next", "ArrowRight", Action::Next, position < total) }
                    { button("rate-skip", "S", Action::Skip, position < total) }
                    { button("rate-undo", "U", Action::Undo, sitting.can_undo()) }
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
            if *shows_help { { help(&sitting.task.instructions, &text) } }
            <div
                class={classes!("message", "wrapping", (unexported >= MANY_UNEXPORTED).then_some("notice"))}
                data-unexported={unexported.to_string()}
            >
                <p class="caption">
                    { text.with("rate-unexported", [("count", unexported.into())]) }
                    if !*is_persistent && unexported > 0 { { " " }{ text.get("rate-not-persistent") } }
                </p>
                <button onclick={call(Driver::download)}>{ text.get("rate-download") }</button>
                <button class="quiet" onclick={call(Driver::download_table)}>{ "CSV" }</button>
            </div>
        </div>
    }
}

fn help(instructions: &str, text: &Text) -> Html {
    let key = |(keys, id): (&str, &str)| html! { <><dt><kbd>{ keys }</kbd></dt><dd>{ text.get(id) }</dd></> };
    html! {
        <section class="card stack" role="status">
            <h2>{ text.get("rate-help") }</h2>
            <p class="instructions" dir="auto">{ instructions }</p>
            <dl class="keys">{ for keys::LISTED.map(key) }</dl>
        </section>
    }
}
