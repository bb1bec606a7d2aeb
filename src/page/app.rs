//! The frame, and what all views share.

use std::rc::Rc;

use entrain_core::locale::Locale;
use entrain_core::notice::Message;
use gloo_events::EventListener;
use yew::prelude::*;

use super::client::{Client, OwnModels};
use super::header::Header;
use super::offline::Update;
use super::status::{Alert, Notices};
use super::storage::session::TabSession;
use super::text::Text;
use super::views::{Views, view_in_address};
use super::{browser, drops, project};

fn preferred_locale() -> Locale {
    let asked = browser::parameter("lang").or_else(|| browser::window().navigator().language()).unwrap_or_default();
    Locale::from_tag(&asked)
}

#[component]
pub fn App() -> Html {
    let text = use_state(|| Text::new(preferred_locale()));
    let view = use_state_eq(view_in_address);
    let backend = use_state(|| None::<(String, Option<Message>)>);
    let models = use_state(OwnModels::in_address);
    let client = use_memo((), |()| {
        let choice =
            browser::parameter("backend").map(|name| name.to_lowercase()).filter(|name| name == "cpu" || name == "gpu");
        let backend = backend.setter();
        Client::open(choice.as_deref().unwrap_or("auto"), Callback::from(move |change| backend.set(Some(change))))
    });
    let (session, storage_failure) = (use_state(|| None::<Rc<TabSession>>), use_state_eq(|| None::<Message>));
    let report = storage_failure.setter().to_callback();
    use_effect_with((), {
        let (session, report) = (session.setter(), report.clone());
        |()| {
            wasm_bindgen_futures::spawn_local(
                async move { session.set(Some(Rc::new(TabSession::open(report).await))) },
            );
            let listeners = drops::refuse_by_default();
            || drop(listeners)
        }
    });
    use_effect_with(view.setter(), |view| {
        let view = view.clone();
        let listener = EventListener::new(&browser::window(), "hashchange", move |_| view.set(view_in_address()));
        || drop(listener)
    });
    use_effect_with((*text).clone(), |text| {
        browser::document().set_title(&text.get("page-title"));
        browser::document().document_element().map(|root| root.set_attribute("lang", text.locale.code()));
    });

    let backend_notices: Vec<Message> = backend.iter().filter_map(|(_, notice)| notice.clone()).collect();

    html! {
        <ContextProvider<Text> context={(*text).clone()}>
            <ContextProvider<Client> context={(*client).clone()}>
                <ContextProvider<OwnModels> context={(*models).clone()}>
                    <Header
                        view={*view}
                        backend={backend.as_ref().map(|(name, _)| name.clone())}
                        on_locale={text.setter().to_callback().reform(Text::new)}
                    />
                    <main>
                        <Update />
                        <Notices notices={backend_notices} />
                        if let Some(kept) = (*session).clone() {
                            <Alert
                                message={(*storage_failure).clone().filter(|_| *view != "rate")}
                                lead={text.get("work-unsaved")}
                            >
                                <button
                                    onclick={{ let kept = kept.clone(); move |_| project::save(kept.clone(), Callback::noop()) }}
                                >
                                    { text.get("project-save") }
                                </button>
                            </Alert>
                            <ContextProvider<Rc<TabSession>> context={kept.clone()}>
                                <Views
                                    key={kept.generation}
                                    view={*view}
                                    on_models={models.setter().to_callback()}
                                    on_restore={session.setter().to_callback().reform(Some)}
                                />
                            </ContextProvider<Rc<TabSession>>>
                        }
                    </main>
                    <footer>
                        { text.get("footer") }
                        { " " }
                        <a href="models/CARD.txt">{ text.get("footer-credits") }</a>
                    </footer>
                </ContextProvider<OwnModels>>
            </ContextProvider<Client>>
        </ContextProvider<Text>>
    }
}
