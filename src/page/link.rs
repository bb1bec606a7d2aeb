//! Share links: a dialogue and its settings, in the fragment of the address, which no server sees.

use std::rc::Rc;

use entrain_core::error::{Cause, DeviceFault, Error, Result};
use entrain_core::notice::Message;
use entrain_work::link::Link;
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

pub async fn make(link: &Link) -> Result<String> {
    let json = link.to_json();
    if json.len() > MAX_KILOBYTES * 1000 {
        return Err(Cause::LinkTooLong { limit: MAX_KILOBYTES }.into());
    }
    let packed =
        pack(&json).await.map_err(|thrown| Error::from(DeviceFault::Library { detail: format!("{thrown:?}") }))?;
    let mut address = browser::site_address();
    let mut separator = '?';
    for name in ["lang", "size", "vectors", "model"] {
        if let Some(value) = browser::parameter(name) {
            address += &format!("{separator}{name}={}", js_sys::encode_uri_component(&value));
            separator = '&';
        }
    }
    Ok(format!("{address}{MARK}{}", packed.as_string().unwrap_or_default()))
}

async fn read(packed: &str) -> Result<Rc<Link>> {
    let json = unpack(packed, MAX_KILOBYTES * 1000).await.map_err(|_| Cause::DamagedLink)?;
    Link::read(&json.as_string().unwrap_or_default()).map(Rc::new)
}

#[derive(Clone, PartialEq)]
pub struct OpenedLink {
    pub packed: String,
    /// `None` while it is being read.
    pub content: Option<std::result::Result<Rc<Link>, Message>>,
}

fn in_address() -> Option<String> {
    browser::window().location().hash().ok()?.strip_prefix(MARK).map(str::to_owned)
}

/// The share link that is in the address now.
#[hook]
pub fn use_link() -> Option<OpenedLink> {
    let packed = use_state_eq(in_address);
    let latest = use_state(|| None::<OpenedLink>);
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
                    let content = Some(read(&packed).await.map_err(Message::from));
                    latest.set(Some(OpenedLink { packed, content }));
                });
            }
        }
    });
    let packed = (*packed).clone()?;
    Some((*latest).clone().filter(|link| link.packed == packed).unwrap_or(OpenedLink { packed, content: None }))
}

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub content: AttrValue,
}

/// Without the clipboard, as on plain HTTP, the text beside it can still be selected.
#[component]
pub fn CopyButton(CopyProps { content }: &CopyProps) -> Html {
    let text = use_text();
    let copied = use_state_eq(|| None::<AttrValue>);
    let label = text.get(if copied.as_ref() == Some(content) { "copied" } else { "copy" });
    let content = content.clone();
    let onclick = move |_| {
        let content = content.clone();
        let copied = copied.setter();
        spawn_local(async move { copied.set(copy(&content).await.ok().map(|()| content)) });
    };
    html! { <button aria-live="polite" {onclick}>{ label }</button> }
}
