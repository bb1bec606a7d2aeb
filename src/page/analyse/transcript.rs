//! The list of turns: a page of them, or the evidence for a claim.

use std::collections::HashMap;
use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_summary::{Claim, Summary, TurnStyle};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ScrollLogicalPosition};
use yew::prelude::*;

use super::annotated::Annotations;
use super::gradual::{Gradual, keep_in_view};
use super::overview::scroll_to;
use super::rows::Rows;
use super::selection::{Choice, PAGE, Selection, stepped};
use super::turn::TurnView;
use crate::controls::{Check, ReformIf};
use crate::job::ByAddress;
use crate::scale::{plain_about, plain_name};
use crate::text::{Text, use_text};

const TURNS_IN_A_FRAME: usize = 75;

#[wasm_bindgen(raw_module = "./page/threads.js")]
extern "C" {
    /// Keeps a line drawn from each borrowed phrase to where it came from.
    type Threads;
    #[wasm_bindgen(constructor)]
    fn new(list: &Element, drawing: &Element) -> Threads;
    #[wasm_bindgen(method)]
    fn close(this: &Threads);
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rows: ByAddress<Rows>,
    pub names: ByAddress<Vec<String>>,
    /// The turns to list, in order.
    pub shown: Vec<usize>,
    /// How many turns all the open dialogues have.
    pub corpus_turns: usize,
    pub summary: Option<ByAddress<Summary>>,
    pub styles: ByAddress<HashMap<usize, TurnStyle>>,
    /// The one whose evidence is selected.
    pub claim: Option<Claim>,
    pub measures: Vec<Measure>,
    pub pending: Vec<Measure>,
    pub selection: Selection,
    pub on_choose: Callback<Choice>,
    pub on_edit: Callback<(usize, String)>,
    /// Shown under the selected turn.
    pub why: Html,
}

#[component]
pub fn Transcript(props: &Props) -> Html {
    let Props { rows, names, shown, claim, measures, selection, on_choose, on_edit, .. } = props;
    let text = use_text();
    let card = use_node_ref();
    let list = use_node_ref();
    let drawing = use_node_ref();
    let shows_marks = use_state_eq(|| true);
    use_effect_with((list.clone(), drawing.clone()), |(list, drawing)| {
        let threads = list.cast().zip(drawing.cast()).map(|(list, drawing)| Threads::new(&list, &drawing));
        move || threads.iter().for_each(Threads::close)
    });
    use_effect_with(selection.claim, {
        let card = card.clone();
        move |claim| {
            if let Some(card) = claim.and(card.cast::<Element>()) {
                scroll_to(&card, ScrollLogicalPosition::Start);
            }
        }
    });
    let onkeydown = use_following(&list, selection.turn, rows.len(), on_choose);

    let mut matched: Vec<usize> = Vec::new();
    if let Some(turn) = selection.turn {
        matched.extend(rows.get(turn).matches.values());
    }
    let shared_measures = Rc::new(measures.clone());
    let shared_pending = Rc::new(props.pending.clone());
    let item = |place: usize| {
        let turn = shown[place];
        let row = rows.get(turn);
        let is_selected = selection.turn == Some(turn);
        let speaker = names.iter().position(|name| *name == row.speaker).unwrap_or(0);
        let follows_gap = place > 0 && shown[place - 1] + 1 < turn;
        html! {
            <li key={turn} class={classes!(follows_gap.then_some("after-gap"))}>
                <TurnView
                    row={ByAddress(row)}
                    {speaker}
                    annotations={annotations(props, turn, *shows_marks, &text)}
                    measures={shared_measures.clone()}
                    pending={shared_pending.clone()}
                    {is_selected}
                    is_matched={matched.contains(&(turn + 1))}
                    is_evidence={claim.as_ref().is_some_and(|claim| claim.turns.contains(&turn))}
                    is_tab_stop={is_selected || (selection.turn.is_none() && place == 0)}
                    {on_choose}
                    {on_edit}
                />
                if is_selected { { props.why.clone() } }
            </li>
        }
    };
    // Work that fits on one page is drawn at once, so that a program that pastes a dialogue finds all of it.
    let part_length = if props.corpus_turns > PAGE { TURNS_IN_A_FRAME } else { PAGE };
    let part = |start: usize| {
        let places = start..shown.len().min(start + part_length);
        let has_selection = selection.turn.is_some_and(|turn| shown[places.clone()].contains(&turn));
        html! { <Gradual is_urgent={start == 0 || has_selection}>{ for places.map(item) }</Gradual> }
    };
    html! {
        <section ref={card} class={classes!("card", "transcript", (measures.len() > 4).then_some("stacked"))}>
            if let Some(claim) = claim {
                <div class="shown-claim" role="status">
                    <p><strong>{ text.get("evidence-for") }</strong>{ " " }{ &claim.text }</p>
                    <button onclick={on_choose.reform(|_| Choice::Claim(None))}>{ text.get("evidence-clear") }</button>
                </div>
            }
            <div class="heading">
                <div class="transcript-keys">
                    <mark class="borrowed">{ text.get("key-borrowed") }</mark>
                    <Check
                        label={text.get("show-marks")}
                        value={*shows_marks}
                        on_change={shows_marks.setter().to_callback()}
                    />
                    if *shows_marks {
                        <span class="casual">{ text.get("key-casual") }</span>
                        <span class="formal">{ text.get("key-formal") }</span>
                    }
                    <p>{ text.get("transcript-hint") }</p>
                </div>
                <div class="scores" aria-hidden="true">
                    for &measure in measures {
                        <span title={plain_about(measure, &text)}>{ plain_name(measure, &text) }</span>
                    }
                </div>
            </div>
            <div class="turns">
                <svg ref={drawing} class="threads" aria-hidden="true" />
                <ol ref={list} {onkeydown}>{ for (0..shown.len()).step_by(part_length).map(part) }</ol>
            </div>
            if rows.len() > PAGE && claim.is_none() { { pager(*selection, rows.len(), on_choose, &text) } }
        </section>
    }
}

fn annotations(props: &Props, turn: usize, shows_marks: bool, text: &Text) -> Annotations {
    let mut annotations = Annotations::default();
    if let Some(summary) = &props.summary {
        annotations.add_loans(summary, turn, text);
    }
    if let Some(style) = props.styles.get(&turn).filter(|_| shows_marks) {
        annotations.add_marks(style);
    }
    for place in props.claim.iter().flat_map(|claim| &claim.places) {
        if place.turn == turn {
            annotations.evidence.push(place.range.clone());
        }
    }
    annotations
}

/// Keeps the selected turn in view, and gives the handler with which keys move the selection and the focus.
#[hook]
fn use_following(
    list: &NodeRef,
    selected: Option<usize>,
    turn_count: usize,
    on_choose: &Callback<Choice>,
) -> Callback<KeyboardEvent> {
    let was_by_key = use_mut_ref(|| false);
    use_effect_with(selected, {
        let list = list.clone();
        let was_by_key = was_by_key.clone();
        move |selected| {
            let Some(button) = selected.and_then(|turn| name_button(&list, turn)) else { return };
            keep_in_view(&button);
            if was_by_key.take() {
                button.unchecked_into::<HtmlElement>().focus().ok();
            }
        }
    });
    on_choose.reform_if(move |event: KeyboardEvent| {
        if !event.target_unchecked_into::<Element>().matches(".who").ok()? {
            return None;
        }
        let turn = stepped(&event, selected, turn_count)?;
        was_by_key.replace(true);
        Some(Choice::Turn(Some(turn)))
    })
}

fn name_button(list: &NodeRef, turn: usize) -> Option<Element> {
    list.cast::<Element>()?.query_selector(&format!("[data-turn='{}'] .who", turn + 1)).ok()?
}

fn pager(selection: Selection, turn_count: usize, on_choose: &Callback<Choice>, text: &Text) -> Html {
    let turns = selection.page_turns(turn_count);
    let page = turns.start / PAGE;
    let earlier = on_choose.reform(move |_| Choice::Page(page.saturating_sub(1)));
    let later = on_choose.reform(move |_| Choice::Page(page + 1));
    html! {
        <div class="pager">
            <button disabled={page == 0} onclick={earlier}>{ text.get("earlier-turns") }</button>
            <span>{ format!("{}–{} / {turn_count}", turns.start + 1, turns.end) }</span>
            <button disabled={turns.end == turn_count} onclick={later}>{ text.get("later-turns") }</button>
        </div>
    }
}
