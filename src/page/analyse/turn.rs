//! One turn: who said what, its scores, and editing it.

use std::rc::Rc;

use entrain_analysis::measure::{Measure, Reason};
use entrain_analysis::report::{Flag, TurnRow};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::controls::{ReformIf, area_value, on_shortcut, on_submit};
use crate::job::ByAddress;
use crate::scale::{closeness, number, speaker_class};
use crate::text::{Text, use_text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: ByAddress<TurnRow>,
    pub speaker: usize,
    pub measures: Rc<Vec<Measure>>,
    pub pending: Rc<Vec<Measure>>,
    pub is_selected: bool,
    pub is_matched: bool,
    /// The list is one stop for the Tab key, and arrows move within it.
    pub is_tab_stop: bool,
    pub on_select: Callback<Option<usize>>,
    pub on_edit: Callback<(usize, String)>,
}

#[component]
pub fn TurnView(props: &Props) -> Html {
    let Props { row, measures, is_selected, .. } = props;
    let (text, is_editing, index) = (use_text(), use_state_eq(|| false), row.turn - 1);
    let toggled = (!is_selected).then_some(index);
    let onclick = props.on_select.reform_if(move |event: MouseEvent| {
        event.target_unchecked_into::<Element>().closest(".edit, .editor").ok()?.is_none().then_some(toggled)
    });
    let set_editing = is_editing.setter().to_callback();
    let save = Callback::from({
        let (on_edit, set_editing) = (props.on_edit.clone(), set_editing.clone());
        move |content| {
            set_editing.emit(false);
            on_edit.emit((index, content));
        }
    });
    let classes = classes!(
        "turn",
        speaker_class(props.speaker),
        is_selected.then_some("selected"),
        props.is_matched.then_some("matched")
    );
    html! {
        <div class={classes} data-turn={row.turn.to_string()} {onclick}>
            <div class="said">
                <button
                    class="who"
                    aria-expanded={is_selected.to_string()}
                    tabindex={if props.is_tab_stop { "0" } else { "-1" }}
                >
                    <span class="number">{ row.turn }</span>
                    { " " }
                    { &row.speaker }
                </button>
                if props.is_matched { <span class="tag">{ text.get("matched") }</span> }
                if *is_selected && !*is_editing {
                    <button class="edit quiet" onclick={set_editing.reform(|_| true)}>{ text.get("edit") }</button>
                }
                if *is_editing {
                    <Editor content={row.text.clone()} on_save={save} on_cancel={set_editing.reform(|()| false)} />
                } else {
                    <p class="text" dir="auto">{ &row.text }</p>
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
    let reason = row.reasons.get(&measure);
    let is_doubtful = row.is_doubtful(measure);
    let width = value.map_or(0.0, |value| 100.0 * closeness(measure, value));
    html! {
        <span
            class={classes!("score", is_pending.then_some("pending"), is_doubtful.then_some("doubtful"))}
            data-measure={measure.id()}
            data-score={value.map(|value| value.to_string())}
            title={reason.map(|reason| text.of("reason", reason))}
        >
            <span class="name">{ text.measure(measure) }{ " " }</span>
            if reason.is_some() {
                <span class="value absent">{ text.get("not-scored") }</span>
            } else {
                <span class="value">
                    { if is_pending { "…".to_owned() } else { number(value, 2) } }
                    { is_doubtful.then_some("?") }
                </span>
                <span class="bar"><span style={format!("width:{width:.0}%")} /></span>
                if let Some(Some(level)) = row.chance.get(&measure) {
                    <span class="chance" data-chance={level.mean.to_string()}>
                        { text.with("turn-chance", [("level", number(Some(level.mean), 2).into())]) }
                    </span>
                }
            }
        </span>
    }
}

/// Why scores are missing, and what to keep in mind about those that are there.
fn remarks(row: &TurnRow, text: &Text) -> Html {
    let mut reasons: Vec<Reason> = row.reasons.values().copied().collect();
    reasons.sort_by_key(|&reason| reason as usize);
    reasons.dedup();
    let known = [row.coverage.vectors, row.coverage.model].into_iter().flatten().fold(1.0, f64::min);
    let flags = row.flags.iter().map(|flag| match flag {
        Flag::LowCoverage => text.with("flag-low_coverage", [("percent", (100.0 * known).floor().into())]),
        other => text.of("flag", other),
    });
    let remarks: Vec<String> = reasons.into_iter().map(|reason| text.of("reason", reason)).chain(flags).collect();
    html! { if !remarks.is_empty() { <p class="remarks">{ remarks.join(" · ") }</p> } }
}

#[derive(Properties, PartialEq)]
struct EditorProps {
    content: String,
    on_save: Callback<String>,
    on_cancel: Callback<()>,
}

#[component]
fn Editor(EditorProps { content, on_save, on_cancel }: &EditorProps) -> Html {
    let (text, draft, area) = (use_text(), use_state(|| content.clone()), use_node_ref());
    use_effect_with(area.clone(), |area| drop(area.cast::<HtmlElement>().map(|area| area.focus())));
    let save = on_save.reform({
        let draft = draft.clone();
        move |()| (*draft).clone()
    });
    html! {
        <form class="editor" onsubmit={on_submit(save.clone())}>
            <textarea
                ref={area}
                aria-label={text.get("edit-label")}
                value={(*draft).clone()}
                onkeydown={on_shortcut(save)}
                oninput={draft.setter().to_callback().reform(area_value)}
            />
            <div class="actions">
                <button class="primary">{ text.get("edit-save") }</button>
                <button type="button" class="edit quiet" onclick={on_cancel.reform(drop)}>
                    { text.get("cancel") }
                </button>
            </div>
        </form>
    }
}
