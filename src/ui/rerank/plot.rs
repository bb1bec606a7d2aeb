//! Each candidate's likelihood against its LID, with the target marked.

use yew::prelude::*;

use crate::measure::Measure;
use crate::rerank::{Entry, Reranked};
use crate::ui::job::Same;
use crate::ui::scale::{number, reach};
use crate::ui::text::use_text;

const LEFT: f64 = 44.0;
const RIGHT: f64 = 384.0;
const TOP: f64 = 26.0;
const BOTTOM: f64 = 210.0;
/// Keeps the highest and lowest dots off the axes.
const INSET: f64 = 14.0;
const NUMBERED: usize = 9;
const DRAWN: usize = 1000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub result: Same<Reranked>,
    pub measure: Measure,
    pub pinned: Vec<usize>,
    pub on_pin: Callback<usize>,
}

#[component]
pub fn Plot(Props { result, measure, pinned, on_pin }: &Props) -> Html {
    let text = use_text();
    let has_likelihoods = result.ranking.iter().any(|entry| entry.logprob.is_some());
    // Without likelihoods the dots are spread by input order, so that none hides another.
    let height = |entry: &Entry| if has_likelihoods { entry.logprob } else { Some(-(entry.index as f64)) };
    let (low, high) = result
        .ranking
        .iter()
        .filter_map(height)
        .fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    let x = |lid: f64| format!("{:.1}", RIGHT - (RIGHT - LEFT - INSET) * (1.0 - lid / reach(*measure)).clamp(0.0, 1.0));
    let y = |value: f64| {
        let share = Some((value - low) / (high - low)).filter(|share| share.is_finite()).unwrap_or(0.5);
        format!("{:.1}", BOTTOM - INSET - (BOTTOM - TOP - 2.0 * INSET) * share)
    };
    let dot = |(position, entry): (usize, &Entry)| {
        let (x, y, index) = (x(entry.lid?), y(height(entry)?), entry.index);
        let classes =
            classes!("candidate", (position == 0).then_some("winner"), pinned.contains(&index).then_some("selected"));
        Some(html! {
            <g class={classes} onclick={on_pin.reform(move |_| index)}>
                <title>{ &entry.text }</title>
                <circle cx={x.clone()} cy={y.clone()} r={if position < NUMBERED { "9" } else { "3.5" }} />
                if position < NUMBERED { <text {x} {y}>{ position + 1 }</text> }
            </g>
        })
    };
    let [left, right, top, bottom] = [LEFT, RIGHT, TOP, BOTTOM].map(|edge| AttrValue::from(edge.to_string()));
    let lid_ticks = (0..=(reach(*measure) * 4.0) as usize).map(|step| step as f64 / 4.0).map(|lid| {
        html! {
            <>
                <line class="grid" x1={x(lid)} x2={x(lid)} y1={&top} y2={&bottom} />
                <text class="tick" x={x(lid)} y={(BOTTOM + 12.0).to_string()}>{ lid }</text>
            </>
        }
    });
    let height_ticks = [low, high].into_iter().filter(|_| has_likelihoods).map(|value| {
        html! { <text class="tick left" x={(LEFT - 4.0).to_string()} y={y(value)}>{ number(Some(value), 1) }</text> }
    });
    let title = text.get(if has_likelihoods { "plot-title" } else { "plot-title-unscored" });
    html! {
        <figure class="card plot">
            <figcaption><h2>{ &title }</h2></figcaption>
            <svg viewBox="0 0 400 250" role="img" aria-label={title}>
                { for lid_ticks }
                { for height_ticks }
                <line class="grid" x1={&left} x2={&right} y1={&bottom} y2={&bottom} />
                <text class="tick start" x={&left} y="241">{ text.get("plot-echo") }</text>
                <text class="tick left" x={&right} y="241">{ text.get("plot-unrelated") }</text>
                if let Some(target) = result.target {
                    <line class="target" x1={x(target)} x2={x(target)} y1={(TOP - 6.0).to_string()} y2={&bottom} />
                    <text class="tick target" x={x(target)} y="10">{ text.get("target") }</text>
                }
                { for result.ranking.iter().enumerate().take(DRAWN).rev().filter_map(dot) }
            </svg>
        </figure>
    }
}
