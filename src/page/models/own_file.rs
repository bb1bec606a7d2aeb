//! A model in one file of the user's. It replaces the one in use only once it has loaded.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use web_sys::File;
use yew::prelude::*;

use crate::client::{Call, OwnModels};
use crate::controls::FilePicker;
use crate::job::{Control, use_job, use_result};
use crate::status::Status;
use crate::text::Text;

pub struct OwnFile<Info> {
    in_use: Option<Rc<Info>>,
    pub offer: Callback<File>,
    withdraw: Callback<()>,
    control: Control,
}

/// `open` makes the call that tries a file, `present` picks any that is in use already, and `on_change` hears which is in use.
#[hook]
pub fn use_own_file<Info>(
    open: fn(JsValue) -> Call<Info>,
    present: fn(OwnModels) -> Option<JsValue>,
    on_change: &Callback<Option<JsValue>>,
) -> OwnFile<Info>
where
    Info: DeserializeOwned + 'static,
{
    let models = use_context::<OwnModels>().unwrap_or_default();
    let (offered, in_use) = (use_state(|| present(models)), use_state(|| None::<Rc<Info>>));
    let opened = use_job((*offered).clone().map(open));
    let adopt = Callback::from({
        let (offered, in_use, on_change) = (offered.clone(), in_use.setter(), on_change.clone());
        move |info: Option<Rc<Info>>| {
            on_change.emit((*offered).clone().filter(|_| info.is_some()));
            in_use.set(info);
            offered.set(None);
        }
    });
    use_result(&opened, adopt.reform(Some));
    let offer = offered.setter().to_callback().reform(|file: File| Some(file.into()));
    OwnFile { in_use: (*in_use).clone(), offer, withdraw: adopt.reform(|()| None), control: opened.control }
}

impl<Info> OwnFile<Info> {
    /// `kind` starts the ids of its wording.
    pub fn view(&self, kind: &'static str, text: &Text, describe: impl Fn(&Info) -> String) -> Html {
        html! {
            <>
                <h2>{ text.of(kind, "title") }</h2>
                <p class="in-use" data-in-use={kind}>
                    { self.in_use.as_deref().map_or_else(|| text.of(kind, "packs"), describe) }
                </p>
                <div class="actions">
                    <FilePicker
                        label={text.of(kind, "open")}
                        on_pick={self.offer.reform(|files: Vec<File>| files[0].clone())}
                    />
                    if self.in_use.is_some() {
                        <button class="quiet" onclick={self.withdraw.reform(drop)}>{ text.get("use-packs") }</button>
                    }
                </div>
                <p class="caption">{ text.of(kind, "formats") }</p>
                <Status control={self.control.clone()} name={text.of(kind, "title")} />
            </>
        }
    }
}
