//! Chatting with the examples. The latest reply follows the dials; earlier ones stay as they were sent.

use std::rc::Rc;

use entrain_analysis::report::percent;
use entrain_analysis::select::{Answer, Question};
use entrain_core::dialogue::{Dialogue, Turn};
use entrain_export as export;
use yew::prelude::*;

use super::own_replies::OwnReplies;
use super::replies::Replies;
use super::{Source, charts};
use crate::browser;
use crate::client::OwnModels;
use crate::controls::{ReformIf, Select, change, input_value, on_submit};
use crate::figure::Figure;
use crate::job::{ByAddress, use_job};
use crate::scale::{number, speaker_class};
use crate::status::Status;
use crate::text::{Text, use_text};

const SPEAKERS: [&str; 2] = ["user", "system"];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Source,
}

#[derive(Clone, Default)]
struct State {
    /// What the user said, and the ranking that answered it.
    past: Vec<(String, Rc<Answer>)>,
    latest: Option<String>,
    /// For the latest exchange, where the user has overruled the estimate.
    acts: [Option<String>; 2],
    lambda: Option<f64>,
    /// An earlier exchange whose candidates are on show.
    viewed: Option<usize>,
}

impl State {
    fn question(&self) -> Option<Question> {
        let turn = |speaker: usize, text: &str, act: Option<&String>| Turn {
            act: act.cloned(),
            ..Turn::new(SPEAKERS[speaker], text)
        };
        let exchange = |(said, answer): &(String, Rc<Answer>)| {
            [turn(0, said, Some(&answer.query_act)), turn(1, &answer.ranking[0].text, Some(&answer.act))]
        };
        let turns = self
            .past
            .iter()
            .flat_map(exchange)
            .chain([turn(0, self.latest.as_ref()?, self.acts[0].as_ref())])
            .collect();
        Some(Question { dialogue: Dialogue::new("1", turns), act: self.acts[1].clone(), candidates: Vec::new() })
    }
}

#[component]
pub fn Chat(Props { source }: &Props) -> Html {
    let (text, models) = (use_text(), use_context::<OwnModels>().unwrap_or_default());
    let (state, draft, summary) = (use_state(State::default), use_state(String::new), &source.summary);
    let job = use_job(state.question().map(|question| source.call(&models, question)));
    let latest = job.result.as_ref().map(|answer| Rc::new(answer.ranked(state.lambda)));
    let shown = state.viewed.map(|exchange| state.past[exchange].1.clone()).or(latest.clone());

    let send = Callback::from({
        let (state, draft, latest, is_running) = (state.clone(), draft.clone(), latest.clone(), job.is_running());
        move |()| {
            if !draft.trim().is_empty() && !is_running {
                let past = state.past.iter().cloned().chain(state.latest.clone().zip(latest.clone())).collect();
                state.set(State { past, latest: Some(draft.trim().to_owned()), ..State::default() });
                draft.set(String::new());
            }
        }
    });
    let exchange = |(position, said, answer): (Option<usize>, &String, Option<&Answer>)| {
        let tag = |act: &String| {
            html! {
                if summary.has_acts() { <span class="tag">{ charts::act_name(act, &text) }</span> }
            }
        };
        html! {
            <>
                <li class={classes!("user", speaker_class(0))}>
                    <p dir="auto">{ said }{ answer.map(|answer| tag(&answer.query_act)) }</p>
                </li>
                if let Some(answer) = answer {
                    <li class={speaker_class(1)}>
                        <button
                            dir="auto"
                            aria-pressed={(position == state.viewed).to_string()}
                            onclick={change(&state, move |state, _| state.viewed = position)}
                        >
                            <span data-reply="">{ &answer.ranking[0].text }</span>
                            { tag(&answer.act) }
                        </button>
                    </li>
                }
            </>
        }
    };
    let past = state.past.iter().enumerate().map(|(position, (said, answer))| (Some(position), said, Some(&**answer)));
    let lambdas = use_memo((summary.clone(), text.clone()), |(summary, text)| charts::lambdas(summary, text));
    html! {
        <div class="workspace">
            <div class="stack">
                <section class="card stack">
                    <div class="chat" hidden={state.latest.is_none()}>
                        <ol aria-live="polite">
                            { for past.chain(state.latest.iter().map(|said| (None, said, latest.as_deref()))).map(exchange) }
                        </ol>
                    </div>
                    <form class="actions" onsubmit={on_submit(send)}>
                        <input
                            type="text"
                            aria-label={text.get("chat-label")}
                            placeholder={text.of("chat-placeholder", summary.language)}
                            value={(*draft).clone()}
                            oninput={draft.setter().to_callback().reform(input_value)}
                        />
                        <button class="primary">{ text.get("chat-send") }</button>
                        if state.latest.is_some() {
                            <button
                                type="button"
                                class="quiet"
                                onclick={change(&state, |state, _| *state = State::default())}
                            >
                                { text.get("chat-clear") }
                            </button>
                        }
                    </form>
                    <Status control={job.control} name={text.get("menu-select")} />
                </section>
                if let Some(answer) = shown.clone() {
                    <section class="card stack">
                        <Replies answer={ByAddress(answer.clone())} />
                        <div class="export">
                            <span class="caption">{ text.get("export") }</span>
                            <button
                                onclick={move |_| browser::save_csv("entrain-selection.csv", &export::csv(export::selection::answer(&answer), true))}
                            >
                                { "CSV" }
                            </button>
                        </div>
                    </section>
                }
                if let Some(question) = state.question().filter(|_| state.viewed.is_none()) {
                    <OwnReplies source={source.clone()} {question} />
                }
            </div>
            <aside>
                if let Some(answer) = latest.as_deref().filter(|_| state.viewed.is_none()) {
                    { dials(&state, answer, source, &text) }
                }
                if let Some(answer) = &shown {
                    <Figure
                        chart={Rc::new(charts::ratios(answer, &text))}
                        name="ratios"
                        signature={answer.signature.to_string()}
                    />
                }
                <Figure chart={lambdas} name="lambdas" signature={summary.signature.to_string()}>
                    { charts::lambda_table(summary, &text) }
                </Figure>
                <p class="signature">{ summary.signature.replace('|', "|\u{200b}") }</p>
            </aside>
        </div>
    }
}

fn dials(state: &UseStateHandle<State>, answer: &Answer, source: &Source, text: &Text) -> Html {
    let menu = |side: usize, id: &'static str, estimate: &str| {
        let estimated = match state.acts[side] {
            None => text.with("act-estimated", [("act", charts::act_name(estimate, text).into())]),
            Some(_) => text.get("act-estimate"),
        };
        let acts = source.summary.acts.iter().map(|fit| (Some(fit.act.clone()), charts::act_name(&fit.act, text)));
        let on_change = change(state, move |state, act| (state.acts[side], state.lambda) = (act, None));
        html! {
            <Select<Option<String>>
                {id}
                label={text.get(id)}
                options={[(None, estimated)].into_iter().chain(acts).collect::<Vec<_>>()}
                value={state.acts[side].clone()}
                {on_change}
            />
        }
    };
    let shares = answer
        .next_acts
        .iter()
        .take(4)
        .map(|(act, share)| format!("{} {}", charts::act_name(act, text), percent(*share)));
    let facts = [
        ("act", charts::act_name(&answer.query_act, text).into()),
        ("shares", shares.collect::<Vec<_>>().join(", ").into()),
    ];
    let set_lambda = change(state, |state, lambda| state.lambda = lambda);
    html! {
        <div class="card dials">
            if source.summary.has_acts() {
                { menu(0, "query-act", &answer.query_act) }
                { menu(1, "reply-act", &answer.act) }
                <p class="caption">{ text.with("act-shares", facts) }</p>
            }
            <div
                class="slider"
            >
                <label for="lambda">{ text.get("lambda") }</label>
                <output>{ number(Some(answer.lambda), 2) }</output>
                <input
                    id="lambda"
                    type="range"
                    min="0"
                    max="1"
                    step="0.01"
                    value={answer.lambda.to_string()}
                    oninput={set_lambda.reform_if(|event| input_value(event).parse().ok().map(Some))}
                />
                <span class="caption">{ text.get("beta-high") }</span>
                <span class="caption">{ text.get("lambda-high") }</span>
            </div>
            <button disabled={state.lambda.is_none()} onclick={set_lambda.reform(|_| None)}>
                { text.get("lambda-fitted") }
            </button>
        </div>
    }
}
