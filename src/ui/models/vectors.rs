//! The user's own word vectors. They replace those in use only once they have loaded.

use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::File;
use yew::prelude::*;

use super::train::Train;
use crate::protocol::{Request, VectorsInfo};
use crate::ui::client::OwnModels;
use crate::ui::controls::FilePicker;
use crate::ui::job::{use_job, use_result};
use crate::ui::status::Status;
use crate::ui::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_change: Callback<Option<JsValue>>,
    pub corpus_text: Option<Rc<str>>,
}

#[component]
pub fn OwnVectors(Props { on_change, corpus_text }: &Props) -> Html {
    let text = use_text();
    let (offered, in_use) = (use_state(|| None::<JsValue>), use_state(|| None::<Rc<VectorsInfo>>));
    let trial = OwnModels { vectors: (*offered).clone(), ..OwnModels::default() };
    let opened = use_job::<VectorsInfo>(offered.is_some().then(|| trial.call(Request::OpenVectors, None)));
    let adopt = Callback::from({
        let (offered, in_use, on_change) = (offered.clone(), in_use.setter(), on_change.clone());
        move |info: Option<Rc<VectorsInfo>>| {
            on_change.emit((*offered).clone().filter(|_| info.is_some()));
            in_use.set(info);
            offered.set(None);
        }
    });
    use_result(&opened, adopt.reform(Some));
    let offer = offered.setter().to_callback().reform(|file: File| Some(file.into()));

    let describe = |info: &VectorsInfo| {
        let facts = [("label", info.label.as_str().into()), ("words", info.words.into()), ("width", info.width.into())];
        text.with(if info.has_halves { "vectors-own" } else { "vectors-own-whole" }, facts)
    };
    html! {
        <section class="card stack">
            <h2>{ text.get("vectors-title") }</h2>
            <p class="in-use" data-in-use="vectors">
                { in_use.as_deref().map_or_else(|| text.get("vectors-packs"), describe) }
            </p>
            <div class="actions">
                <FilePicker
                    label={text.get("vectors-open")}
                    on_pick={offer.reform(|files: Vec<File>| files[0].clone())}
                />
                if in_use.is_some() {
                    <button class="quiet" onclick={adopt.reform(|_| None)}>{ text.get("use-packs") }</button>
                }
            </div>
            <p class="caption">{ text.get("vectors-formats") }</p>
            <Status control={opened.control} name={text.get("vectors-title")} />
            <Train {corpus_text} on_trained={offer} />
        </section>
    }
}
