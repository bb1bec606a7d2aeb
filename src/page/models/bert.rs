//! The user's own BERT checkpoint and layer. It replaces the one in use only once it has loaded.

use std::rc::Rc;

use entrain_protocol::{ModelInfo, request};
use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::File;
use yew::prelude::*;

use crate::client::OwnModels;
use crate::controls::{FilePicker, ReformIf, Select, input_value, on_submit};
use crate::job::{use_job, use_result};
use crate::status::Status;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Gets the model and its layer.
    pub on_change: Callback<(Option<JsValue>, Option<usize>)>,
}

#[component]
pub fn OwnBert(Props { on_change }: &Props) -> Html {
    let (text, models, hub_id) = (use_text(), use_context::<OwnModels>().unwrap_or_default(), use_state(String::new));
    let (offered, in_use) =
        (use_state(|| models.model.is_some().then(|| models.clone())), use_state(|| None::<Rc<ModelInfo>>));
    let opened = use_job(offered.as_ref().map(|trial| trial.call(request::OpenModel {}, None)));
    let adopt = Callback::from({
        let (offered, in_use, on_change) = (offered.clone(), in_use.setter(), on_change.clone());
        move |info: Option<Rc<ModelInfo>>| {
            let OwnModels { model, layer, .. } = (*offered).clone().filter(|_| info.is_some()).unwrap_or_default();
            on_change.emit((model, layer));
            in_use.set(info);
            offered.set(None);
        }
    });
    use_result(&opened, adopt.reform(Some));
    let offer = offered
        .setter()
        .to_callback()
        .reform(|(model, layer)| Some(OwnModels { model, layer, ..OwnModels::default() }));

    let id = hub_id.trim().to_owned();
    let from_hub = offer.reform_if(move |()| (!id.is_empty()).then(|| (Some(id.as_str().into()), None)));
    let from_folder = offer.reform(|files: Vec<File>| (Some(files.iter().collect::<Array>().into()), None));
    let describe =
        |info: &ModelInfo| text.with("bert-own", [("label", info.label.as_str().into()), ("layer", info.layer.into())]);
    html! {
        <section class="card stack">
            <h2>{ text.get("bert-title") }</h2>
            <p class="in-use" data-in-use="model">
                { in_use.as_deref().map_or_else(|| text.get("bert-packs"), describe) }
            </p>
            <form class="actions" onsubmit={on_submit(from_hub)}>
                <input
                    type="text"
                    aria-label={text.get("bert-hub-id")}
                    placeholder={text.get("bert-hub-id")}
                    value={(*hub_id).clone()}
                    oninput={hub_id.setter().to_callback().reform(input_value)}
                />
                <button>{ text.get("bert-fetch") }</button>
                <FilePicker label={text.get("bert-open")} folder=true on_pick={from_folder} />
            </form>
            <p class="caption">{ text.get("bert-formats") }</p>
            if let Some(info) = in_use.as_deref() {
                <div class="actions">
                    <Select<usize>
                        id="layer"
                        label={text.get("bert-layer")}
                        options={(0..=info.layers).map(|layer| (layer, layer.to_string())).collect::<Vec<_>>()}
                        value={info.layer}
                        on_change={offer.reform(move |layer| (models.model.clone(), Some(layer)))}
                    />
                    <button class="quiet" onclick={adopt.reform(|_| None)}>{ text.get("use-packs") }</button>
                </div>
            }
            <Status
                control={opened.control}
                name={text.get("bert-title")}
            />
        </section>
    }
}
