//! The views, each under its own address.

use std::collections::BTreeSet;
use std::rc::Rc;

use yew::prelude::*;

use super::analyse::{Analyse, Linked};
use super::annotate::{Builder, Lobby, Returns};
use super::browser;
use super::client::{Client, OwnModels};
use super::controls::Switch;
use super::intake::{Intake, use_corpus};
use super::learn::{LESSONS, Learn};
use super::link::{Link, use_link};
use super::models::Models;
use super::project::ProjectView;
use super::rerank::Rerank;
use super::select::SelectView;
use super::status::Alert;
use super::storage::session::TabSession;
use super::study::StudyView;
use super::text::use_text;

pub const MENU: [&str; 8] = ["analyse", "learn", "study", "rerank", "select", "rate", "models", "project"];
/// Views that stand as tabs under one entry of the menu, which leads to the first.
const GROUPS: [&[&str]; 2] = [&["rate", "task", "agree"], &LESSONS];

fn group_of(view: &str) -> Option<&'static [&'static str]> {
    GROUPS.into_iter().find(|group| group.contains(&view))
}

pub fn menu_entry(view: &str) -> &str {
    group_of(view).map_or(view, |group| group[0])
}

pub fn view_in_address() -> &'static str {
    let hash = browser::window().location().hash().unwrap_or_default();
    let named = MENU.into_iter().chain(GROUPS.concat()).find(|view| hash.strip_prefix('#') == Some(view));
    named.unwrap_or(if browser::parameter("task").is_some() { "rate" } else { "analyse" })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: &'static str,
    pub on_models: Callback<OwnModels>,
    pub on_restore: Callback<Rc<TabSession>>,
}

/// A view is mounted at its first visit, so that restored work loads no model for a rater. It then stays.
#[component]
pub fn Views(Props { view, on_models, on_restore }: &Props) -> Html {
    let (text, (shared, reading), view) = (use_text(), use_corpus(), *view);
    let (visited, is_comparison) = (use_mut_ref(BTreeSet::new), use_state_eq(|| false));
    visited.borrow_mut().insert(view);
    let client = use_context::<Client>().expect("the app provides the client");
    // Not before the user starts to type, so that the first screen stays small.
    let warm_up = Callback::from(move |_: InputEvent| client.warm_up());
    let link = use_link();

    let (has_corpus, dialogues) = (shared.work.is_some(), shared.work.as_ref().map(|work| work.dialogues.clone()));
    let pane = |name: &'static str, content: Html| {
        html! { <div class="view" hidden={view != name}>if visited.borrow().contains(name) { { content } }</div> }
    };
    let tab = |name: &'static str| {
        html! {
            <a href={format!("#{name}")} aria-current={(name == view).then_some("page")}>{ text.of("view", name) }</a>
        }
    };
    let (is_analyse, is_study) = (view == "analyse", view == "study");
    let has_intake = (is_analyse && link.is_none()) || is_study || (view == "task" && !*is_comparison);
    html! {
        <div class="view">
            if let Some(group) = group_of(view) {
                <nav class="tabs" aria-label={text.of("menu", group[0])}>{ for group.iter().copied().map(tab) }</nav>
            }
            if (!has_corpus && has_intake) || view == "task" {
                <div class="hero"><h1>{ text.of(view, "title") }</h1><p>{ text.of(view, "lead") }</p></div>
            }
            if view == "task" {
                <Switch<bool>
                    id="task-kind"
                    label={text.get("task-kind")}
                    options={vec![(false, text.get("task-kind-corpus")), (true, text.get("task-kind-comparison"))]}
                    value={*is_comparison}
                    on_change={is_comparison.setter().to_callback()}
                />
            }
            <div
                class="view"
                hidden={!has_intake}
                oninput={warm_up}
            >
                <Intake {reading} {has_corpus} for_study={!is_analyse} is_active={has_intake} />
            </div>
            { pane("analyse", match link {
                None => html! { <Analyse shared={shared.clone()} is_active={is_analyse} /> },
                Some(Link { packed, content: Some(Ok(desk)) }) => html! { <Linked key={packed} {desk} shared={shared.clone()} /> },
                Some(Link { content, .. }) => html! { <Alert message={content.and_then(Result::err)} /> },
            }) }
            if LESSONS.contains(&view) { <Learn key={text.locale.code()} lesson={view} /> }
            { pane("study", html! {
                if let Some(work) = shared.work.clone() {
                    <StudyView shared={shared.clone()} {work} is_active={is_study} />
                } else {
                    <p class="caption">{ text.get("study-formats") }</p>
                }
            }) }
            { pane("rerank", html! { <Rerank /> }) }
            { pane("select", html! { <SelectView /> }) }
            { pane("rate", html! { <Lobby is_active={view == "rate"} /> }) }
            { pane("task", html! { <Builder dialogues={dialogues.clone()} is_comparison={*is_comparison} /> }) }
            { pane("agree", html! { <Returns shared={shared.clone()} is_active={view == "agree"} /> }) }
            { pane("models", html! { <Models on_change={on_models} loaded={dialogues} /> }) }
            { pane("project", html! { <ProjectView {on_restore} /> }) }
        </div>
    }
}
