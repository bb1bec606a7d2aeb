//! Every speaker of every dialogue, sortable by any column. A dialogue's name opens it in Analyse.

use std::cmp::Ordering;

use entrain_analysis::report::number;
use entrain_protocol::{ListedSpeaker, Packed, Studied};
use entrain_work::{Area, Part};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::prepared::Prepared;
use crate::job::ByAddress;
use crate::storage::session::use_stored;
use crate::text::use_text;

const ROWS_AT_A_TIME: usize = 25;
const SORTING: Part<Sorting> = Part::choice(Area::Corpus, "study-sorting");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub studied: ByAddress<Packed<Studied>>,
    pub prepared: ByAddress<Prepared>,
    pub on_open: Callback<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Column {
    #[default]
    Dialogue,
    Speaker,
    Condition,
    Turns,
    Rating,
    /// A position among the study's measures.
    Score(usize),
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Sorting {
    column: Column,
    is_falling: bool,
}

#[derive(PartialEq, PartialOrd)]
enum Key<'a> {
    Number(f64),
    Name(&'a str),
}

impl Column {
    fn key(self, row: &ListedSpeaker) -> Option<Key<'_>> {
        match self {
            Column::Dialogue => Some(Key::Number(row.position as f64)),
            Column::Speaker => Some(Key::Name(&row.speaker)),
            Column::Condition => row.condition.as_deref().map(Key::Name),
            Column::Turns => Some(Key::Number(row.turns as f64)),
            Column::Rating => row.rating.map(Key::Number),
            Column::Score(measure) => row.scores.get(measure)?.0.map(Key::Number),
        }
    }

    fn text(self, row: &ListedSpeaker) -> String {
        match (self, self.key(row)) {
            (Column::Score(measure), Some(Key::Number(score))) => {
                let (_, is_closer) = row.scores[measure];
                format!("{}{}", if is_closer { "* " } else { "" }, number(Some(score), 3))
            }
            (_, Some(Key::Number(value))) => ((value * 100.0).round() / 100.0).to_string(),
            (_, Some(Key::Name(name))) => name.to_owned(),
            (_, None) => number(None, 0),
        }
    }
}

impl Sorting {
    /// What is missing comes last either way.
    fn compare(self, first: &ListedSpeaker, second: &ListedSpeaker) -> Ordering {
        match (self.column.key(first), self.column.key(second)) {
            (Some(first), Some(second)) => {
                let rising = first.partial_cmp(&second).unwrap_or(Ordering::Equal);
                if self.is_falling { rising.reverse() } else { rising }
            }
            (first, second) => first.is_none().cmp(&second.is_none()),
        }
    }
}

#[component]
pub fn Dialogues(Props { studied, prepared, on_open }: &Props) -> Html {
    let text = use_text();
    let sorting = use_stored(SORTING);
    let shown = use_state(|| ROWS_AT_A_TIME);
    let mut rows: Vec<&ListedSpeaker> = studied.speakers.iter().collect();
    rows.sort_by(|first, second| sorting.compare(first, second));

    let mut columns = Vec::new();
    for (column, name) in [
        (Column::Dialogue, "dialogue"),
        (Column::Speaker, "speaker"),
        (Column::Condition, "condition"),
        (Column::Turns, "turns"),
        (Column::Rating, "rating"),
    ] {
        if rows.iter().any(|row| column.key(row).is_some()) {
            columns.push((column, text.of("field", name)));
        }
    }
    for (position, measure) in studied.study.measures.iter().enumerate() {
        columns.push((Column::Score(position), measure.to_string()));
    }

    let heading = |&(column, ref name): &(Column, String)| {
        let is_sorted = column == sorting.column;
        let (order, mark) = if sorting.is_falling { ("descending", " ▼") } else { ("ascending", " ▲") };
        let next = Sorting { column, is_falling: is_sorted && !sorting.is_falling };
        let onclick = sorting.setter().to_callback().reform(move |_| next);
        html! {
            <th class={(column != Column::Dialogue).then_some("figure")} aria-sort={is_sorted.then_some(order)}>
                <button class="quiet" {onclick}>{ name }{ is_sorted.then_some(mark) }</button>
            </th>
        }
    };
    let line = |row: &&ListedSpeaker| {
        let position = row.position;
        let name = prepared.names.get(position).cloned().unwrap_or_default();
        html! {
            <tr>
                <th scope="row"><button class="quiet" onclick={on_open.reform(move |_| position)}>{ name }</button></th>
                { for columns.iter().skip(1).map(|(column, _)| html! { <td class="figure">{ column.text(row) }</td> }) }
            </tr>
        }
    };
    let hidden = rows.len().saturating_sub(*shown);
    let more = *shown + (*shown * 3).min(300);
    html! {
        <section class="card stack" data-section="dialogues">
            <h2>{ text.get("study-list") }</h2>
            <div class="scroller" tabindex="0">
                <table class="plain sortable">
                    <thead><tr>{ for columns.iter().map(heading) }</tr></thead>
                    <tbody>{ for rows.iter().take(*shown).map(line) }</tbody>
                </table>
            </div>
            <div class="actions">
                if hidden > 0 {
                    <button onclick={move |_| shown.set(more)}>{ text.with("show-more", [("count", hidden.into())]) }</button>
                }
                <span class="caption">{ text.get("study-list-hint") }</span>
            </div>
        </section>
    }
}
