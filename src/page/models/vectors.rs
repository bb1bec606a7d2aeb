//! The user's own word vectors.

use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_protocol::{VectorsInfo, request};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::own_file::use_own_file;
use super::train::Train;
use crate::client::OwnModels;
use crate::job::ByAddress;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_change: Callback<Option<JsValue>>,
    pub loaded: Option<ByAddress<Vec<Rc<Dialogue>>>>,
}

#[component]
pub fn OwnVectors(Props { on_change, loaded }: &Props) -> Html {
    let text = use_text();
    let open = |file| OwnModels { vectors: Some(file), ..OwnModels::default() }.call(request::OpenVectors {}, None);
    let own = use_own_file::<VectorsInfo>(open, |models| models.vectors, on_change);
    let describe = |info: &VectorsInfo| {
        let facts = [("label", info.label.as_str().into()), ("words", info.words.into()), ("width", info.width.into())];
        text.with(if info.has_halves { "vectors-own" } else { "vectors-own-whole" }, facts)
    };
    html! {
        <section class="card stack">
            { own.view("vectors", &text, describe) }
            <Train loaded={loaded.clone()} on_trained={own.offer} />
        </section>
    }
}
