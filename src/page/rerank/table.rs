//! The paper's ranking, with each term and the change of rank.

use std::cmp::Ordering;

use entrain_analysis::rerank::Entry;
use yew::prelude::*;

use super::ranking::Rows;
use crate::scale::number;
use crate::text::Text;

/// The id of its name, and its value.
type Column = (&'static str, fn(&Entry) -> Option<f64>);

const LOGPROB: Column = ("column-logprob", |entry| entry.logprob);
const LID: Column = ("column-lid", |entry| entry.lid);
const LIKELIHOOD: Column = ("column-likelihood", |entry| entry.likelihood_term);
const ENTRAINMENT: Column = ("column-entrainment", |entry| entry.entrainment_term);

pub fn table(rows: &Rows, has_likelihoods: bool, text: &Text) -> Html {
    let columns: &[Column] =
        if has_likelihoods { &[LOGPROB, LID, LIKELIHOOD, ENTRAINMENT] } else { &[LID, ENTRAINMENT] };
    let heading = |name: &str| html! { <th class="figure" title={text.of(name, "about")}>{ text.get(name) }</th> };
    let mut lines = Vec::new();
    for entry in rows.result.ranking.iter().take(rows.shown) {
        lines.push(row(entry, rows, columns, has_likelihoods, text));
        if rows.pins.contains(&entry.index) {
            lines.push(html! {
                <tr key={format!("pin {}", entry.index)} class="opened">
                    <td colspan={(columns.len() + 3).to_string()}>{ (rows.comparison)(entry.index) }</td>
                </tr>
            });
        }
    }
    html! {
        <table class="plain">
            <thead>
                <tr>
                    <th>{ text.get("column-rank") }</th>
                    <th>{ text.get("column-reply") }</th>
                    { for columns.iter().map(|(name, _)| heading(name)) }
                    { heading("column-score") }
                </tr>
            </thead>
            <tbody>{ for lines }</tbody>
        </table>
    }
}

fn row(entry: &Entry, rows: &Rows, columns: &[Column], has_likelihoods: bool, text: &Text) -> Html {
    let index = entry.index;
    let is_pinned = rows.pins.contains(&index);
    let cell = |(name, value): &Column| html! { <td class="figure" data-name={text.get(name)}>{ number(value(entry), 2) }</td> };
    html! {
        <tr
            key={index}
            data-candidate={index.to_string()}
            class={classes!(is_pinned.then_some("selected"))}
            onclick={rows.on_pin.reform(move |_| index)}
        >
            <td class="rank">
                <strong>{ entry.rank }</strong>
                if has_likelihoods {
                    { change_of_rank(entry, text) }
                }
            </td>
            <td class="reply" dir="auto">
                <button aria-expanded={is_pinned.to_string()} title={text.get("pin")}>{ &entry.text }</button>
                if entry.echo {
                    <span class="tag echo">{ text.get("echo") }</span>
                }
                { (rows.tags)(index) }
                if let Some(reason) = entry.reason {
                    <p class="remarks">{ text.of("reason", reason) }</p>
                }
            </td>
            { for columns.iter().map(cell) }
            <td class="figure total" data-name={text.get("column-score")}>
                { number(entry.score, 2) }
                <span class="bar"><span style={format!("width:{:.0}%", 100.0 * entry.score.unwrap_or(0.0))} /></span>
            </td>
        </tr>
    }
}

fn change_of_rank(entry: &Entry, text: &Text) -> Html {
    let places = entry.likelihood_rank.abs_diff(entry.rank);
    let (class, change) = match entry.rank.cmp(&entry.likelihood_rank) {
        Ordering::Less => ("up", format!("▲{places}")),
        Ordering::Greater => ("down", format!("▼{places}")),
        Ordering::Equal => ("level", "=".to_owned()),
    };
    html! { <small {class} title={text.with("was-rank", [("rank", entry.likelihood_rank.into())])}>{ change }</small> }
}
