//! How each reranker's error in its own LID moves with β.

use yew::prelude::*;

use crate::measure::Measure;
use crate::rerank::evaluation::{Evaluation, Metric, SWEPT_BETAS, SystemRow};
use crate::ui::job::Same;
use crate::ui::scale::{number, speaker_class};
use crate::ui::text::{Text, use_text};

const LEFT: f64 = 40.0;
const RIGHT: f64 = 500.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 150.0;
/// The rare reranker that does worse than this is drawn at the edge.
const HIGHEST_SHARE: f64 = 1.25;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub evaluation: Same<Evaluation>,
}

pub fn system_name(row: &SystemRow, text: &Text) -> String {
    match row.target_kind {
        Some(kind) => format!("{} · {}", text.of("measure", &row.system), text.of("target", kind)),
        None => text.get("evaluation-likelihood"),
    }
}

#[component]
pub fn Sweep(Props { evaluation }: &Props) -> Html {
    let (text, rows) = (use_text(), &evaluation.rows);
    let x = |step: usize| LEFT + 10.0 + (RIGHT - LEFT - 20.0) * step as f64 / (SWEPT_BETAS.len() - 1) as f64;
    let y = |share: f64| BOTTOM - (BOTTOM - TOP) * (share / HIGHEST_SHARE).min(1.0);
    let systems: Vec<&SystemRow> = rows.iter().filter(|row| row.beta == Some(SWEPT_BETAS[0])).collect();
    let line = |(index, first): (usize, &&SystemRow)| {
        let metric = if first.system == Measure::LidBert.id() { Metric::SmapeBert } else { Metric::SmapeWmd };
        let share = |row: &SystemRow| {
            Some(row.figures.values[&metric]? / rows[0].figures.values[&metric]?).filter(|share| share.is_finite())
        };
        let own = rows.iter().filter(|row| row.system == first.system && row.target_kind == first.target_kind);
        let points: String =
            own.enumerate().filter_map(|(step, row)| Some(format!("{:.1},{:.1} ", x(step), y(share(row)?)))).collect();
        html! { <polyline class={classes!("line", speaker_class(index))} {points} /> }
    };
    let level = |share: f64| {
        html! {
            <>
                <path class="grid" d={format!("M{LEFT},{}H{RIGHT}", y(share))} />
                <text class="tick left" x={(LEFT - 6.0).to_string()} y={y(share).to_string()}>
                    { number(Some(share), 1) }
                </text>
            </>
        }
    };
    let tick = |(step, beta): (usize, &f64)| {
        html! { <text class="tick" x={x(step).to_string()} y="164">{ format!("β {beta}") }</text> }
    };
    let key = |(index, row): (usize, &&SystemRow)| {
        html! { <li class={speaker_class(index)}><span class="key" />{ system_name(row, &text) }</li> }
    };
    html! {
        <figure class="sweep">
            <figcaption><h3>{ text.get("sweep-title") }</h3></figcaption>
            <svg viewBox="0 0 510 174" role="img" aria-label={text.get("sweep-title")}>
                { for [0.0, 0.5, 1.0].map(level) }
                { for SWEPT_BETAS.iter().enumerate().map(tick) }
                { for systems.iter().enumerate().map(line) }
            </svg>
            <ul class="legend">{ for systems.iter().enumerate().map(key) }</ul>
        </figure>
    }
}
