//! The list of earlier work, from which a piece is opened again or deleted.

use entrain_core::notice::Message;
use entrain_work::Header;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser;
use crate::storage::earlier::{self, Listed};
use crate::storage::session::use_tab_session;
use crate::text::{Text, use_text};
use crate::undo::piece_name;
use crate::view::View;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub list: Vec<Listed>,
    /// Hears when the list may have changed, and why an action failed if it did.
    pub on_done: Callback<Option<Message>>,
}

#[component]
pub fn EarlierWork(Props { list, on_done }: &Props) -> Html {
    let text = use_text();
    html! {
        <section class="card stack">
            <h2>{ text.get("earlier-title") }</h2>
            <p>{ text.get(if list.is_empty() { "earlier-none" } else { "earlier-about" }) }</p>
            if !list.is_empty() {
                <ul class="earlier">
                    for listed in list {
                        <Row key={listed.header.id.clone()} listed={listed.clone()} {on_done} />
                    }
                </ul>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    listed: Listed,
    on_done: Callback<Option<Message>>,
}

#[component]
fn Row(RowProps { listed, on_done }: &RowProps) -> Html {
    let text = use_text();
    let session = use_tab_session();
    let is_asking = use_state_eq(|| false);
    let header = &listed.header;
    let act = {
        let header = header.clone();
        let on_done = on_done.clone();
        Callback::from(move |is_deletion: bool| {
            let session = session.clone();
            let header = header.clone();
            let on_done = on_done.clone();
            spawn_local(async move {
                let outcome = if is_deletion {
                    earlier::delete(&session, &header).await
                } else {
                    earlier::open(&session, &header).await.map(|()| browser::show_view(View::of(header.area)))
                };
                on_done.emit(outcome.err().map(Message::from));
            });
        })
    };
    let toggle_asking = {
        let is_asking = is_asking.clone();
        move |_| is_asking.set(!*is_asking)
    };
    html! {
        <li data-earlier={entrain_core::choice::name_of(header.area)}>
            <p>
                <strong dir="auto">{ piece_name(header, &text) }</strong>
                <span class="caption">{ details(listed, &text) }</span>
            </p>
            <div class="actions">
                <button onclick={act.reform(|_| false)}>
                    { text.get(if listed.is_in_other_tab { "earlier-open-copy" } else { "earlier-open" }) }
                </button>
                if !listed.is_in_other_tab {
                    <button class="quiet" onclick={toggle_asking}>
                        { text.get(if *is_asking { "erase-no" } else { "earlier-delete" }) }
                    </button>
                }
                if *is_asking {
                    <button class="danger" onclick={act.reform(|_| true)}>{ text.get("earlier-delete-yes") }</button>
                }
            </div>
        </li>
    }
}

fn details(listed: &Listed, text: &Text) -> String {
    let mut details = vec![text.of("area", listed.header.area)];
    details.extend(local_time(&listed.header, text));
    if listed.is_in_other_tab {
        details.push(text.get("earlier-in-other-tab"));
    }
    details.join(" · ")
}

fn local_time(header: &Header, text: &Text) -> Option<String> {
    let time = js_sys::Date::new(&JsValue::from(&header.changed));
    if time.get_time().is_nan() {
        return None;
    }
    let options = crate::client::to_js(&serde_json::json!({ "dateStyle": "medium", "timeStyle": "medium" }));
    Some(time.to_locale_string(text.locale.code(), &options).into())
}
