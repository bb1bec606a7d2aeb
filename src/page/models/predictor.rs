//! The user's own predictor of the rerank target.

use entrain_protocol::{PredictorInfo, request};
use yew::prelude::*;

use super::chosen::Role;
use super::own_model::use_own_model;
use crate::text::use_text;

#[component]
pub fn OwnPredictor() -> Html {
    let text = use_text();
    let own = use_own_model(Role::Predictor, |models| models.call(request::OpenPredictor {}, None));
    let describe = |info: &PredictorInfo| {
        let facts = [
            ("label", info.label.as_str().into()),
            ("measure", text.measure(info.measure).into()),
            ("models", info.learned_from.as_str().into()),
        ];
        text.with("predictor-own", facts)
    };
    html! { <section class="card stack">{ own.view("predictor", &text, describe) }</section> }
}
