//! The Models view: look into the word vectors, and bring or train your own models.

mod bert;
mod device;
mod neighbours;
mod own_file;
mod predictor;
mod train;
mod vectors;

use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use yew::prelude::*;

use super::client::OwnModels;
use super::text::use_text;
use crate::job::ByAddress;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_change: Callback<OwnModels>,
    /// What was last loaded in Analyse.
    pub loaded: Option<ByAddress<Vec<Rc<Dialogue>>>>,
}

#[component]
pub fn Models(Props { on_change, loaded }: &Props) -> Html {
    let (text, models) = (use_text(), use_context::<OwnModels>().unwrap_or_default());
    let set_vectors = on_change.reform({
        let models = models.clone();
        move |vectors| OwnModels { vectors, ..models.clone() }
    });
    let set_predictor = on_change.reform({
        let models = models.clone();
        move |predictor| OwnModels { predictor, ..models.clone() }
    });
    let set_model = on_change.reform(move |(model, layer)| OwnModels { model, layer, ..models.clone() });
    html! {
        <>
            <div class="hero"><h1>{ text.get("models-title") }</h1><p>{ text.get("models-lead") }</p></div>
            <div class="pair models">
                <div class="stack">
                    <neighbours::NeighbourSearch />
                    <predictor::OwnPredictor on_change={set_predictor} />
                    <device::Device />
                </div>
                <div class="stack">
                    <vectors::OwnVectors on_change={set_vectors} loaded={loaded.clone()} />
                    <bert::OwnBert on_change={set_model} />
                </div>
            </div>
        </>
    }
}
