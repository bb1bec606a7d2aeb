//! LLM-Eval from the page. Nothing is sent until the button is pressed, and the key is only ever in memory.

use std::collections::BTreeSet;
use std::rc::Rc;

use entrain_analysis::judge::{Judge, Outcome, Place};
use entrain_core::dialogue::Dialogue;
use entrain_protocol::{Progress, Stage};
use entrain_work::corpus::Score;
use entrain_work::{Area, Part};
use yew::prelude::*;

use super::judge_client::{BrowserMemory, Listeners, Runner, State};
use super::judge_results::JudgeResults;
use crate::controls::{Select, area_value, change, input_value};
use crate::intake::{Shared, Work};
use crate::job::{Control, Phase};
use crate::status::Status;
use crate::storage::session::{use_stored, use_tab_session};
use crate::text::{Text, use_text};

const LISTED_SPEAKERS: usize = 50;
const FORM: Part<Judge> = Part::setting(Area::Corpus, "judge");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
    pub work: Work,
}

/// What pressing the button would do.
struct Plan {
    turns: usize,
    /// Those with a score from the file or from another judge.
    scored_otherwise: usize,
}

impl Plan {
    fn new(judge: &Judge, dialogues: &[Rc<Dialogue>]) -> Self {
        let places = judge.places(dialogues);
        let signature = judge.signature();
        let mut scored_otherwise = 0;
        for place in &places {
            let turn = &dialogues[place.dialogue].turns[place.turn];
            if turn.base.is_some() && turn.judged.as_ref().is_none_or(|judged| judged.signature != signature) {
                scored_otherwise += 1;
            }
        }
        Plan { turns: places.len(), scored_otherwise }
    }
}

#[component]
pub fn JudgePanel(Props { shared, work }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let form = use_stored(FORM);
    let key = use_state(String::new);
    // With the number of turns in that run.
    let state = use_state_eq(|| None::<(State, usize)>);
    let runner = use_mut_ref(|| None::<Rc<Runner>>);
    let memory = use_memo((), |()| BrowserMemory::default());
    let speakers = use_memo(work.dialogues.clone(), |dialogues| speaker_names(dialogues));
    // The speaker may have been chosen for another corpus.
    let judge = Judge { speaker: form.speaker.clone().filter(|name| speakers.contains(name)), ..(*form).clone() };
    let plan = use_memo((judge.clone(), work.dialogues.clone()), |(judge, dialogues)| Plan::new(judge, dialogues));

    let cancel = Callback::from({
        let runner = runner.clone();
        move |()| {
            if let Some(runner) = runner.take() {
                runner.cancel();
            }
        }
    });
    use_effect_with(work.number, {
        let cancel = cancel.clone();
        |_| move || cancel.emit(())
    });
    let start = Callback::from({
        let judge = judge.clone();
        let key = key.clone();
        let shared = shared.clone();
        let work = work.clone();
        let total = plan.turns;
        let replaces_scores = plan.scored_otherwise > 0;
        let on_state = state.setter().to_callback().reform(move |state| Some((state, total)));
        move |()| {
            if replaces_scores && judge.check().is_ok() {
                session.set_aside(Area::Corpus);
            }
            let listeners = Listeners { on_state: on_state.clone(), on_outcomes: keeper(&shared, &work, &judge) };
            runner.replace(Some(Runner::start(&judge, &key, &work.dialogues, (*memory).clone(), listeners)));
        }
    });

    let (phase, wait) = match (*state).clone() {
        None => (Phase::Idle, 0.0),
        Some((State::Running { done, wait }, total)) => {
            (Phase::Running(Some(Progress { stage: Stage::Work, done: done as f64, total: total as f64 })), wait)
        }
        Some((State::Ended(Ok(())), _)) => (Phase::Done, 0.0),
        Some((State::Ended(Err(error)), _)) => (Phase::Failed(error.into()), 0.0),
    };
    let has_endpoint = !judge.endpoint.trim().is_empty();
    let can_start = has_endpoint && plan.turns > 0 && !matches!(phase, Phase::Running(_));
    let disclosure =
        [("count", plan.turns.into()), ("context", judge.context_turns.into()), ("url", judge.url().into())];
    html! {
        <details class="judge">
            <summary>{ text.get("judge-title") }</summary>
            <div class="card stack">
                <p class="caption">{ text.get("judge-lead") }</p>
                { fields(&form, &key, &speakers, &text) }
                if has_endpoint {
                    <p class="message notice">
                        { text.with("judge-disclosure", disclosure) }
                        if plan.scored_otherwise > 0 {
                            { " " }
                            { text.with("judge-replaces", [("count", plan.scored_otherwise.into())]) }
                        }
                    </p>
                }
                <div class="actions">
                    <button disabled={!can_start} onclick={start.reform(drop)}>{ text.get("judge-start") }</button>
                    if wait > 0.0 {
                        <span class="caption">{ text.with("judge-waits", [("seconds", wait.ceil().into())]) }</span>
                    }
                </div>
                <Status control={Control { phase, retry: start, cancel }} name={text.get("job-judging")} />
                <JudgeResults dialogues={work.dialogues.clone()} />
            </div>
        </details>
    }
}

/// Adds a run's outcomes to the corpus that it judged.
fn keeper(shared: &Shared, judged: &Work, judge: &Judge) -> Callback<Vec<(Place, Outcome)>> {
    let shared = shared.clone();
    let work = judged.clone();
    let signature = judge.signature();
    Callback::from(move |outcomes: Vec<(Place, Outcome)>| {
        let mut scores = Vec::new();
        for (place, outcome) in outcomes {
            let (base, judged) = outcome.into_fields(&signature);
            scores.push((place.dialogue, place.turn, Score { base, judged }));
        }
        shared.add_scores(&work, scores);
    })
}

fn speaker_names(dialogues: &[Rc<Dialogue>]) -> Vec<String> {
    let mut names = BTreeSet::new();
    for dialogue in dialogues {
        names.extend(dialogue.turns.iter().map(|turn| &turn.speaker));
    }
    names.into_iter().take(LISTED_SPEAKERS).cloned().collect()
}

fn fields(form: &UseStateHandle<Judge>, key: &UseStateHandle<String>, speakers: &[String], text: &Text) -> Html {
    let set_endpoint = change(form, |judge, event| judge.endpoint = input_value(event));
    let set_model = change(form, |judge, event| judge.model = input_value(event));
    let set_key = key.setter().to_callback().reform(input_value);
    let mut options = vec![(None, text.get("judge-everyone"))];
    for name in speakers {
        options.push((Some(name.clone()), name.clone()));
    }
    html! {
        <>
            <div class="fields">
                { field(text.get("judge-endpoint"), "text", &form.endpoint, "http://127.0.0.1:8080/v1", set_endpoint) }
                { field(text.get("judge-model"), "text", &form.model, "", set_model) }
                { field(text.get("judge-key"), "password", key, "", set_key) }
                <Select<Option<String>>
                    id="judged-speaker"
                    label={text.get("judge-speaker")}
                    {options}
                    value={form.speaker.clone()}
                    on_change={change(form, |judge, speaker| judge.speaker = speaker)}
                />
            </div>
            <textarea
                rows="9"
                aria-label={text.get("judge-prompt")}
                value={form.prompt.clone()}
                oninput={change(form, |judge, event| judge.prompt = area_value(event))}
            />
        </>
    }
}

fn field(
    label: String,
    kind: &'static str,
    value: &str,
    placeholder: &'static str,
    oninput: Callback<InputEvent>,
) -> Html {
    let value = value.to_owned();
    html! {
        <label class="field">
            { label }
            <input type={kind} size="26" autocomplete="off" spellcheck="false" {placeholder} {value} {oninput} />
        </label>
    }
}
