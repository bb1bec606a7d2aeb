//! The ranked candidates, with each term and the change of rank.

use std::cmp::Ordering;

use entrain_analysis::rerank::{Entry, Reranked};
use yew::prelude::*;

use crate::job::ByAddress;
use crate::scale::number;
use crate::text::use_text;

/// More rows would make the sliders lag.
const ROWS_AT_A_TIME: usize = 100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub result: ByAddress<Reranked>,
    pub pinned: Vec<usize>,
    /// Pins a candidate, or unpins it.
    pub on_pin: Callback<usize>,
}

#[component]
pub fn Table(Props { result, pinned, on_pin }: &Props) -> Html {
    let (text, shown) = (use_text(), use_state(|| ROWS_AT_A_TIME));
    let cell = |name: &str, value: Option<f64>| {
        html! { <td class="figure" data-name={text.get(name)}>{ number(value, 2) }</td> }
    };
    let row = |(entry, rank): (&Entry, usize)| {
        let places = entry.likelihood_rank.abs_diff(rank);
        let (class, change) = match rank.cmp(&entry.likelihood_rank) {
            Ordering::Less => ("up", format!("▲{places}")),
            Ordering::Greater => ("down", format!("▼{places}")),
            Ordering::Equal => ("level", "=".to_owned()),
        };
        let (index, is_pinned) = (entry.index, pinned.contains(&entry.index));
        html! {
            <tr
                key={index}
                data-candidate={index.to_string()}
                class={classes!(is_pinned.then_some("selected"))}
                onclick={on_pin.reform(move |_| index)}
            >
                <td class="rank">
                    <strong>{ rank }</strong>
                    <small {class} title={text.with("was-rank", [("rank", entry.likelihood_rank.into())])}>
                        { change }
                    </small>
                </td>
                <td class="reply" dir="auto">
                    <button aria-pressed={is_pinned.to_string()} title={text.get("pin")}>{ &entry.text }</button>
                    if entry.echo { <span class="tag echo">{ text.get("echo") }</span> }
                    if let Some(reason) = entry.reason { <p class="remarks">{ text.of("reason", reason) }</p> }
                </td>
                { cell("column-logprob", entry.logprob) }
                { cell("column-lid", entry.lid) }
                { cell("column-likelihood", entry.likelihood_term) }
                { cell("column-entrainment", entry.entrainment_term) }
                <td class="figure total" data-name={text.get("column-score")}>
                    { number(entry.score, 2) }
                    <span class="bar"><span style={format!("width:{:.0}%", 100.0 * entry.score.unwrap_or(0.0))} /></span>
                </td>
            </tr>
        }
    };
    let heading =
        |name: &str| html! { <th class="figure" title={text.get(&format!("{name}-about"))}>{ text.get(name) }</th> };
    let (hidden, more) = (result.ranking.len().saturating_sub(*shown), *shown * 3);
    html! {
        <>
            <p class="caption">
                { result.speaker.as_ref().map_or_else(|| text.get("reply-of-new"), |name| text.with("reply-of", [("speaker", name.into())])) }
            </p>
            <table class="plain">
                <thead>
                    <tr>
                        <th>{ text.get("column-rank") }</th>
                        <th>{ text.get("column-reply") }</th>
                        { for ["column-logprob", "column-lid", "column-likelihood", "column-entrainment", "column-score"].map(heading) }
                    </tr>
                </thead>
                <tbody>{ for result.ranking.iter().zip(1..).take(*shown).map(row) }</tbody>
            </table>
            if hidden > 0 {
                <button onclick={move |_| shown.set(more)}>
                    { text.with("show-more", [("count", hidden.into())]) }
                </button>
            }
        </>
    }
}
