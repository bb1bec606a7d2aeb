//! The few things that the page needs from the browser itself.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, Document, HtmlAnchorElement, HtmlElement, Url, Window};

use crate::view::View;

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

fn address() -> Option<Url> {
    Url::new(&window().location().href().ok()?).ok()
}

/// The page's address without its query or fragment.
pub fn site_address() -> String {
    address().map(|url| url.origin() + &url.pathname()).unwrap_or_default()
}

pub fn parameter(name: &str) -> Option<String> {
    address()?.search_params().get(name)
}

/// Changes the address without loading anything, so no work is lost.
pub fn set_parameter(name: &str, value: &str) {
    if let (Some(url), Ok(history)) = (address(), window().history()) {
        url.search_params().set(name, value);
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href())).ok();
    }
}

pub fn remove_parameter(name: &str) {
    if let (Some(url), Ok(history)) = (address(), window().history())
        && url.search_params().has(name)
    {
        url.search_params().delete(name);
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href())).ok();
    }
}

pub fn set_view(view: View) {
    window().location().set_hash(view.name()).ok();
}

/// From its top.
pub fn show_view(view: View) {
    set_view(view);
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Leaves the focus alone where the user has already put it somewhere.
pub fn focus_if_lost(selector: &str) {
    let is_lost = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
    if is_lost && let Ok(Some(element)) = document().query_selector(selector) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// A file that is written a part at a time.
pub struct TextFile {
    name: &'static str,
    media_type: &'static str,
    parts: Array,
}

impl TextFile {
    pub fn new(name: &'static str, media_type: &'static str) -> Self {
        TextFile { name, media_type, parts: Array::new() }
    }

    pub fn add(&self, text: &str) {
        // Blobs are joined without copying, where strings would all be copied at the end.
        let part = Blob::new_with_str_sequence(&Array::of1(&text.into()));
        self.parts.push(&part.map_or_else(|_| text.into(), JsValue::from));
    }

    pub fn save(&self) {
        save_parts(self.name, self.media_type, &self.parts);
    }
}

pub fn save_text(name: &str, media_type: &str, text: &str) {
    save_parts(name, media_type, &Array::of1(&text.into()));
}

fn save_parts(name: &str, media_type: &str, parts: &Array) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    if let Ok(blob) = Blob::new_with_str_sequence_and_options(parts, &options) {
        save(name, &blob);
    }
}

pub fn save_csv(name: &str, csv: &str) {
    save_text(name, "text/csv", &entrain_export::for_excel(csv));
}

pub fn save_json(name: &str, value: &impl serde::Serialize) {
    save_text(name, "application/json", &serde_json::to_string_pretty(value).unwrap_or_default());
}

pub fn save(name: &str, blob: &Blob) {
    if let (Ok(url), Ok(link)) = (Url::create_object_url_with_blob(blob), document().create_element("a")) {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        gloo_timers::callback::Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    }
}
