//! The frame: the header, the views, and what they share.

use gloo_events::EventListener;
use yew::prelude::*;

use super::analyse::Analyse;
use super::browser;
use super::client::{Client, OwnModels};
use super::intake::{Intake, use_corpus};
use super::models::Models;
use super::rerank::Rerank;
use super::select::SelectView;
use super::status::Notices;
use super::study::StudyView;
use super::text::{Text, use_text};
use crate::language::Language;
use crate::notice::Message;

const VIEWS: [&str; 5] = ["analyse", "study", "rerank", "select", "models"];

fn view_in_address() -> &'static str {
    let hash = browser::window().location().hash().unwrap_or_default();
    VIEWS.into_iter().find(|view| hash.strip_prefix('#') == Some(view)).unwrap_or(VIEWS[0])
}

fn preferred_language() -> Language {
    let asked = browser::parameter("lang").or_else(|| browser::window().navigator().language()).unwrap_or_default();
    if asked.to_lowercase().starts_with("ja") { Language::Ja } else { Language::En }
}

#[component]
pub fn App() -> Html {
    let text = use_state(|| Text::new(preferred_language()));
    let view = use_state_eq(view_in_address);
    let backend = use_state(|| None::<(String, Option<Message>)>);
    let models = use_state(OwnModels::default);
    let client = use_memo((), |()| {
        let choice =
            browser::parameter("backend").map(|name| name.to_lowercase()).filter(|name| name == "cpu" || name == "gpu");
        let backend = backend.setter();
        let client =
            Client::open(choice.as_deref().unwrap_or("auto"), Callback::from(move |change| backend.set(Some(change))));
        client.warm_up();
        client
    });
    use_effect_with(view.setter(), |view| {
        let view = view.clone();
        let listener = EventListener::new(&browser::window(), "hashchange", move |_| view.set(view_in_address()));
        || drop(listener)
    });
    use_effect_with((*text).clone(), |text| {
        browser::document().set_title(&text.get("page-title"));
        browser::document().document_element().map(|root| root.set_attribute("lang", text.language.code()));
    });

    let other = if text.language == Language::En { Language::Ja } else { Language::En };
    let switch_language = Callback::from({
        let text = text.setter();
        move |_| {
            browser::set_parameter("lang", other.code());
            text.set(Text::new(other));
        }
    });
    let link = |name: &'static str| {
        html! {
            <a href={format!("#{name}")} aria-current={(name == *view).then_some("page")}>
                { text.get(&format!("view-{name}")) }
            </a>
        }
    };
    let backend_notices: Vec<Message> = backend.iter().filter_map(|(_, notice)| notice.clone()).collect();

    html! {
        <ContextProvider<Text> context={(*text).clone()}>
            <ContextProvider<Client> context={(*client).clone()}>
                <ContextProvider<OwnModels> context={(*models).clone()}>
                    <header class="top">
                        <span class="brand"><img src="icon.svg" alt="" width="26" height="26" />{ "Entrain" }</span>
                        <nav>{ for VIEWS.map(link) }</nav>
                        if let Some((name, _)) = &*backend {
                            <span class="badge" data-backend={name.clone()} title={text.get("backend-hint")}>
                                { text.of("backend", name) }
                            </span>
                        }
                        <button
                            class="quiet"
                            lang={other.code()}
                            onclick={switch_language}
                        >
                            { text.get("other-language") }
                        </button>
                    </header>
                    <main>
                        <Notices notices={backend_notices} />
                        <Views view={*view} on_models={models.setter().to_callback()} />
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

#[derive(Properties, PartialEq)]
struct ViewsProps {
    view: &'static str,
    on_models: Callback<OwnModels>,
}

/// The views stay mounted, so that work survives a look at another.
#[component]
fn Views(ViewsProps { view, on_models }: &ViewsProps) -> Html {
    let (text, (shared, reading), view) = (use_text(), use_corpus(), *view);
    let (is_analyse, is_study, has_corpus) = (view == "analyse", view == "study", shared.work.is_some());
    html! {
        <>
            <div class="view" hidden={!is_analyse && !is_study}>
                if !has_corpus && (is_analyse || is_study) {
                    <div class="hero"><h1>{ text.of(view, "title") }</h1><p>{ text.of(view, "lead") }</p></div>
                }
                <Intake {reading} {has_corpus} for_study={is_study} is_active={is_analyse || is_study} />
                <div class="view" hidden={!is_analyse}><Analyse shared={shared.clone()} is_active={is_analyse} /></div>
                <div class="view" hidden={!is_study}>
                    if let Some(work) = shared.work.clone() {
                        <StudyView shared={shared.clone()} {work} is_active={is_study} />
                    } else {
                        <p class="caption">{ text.get("study-formats") }</p>
                    }
                </div>
            </div>
            <div class="view" hidden={view != "rerank"}><Rerank /></div>
            <div class="view" hidden={view != "select"}><SelectView /></div>
            <div class="view" hidden={view != "models"}>
                <Models on_change={on_models} loaded={shared.work.map(|work| work.dialogues)} />
            </div>
        </>
    }
}
