//! The Study view: the whole corpus against chance, its conditions, its outcomes and time.

mod dialogues;
mod files;
mod judge;
mod judge_client;
mod judge_results;
mod prepared;
mod questions;
mod results;
mod run;

use entrain_analysis::columns;
use entrain_analysis::settings::Settings;
use entrain_work::{Area, Part};
use judge::JudgePanel;
use prepared::use_prepared;
use questions::{Choices, Questions};
use run::Run;
use yew::prelude::*;

use super::intake::{Shared, Work};
use super::storage::session::{use_stored, use_tab_session, use_watched};
use super::text::use_text;
use super::toolbar::Toolbar;

const CHOICES: Part<Choices> = Part::choice(Area::Corpus, "study");

/// The settings with the study's choice of strangers, so that a dialogue has the same swap in both views.
#[hook]
pub fn use_study_groups(work: &Work, settings: &Settings, is_own: bool) -> Settings {
    let session = use_tab_session();
    let choices = use_watched(&session, |workspace| workspace.get(CHOICES));
    let mut settings = settings.clone();
    if is_own {
        let shown = [work.dialogues[work.position].as_ref()];
        settings.condition = choices.condition.clone().filter(|name| columns::check(&shown, name).is_ok());
        settings.strangers = choices.strangers;
    }
    settings
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shared: Shared,
    pub work: Work,
    pub is_active: bool,
}

#[component]
pub fn StudyView(Props { shared, work, is_active }: &Props) -> Html {
    let text = use_text();
    let choices = use_stored(CHOICES);
    let prepared = use_prepared(&work.packed, *is_active);
    // The settings change in Analyse too, where a study that nobody sees should cost nothing.
    let shown_settings = use_mut_ref(|| shared.settings.clone());
    if *is_active {
        shown_settings.replace(shared.settings.clone());
    }
    let settings = shown_settings.borrow().clone();
    let on_open = shared.change(|work, position| work.position = position).reform(|position| {
        super::browser::show_view(crate::view::View::Analyse);
        position
    });

    let rated = work.dialogues.iter().filter(|dialogue| !dialogue.ratings.is_empty()).count();
    let turns = work.turn_count();
    let facts = [("dialogues", work.dialogues.len().into()), ("turns", turns.into()), ("rated", rated.into())];
    let label_error = work.corpus.label_error();
    // A fault of the ratings table is shown beside that table.
    let is_shown_elsewhere = work.corpus.ratings.as_ref().is_some_and(|table| table.error.is_some());
    html! {
        <>
            <div class="facts"><h1>{ text.with("study-facts", facts) }</h1></div>
            if *is_active { <Toolbar shared={shared.clone()} picks_chance={!choices.design.is_raw} /> }
            if let Some(prepared) = &prepared {
                <Questions choices={choices.clone()} columns={prepared.columns.clone()} has_ratings={rated > 0} />
            }
            <JudgePanel shared={shared.clone()} work={work.clone()} />
            if let Some(error) = label_error.filter(|_| !is_shown_elsewhere) {
                <p class="message error" role="alert">{ text.message(error) }</p>
            }
            if let Some(prepared) = prepared.filter(|_| label_error.is_none()) {
                <Run {prepared} {settings} language={work.chosen_language} {choices} {on_open} />
            }
        </>
    }
}
