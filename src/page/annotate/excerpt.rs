//! The turns that a rater reads for one decision.

use std::collections::HashMap;

use entrain_core::dialogue::{parent, speakers};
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
    let (text, node, shown) = (use_text(), use_node_ref(), &task.dialogues[*dialogue]);
    let widened = use_state_eq(|| None);
    let limit = if *widened == Some((*dialogue, *turn)) { usize::MAX } else { FIRST_SHOWN };
    let colours = use_memo((task.clone(), *dialogue), |_| {
        speakers(&shown.turns).into_iter().map(str::to_owned).zip(0..).collect::<HashMap<_, usize>>()
    });
    let ends_in_question = turn.is_some() || shown.replies.is_some();
    use_effect_with((*dialogue, *turn, speaker.clone()), {
        let node = node.clone();
        move |_| {
            let scroll = |list: Element| list.set_scroll_top(if ends_in_question { list.scroll_height() } else { 0 });
            node.cast().into_iter().for_each(scroll)
        }
    });

    let mut places: Vec<usize> = match ends_in_question {
        true => {
            let last = turn.unwrap_or(shown.turns.len()).checked_sub(1);
            std::iter::successors(last, |&place| parent(&shown.turns, place)).take(limit.saturating_add(1)).collect()
        }
        false => (0..shown.turns.len()).take(limit.saturating_add(1)).collect(),
    };
    let here = (*dialogue, *turn);
    let more = (places.len() > limit).then(|| {
        html! {
            <li>
                <button class="quiet" onclick={move |_| widened.set(Some(here))}>{ text.get("rate-whole") }</button>
            </li>
        }
    });
    places.truncate(limit);
    places.sort_unstable();
    let line = |place: usize| {
        let said = &shown.turns[place];
        let is_rated = turn.map_or(speaker.as_ref() == Some(&said.speaker), |turn| turn == place + 1);
        html! {
            <li
                class={classes!(speaker_class(colours[&said.speaker]), is_rated.then_some("rated"))}
                id={(*turn == Some(place + 1)).then_some("rated-turn")}
            >
                <strong dir="auto">{ &said.speaker }</strong>
                { " " }
                <span dir="auto">{ &said.text }</span>
            </li>
        }
    };
    let (before, after) = if ends_in_question { (more, None) } else { (None, more) };
    html! {
        <ol class="excerpt" ref={node} tabindex="0" aria-label={text.get("rate-excerpt")}>
            { before }
            { for places.into_iter().map(line) }
            { after }
        </ol>
    }
}
