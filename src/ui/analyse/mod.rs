//! The Analyse view: one dialogue of the corpus, with each turn's scores.

mod export;
mod results;
mod scores;
mod timeline;
mod transcript;
mod turn;
mod verdicts;
mod why;

use results::Results;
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
        } else {
            <div class="primer">
                { for ["sim_vec", "lid_wmd", "lid_bert"].map(|id| html! {
                    <section><h2>{text.of("primer", id)}</h2><p>{text.of("primer-about", id)}</p></section>
                }) }
            </div>
        }
    }
}
