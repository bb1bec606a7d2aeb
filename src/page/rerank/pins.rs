//! How each pinned candidate matches its nearest partner turn.

use entrain_analysis::rerank::Measured;
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use yew::prelude::*;

use crate::explain::{Explanation, Side};
use crate::job::ByAddress;
use crate::scale::speaker_class;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measured: ByAddress<Measured>,
    pub pinned: Vec<usize>,
    pub model: ModelKind,
    pub half: Half,
    pub language: Language,
}

#[component]
pub fn Pins(Props { measured, pinned, model, half, language }: &Props) -> Html {
    let text = use_text();
    let side = |text: &str, speaker: usize| Side { text: text.to_owned(), class: speaker_class(speaker) };
    let pin = |&index: &usize| {
        let entry = &measured.entries[index];
        html! {
            <section key={index}>
                <h3 dir="auto">{ &entry.text }</h3>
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
            </section>
        }
    };
    html! { if !pinned.is_empty() { <div class="why">{ for pinned.iter().map(pin) }</div> } }
}
