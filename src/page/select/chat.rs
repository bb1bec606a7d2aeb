//! Chatting with the examples. The latest reply follows the dials; earlier ones stay as they were sent.

use std::rc::Rc;

use entrain_analysis::report::percent;
use entrain_analysis::select::{Answer, Question};
use entrain_core::dialogue::{Dialogue, Turn};
use entrain_export as export;
use entrain_work::Area;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::own_replies::{OwnList, OwnReplies};
use super::replies::Replies;
use super::{Source, charts};
use crate::browser;
use crate::client::OwnModels;
use crate::controls::{ReformIf, Select, change, input_value, on_submit};
use crate::figure::Figure;
use crate::job::{ByAddress, use_job};
use crate::scale::{number, speaker_class};
use crate::status::Status;
use crate::storage::session::use_tab_session;
use crate::text::{Text, use_text};

const SPEAKERS: [&str; 2] = ["user", "system"];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Source,
    pub state: UseStateHandle<ChatState>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChatState {
    /// What the user said, and the ranking that answered it.
    past: Vec<(String, Rc<Answer>)>,
    latest: Option<String>,
    /// For the latest exchange, where the user has overruled the estimate.
    acts: [Option<String>; 2],
    lambda: Option<f64>,
    /// An earlier exchange whose candidates are on show.
    viewed: Option<usize>,
    /// What is typed but not sent.
    draft: String,
    own_replies: OwnList,
}

impl ChatState {
    fn question(&self) -> Option<Question> {
        let turn = |speaker: usize, text: &str, act: Option<&String>| Turn {
            act: act.cloned(),
            ..Turn::new(SPEAKERS[speaker], text)
        };
        let mut turns = Vec::new();
        for (said, answer) in &self.past {
            turns.push(turn(0, said, Some(&answer.query_act)));
            turns.push(turn(1, best_reply(answer), Some(&answer.act)));
        }
        turns.push(turn(0, self.latest.as_ref()?, self.acts[0].as_ref()));
        Some(Question { dialogue: Dialogue::new("1", turns), act: self.acts[1].clone(), candidates: Vec::new() })
    }

    /// Makes the draft the latest turn. `answer` is the one to the turn before.
    fn send(&mut self, answer: Option<Rc<Answer>>) {
        self.past.extend(self.latest.take().zip(answer));
        self.latest = Some(self.draft.trim().to_owned());
        self.draft.clear();
        self.acts = [None, None];
        self.lambda = None;
        self.viewed = None;
    }
}

fn best_reply(answer: &Answer) -> &str {
    answer.ranking.first().map_or("", |reply| &reply.text)
}

#[component]
pub fn Chat(Props { source, state }: &Props) -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let session = use_tab_session();
    let summary = &source.summary;
    let job = use_job(state.question().map(|question| source.call(&models, question)));
    let latest = job.result.as_ref().map(|answer| Rc::new(answer.ranked(state.lambda)));
    let viewed = state.viewed.and_then(|exchange| state.past.get(exchange));
    let shown = viewed.map(|(_, answer)| answer.clone()).or(latest.clone());

    let send = change(state, {
        let latest = latest.clone();
        let is_running = job.is_running();
        move |state, ()| {
            if !state.draft.trim().is_empty() && !is_running {
                state.send(latest.clone());
            }
        }
    });
    let start_again = change(state, move |state, _| {
        session.set_aside(Area::Select);
        *state = ChatState::default();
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
                            onclick={change(state, move |state, _| state.viewed = position)}
                        >
                            <span data-reply="">{ best_reply(answer) }</span>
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
                <section class="card stack talk">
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
                            value={state.draft.clone()}
                            oninput={change(state, |state, event| state.draft = input_value(event))}
                        />
                        <button class="primary">{ text.get("chat-send") }</button>
                        if state.latest.is_some() {
                            <button
                                type="button"
                                class="quiet"
                                onclick={start_again}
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
                    <OwnReplies
                        source={source.clone()}
                        {question}
                        list={state.own_replies.clone()}
                        on_change={change(state, |state, list| state.own_replies = list)}
                    />
                }
            </div>
            <aside>
                if let Some(answer) = latest.as_deref().filter(|_| state.viewed.is_none()) {
                    { dials(state, answer, source, &text) }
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

fn dials(state: &UseStateHandle<ChatState>, answer: &Answer, source: &Source, text: &Text) -> Html {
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
            if source.summary.has_acts() {
                { menu(0, "query-act", &answer.query_act) }
                { menu(1, "reply-act", &answer.act) }
                <p class="caption">{ text.with("act-shares", facts) }</p>
            }
        </div>
    }
}
