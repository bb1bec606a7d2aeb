//! One turn: who said what, and its scores against chance.

use std::rc::Rc;

use entrain_analysis::measure::{Measure, Reason};
use entrain_analysis::report::{Flag, TurnRow};
use web_sys::Element;
use yew::prelude::*;

use super::annotated::{Annotations, annotated};
use super::editor::Editor;
use super::selection::Choice;
use crate::controls::{ReformIf, focus};
use crate::job::ByAddress;
use crate::scale::{closeness, plain_name, points, speaker_class};
use crate::text::{Text, use_text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: ByAddress<TurnRow>,
    pub speaker: usize,
    pub annotations: Annotations,
    pub measures: Rc<Vec<Measure>>,
    pub pending: Rc<Vec<Measure>>,
    pub is_selected: bool,
    pub is_matched: bool,
    pub is_evidence: bool,
    /// The list is one stop for the Tab key, and arrows move within it.
    pub is_tab_stop: bool,
    pub on_choose: Callback<Choice>,
    pub on_edit: Callback<(usize, String)>,
}

#[component]
pub fn TurnView(props: &Props) -> Html {
    let Props { row, measures, is_selected, .. } = props;
    let text = use_text();
    let is_editing = use_state_eq(|| false);
    let name_button = use_node_ref();
    let index = row.turn - 1;
    let toggled = Choice::Turn((!is_selected).then_some(index));
    let onclick = props.on_choose.reform_if(move |event: MouseEvent| {
        let editing_part = event.target_unchecked_into::<Element>().closest(".edit, .editor").ok()?;
        editing_part.is_none().then_some(toggled)
    });
    let open_editor = is_editing.setter().to_callback().reform(|_| true);
    let close_editor = Callback::from({
        let is_editing = is_editing.setter();
        let name_button = name_button.clone();
        move |()| {
            focus(&name_button);
            is_editing.set(false);
        }
    });
    let save = Callback::from({
        let on_edit = props.on_edit.clone();
        let close_editor = close_editor.clone();
        move |content| {
            close_editor.emit(());
            on_edit.emit((index, content));
        }
    });
    let classes = classes!(
        "turn",
        speaker_class(props.speaker),
        is_selected.then_some("selected"),
        props.is_matched.then_some("matched"),
        props.is_evidence.then_some("shows-claim")
    );
    html! {
        <div class={classes} data-turn={row.turn.to_string()} {onclick}>
            <div class="speaker">
                <button
                    ref={name_button}
                    class="who"
                    aria-expanded={is_selected.to_string()}
                    tabindex={if props.is_tab_stop { "0" } else { "-1" }}
                >
                    <span class="number">{ row.turn }</span>
                    { " " }
                    <bdi>{ &row.speaker }</bdi>
                </button>
                if props.is_matched { <span class="tag">{ text.get("matched") }</span> }
                if *is_selected && !*is_editing {
                    <button class="edit quiet" onclick={open_editor}>{ text.get("edit") }</button>
                }
            </div>
            <div class="said">
                if *is_editing {
                    <Editor content={row.text.clone()} on_save={save} on_cancel={close_editor} />
                } else {
                    <p class="text" dir="auto">{ annotated(&row.text, &props.annotations, &text) }</p>
                }
                { remarks(row, &text) }
            </div>
            <div class="scores">
                { for measures.iter().map(|&measure| score(row, measure, props.pending.contains(&measure), &text)) }
            </div>
        </div>
    }
}

fn score(row: &TurnRow, measure: Measure, is_pending: bool, text: &Text) -> Html {
    let value = row.scores.get(&measure).copied().flatten();
    let level = row.chance.get(&measure).copied().flatten();
    let reason = row.reasons.get(&measure);
    let is_doubtful = row.is_doubtful(measure);
    let percent = |value: f64| format!("{:.0}%", 100.0 * closeness(measure, value));
    html! {
        <span
            class={classes!("score", is_pending.then_some("pending"), is_doubtful.then_some("doubtful"))}
            data-measure={measure.id()}
            data-score={value.map(|value| value.to_string())}
            title={reason.map(|reason| text.of("reason", reason))}
        >
            <span class="name">{ plain_name(measure, text) }{ " " }</span>
            if reason.is_some() {
                <span class="value absent">{ text.get("not-scored") }</span>
            } else {
                <span class="value">
                    { if is_pending { "…".to_owned() } else { points(measure, value) } }
                    { is_doubtful.then_some("?") }
                </span>
                if let Some(level) = level {
                    <span class="chance" data-chance={level.mean.to_string()}>
                        { " " }
                        { text.with("turn-chance", [("level", points(measure, Some(level.mean)).into())]) }
                    </span>
                }
                <span class="bar">
                    if let Some(value) = value { <span style={format!("width:{}", percent(value))} /> }
                    if let Some(level) = level { <i style={format!("left:{}", percent(level.mean))} /> }
                </span>
            }
        </span>
    }
}

/// Why scores are missing, and what to keep in mind about those that are there.
fn remarks(row: &TurnRow, text: &Text) -> Html {
    let mut reasons: Vec<Reason> = row.reasons.values().copied().collect();
    reasons.sort_by_key(|&reason| reason as usize);
    reasons.dedup();
    let mut remarks: Vec<String> = reasons.into_iter().map(|reason| text.of("reason", reason)).collect();
    for flag in &row.flags {
        if *flag == Flag::LowCoverage {
            let known = [row.coverage.vectors, row.coverage.model].into_iter().flatten().fold(1.0, f64::min);
            remarks.push(text.with("flag-low_coverage", [("percent", (100.0 * known).floor().into())]));
        } else {
            remarks.push(text.of("flag", flag));
        }
    }
    html! { if !remarks.is_empty() { <p class="remarks">{ remarks.join(" · ") }</p> } }
}
