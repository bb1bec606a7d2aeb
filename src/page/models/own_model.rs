//! One of the user's own models. It replaces the one in use only once it has loaded.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use web_sys::File;
use yew::prelude::*;

use super::chosen::{Chosen, Role, Source};
use crate::client::{Call, OwnModels};
use crate::controls::FilePicker;
use crate::intake::Picked;
use crate::job::{Control, Job, use_job, use_result};
use crate::status::Status;
use crate::storage::files;
use crate::storage::session::{use_tab_session, use_watched};
use crate::text::Text;

pub struct OwnModel<Info> {
    pub in_use: Option<Chosen>,
    /// What the model in use is, once it has loaded.
    pub info: Option<Rc<Info>>,
    pub offer: Callback<Chosen>,
    withdraw: Callback<()>,
    control: Control,
}

/// `open` makes the call that loads a model and describes it.
#[hook]
pub fn use_own_model<Info>(role: Role, open: fn(&OwnModels) -> Call<Info>) -> OwnModel<Info>
where
    Info: DeserializeOwned + 'static,
{
    let session = use_tab_session();
    let in_use = use_watched(&session, move |workspace| role.in_use(workspace));
    let offered = use_state(|| None::<Chosen>);
    let known = use_state(|| None::<(Chosen, Rc<Info>)>);
    let info = known.as_ref().filter(|(chosen, _)| Some(chosen) == in_use.as_ref()).map(|(_, info)| info.clone());

    let to_open = (*offered).clone().or_else(|| in_use.clone().filter(|_| info.is_none()));
    let opened = use_opening(role, to_open.clone(), open);
    use_result(&opened, {
        let offered = offered.clone();
        session.callback(move |workspace, info| {
            known.set(to_open.clone().map(|chosen| (chosen, info)));
            if offered.is_some() {
                role.choose(workspace, to_open.clone());
                offered.set(None);
            }
        })
    });
    let withdraw = {
        let offered = offered.setter();
        session.callback(move |workspace, ()| {
            role.choose(workspace, None);
            offered.set(None);
        })
    };
    // The same model can be offered again after a failure.
    let offer = {
        let retry = opened.control.retry.clone();
        Callback::from(move |chosen| {
            offered.set(Some(chosen));
            retry.emit(());
        })
    };
    OwnModel { in_use, info, offer, withdraw, control: opened.control }
}

#[hook]
fn use_opening<Info>(role: Role, chosen: Option<Chosen>, open: fn(&OwnModels) -> Call<Info>) -> Job<Info>
where
    Info: DeserializeOwned + 'static,
{
    let call = use_memo(chosen, |chosen| {
        let mut models = OwnModels::default();
        chosen.as_ref()?.add_to(role, &mut models);
        Some(open(&models))
    });
    use_job((*call).clone())
}

impl<Info> OwnModel<Info> {
    /// Stores the files, and offers them as one model.
    pub fn offer_files(&self) -> Callback<Vec<File>> {
        let offer = self.offer.clone();
        Callback::from(move |picked: Vec<File>| {
            let offer = offer.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let mut stored = Vec::new();
                for one in Picked::from_files(picked) {
                    stored.push(files::keep(&one.file, &one.path).await);
                }
                offer.emit(Chosen::new(Source::Files(stored)));
            });
        })
    }

    /// `kind` starts the ids of its wording.
    pub fn description(&self, kind: &str, text: &Text, describe: impl Fn(&Info) -> String) -> String {
        match (&self.in_use, &self.info) {
            (Some(_), Some(info)) => describe(info),
            (Some(chosen), None) => text.with("model-chosen", [("name", chosen.name().into())]),
            (None, _) => text.of(kind, "packs"),
        }
    }

    pub fn withdraw_button(&self, text: &Text) -> Html {
        html! {
            if self.in_use.is_some() {
                <button class="quiet" onclick={self.withdraw.reform(drop)}>{ text.get("use-packs") }</button>
            }
        }
    }

    pub fn status(&self, kind: &str, text: &Text) -> Html {
        html! { <Status control={self.control.clone()} name={text.of(kind, "title")} /> }
    }

    /// For a model that is one file.
    pub fn view(&self, kind: &'static str, text: &Text, describe: impl Fn(&Info) -> String) -> Html {
        html! {
            <>
                <h2>{ text.of(kind, "title") }</h2>
                <p class="in-use" data-in-use={kind}>{ self.description(kind, text, describe) }</p>
                <div class="actions">
                    <FilePicker label={text.of(kind, "open")} on_pick={self.offer_files()} />
                    { self.withdraw_button(text) }
                </div>
                <p class="caption">{ text.of(kind, "formats") }</p>
                { self.status(kind, text) }
            </>
        }
    }
}
