//! How a pinned candidate matches its nearest partner turn. It opens under the candidate's own row.

use entrain_analysis::rerank::Measured;
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::explain::{Explanation, Side};
use crate::job::ByAddress;
use crate::scale::speaker_class;
use crate::text::use_text;

const MOST_PINS: usize = 2;

/// The pins without `index`, or with it in place of the oldest.
pub fn toggled(pins: &[usize], index: usize) -> Vec<usize> {
    let mut pins = pins.to_vec();
    if pins.contains(&index) {
        pins.retain(|&other| other != index);
    } else {
        pins.push(index);
    }
    pins.split_off(pins.len().saturating_sub(MOST_PINS))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measured: ByAddress<Measured>,
    pub index: usize,
    pub model: ModelKind,
    pub half: Half,
    pub language: Language,
    pub on_accept: Callback<()>,
}

#[component]
pub fn Pinned(Props { measured, index, model, half, language, on_accept }: &Props) -> Html {
    let text = use_text();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(element) = node.cast::<Element>() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    let entry = &measured.entries[*index];
    let side = |text: &str, speaker: usize| Side { text: text.to_owned(), class: speaker_class(speaker) };
    html! {
        <div class="why" ref={node}>
            if let Some(turn) = entry.matched {
                <Explanation
                    own={side(&entry.text, 1)}
                    partner={side(&measured.context[turn - 1].text, 0)}
                    model={*model}
                    half={*half}
                    language={*language}
                />
            } else {
                <p class="caption">{ text.get("pins-unmatched") }</p>
            }
            <div class="actions">
                <button onclick={on_accept.reform(drop)}>{ text.get("accept-this") }</button>
            </div>
        </div>
    }
}
