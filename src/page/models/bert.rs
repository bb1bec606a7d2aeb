//! The user's own BERT checkpoint and layer.

use entrain_protocol::{ModelInfo, request};
use web_sys::File;
use yew::prelude::*;

use super::chosen::{Chosen, Role, Source};
use super::own_model::use_own_model;
use crate::controls::{FilePicker, ReformIf, Select, input_value, on_submit};
use crate::storage::files;
use crate::text::use_text;

/// A checkpoint's folder often holds the same weights in other formats too, which are not worth storing.
const NEEDED_FILES: [&str; 4] = ["config.json", "tokenizer.json", "model.safetensors", "manifest.json"];

#[component]
pub fn OwnBert() -> Html {
    let text = use_text();
    let hub_id = use_state(String::new);
    let own = use_own_model(Role::Bert, |models| models.call(request::OpenModel {}, None));

    let id = hub_id.trim().to_owned();
    let from_hub = own.offer.reform_if(move |()| {
        if id.is_empty() {
            return None;
        }
        files::allow_remote(&id);
        Some(Chosen::new(Source::Remote(id.clone())))
    });
    let from_folder = own.offer_files().reform(|mut files: Vec<File>| {
        files.retain(|file| NEEDED_FILES.contains(&file.name().as_str()));
        files
    });
    let describe =
        |info: &ModelInfo| text.with("bert-own", [("label", info.label.as_str().into()), ("layer", info.layer.into())]);
    html! {
        <section class="card stack">
            <h2>{ text.get("bert-title") }</h2>
            <p class="in-use" data-in-use="model">{ own.description("bert", &text, describe) }</p>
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
            if let Some(in_use) = own.in_use.clone() {
                <div class="actions">
                    if let Some(info) = &own.info {
                        <Select<usize>
                            id="layer"
                            label={text.get("bert-layer")}
                            options={(0..=info.layers).map(|layer| (layer, layer.to_string())).collect::<Vec<_>>()}
                            value={info.layer}
                            on_change={own.offer.reform(move |layer| Chosen { layer: Some(layer), ..in_use.clone() })}
                        />
                    }
                    { own.withdraw_button(&text) }
                </div>
            }
            { own.status("bert", &text) }
        </section>
    }
}
