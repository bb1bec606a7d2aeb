//! The raters' agreement on each question, and the way from there to Study.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use entrain_core::dialogue::Dialogue;
use entrain_export as export;
use entrain_export::agreement as sections;
use entrain_protocol::Agreed;
use entrain_rating::agree::merge::Merged;
use entrain_rating::agree::{self, Agreement};
use entrain_rating::annotate::answer::Item;
use entrain_rating::annotate::task::{Kind, TaskDialogue};
use yew::prelude::*;

use crate::browser;
use crate::intake::Shared;
use crate::job::ByAddress;
use crate::status::{Alert, Notices};
use crate::table::section_card;
use crate::text::{Text, use_text};
use crate::view::View;

/// The open corpus's dialogues, by id.
type OpenDialogues<'a> = HashMap<&'a String, &'a Dialogue>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub agreed: ByAddress<Agreed>,
    pub shared: Shared,
}

#[component]
pub fn Figures(props: &Props) -> Html {
    let text = use_text();
    let Agreed { merged, agreements, notices, errors } = &*props.agreed;
    let mut open = OpenDialogues::new();
    if let Some(work) = &props.shared.work {
        for dialogue in work.dialogues.iter() {
            open.insert(&dialogue.id, dialogue);
        }
    }

    let save_ratings = {
        let agreed = props.agreed.clone();
        move |_| browser::save_csv("entrain-ratings.csv", &ratings_table(&agreed.merged, None))
    };
    let save_agreement = {
        let agreed = props.agreed.clone();
        move |_| browser::save_csv("entrain-agreement.csv", &agreement_table(&agreed.agreements))
    };
    let raters: HashSet<&String> = merged.rows.iter().map(|row| &row.rater).collect();
    let counts = [("ratings", merged.rows.len().into()), ("raters", raters.len().into())];
    html! {
        <>
            for error in errors { <Alert message={error.clone()} lead={text.get("agree-left-out")} /> }
            <Notices notices={notices.clone()} />
            <div class="facts">
                <h1>{ text.with("agree-facts", counts) }</h1>
                <div class="export">
                    <span class="caption">{ text.get("export") }</span>
                    <button onclick={save_ratings}>{ "ratings.csv" }</button>
                    <button onclick={save_agreement}>{ "agreement.csv" }</button>
                </div>
            </div>
            if let Some(section) = sections::conflicts(&merged.conflicts, text.locale) { { section_card(&section) } }
            for agreement in agreements { { question_figures(agreement, props, &open, &text) } }
            if let Some(section) = sections::notes(&merged.rows, text.locale) { { section_card(&section) } }
        </>
    }
}

/// The ratings of one question, or of all.
fn ratings_table(merged: &Merged, question: Option<&str>) -> String {
    let rows = merged.rows.iter().filter(|row| question.is_none_or(|question| question == row.item.question));
    export::csv(rows.map(export::ratings::rating), true)
}

fn agreement_table(agreements: &[Agreement]) -> String {
    let signature = agree::signature();
    export::csv(agreements.iter().map(|row| export::ratings::agreement(row, &signature)), true)
}

fn question_figures(agreement: &Agreement, props: &Props, open: &OpenDialogues, text: &Text) -> Html {
    let rated = props.agreed.merged.dialogues_of(&agreement.question, &agreement.wording);
    let sections = sections::sections(agreement, text.locale, |item| quote(item, &rated, open));
    html! {
        <section
            class="stack"
            data-question={agreement.question.clone()}
            data-alpha={agreement.alpha.map(|alpha| alpha.to_string())}
        >
            <div class="facts">
                <h2 dir="auto">{ &agreement.question }</h2>
                if agreement.kind == Kind::Scale { { send_to_study(&agreement.question, &rated, props, open, text) } }
            </div>
            if !agreement.wording.is_empty() { <p class="caption" dir="auto">{ &agreement.wording }</p> }
            <div class="pair">{ for sections.iter().map(section_card) }</div>
        </section>
    }
}

fn quote(item: &Item, rated: &[&TaskDialogue], open: &OpenDialogues) -> Option<String> {
    if let Some(dialogue) = rated.iter().find(|dialogue| dialogue.id == item.dialogue) {
        return sections::quote(item, dialogue);
    }
    sections::quote(item, &TaskDialogue::new(&item.dialogue, &open.get(&item.dialogue)?.turns))
}

/// The dialogues that were rated, unless the open corpus has them all. It is the better one to study, as it has the
/// conditions and a judge's scores.
fn replacement_corpus(rated: &[&TaskDialogue], open: &OpenDialogues) -> Option<Vec<Rc<Dialogue>>> {
    let is_open = |rated: &TaskDialogue| {
        open.get(&rated.id).is_some_and(|dialogue| TaskDialogue::new(&dialogue.id, &dialogue.turns) == *rated)
    };
    if rated.iter().copied().all(is_open) {
        return None;
    }
    Some(rated.iter().map(|dialogue| Rc::new(dialogue.dialogue())).collect())
}

fn send_to_study(question: &str, rated: &[&TaskDialogue], props: &Props, open: &OpenDialogues, text: &Text) -> Html {
    let replacement = replacement_corpus(rated, open);
    let has_corpus = !open.is_empty();
    let can_send = has_corpus || replacement.is_some();
    let would_replace = has_corpus && replacement.is_some();
    let agreed = props.agreed.clone();
    let shared = props.shared.clone();
    let question = question.to_owned();
    let onclick = move |_| {
        shared.rate(&question, &ratings_table(&agreed.merged, Some(&question)), replacement.clone());
        browser::show_view(View::Study);
    };
    html! {
        <>
            <button disabled={!can_send} {onclick}>{ text.get("agree-to-study") }</button>
            if would_replace { <span class="caption">{ text.get("agree-replaces") }</span> }
            if !can_send { <span class="caption">{ text.get("agree-needs-corpus") }</span> }
        </>
    }
}
