//! The frame, and what all views share.

use std::rc::Rc;

use entrain_core::locale::Locale;
use entrain_core::notice::Message;
use gloo_events::EventListener;
use yew::prelude::*;

use crate::client::Client;
use crate::header::{Header, menu_link};
use crate::offline::Update;
use crate::status::{Alert, Notices};
use crate::storage::session::TabSession;
use crate::text::Text;
use crate::undo::UndoNotice;
use crate::view::View;
use crate::views::Views;
use crate::{browser, drops, project};

/// Where BERT runs, and why not on the GPU if that was wanted.
type Backend = (String, Option<Message>);

#[component]
pub fn App() -> Html {
    let text = use_state(|| Text::new(preferred_locale()));
    let view = use_view();
    let backend = use_state(|| None::<Backend>);
    let client = use_memo((), |()| Client::open(&asked_backend(), backend.setter().to_callback().reform(Some)));
    let session = use_state(|| None::<Rc<TabSession>>);
    let storage_failure = use_state_eq(|| None::<Message>);

    use_effect_with((), {
        let session = session.setter();
        let report = storage_failure.setter().to_callback();
        |()| {
            wasm_bindgen_futures::spawn_local(async move { session.set(Some(TabSession::open(report).await)) });
            let listeners = drops::refuse_by_default();
            || drop(listeners)
        }
    });
    use_effect_with((*text).clone(), |text| {
        browser::document().set_title(&text.get("page-title"));
        if let Some(root) = browser::document().document_element() {
            root.set_attribute("lang", text.locale.code()).ok();
        }
    });

    let mut backend_name = None;
    let mut backend_notices = Vec::new();
    if let Some((name, notice)) = &*backend {
        backend_name = Some(name.clone());
        backend_notices.extend(notice.clone());
    }
    // The rating view reports this itself, with a way to save the answers.
    let unsaved = if view == View::Rate { None } else { (*storage_failure).clone() };
    html! {
        <ContextProvider<Text> context={(*text).clone()}>
            <ContextProvider<Client> context={(*client).clone()}>
                    <Header {view} on_locale={text.setter().to_callback().reform(Text::new)} />
                    <main>
                        <Update />
                        <Notices notices={backend_notices} />
                        if let Some(kept) = (*session).clone() {
                            <Alert message={unsaved} lead={text.get("work-unsaved")}>
                                { save_button(kept.clone(), &text) }
                            </Alert>
                            <ContextProvider<Rc<TabSession>> context={kept.clone()}>
                                <Views {view} />
                                <UndoNotice />
                            </ContextProvider<Rc<TabSession>>>
                        }
                    </main>
                    { footer(view, backend_name, &text) }
            </ContextProvider<Client>>
        </ContextProvider<Text>>
    }
}

fn preferred_locale() -> Locale {
    let asked = browser::parameter("lang").or_else(|| browser::window().navigator().language());
    Locale::from_tag(&asked.unwrap_or_default())
}

fn asked_backend() -> String {
    let asked = browser::parameter("backend").unwrap_or_default().to_lowercase();
    if asked == "cpu" || asked == "gpu" { asked } else { "auto".to_owned() }
}

#[hook]
fn use_view() -> View {
    let view = use_state_eq(View::in_address);
    use_effect_with(view.setter(), |view| {
        let view = view.clone();
        let listener = EventListener::new(&browser::window(), "hashchange", move |_| view.set(View::in_address()));
        || drop(listener)
    });
    *view
}

fn save_button(session: Rc<TabSession>, text: &Text) -> Html {
    let onclick = move |_| project::save(session.clone(), true, Callback::noop());
    html! { <button {onclick}>{ text.get("project-save") }</button> }
}

fn footer(view: View, backend: Option<String>, text: &Text) -> Html {
    let to_top = |_| browser::window().scroll_to_with_x_and_y(0.0, 0.0);
    html! {
        <footer>
            <nav aria-label={text.get("menu-more")} onclick={to_top}>
                for entry in View::MORE { { menu_link(entry, view, text) } }
            </nav>
            <p>
                { text.get("footer") }
                { " " }
                <a href="models/CARD.txt">{ text.get("footer-credits") }</a>
                if let Some(name) = backend {
                    { " " }
                    <span class="badge" data-backend={name.clone()} title={text.get("backend-hint")}>
                        { text.of("backend", &name) }
                    </span>
                }
            </p>
        </footer>
    }
}
