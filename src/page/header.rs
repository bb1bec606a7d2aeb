//! The menu, and the switches for the language and the size.

use entrain_core::locale::Locale;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};
use yew::prelude::*;

use crate::browser;
use crate::controls::focus;
use crate::text::{Text, use_text};
use crate::view::View;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub on_locale: Callback<Locale>,
}

#[component]
pub fn Header(Props { view, on_locale }: &Props) -> Html {
    let text = use_text();
    let other = if text.locale == Locale::En { Locale::Ja } else { Locale::En };
    let switch_locale = on_locale.reform(move |_| {
        browser::set_parameter("lang", other.code());
        other
    });
    html! {
        <header class="top">
            <span class="brand"><img src="icon.svg" alt="" width="24" height="24" />{ "Entrain" }</span>
            <nav aria-label={text.get("menu")}>
                for entry in View::MAIN { { menu_link(entry, *view, &text) } }
                <More view={*view} />
            </nav>
            <button class="quiet" lang={other.code()} onclick={switch_locale}>{ text.get("other-language") }</button>
        </header>
    }
}

pub fn menu_link(entry: View, current: View, text: &Text) -> Html {
    html! {
        <a href={entry.href()} aria-current={(entry == current.menu_entry()).then_some("page")}>
            { text.of("menu", entry.name()) }
        </a>
    }
}

#[derive(Properties, PartialEq)]
struct MoreProps {
    view: View,
}

/// The views that fewer people need. It closes on a choice, on Escape and on a click elsewhere.
#[component]
fn More(&MoreProps { view }: &MoreProps) -> Html {
    let text = use_text();
    let menu = use_node_ref();
    let title = use_node_ref();
    use_effect_with((menu.clone(), title.clone()), |(menu, title)| {
        let menu = menu.clone();
        let title = title.clone();
        let listener = EventListener::new(&browser::document(), "click", move |event| {
            let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
            if title.get() != target {
                close(&menu);
            }
        });
        || drop(listener)
    });
    let onkeydown = {
        let menu = menu.clone();
        let title = title.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                close(&menu);
                focus(&title);
            }
        }
    };
    let holds_view = View::MORE.contains(&view.menu_entry());
    html! {
        <details ref={menu} class={classes!("more", holds_view.then_some("current"))} {onkeydown}>
            <summary ref={title}>{ text.get("menu-more") }</summary>
            <div class="card">
                for entry in View::MORE { { menu_link(entry, view, &text) } }
                <ProjectorSwitch />
            </div>
        </details>
    }
}

fn close(menu: &NodeRef) {
    if let Some(menu) = menu.cast::<Element>() {
        menu.remove_attribute("open").ok();
    }
}

#[component]
fn ProjectorSwitch() -> Html {
    let text = use_text();
    let is_large = use_state_eq(|| browser::parameter("size").as_deref() == Some("large"));
    use_effect_with(*is_large, |&is_large| {
        if let Some(root) = browser::document().document_element() {
            root.set_class_name(if is_large { "large" } else { "" });
        }
    });
    let pressed = is_large.to_string();
    let onclick = move |_| {
        browser::set_parameter("size", if *is_large { "normal" } else { "large" });
        is_large.set(!*is_large);
    };
    html! { <button class="quiet projector" aria-pressed={pressed} {onclick}>{ text.get("projector") }</button> }
}
