//! Shows the view that the address names, and holds the corpus that the views share.

use std::collections::BTreeSet;

use entrain_work::Area;
use yew::prelude::*;

use crate::analyse::{Analyse, Linked};
use crate::annotate::{Builder, Lobby, Returns};
use crate::client::{Client, OwnModels};
use crate::controls::Switch;
use crate::intake::{Intake, Shared, use_shared};
use crate::learn::Learn;
use crate::link::{OpenedLink, use_link};
use crate::models::{Models, chosen};
use crate::project::ProjectView;
use crate::rerank::Rerank;
use crate::select::SelectView;
use crate::status::Alert;
use crate::storage::session::{use_tab_session, use_watched};
use crate::study::StudyView;
use crate::text::{Text, use_text};
use crate::view::View;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
}

/// A view is mounted at its first visit, so that restored work loads no model for a rater. It then stays.
#[component]
pub fn Views(Props { view }: &Props) -> Html {
    let view = *view;
    let text = use_text();
    let session = use_tab_session();
    let presses = use_state(|| 0);
    let shared = use_shared(&session, *presses);
    let generations = use_watched(&session, |workspace| Area::ALL.map(|area| (area, workspace.generation(area))));
    let models = chosen::use_own_models();
    let pack_version = models.pack_version;
    let model_names = use_watched(&session, chosen::names_in_use);
    let link = use_link();
    let is_comparison = crate::storage::session::use_stored(crate::annotate::IS_COMPARISON);
    let visited = use_mut_ref(BTreeSet::new);
    visited.borrow_mut().insert(view);

    let client = use_context::<Client>().expect("the app provides the client");
    // Not before the user starts to type, so that the first screen stays small.
    let warm_up = Callback::from(move |_: InputEvent| client.warm_up());

    let has_corpus = shared.work.is_some();
    let dialogues = shared.work.as_ref().map(|work| work.dialogues.clone());
    let has_intake = match view {
        View::Analyse => link.is_none(),
        View::Study => true,
        View::Task => !*is_comparison,
        _ => false,
    };
    // A link is scored with the site's models, as its sender was told.
    let shows_scores = matches!(view, View::Study | View::Rerank | View::Select | View::Learn(_))
        || (view == View::Analyse && link.is_none());
    let has_title = view == View::Task || (has_intake && !has_corpus);
    let pane = |own: View, content: Html| {
        // Another piece of work starts the view afresh.
        let generation = generations.iter().find(|(area, _)| Some(*area) == own.area()).map_or(0, |(_, count)| *count);
        html! {
            <div key={format!("{} {generation}", own.name())} class="view" hidden={view != own}>
                if visited.borrow().contains(&own) { { content } }
            </div>
        }
    };
    html! {
    <ContextProvider<OwnModels> context={models}>
            <div class="view">
                { tabs(view, &text) }
                if has_title {
                    <div class="hero">
                        <h1>{ text.of(view.name(), "title") }</h1>
                        <p class="hero-lead">{ text.of(view.name(), "lead") }</p>
                    </div>
                }
                if view == View::Task {
                    <Switch<bool>
                        id="task-kind"
                        label={text.get("task-kind")}
                        options={vec![(false, text.get("task-kind-corpus")), (true, text.get("task-kind-comparison"))]}
                        value={*is_comparison}
                        on_change={is_comparison.setter().to_callback()}
                    />
                }
                <div class="view" hidden={!has_intake} oninput={warm_up}>
                    <Intake work={shared.work.clone()} for_study={view != View::Analyse} is_active={has_intake} on_press={move |()| presses.set(*presses + 1)} />
                </div>
                if shows_scores && !model_names.is_empty() {
                    <p class="caption" data-own-models="">{ text.with("models-in-use", [("names", model_names.join(", ").into())]) }</p>
                }
                if let Some(version) = pack_version.filter(|_| shows_scores) {
                    <p class="caption" data-earlier-packs="">{ text.with("packs-in-use", [("version", version.into())]) }</p>
                }
                { pane(View::Analyse, analyse_pane(link, &shared, view == View::Analyse)) }
                if let View::Learn(lesson) = view { <Learn key={text.locale.code()} {lesson} /> }
                { pane(View::Study, html! {
                    if let Some(work) = shared.work.clone() {
                        <StudyView shared={shared.clone()} {work} is_active={view == View::Study} />
                    } else {
                        <p class="caption">{ text.get("study-formats") }</p>
                    }
                }) }
                { pane(View::Rerank, html! { <Rerank /> }) }
                { pane(View::Select, html! { <SelectView /> }) }
                { pane(View::Rate, html! { <Lobby is_active={view == View::Rate} /> }) }
                { pane(View::Task, html! { <Builder {dialogues} is_comparison={*is_comparison} /> }) }
                { pane(View::Agree, html! { <Returns shared={shared.clone()} is_active={view == View::Agree} /> }) }
                { pane(View::Models, html! { <Models loaded={shared.work.as_ref().map(|work| work.packed.clone())} /> }) }
                { pane(View::Project, html! { <ProjectView is_active={view == View::Project} /> }) }
            </div></ContextProvider<OwnModels>>
        }
}

/// The second row of tabs, for a view that shares its entry in the menu.
fn tabs(current: View, text: &Text) -> Html {
    let group = current.group();
    if group.len() < 2 {
        return html! {};
    }
    html! {
        <nav class="tabs" aria-label={text.of("menu", current.menu_entry().name())}>
            for view in group {
                <a href={view.href()} aria-current={(view == current).then_some("page")}>
                    { text.of("view", view.name()) }
                </a>
            }
        </nav>
    }
}

/// A share link stands in place of the user's own work for as long as it is in the address.
fn analyse_pane(link: Option<OpenedLink>, shared: &Shared, is_active: bool) -> Html {
    let Some(OpenedLink { packed, content }) = link else {
        return html! { <Analyse shared={shared.clone()} {is_active} /> };
    };
    match content {
        None => html! {},
        Some(Ok(link)) => html! { <Linked key={packed} {link} shared={shared.clone()} /> },
        Some(Err(message)) => html! { <Alert message={Some(message)} /> },
    }
}
