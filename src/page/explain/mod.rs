//! How one text matches another: WMD's word flows, BERTScore's heat map, or the words that were counted.

mod flows;
mod heat_map;
mod marks;

use entrain_analysis::measure::words::Words;
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_protocol::request;
use yew::prelude::*;

use super::client::OwnModels;
use super::job::use_job;
use super::status::Status;
use super::text::use_text;

pub use flows::Flows;
pub use heat_map::HeatMap;
pub use marks::Marks;

/// A text, and the class that colours its speaker.
#[derive(Clone, PartialEq)]
pub struct Side {
    pub text: String,
    pub class: String,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub own: Side,
    pub partner: Side,
    pub model: ModelKind,
    pub half: Half,
    #[prop_or_default]
    pub words: Words,
    #[prop_or_default]
    pub raw_text: bool,
    pub language: Language,
}

#[component]
pub fn Explanation(Props { own, partner, model, half, words, raw_text, language }: &Props) -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let flows = request::Flows { turn: own.text.clone(), partner: partner.text.clone(), half: *half, words: *words };
    let flows = use_job((*model == ModelKind::Vectors).then(|| models.call(flows, Some(*language))));
    let cosines = request::Cosines { turn: own.text.clone(), partner: partner.text.clone(), raw_text: *raw_text };
    let cosines = use_job((*model == ModelKind::Bert).then(|| models.call(cosines, Some(*language))));
    let (control, name) = match model {
        ModelKind::Bert => (cosines.control, "why-tokens"),
        ModelKind::Vectors => (flows.control, "why-words"),
    };
    html! {
        <>
            <Status {control} name={text.get(name)} />
            { match (flows.result.as_deref(), cosines.result.as_deref()) {
                (Some(Some(flows)), _) => html! { <Flows flows={flows.clone()} own={own.clone()} partner={partner.clone()} /> },
                (_, Some(Some(cosines))) => html! { <HeatMap cosines={cosines.clone()} /> },
                (None, None) => html! {},
                _ => html! { <p class="caption">{text.get("why-too-long")}</p> },
            } }
        </>
    }
}
