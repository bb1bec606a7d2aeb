//! The Analyse view: one dialogue of the corpus, with its summary and each turn's scores.

mod annotated;
mod chance;
mod claims;
mod editor;
mod example;
mod export;
mod gradual;
mod held;
mod overview;
mod results;
mod rows;
mod saving;
mod scores;
mod selection;
mod share;
mod style_charts;
mod summary;
mod timeline;
mod transcript;
mod turn;
mod turn_chart;
mod unstored;
mod verdicts;
mod why;

pub use annotated::{Annotations, annotated};
use example::Example;
use results::Results;
pub use timeline::Timeline;
pub use unstored::Linked;
use yew::prelude::*;

use super::intake::Shared;
use super::text::use_text;
use crate::nothing::nothing;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
    pub is_active: bool,
}

#[component]
pub fn Analyse(Props { shared, is_active }: &Props) -> Html {
    let text = use_text();
    html! {
        if let Some(work) = shared.work.clone() {
            <Results key={work.number} work={work.clone()} shared={shared.clone()} is_active={*is_active} is_own=true />
        } else if !shared.has_source() {
            <Example
                key={text.locale.code()}
                shared={shared.clone()}
                language={text.locale.sample_language()}
                is_active={*is_active}
            />
        } else {
            { nothing() }
        }
    }
}
