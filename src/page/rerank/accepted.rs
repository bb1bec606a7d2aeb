//! The replies that the user has accepted. New cases never take any away.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use entrain_analysis::rerank::{Case, Entry, Reranked, id_text};
use entrain_export as export;
use entrain_work::Area;
use yew::prelude::*;

use super::next_turn::on_one_line;
use crate::browser;
use crate::nothing::nothing;
use crate::storage::session::use_tab_session;
use crate::text::use_text;

/// Each is a ranking cut down to the accepted reply.
#[derive(Clone, PartialEq)]
pub struct Accepted {
    /// Next turns, and the choices for cases that are no longer on show.
    pub earlier: UseStateHandle<Vec<Rc<Reranked>>>,
    /// By the case's place among those on show.
    pub of_cases: UseStateHandle<BTreeMap<usize, Rc<Reranked>>>,
}

impl Accepted {
    pub fn count(&self) -> usize {
        self.earlier.len() + self.of_cases.len()
    }

    pub fn of_case(&self, place: usize) -> Option<&Entry> {
        self.of_cases.get(&place)?.ranking.first()
    }

    pub fn add_for_case(&self, place: usize, choice: Reranked) {
        let mut of_cases = BTreeMap::clone(&self.of_cases);
        of_cases.insert(place, Rc::new(choice));
        self.of_cases.set(of_cases);
    }

    /// The turns of one dialogue share an id, and another dialogue gets another.
    pub fn add_turn(&self, case: &Case, mut choice: Reranked) {
        let mut earlier = Vec::clone(&self.earlier);
        if let Some(previous) = earlier.iter().rfind(|previous| is_continued_by(previous, case)) {
            choice.id = previous.id.clone();
        } else if id_text(&choice.id) == "1" {
            let taken = ids(&earlier);
            choice.id = (1..).map(|number: usize| number.to_string()).find(|id| !taken.contains(id)).into();
        }
        earlier.push(Rc::new(choice));
        self.earlier.set(earlier);
    }

    /// A choice stays with its case if that is among the new `cases` too, and else joins the earlier ones.
    pub fn carry_over(&self, cases: &[Rc<Case>]) {
        let mut staying = BTreeMap::new();
        let mut leaving = Vec::new();
        for (&place, choice) in self.of_cases.iter() {
            if cases.len() > 1 && cases.get(place).is_some_and(|case| is_choice_for(choice, case)) {
                staying.insert(place, choice.clone());
            } else {
                leaving.push(choice.clone());
            }
        }
        self.earlier.set(joined(&self.earlier, leaving));
        self.of_cases.set(staying);
    }

    fn all(&self) -> Vec<Rc<Reranked>> {
        joined(&self.earlier, self.of_cases.values().cloned().collect())
    }
}

fn is_choice_for(choice: &Reranked, case: &Case) -> bool {
    let is_candidate = |entry: &Entry| case.candidates.get(entry.index).is_some_and(|found| found.text == entry.text);
    choice.id == case.id && choice.ranking.first().is_some_and(is_candidate)
}

/// Whether the case's context holds the accepted reply, at its own turn or after lines that were typed meanwhile.
fn is_continued_by(choice: &Reranked, case: &Case) -> bool {
    let Some(reply) = choice.ranking.first().map(|entry| on_one_line(&entry.text)) else { return false };
    let turns_before = choice.turn.unwrap_or(1).saturating_sub(1);
    case.context.iter().skip(turns_before).any(|turn| turn.text == reply)
}

fn ids(choices: &[Rc<Reranked>]) -> HashSet<String> {
    choices.iter().map(|choice| id_text(&choice.id)).collect()
}

/// An id of `later` that `earlier` has too gets a number after it, as in "7-2".
fn joined(earlier: &[Rc<Reranked>], later: Vec<Rc<Reranked>>) -> Vec<Rc<Reranked>> {
    let taken = ids(earlier);
    let mut all = earlier.to_vec();
    for mut choice in later {
        let id = id_text(&choice.id);
        if taken.contains(&id) {
            let free = (2..).map(|number: usize| format!("{id}-{number}")).find(|id| !taken.contains(id));
            Rc::make_mut(&mut choice).id = free.into();
        }
        all.push(choice);
    }
    all
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub accepted: Accepted,
}

#[component]
pub fn AcceptedReplies(Props { accepted }: &Props) -> Html {
    let text = use_text();
    let session = use_tab_session();
    if accepted.count() == 0 {
        return nothing();
    }
    let save = {
        let accepted = accepted.clone();
        move |_| {
            let choices = accepted.all();
            let records = choices.iter().filter_map(|choice| export::ranking_records(choice).next());
            browser::save_csv("entrain-choices.csv", &export::csv(records, true));
        }
    };
    let clear = {
        let accepted = accepted.clone();
        move |_| {
            session.set_aside(Area::Rerank);
            accepted.earlier.set(Vec::new());
            accepted.of_cases.set(BTreeMap::new());
        }
    };
    html! {
        <div class="actions">
            <button class="apart" onclick={save}>
                { text.with("save-choices", [("count", accepted.count().into())]) }
            </button>
            <button class="quiet" onclick={clear}>{ text.get("clear-choices") }</button>
        </div>
    }
}
