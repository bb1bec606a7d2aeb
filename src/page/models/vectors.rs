//! The user's own word vectors.

use entrain_protocol::PackedDialogues;
use entrain_protocol::{VectorsInfo, request};
use yew::prelude::*;

use super::chosen::{Chosen, Role, Source};
use super::own_model::use_own_model;
use super::train::Train;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub loaded: Option<PackedDialogues>,
}

#[component]
pub fn OwnVectors(Props { loaded }: &Props) -> Html {
    let text = use_text();
    let own = use_own_model(Role::Vectors, |models| models.call(request::OpenVectors {}, None));
    let describe = |info: &VectorsInfo| {
        let facts = [("label", info.label.as_str().into()), ("words", info.words.into()), ("width", info.width.into())];
        text.with(if info.has_halves { "vectors-own" } else { "vectors-own-whole" }, facts)
    };
    let in_use = match &own.in_use {
        Some(Chosen { source: Source::Files(files), .. }) => files.first().cloned(),
        _ => None,
    };
    html! {
        <section class="card stack">
            { own.view("vectors", &text, describe) }
            <Train loaded={loaded.clone()} {in_use} on_trained={own.offer.reform(|file| Chosen::new(Source::Files(vec![file])))} />
        </section>
    }
}
