//! The Analyse view: one dialogue of the corpus, with each turn's scores.

mod example;
mod export;
mod lent;
mod results;
mod scores;
mod share;
mod timeline;
mod transcript;
mod turn;
mod verdicts;
mod why;

use example::Example;

pub use lent::Linked;
use results::Results;
pub use timeline::Timeline;
use yew::prelude::*;

use super::intake::Shared;
use super::text::use_text;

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
            <Results key={work.number} work={work.clone()} shared={shared.clone()} is_active={*is_active} />
        } else if !shared.has_source() {
            <Example
                key={text.locale.code()}
                shared={shared.clone()}
                language={text.locale.sample_language()}
                is_active={*is_active}
            />
        }
    }
}
