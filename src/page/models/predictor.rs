//! The user's own predictor of the rerank target.

use entrain_protocol::{PredictorInfo, request};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::own_file::use_own_file;
use crate::client::OwnModels;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_change: Callback<Option<JsValue>>,
}

#[component]
pub fn OwnPredictor(Props { on_change }: &Props) -> Html {
    let text = use_text();
    let open = |file| OwnModels { predictor: Some(file), ..OwnModels::default() }.call(request::OpenPredictor {}, None);
    let describe = |PredictorInfo { label, measure, learned_from }: &PredictorInfo| {
        let facts = [("label", label.clone()), ("measure", text.measure(*measure)), ("models", learned_from.clone())];
        text.with("predictor-own", facts.map(|(name, fact)| (name, fact.into())))
    };
    let own = use_own_file(open, |models| models.predictor, on_change);
    html! { <section class="card stack">{ own.view("predictor", &text, describe) }</section> }
}
