//! The list of turns, a page at a time.

use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::report::TurnRow;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::turn::TurnView;
use crate::controls::ReformIf;
use crate::job::ByAddress;
use crate::text::use_text;

/// Longer than any telephone call, and short enough to draw without a pause.
const PAGE: usize = 600;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rows: ByAddress<Vec<Rc<TurnRow>>>,
    pub names: ByAddress<Vec<String>>,
    pub measures: Vec<Measure>,
    pub pending: Vec<Measure>,
    pub selected: Option<usize>,
    pub on_select: Callback<Option<usize>>,
    pub on_edit: Callback<(usize, String)>,
    /// Shown under the selected turn.
    pub why: Html,
}

/// The turn that an arrow, Home or End key moves the selection to.
pub fn stepped(event: &KeyboardEvent, from: Option<usize>, count: usize) -> Option<usize> {
    let turn = match event.key().as_str() {
        "ArrowDown" | "ArrowRight" => from.map_or(0, |turn| turn + 1).min(count - 1),
        "ArrowUp" | "ArrowLeft" => from.unwrap_or(0).saturating_sub(1),
        "Home" => 0,
        "End" => count - 1,
        _ => return None,
    };
    event.prevent_default();
    Some(turn)
}

#[component]
pub fn Transcript(props: &Props) -> Html {
    let Props { rows, names, measures, pending, selected, on_select, on_edit, why } = props;
    let (text, list, browsed) = (use_text(), use_node_ref(), use_state_eq(|| 0));
    let page = selected.map_or(*browsed, |turn| turn / PAGE);
    let follows_keys = use_mut_ref(|| false);
    use_effect_with(*selected, {
        let (list, browsed, follows_keys) = (list.clone(), browsed.setter(), follows_keys.clone());
        move |selected| {
            browsed.set(page);
            let find = |turn: usize| {
                list.cast::<Element>()?.query_selector(&format!("[data-turn='{}'] .who", turn + 1)).ok()?
            };
            if let Some(button) = selected.and_then(find) {
                let nearest = ScrollIntoViewOptions::new();
                nearest.set_block(ScrollLogicalPosition::Nearest);
                button.scroll_into_view_with_scroll_into_view_options(&nearest);
                if follows_keys.take() {
                    button.unchecked_into::<HtmlElement>().focus().ok();
                }
            }
        }
    });
    let onkeydown = on_select.reform_if({
        let (selected, count) = (*selected, rows.len());
        move |event: KeyboardEvent| {
            let turn = event
                .target_unchecked_into::<Element>()
                .matches(".who")
                .ok()?
                .then(|| stepped(&event, selected, count))??;
            follows_keys.replace(true);
            Some(Some(turn))
        }
    });

    let shown = page * PAGE..rows.len().min((page + 1) * PAGE);
    let matched: Vec<usize> = selected.iter().flat_map(|&turn| rows[turn].matches.values().copied()).collect();
    let (shared_measures, shared_pending) = (Rc::new(measures.clone()), Rc::new(pending.clone()));
    let item = |index: usize| {
        let (row, is_selected) = (rows[index].clone(), *selected == Some(index));
        let speaker = names.iter().position(|name| *name == row.speaker).unwrap_or(0);
        html! {
            <li key={index}>
                <TurnView
                    row={ByAddress(row)}
                    {speaker}
                    measures={shared_measures.clone()}
                    pending={shared_pending.clone()}
                    {is_selected}
                    is_matched={matched.contains(&(index + 1))}
                    is_tab_stop={selected.unwrap_or(shown.start) == index}
                    {on_select}
                    {on_edit}
                />
                if is_selected { { why.clone() } }
            </li>
        }
    };
    let page_button = |name: &str, target: Option<usize>| {
        let (browsed, on_select) = (browsed.setter(), on_select.clone());
        let onclick = move |_| {
            on_select.emit(None);
            browsed.set(target.unwrap_or(0));
        };
        html! { <button disabled={target.is_none()} {onclick}>{ text.get(name) }</button> }
    };
    let heading = |measure: &Measure| {
        html! {
            <span title={text.about(*measure)}>
                { text.measure(*measure) }
                <small>{ text.get(if measure.is_distance() { "lower-closer" } else { "higher-closer" }) }</small>
            </span>
        }
    };
    html! {
        <section class={classes!("card", "transcript", (measures.len() > 4).then_some("stacked"))}>
            <div class="heading">
                <p>{ text.get("transcript-hint") }</p>
                <div class="scores" aria-hidden="true">{ for measures.iter().map(heading) }</div>
            </div>
            <ol ref={list} {onkeydown}>{ for shown.clone().map(item) }</ol>
            if rows.len() > PAGE {
                <div class="pager">
                    { page_button("earlier-turns", page.checked_sub(1)) }
                    <span>{ format!("{}–{} / {}", shown.start + 1, shown.end, rows.len()) }</span>
                    { page_button("later-turns", (shown.end < rows.len()).then_some(page + 1)) }
                </div>
            }
        </section>
    }
}
