//! The turns that a rater reads for one decision.

use std::collections::HashMap;

use entrain_core::dialogue::{Turn, parent, speakers};
use entrain_rating::annotate::task::Task;
use web_sys::Element;
use yew::prelude::*;

use crate::job::ByAddress;
use crate::scale::speaker_class;
use crate::text::use_text;

/// So that a step in a very long dialogue is drawn at once. The rest is a click away.
const FIRST_SHOWN: usize = 60;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: ByAddress<Task>,
    pub dialogue: usize,
    /// The turn that is rated, from 1. What follows it stays unseen.
    pub turn: Option<usize>,
    pub speaker: Option<String>,
}

#[component]
pub fn Excerpt(Props { task, dialogue, turn, speaker }: &Props) -> Html {
    let text = use_text();
    let list = use_node_ref();
    let turns = &task.dialogues[*dialogue].turns;
    let colours = use_memo((task.clone(), *dialogue), |_| speaker_numbers(turns));
    let this_excerpt = (*dialogue, *turn);
    let shown_whole = use_state_eq(|| None);
    // A question about one turn, or about the next, is read from the end.
    let is_read_from_end = turn.is_some() || task.dialogues[*dialogue].replies.is_some();
    use_effect_with((this_excerpt, speaker.clone()), {
        let list = list.clone();
        move |_| {
            if let Some(list) = list.cast::<Element>() {
                list.set_scroll_top(if is_read_from_end { list.scroll_height() } else { 0 });
            }
        }
    });

    let mut indices: Vec<usize> =
        if is_read_from_end { leading_up_to(turns, turn.unwrap_or(turns.len())) } else { (0..turns.len()).collect() };
    let is_cut = indices.len() > FIRST_SHOWN && *shown_whole != Some(this_excerpt);
    if is_cut {
        indices.truncate(FIRST_SHOWN);
    }
    indices.sort_unstable();

    let mut lines = Vec::new();
    for index in indices {
        let said = &turns[index];
        let is_rated_turn = *turn == Some(index + 1);
        let is_by_rated_speaker = turn.is_none() && speaker.as_ref() == Some(&said.speaker);
        let mut class = classes!(speaker_class(colours[&said.speaker]));
        if is_rated_turn || is_by_rated_speaker {
            class.push("rated");
        }
        lines.push(html! {
            <li {class} id={is_rated_turn.then_some("rated-turn")}>
                <strong dir="auto">{ &said.speaker }</strong>
                { " " }
                <span dir="auto">{ &said.text }</span>
            </li>
        });
    }
    let show_whole = move |_| shown_whole.set(Some(this_excerpt));
    let more = html! { <li><button class="quiet" onclick={show_whole}>{ text.get("rate-whole") }</button></li> };
    html! {
        <ol class="excerpt" ref={list} tabindex="0" aria-label={text.get("rate-excerpt")}>
            if is_cut && is_read_from_end { { more.clone() } }
            { for lines }
            if is_cut && !is_read_from_end { { more } }
        </ol>
    }
}

fn speaker_numbers(turns: &[Turn]) -> HashMap<String, usize> {
    speakers(turns).into_iter().map(str::to_owned).zip(0..).collect()
}

/// The indices of a turn, given by its number from 1, and of those that it follows on from, latest first.
fn leading_up_to(turns: &[Turn], number: usize) -> Vec<usize> {
    let mut indices = Vec::new();
    let mut next = number.checked_sub(1);
    while let Some(index) = next {
        indices.push(index);
        next = parent(turns, index);
    }
    indices
}
