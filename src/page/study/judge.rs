//! LLM-Eval from the page. Nothing is sent until the button is pressed, and the key is only ever in memory.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

use entrain_analysis::judge::{CONTEXT_TURNS, Judge, Outcome, PROMPT};
use entrain_core::choice::name_of;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Error};
use entrain_core::signature::Signature;
use entrain_export as export;
use entrain_protocol::{Progress, Stage};
use yew::prelude::*;

use super::judge_client::BrowserClient;
use crate::browser;
use crate::controls::{Select, area_value, change, input_value};
use crate::intake::{Shared, Work};
use crate::job::{Control, Phase};
use crate::status::Status;
use crate::text::use_text;

const LISTED_SPEAKERS: usize = 50;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
    pub work: Work,
}

/// A finished run over the corpus of that number.
struct Judged {
    number: usize,
    outcomes: HashMap<(usize, usize), Outcome>,
    signature: Signature,
}

#[component]
pub fn JudgePanel(Props { shared, work }: &Props) -> Html {
    let text = use_text();
    let judge = use_state(|| Judge {
        endpoint: String::new(),
        model: String::new(),
        prompt: PROMPT.to_owned(),
        context_turns: CONTEXT_TURNS,
        speaker: None,
    });
    let (key, phase, judged) = (use_state(String::new), use_state(|| Phase::Idle), use_state(|| None::<Rc<Judged>>));
    let (answers, is_stopped) = (use_mut_ref(HashMap::new), use_memo((), |()| Cell::new(false)));
    let count = *use_memo((work.dialogues.clone(), judge.speaker.clone()), |(dialogues, _)| {
        judge.turns(dialogues.iter().map(Rc::as_ref)).len()
    });
    let speakers = use_memo(work.dialogues.clone(), |dialogues| {
        let names: std::collections::BTreeSet<&String> =
            dialogues.iter().flat_map(|dialogue| &dialogue.turns).map(|turn| &turn.speaker).collect();
        names.into_iter().take(LISTED_SPEAKERS).map(|name| (Some(name.clone()), name.clone())).collect::<Vec<_>>()
    });
    use_effect_with(work.number, {
        let is_stopped = is_stopped.clone();
        |_| move || is_stopped.set(true)
    });

    let keep = shared.change(|work, judged: Rc<Judged>| {
        for place in (0..work.dialogues.len()).filter(|_| work.number == judged.number).collect::<Vec<_>>() {
            let base = |turn: usize| judged.outcomes.get(&(place, turn)).and_then(|outcome| outcome.ok());
            work.dialogue_mut(place).turns.iter_mut().enumerate().for_each(|(turn, said)| said.base = base(turn));
        }
    });
    let start = Callback::from({
        let (judge, key, phase, judged, work, is_stopped) =
            (judge.clone(), key.clone(), phase.setter(), judged.setter(), work.clone(), is_stopped.clone());
        move |()| {
            is_stopped.set(false);
            let line = BrowserClient { key: (*key).clone(), is_stopped: is_stopped.clone(), answers: answers.clone() };
            let (judge, phase, judged, work, keep) =
                ((*judge).clone(), phase.clone(), judged.clone(), work.clone(), keep.clone());
            phase.set(Phase::Running(None));
            wasm_bindgen_futures::spawn_local(async move {
                let (dialogues, mut outcomes): (Vec<&Dialogue>, _) =
                    (work.dialogues.iter().map(Rc::as_ref).collect(), HashMap::new());
                let take = |place, outcome| {
                    outcomes.insert(place, outcome);
                    phase.set(Phase::Running(Some(Progress {
                        stage: Stage::Work,
                        done: outcomes.len() as f64,
                        total: count as f64,
                    })));
                };
                let ending = judge
                    .run(&dialogues, &line, take)
                    .await
                    .map_err(|error| if line.is_stopped.get() { Error::from(Cause::Cancelled) } else { error });
                if ending.is_ok() {
                    let run = Rc::new(Judged { number: work.number, outcomes, signature: judge.signature() });
                    keep.emit(run.clone());
                    judged.set(Some(run));
                }
                phase.set(ending.map_or_else(|error| Phase::Failed(error.into()), |()| Phase::Done));
            });
        }
    });
    let control = Control {
        phase: (*phase).clone(),
        retry: start.clone(),
        cancel: Callback::from(move |()| is_stopped.set(true)),
    };
    let field =
        |id: &str, kind: &'static str, value: &String, placeholder: &'static str, oninput: Callback<InputEvent>| {
            html! {
                <label class="field">
                    { text.get(id) }
                    <input
                        type={kind}
                        size="26"
                        autocomplete="off"
                        spellcheck="false"
                        {placeholder}
                        value={value.clone()}
                        {oninput}
                    />
                </label>
            }
        };
    let disclosure = [("count", count.into()), ("context", CONTEXT_TURNS.into()), ("url", judge.url().into())];
    let outcome = (*judged).clone().filter(|judged| judged.number == work.number).map(|judged| {
        let failures = judged.outcomes.values().filter(|outcome| outcome.is_err()).count();
        let (facts, dialogues) = (
            [("scored", (judged.outcomes.len() - failures).into()), ("failed", failures.into())],
            work.dialogues.clone(),
        );
        let onclick = move |_| {
            let judged = &judged;
            let reason = |place: usize| move |turn: usize| judged.outcomes.get(&(place, turn))?.err().map(name_of);
            let records = dialogues
                .iter()
                .enumerate()
                .flat_map(|(place, dialogue)| export::judged_records(dialogue, reason(place), &judged.signature));
            browser::save_csv("entrain-judged.csv", &export::csv(records, true));
        };
        html! {
            <>
                <span role="status">{ text.with("judge-done", facts) }</span>
                <button {onclick}>{ text.get("judge-save") }</button>
            </>
        }
    });
    html! {
        <details class="judge">
            <summary>{ text.get("judge-title") }</summary>
            <div class="card stack">
                <p class="caption">{ text.get("judge-lead") }</p>
                <div class="fields">
                    { field("judge-endpoint", "text", &judge.endpoint, "http://127.0.0.1:8080/v1", change(&judge, |judge, event| judge.endpoint = input_value(event))) }
                    { field("judge-model", "text", &judge.model, "", change(&judge, |judge, event| judge.model = input_value(event))) }
                    { field("judge-key", "password", &key, "", key.setter().to_callback().reform(input_value)) }
                    <Select<Option<String>>
                        id="judged-speaker"
                        label={text.get("judge-speaker")}
                        options={[(None, text.get("judge-everyone"))].into_iter().chain(speakers.iter().cloned()).collect::<Vec<_>>()}
                        value={judge.speaker.clone()}
                        on_change={change(&judge, |judge, speaker| judge.speaker = speaker)}
                    />
                </div>
                <textarea
                    rows="9"
                    aria-label={text.get("judge-prompt")}
                    value={judge.prompt.clone()}
                    oninput={change(&judge, |judge, event| judge.prompt = area_value(event))}
                />
                if !judge.endpoint.trim().is_empty() {
                    <p class="message notice">{ text.with("judge-disclosure", disclosure) }</p>
                }
                <div
                    class="actions"
                >
                    <button
                        disabled={count == 0 || judge.endpoint.trim().is_empty() || matches!(*phase, Phase::Running(_))}
                        onclick={start.reform(drop)}
                    >
                        { text.get("judge-start") }
                    </button>
                    { outcome }
                </div>
                <Status {control} name={text.get("job-judging")} />
            </div>
        </details>
    }
}
