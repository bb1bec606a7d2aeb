//! A task in the lobby, where a rater gives their name or picks it.

use entrain_rating::annotate::task::Task;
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
    let submit = on_begin.reform({
        let name = (*name).clone();
        move |()| name.clone()
    });
    let list_id = format!("raters-{}", task.id);
    html! {
        <section class="card stack sitting">
            <h2 dir="auto">{ &task.title }</h2>
            <p class="instructions" dir="auto">{ &task.instructions }</p>
            for rater in raters {
                <div class="actions">
                    { continue_button(&rater.name, on_begin, &text) }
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
        </section>
    }
}

fn continue_button(name: &str, on_begin: &Callback<String>, text: &Text) -> Html {
    let label = text.with("rate-continue", [("name", name.into())]);
    let name = name.to_owned();
    html! { <button onclick={on_begin.reform(move |_| name.clone())}>{ label }</button> }
}
