//! The views, each under its own address.

use std::collections::BTreeSet;
use std::rc::Rc;

use yew::prelude::*;

use super::analyse::Analyse;
use super::annotate::{Builder, Lobby, Returns};
use super::browser;
use super::client::{Client, OwnModels};
use super::controls::Switch;
use super::intake::{Intake, use_corpus};
use super::models::Models;
use super::project::ProjectView;
use super::rerank::Rerank;
use super::select::SelectView;
use super::storage::desk::Keeper;
use super::study::StudyView;
use super::text::use_text;

pub const MENU: [&str; 7] = ["analyse", "study", "rerank", "select", "rate", "models", "project"];
/// The views under one entry of the menu.
const ANNOTATE: [&str; 3] = ["rate", "task", "agree"];

pub fn menu_entry(view: &str) -> &str {
    if ANNOTATE.contains(&view) { "rate" } else { view }
}

pub fn view_in_address() -> &'static str {
    let hash = browser::window().location().hash().unwrap_or_default();
    let named = MENU.into_iter().chain(ANNOTATE).find(|view| hash.strip_prefix('#') == Some(view));
    named.unwrap_or(if browser::parameter("task").is_some() { "rate" } else { "analyse" })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: &'static str,
    pub on_models: Callback<OwnModels>,
    pub on_restore: Callback<Rc<Keeper>>,
}

/// A view is mounted at its first visit, so that restored work loads no model for a rater. It then stays.
#[component]
pub fn Views(Props { view, on_models, on_restore }: &Props) -> Html {
    let (text, (shared, reading), view) = (use_text(), use_corpus(), *view);
    let (visited, is_comparison) = (use_mut_ref(BTreeSet::new), use_state_eq(|| false));
    visited.borrow_mut().insert(view);
    let client = use_context::<Client>().expect("the app provides the client");
    use_effect_with(view != "rate", move |&needs_engine| { if needs_engine { client.warm_up() } });

    let (has_corpus, dialogues) = (shared.work.is_some(), shared.work.as_ref().map(|work| work.dialogues.clone()));
    let pane = |name: &'static str, content: Html| {
        html! { <div class="view" hidden={view != name}>if visited.borrow().contains(name) { { content } }</div> }
    };
    let tab = |name: &'static str| {
        html! { <a href={format!("#{name}")} aria-current={(name == view).then_some("page")}>{ text.of("view", name) }</a> }
    };
    let (is_analyse, is_study) = (view == "analyse", view == "study");
    let has_intake = is_analyse || is_study || (view == "task" && !*is_comparison);
    html! {
        <div class="view">
            if ANNOTATE.contains(&view) { <nav class="tabs" aria-label={text.of("menu", "rate")}>{ for ANNOTATE.map(tab) }</nav> }
            if (!has_corpus && (is_analyse || is_study)) || view == "task" {
                <div class="hero"><h1>{ text.of(view, "title") }</h1><p>{ text.of(view, "lead") }</p></div>
            }
            if view == "task" {
                <Switch<bool> id="task-kind" label={text.get("task-kind")} options={vec![(false, text.get("task-kind-corpus")), (true, text.get("task-kind-comparison"))]} value={*is_comparison} on_change={is_comparison.setter().to_callback()} />
            }
            <div class="view" hidden={!has_intake}><Intake {reading} {has_corpus} for_study={!is_analyse} is_active={has_intake} /></div>
            { pane("analyse", html! { <Analyse shared={shared.clone()} is_active={is_analyse} /> }) }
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
