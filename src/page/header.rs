//! The menu, and the switches for the language and the size.

use entrain_core::locale::Locale;
use yew::prelude::*;

use super::browser;
use super::text::use_text;
use super::views::{MENU, menu_entry};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: &'static str,
    /// Where BERT runs, once that is decided.
    pub backend: Option<String>,
    pub on_locale: Callback<Locale>,
}

#[component]
pub fn Header(Props { view, backend, on_locale }: &Props) -> Html {
    let (text, is_large) =
        (use_text(), use_state_eq(|| browser::parameter("size").is_some_and(|size| size == "large")));
    use_effect_with(*is_large, |&is_large| {
        if let Some(root) = browser::document().document_element() {
            root.set_class_name(if is_large { "large" } else { "" })
        }
    });
    let pressed = is_large.to_string();
    let switch_size = move |_| {
        browser::set_parameter("size", if *is_large { "normal" } else { "large" });
        is_large.set(!*is_large);
    };
    let other = if text.locale == Locale::En { Locale::Ja } else { Locale::En };
    let switch_locale = on_locale.reform(move |_| {
        browser::set_parameter("lang", other.code());
        other
    });
    let link = |name: &'static str| {
        html! {
            <a href={format!("#{name}")} aria-current={(name == menu_entry(view)).then_some("page")}>
                { text.of("menu", name) }
            </a>
        }
    };
    html! {
        <header class="top">
            <span class="brand"><img src="icon.svg" alt="" width="26" height="26" />{ "Entrain" }</span>
            <nav>{ for MENU.map(link) }</nav>
            if let Some(name) = backend {
                <span class="badge" data-backend={name.clone()} title={text.get("backend-hint")}>
                    { text.of("backend", name) }
                </span>
            }
            <button
                class="quiet projector"
                aria-pressed={pressed}
                onclick={switch_size}
            >
                { text.get("projector") }
            </button>
            <button class="quiet" lang={other.code()} onclick={switch_locale}>{ text.get("other-language") }</button>
        </header>
    }
}
