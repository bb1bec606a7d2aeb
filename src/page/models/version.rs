//! Choosing an earlier version of the built-in models, to have earlier numbers again.

use entrain_core::model_kind::NEWEST_PACK_VERSION;
use yew::prelude::*;

use super::chosen::PACK_VERSION;
use crate::controls::Select;
use crate::storage::session::use_stored;
use crate::text::use_text;

#[component]
pub fn PackVersion() -> Html {
    let text = use_text();
    let version = use_stored(PACK_VERSION);
    let mut options = vec![(None, text.with("packs-newest", [("version", NEWEST_PACK_VERSION.into())]))];
    for earlier in (1..NEWEST_PACK_VERSION).rev() {
        options.push((Some(earlier), text.with("packs-earlier", [("version", earlier.into())])));
    }
    html! {
        <section class="card stack">
            <h2>{ text.get("packs-title") }</h2>
            <p class="caption">{ text.get("packs-lead") }</p>
            <Select<Option<u32>>
                id="pack-version"
                label={text.get("packs-version")}
                {options}
                value={*version}
                on_change={version.setter().to_callback()}
            />
        </section>
    }
}
