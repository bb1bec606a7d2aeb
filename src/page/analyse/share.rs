//! Making a link to the dialogue on show, when the user asks for one.

use entrain_analysis::settings::Settings;
use entrain_core::model_kind::NEWEST_PACK_VERSION;
use entrain_core::notice::Message;
use entrain_work::link::{Lack, Link, Screen};
use yew::prelude::*;

use crate::client::OwnModels;
use crate::controls::Check;
use crate::intake::Work;
use crate::link::{self, CopyButton};
use crate::models::chosen;
use crate::status::Alert;
use crate::text::{Text, use_text};

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub work: Work,
    /// Those of the numbers on the screen.
    pub settings: Settings,
}

/// A link, and what it was made from.
struct Made {
    props: Props,
    models: OwnModels,
    with_corpus: bool,
    lacks: Vec<Lack>,
    address: Result<String, Message>,
}

#[component]
pub fn Share(props: &Props) -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let made = use_state(|| None::<Made>);
    let screen = Screen {
        dialogues: props.work.dialogues.0.clone(),
        shown: props.work.position,
        language: props.work.chosen_language,
        settings: props.settings.clone(),
        own_models: chosen::private_kinds(&models),
        pack_version: models.pack_version.unwrap_or(NEWEST_PACK_VERSION),
    };
    let rests_on_corpus = !screen.corpus_needs().is_empty();
    let make = {
        let props = props.clone();
        let models = models.clone();
        let made = made.setter();
        Callback::from(move |with_corpus| {
            let link = Link::new(&screen, with_corpus);
            let props = props.clone();
            let models = models.clone();
            let made = made.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let address = link::make(&link).await.map_err(Message::from);
                made.set(Some(Made { props, models, with_corpus, lacks: link.lacks, address }));
            });
        })
    };
    // A link to what was here before a change would mislead.
    let current = made.as_ref().filter(|made| made.props == *props && made.models == models);
    let others = props.work.dialogues.len() - 1;
    html! {
        <>
            <button onclick={make.reform(|_| false)}>{ text.get("link-make") }</button>
            if let Some(made) = current {
                <div class="message notice wrapping share" role="status">
                    <p>{ text.get(if made.with_corpus { "link-notice-corpus" } else { "link-notice" }) }</p>
                    { lacks(&made.lacks, "link-lacks-for-sender", &text) }
                    if rests_on_corpus {
                        <p>
                            <Check
                                label={text.with("link-with-corpus", [("count", others.into())])}
                                value={made.with_corpus}
                                on_change={make}
                            />
                        </p>
                    }
                    if let Ok(address) = &made.address {
                        <input type="text" readonly=true aria-label={text.get("link-label")} value={address.clone()} />
                        <CopyButton content={address.clone()} />
                    }
                    <Alert message={made.address.clone().err()} />
                </div>
            }
        </>
    }
}

/// Which numbers differ between the sender and the reader. `lead` is the id of the sentence that comes first.
pub fn lacks(lacks: &[Lack], lead: &str, text: &Text) -> Html {
    html! {
        if !lacks.is_empty() {
            <div class="lacks" data-lacks="">
                <strong>{ text.get(lead) }</strong>
                <ul>for lack in lacks { <li>{ text.of("link-lack", lack) }</li> }</ul>
            </div>
        }
    }
}
