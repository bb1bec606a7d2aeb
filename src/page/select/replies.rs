//! The candidates for one reply, with their two terms.

use entrain_analysis::select::{Answer, Reply};
use yew::prelude::*;

use crate::job::ByAddress;
use crate::scale::number;
use crate::text::use_text;

const MAX_ROWS: usize = 1000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub answer: ByAddress<Answer>,
}

#[component]
pub fn Replies(Props { answer }: &Props) -> Html {
    let text = use_text();
    let columns = ["column-similarity", "column-r", "column-entr", "column-score"];
    let row = |(reply, rank): (&Reply, usize)| {
        let cell = |(name, value): (&str, Option<f64>)| {
            html! {
                <td class="figure" data-name={text.get(name)}>{ number(value, 2) }</td>
            }
        };
        html! {
            <tr data-rank={rank.to_string()}>
                <td class="rank"><strong>{ rank }</strong></td>
                <td class="reply" dir="auto">
                    { &reply.text }
                    if let Some(query) = &reply.query {
                        <p class="remarks">{ text.with("example-query", [("query", query.into())]) }</p>
                    }
                </td>
                { for columns.into_iter().zip([reply.similarity, Some(reply.r), Some(reply.entrainment), Some(reply.score)]).map(cell) }
            </tr>
        }
    };
    let heading = |name: &str| html! { <th class="figure" title={text.of(name, "about")}>{ text.get(name) }</th> };
    html! {
        <div class="ranking">
            <table class="plain">
                <thead>
                    <tr>
                        <th>{ text.get("column-rank") }</th>
                        <th>{ text.get("column-reply") }</th>
                        { for columns.map(heading) }
                    </tr>
                </thead>
                <tbody>{ for answer.ranking.iter().zip(1..).take(MAX_ROWS).map(row) }</tbody>
            </table>
            <p class="caption">{ text.with("replies-caption", [("ideal", number(Some(answer.r_ideal), 2).into())]) }</p>
        </div>
    }
}
