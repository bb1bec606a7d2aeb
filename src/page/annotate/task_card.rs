//! A task in the lobby, where a rater gives their name or picks it.

use entrain_rating::annotate::task::Task;
use entrain_rating::annotate::{are_names_alike, name_key};
use yew::prelude::*;

use crate::controls::{input_value, on_submit};
use crate::job::ByAddress;
use crate::text::{Text, use_text};

/// Someone who has answered a task in this browser.
#[derive(Clone, PartialEq)]
pub struct ReturningRater {
    pub name: String,
    /// How many of their answers are not yet downloaded.
    pub unexported: usize,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: ByAddress<Task>,
    pub raters: Vec<ReturningRater>,
    /// Gets the rater's name.
    pub on_begin: Callback<String>,
}

#[component]
pub fn TaskCard(Props { task, raters, on_begin }: &Props) -> Html {
    let text = use_text();
    let name = use_state(String::new);
    let doubted_name = use_state_eq(|| None::<String>);
    let mut known_names: Vec<&String> = raters.iter().map(|rater| &rater.name).collect();
    known_names.extend(&task.raters);
    let likely_name = known_names.iter().find(|known| are_names_alike(known, &name));
    let is_known = known_names.iter().any(|known| name_key(known) == name_key(&name));
    // A name that the task refuses gets a message of its own.
    let is_doubtful = !is_known && task.rater(&name).is_ok() && (likely_name.is_some() || !task.raters.is_empty());
    let submit = Callback::from({
        let name = (*name).clone();
        let doubted_name = doubted_name.setter();
        let on_begin = on_begin.clone();
        move |()| if is_doubtful { doubted_name.set(Some(name.clone())) } else { on_begin.emit(name.clone()) }
    });
    let list_id = format!("raters-{}", task.id);
    html! {
        <section class="card stack sitting">
            <h2 dir="auto">{ &task.title }</h2>
            <p class="instructions" dir="auto">{ &task.instructions }</p>
            for rater in raters {
                <div class="actions">
                    { begin_button("rate-continue", &rater.name, on_begin, &text) }
                    <span class="caption">{ text.with("rate-unexported", [("count", rater.unexported.into())]) }</span>
                </div>
            }
            <form
                class="actions"
                onsubmit={on_submit(submit)}
            >
                <label class="field">
                    { text.get("rate-name") }
                    <input
                        type="text"
                        list={list_id.clone()}
                        autocomplete="off"
                        value={(*name).clone()}
                        oninput={name.setter().to_callback().reform(input_value)}
                    />
                </label>
                <datalist id={list_id}>for rater in &task.raters { <option value={rater.clone()} /> }</datalist>
                <button class="primary">{ text.get("rate-start") }</button>
            </form>
            if is_doubtful && doubted_name.as_ref() == Some(&*name) {
                <div class="message notice wrapping" role="alert">
                    <p>{ text.with("rate-new-name", [("name", name.trim().into())]) }</p>
                    if let Some(likely) = likely_name { { begin_button("rate-i-am", likely, on_begin, &text) } }
                    { begin_button("rate-start-as", name.trim(), on_begin, &text) }
                </div>
            }
        </section>
    }
}

fn begin_button(label_id: &str, name: &str, on_begin: &Callback<String>, text: &Text) -> Html {
    let label = text.with(label_id, [("name", name.into())]);
    let name = name.to_owned();
    html! { <button onclick={on_begin.reform(move |_| name.clone())}>{ label }</button> }
}
