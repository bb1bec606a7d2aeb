//! Share links: a project of one dialogue, in the fragment of the address, which no server sees.

use std::rc::Rc;

use entrain_core::error::{Cause, DeviceFault, Error, Result};
use entrain_core::notice::Message;
use entrain_rating::project::{Project, TabWork};
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::browser;
use super::text::use_text;

const MARK: &str = "#share=";
/// Of the project's JSON. Packed, that stays well within what browsers take as an address.
const MAX_KILOBYTES: usize = 500;

#[wasm_bindgen(raw_module = "./page/link.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn pack(text: &str) -> std::result::Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn unpack(packed: &str, most_bytes: usize) -> std::result::Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn copy(text: &str) -> std::result::Result<(), JsValue>;
}

pub async fn make(desk: TabWork) -> Result<String> {
    let json = Project { work: Some(desk), ..Project::default() }.to_json();
    if json.len() > MAX_KILOBYTES * 1000 {
        return Err(Cause::LinkTooLong { limit: MAX_KILOBYTES }.into());
    }
    let packed =
        pack(&json).await.map_err(|thrown| Error::from(DeviceFault::Library { detail: format!("{thrown:?}") }))?;
    let query = ["lang", "size", "vectors", "model"]
        .into_iter()
        .filter_map(|name| Some(format!("{name}={}", js_sys::encode_uri_component(&browser::parameter(name)?))));
    let query = query.collect::<Vec<_>>().join("&");
    Ok([
        browser::site_address().as_str(),
        if query.is_empty() { "" } else { "?" },
        &query,
        MARK,
        &packed.as_string().unwrap_or_default(),
    ]
    .concat())
}

async fn read(packed: &str) -> Result<Rc<TabWork>> {
    let json = unpack(packed, MAX_KILOBYTES * 1000).await.map_err(|_| Cause::DamagedLink)?;
    let desk = Project::read(&json.as_string().unwrap_or_default())?.work.filter(|desk| desk.dialogues.len() == 1);
    let desk = desk.ok_or(Error::from(Cause::DamagedLink))?;
    desk.settings.check().map(|()| Rc::new(desk))
}

#[derive(Clone, PartialEq)]
pub struct Link {
    pub packed: String,
    /// `None` while it is being read.
    pub content: Option<std::result::Result<Rc<TabWork>, Message>>,
}

/// The share link that is in the address now.
#[hook]
pub fn use_link() -> Option<Link> {
    let in_address = || browser::window().location().hash().ok()?.strip_prefix(MARK).map(str::to_owned);
    let (packed, latest) = (use_state_eq(in_address), use_state(|| None::<Link>));
    use_effect_with(packed.setter(), move |packed| {
        let packed = packed.clone();
        let listener = EventListener::new(&browser::window(), "hashchange", move |_| packed.set(in_address()));
        || drop(listener)
    });
    use_effect_with((*packed).clone(), {
        let latest = latest.setter();
        move |packed| {
            if let Some(packed) = packed.clone() {
                spawn_local(async move {
                    latest.set(Some(Link { content: Some(read(&packed).await.map_err(Message::from)), packed }))
                });
            }
        }
    });
    let packed = (*packed).clone()?;
    Some((*latest).clone().filter(|link| link.packed == packed).unwrap_or(Link { packed, content: None }))
}

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub content: AttrValue,
}

/// Without the clipboard, as on plain HTTP, the text beside it can still be selected.
#[component]
pub fn CopyButton(CopyProps { content }: &CopyProps) -> Html {
    let (text, copied) = (use_text(), use_state_eq(|| None::<AttrValue>));
    let label = text.get(if copied.as_ref() == Some(content) { "copied" } else { "copy" });
    let content = content.clone();
    let onclick = move |_| {
        let (content, copied) = (content.clone(), copied.setter());
        spawn_local(async move { copied.set(copy(&content).await.ok().map(|()| content)) });
    };
    html! { <button aria-live="polite" {onclick}>{ label }</button> }
}
