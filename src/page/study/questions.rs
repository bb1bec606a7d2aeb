//! Choosing what a study asks: its condition, outcomes, controls, participants and axis of time.

use entrain_analysis::chance::pool::Strangers;
use entrain_analysis::columns::BUILT_IN;
use entrain_analysis::study::Design;
use entrain_core::notice::Message;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::controls::{Check, Select, TextField, change, on_submit};
use crate::text::{Text, use_text};

/// They name columns, so they belong to one corpus and are no part of the settings, which outlast it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub design: Design,
    pub condition: Option<String>,
    pub strangers: Strangers,
}

/// Whether this choice is of that column, with or without an order for its labels.
fn is_of(choice: &str, column: &str) -> bool {
    choice.strip_prefix(column).is_some_and(|rest| rest.is_empty() || rest.starts_with('='))
}

impl Choices {
    fn set_order(&mut self, column: &str, order: &str) {
        let Design { outcomes, controls, time, .. } = &mut self.design;
        for choice in outcomes.iter_mut().chain(controls).chain(time) {
            if is_of(choice, column) {
                *choice = format!("{column}={order}");
            }
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub choices: UseStateHandle<Choices>,
    pub columns: Vec<String>,
    pub has_ratings: bool,
}

#[component]
pub fn Questions(Props { choices, columns, has_ratings }: &Props) -> Html {
    let text = use_text();
    let options = |unchosen: String, left_out: &[&str]| {
        let mut options = vec![(None, unchosen)];
        for column in columns.iter().filter(|column| !left_out.contains(&column.as_str())) {
            options.push((Some(column.clone()), column_name(column, &text)));
        }
        options
    };
    let has_condition = columns.iter().any(|column| column == "condition");
    let unchosen_condition = if has_condition { text.get("study-condition-as-read") } else { text.get("study-none") };
    let mut participants = options(text.get("study-participant-usual"), &["condition", "act"]);
    participants.insert(1, (Some(String::new()), text.get("study-none")));

    let mut outcomes: Vec<String> =
        columns.iter().filter(|column| !BUILT_IN.contains(&column.as_str())).cloned().collect();
    let mut controls = outcomes.clone();
    if *has_ratings && !outcomes.is_empty() {
        outcomes.insert(0, "rating".to_owned());
    }
    if has_condition {
        controls.push("condition".to_owned());
    }
    let design = &choices.design;
    let time = columns.iter().find(|column| design.time.as_ref().is_some_and(|time| is_of(time, column))).cloned();
    html! {
        <section class="card stack" data-section="questions">
            <h2>{ text.get("study-questions") }</h2>
            <div class="fields">
                <Select<Option<String>>
                    id="study-condition"
                    label={text.get("study-condition")}
                    options={options(unchosen_condition, &["condition", "speaker"])}
                    value={choices.condition.clone()}
                    on_change={change(choices, |choices, column| choices.condition = column)}
                />
                <Select<Option<String>>
                    id="study-time"
                    label={text.get("study-time")}
                    options={options(text.get("study-time-in-dialogue"), &["speaker", "act"])}
                    value={time}
                    on_change={change(choices, |choices, column| choices.design.time = column)}
                />
                <Select<Option<String>>
                    id="study-participant"
                    label={text.get("study-participant")}
                    options={participants}
                    value={design.participant.clone()}
                    on_change={change(choices, |choices, column| choices.design.participant = column)}
                />
            </div>
            { chips(text.get("study-outcomes"), &outcomes, choices, |design| &mut design.outcomes, &text) }
            { chips(text.get("study-controls"), &controls, choices, |design| &mut design.controls, &text) }
            <div class="fields">
                <Check
                    label={text.get("study-any-strangers")}
                    value={choices.strangers == Strangers::Any}
                    on_change={change(choices, |choices, is_any| choices.strangers = if is_any { Strangers::Any } else { Strangers::Matched })}
                />
                <Check
                    label={text.get("study-raw")}
                    value={design.is_raw}
                    on_change={change(choices, |choices, is_raw| choices.design.is_raw = is_raw)}
                />
            </div>
            <p class="caption">{ text.get("study-questions-hint") }</p>
        </section>
    }
}

fn column_name(column: &str, text: &Text) -> String {
    if BUILT_IN.contains(&column) {
        text.with("study-built-in-column", [("name", column.into())])
    } else {
        column.to_owned()
    }
}

fn chips(
    legend: String,
    columns: &[String],
    choices: &UseStateHandle<Choices>,
    list: fn(&mut Design) -> &mut Vec<String>,
    text: &Text,
) -> Html {
    let chosen = list(&mut choices.design.clone()).clone();
    let chip = |column: &String| {
        let checked = chosen.iter().any(|choice| is_of(choice, column));
        let own = column.clone();
        let onchange = change(choices, move |choices, _: Event| {
            let chosen = list(&mut choices.design);
            chosen.retain(|choice| !is_of(choice, &own));
            if !checked {
                chosen.push(own.clone());
            }
        });
        html! {
            <label class="chip">
                <input type="checkbox" {checked} {onchange} />
                <span>{ column_name(column, text) }</span>
            </label>
        }
    };
    html! {
        if !columns.is_empty() {
            <fieldset class="chips"><legend>{ legend }</legend>{ for columns.iter().map(chip) }</fieldset>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct OrderProps {
    pub choices: UseStateHandle<Choices>,
    /// The refusal of a column whose labels have no known order.
    pub refusal: Message,
}

/// Lets the user put that column's labels in order.
#[component]
pub fn LabelOrder(OrderProps { choices, refusal }: &OrderProps) -> Html {
    let text = use_text();
    let argument = |name: &str| refusal.args.get(name).and_then(|value| value.as_str()).unwrap_or_default().to_owned();
    let column = argument("name");
    let order = use_state(|| argument("labels").replace('<', " < "));
    let label = text.with("study-order", [("name", column.clone().into())]);
    let typed = (*order).clone();
    let apply = change(choices, move |choices, ()| choices.set_order(&column, &typed));
    html! {
        <form class="card stack" onsubmit={on_submit(apply)}>
            <TextField {label} value={(*order).clone()} on_change={order.setter().to_callback()} wide=true />
            <div class="actions"><button class="primary" type="submit">{ text.get("study-order-apply") }</button></div>
        </form>
    }
}
