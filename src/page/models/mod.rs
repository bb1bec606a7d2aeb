//! The Models view: look into the word vectors, and bring or train your own models.

mod bert;
pub mod chosen;
mod device;
mod neighbours;
mod own_model;
mod predictor;
mod train;
mod vectors;
mod version;

use entrain_protocol::PackedDialogues;
use yew::prelude::*;

use super::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What was last loaded in Analyse.
    pub loaded: Option<PackedDialogues>,
}

#[component]
pub fn Models(Props { loaded }: &Props) -> Html {
    let text = use_text();
    html! {
        <>
            <div class="hero"><h1>{ text.get("models-title") }</h1><p>{ text.get("models-lead") }</p></div>
            <div class="pair models">
                <div class="stack">
                    <neighbours::NeighbourSearch />
                    <predictor::OwnPredictor />
                    <device::Device />
                </div>
                <div class="stack">
                    <vectors::OwnVectors loaded={loaded.clone()} />
                    <bert::OwnBert />
                    <version::PackVersion />
                </div>
            </div>
        </>
    }
}
