//! Every speaker of every dialogue, sortable by any column. A dialogue's name opens it in Analyse.

use std::cmp::Ordering;

use entrain_analysis::chance::Verdict;
use entrain_analysis::measure::Measure;
use entrain_analysis::report::{Report, SpeakerRow, number};
use yew::prelude::*;

use crate::job::ByAddress;
use crate::text::use_text;

const ROWS_AT_A_TIME: usize = 25;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub reports: ByAddress<Vec<Report>>,
    pub measures: Vec<Measure>,
    pub on_open: Callback<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Dialogue,
    Speaker,
    Condition,
    Turns,
    Rating,
    Score(Measure),
}

#[derive(PartialEq, PartialOrd)]
enum Key<'a> {
    Number(f64),
    Name(&'a str),
}

impl Column {
    fn key(self, position: usize, row: &SpeakerRow) -> Option<Key<'_>> {
        match self {
            Column::Dialogue => Some(Key::Number(position as f64)),
            Column::Speaker => Some(Key::Name(&row.speaker)),
            Column::Condition => row.condition.as_deref().map(Key::Name),
            Column::Turns => Some(Key::Number(row.turns as f64)),
            Column::Rating => row.rating.map(Key::Number),
            Column::Score(measure) => row.means.get(&measure).copied().flatten().map(Key::Number),
        }
    }
}

#[component]
pub fn Dialogues(Props { reports, measures, on_open }: &Props) -> Html {
    let (text, sorting, shown) = (use_text(), use_state(|| (Column::Dialogue, false)), use_state(|| ROWS_AT_A_TIME));
    let mut rows: Vec<(usize, &SpeakerRow)> = reports
        .iter()
        .enumerate()
        .flat_map(|(position, report)| report.speakers.iter().map(move |row| (position, row)))
        .collect();
    let (sorted_by, is_falling) = *sorting;
    // What is missing comes last either way.
    rows.sort_by(|a, b| match (sorted_by.key(a.0, a.1), sorted_by.key(b.0, b.1)) {
        (Some(a), Some(b)) => if is_falling { b.partial_cmp(&a) } else { a.partial_cmp(&b) }.unwrap_or(Ordering::Equal),
        (a, b) => a.is_none().cmp(&b.is_none()),
    });
    let fixed = [
        (Column::Dialogue, "dialogue"),
        (Column::Speaker, "speaker"),
        (Column::Condition, "condition"),
        (Column::Turns, "turns"),
        (Column::Rating, "rating"),
    ];
    let filled =
        fixed.into_iter().filter(|(column, _)| rows.iter().any(|&(position, row)| column.key(position, row).is_some()));
    let columns: Vec<(Column, String)> = (filled.map(|(column, name)| (column, text.of("field", name))))
        .chain(measures.iter().map(|&measure| (Column::Score(measure), measure.to_string())))
        .collect();

    let heading = |&(column, ref name): &(Column, String)| {
        let order =
            (column == sorted_by).then_some(if is_falling { ("descending", " ▼") } else { ("ascending", " ▲") });
        let onclick = sorting.setter().to_callback().reform(move |_| (column, column == sorted_by && !is_falling));
        html! {
            <th class={(column != Column::Dialogue).then_some("figure")} aria-sort={order.map(|(name, _)| name)}>
                <button class="quiet" {onclick}>{ name }{ order.map(|(_, mark)| mark) }</button>
            </th>
        }
    };
    let line = |&(position, row): &(usize, &SpeakerRow)| {
        let cell = |&(column, _): &(Column, String)| {
            let content = match (column, column.key(position, row)) {
                (Column::Dialogue, _) => {
                    return html! {
                        <th scope="row">
                            <button class="quiet" onclick={on_open.reform(move |_| position)}>{ &row.dialogue }</button>
                        </th>
                    };
                }
                (Column::Score(measure), Some(Key::Number(score))) => {
                    let is_closer =
                        row.chance.get(&measure).copied().flatten().is_some_and(|test| test.verdict == Verdict::Closer);
                    format!("{}{}", if is_closer { "* " } else { "" }, number(Some(score), 3))
                }
                (_, Some(Key::Number(value))) => ((value * 100.0).round() / 100.0).to_string(),
                (_, Some(Key::Name(name))) => name.to_owned(),
                (_, None) => number(None, 0),
            };
            html! { <td class="figure">{ content }</td> }
        };
        html! { <tr>{ for columns.iter().map(cell) }</tr> }
    };
    let (hidden, more) = (rows.len().saturating_sub(*shown), *shown * 4);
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
                    <button onclick={move |_| shown.set(more)}>
                        { text.with("show-more", [("count", hidden.into())]) }
                    </button>
                }
                <span
                    class="caption"
                >
                    { text.get("study-list-hint") }
                </span>
            </div>
        </section>
    }
}
