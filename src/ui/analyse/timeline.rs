//! One measure over the turns, with a line for each speaker. Up is always closer.

use std::collections::HashMap;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::transcript::stepped;
use crate::measure::Measure;
use crate::report::TurnRow;
use crate::stats;
use crate::ui::controls::ReformIf;
use crate::ui::job::Same;
use crate::ui::scale::{closeness, ends, number, speaker_class};
use crate::ui::text::use_text;

const WIDTH: f64 = 400.0;
const HEIGHT: f64 = 132.0;
const LEFT: f64 = 36.0;
const RIGHT: f64 = 390.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = 112.0;
/// Past this many turns a line through every score is noise, so it follows means of neighbouring scores.
const DENSE_TURNS: usize = 80;
const SMOOTHED_POINTS: usize = 24;
const DRAWN_SPEAKERS: usize = 12;
const DRAWN_DOTS: usize = 2000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measure: Measure,
    pub rows: Same<Vec<Rc<TurnRow>>>,
    pub names: Same<Vec<String>>,
    pub selected: Option<usize>,
    pub on_select: Callback<Option<usize>>,
}

#[derive(Clone, Copy)]
struct Axes {
    measure: Measure,
    last: f64,
}

impl Axes {
    fn x(self, turn: f64) -> f64 {
        LEFT + 6.0 + (RIGHT - LEFT - 6.0) * turn / self.last
    }

    fn y(self, value: f64) -> f64 {
        BOTTOM - (BOTTOM - TOP) * closeness(self.measure, value)
    }
}

/// A speaker's scores by turn, and how many turns have none.
#[derive(Default)]
struct Series {
    points: Vec<(f64, f64)>,
    unscored: usize,
}

fn series(rows: &[Rc<TurnRow>], names: &[String], measure: Measure) -> Vec<Series> {
    let mut by_name: HashMap<&str, Series> = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        let series = by_name.entry(&row.speaker).or_default();
        series.points.extend(row.scores.get(&measure).copied().flatten().map(|value| (index as f64, value)));
        series.unscored += usize::from(row.reasons.contains_key(&measure));
    }
    names.iter().take(DRAWN_SPEAKERS).map(|name| by_name.remove(name.as_str()).unwrap_or_default()).collect()
}

fn centre(points: &[(f64, f64)]) -> Option<(f64, f64)> {
    let (turns, values): (Vec<f64>, Vec<f64>) = points.iter().copied().unzip();
    stats::mean(&turns).zip(stats::mean(&values))
}

#[component]
pub fn Timeline(Props { measure, rows, names, selected, on_select }: &Props) -> Html {
    let (text, chart, measure, count) = (use_text(), use_node_ref(), *measure, rows.len());
    let (axes, is_dense) = (Axes { measure, last: (count - 1).max(1) as f64 }, count > DENSE_TURNS);
    let all = use_memo((rows.clone(), names.clone(), measure), |(rows, names, measure)| series(rows, names, *measure));

    let line = |(speaker, series): (usize, &Series)| {
        let total = series.points.len();
        let parts = if is_dense { total.min(SMOOTHED_POINTS) } else { total };
        let part = |index: usize| &series.points[index * total / parts..(index + 1) * total / parts];
        let place = |(turn, value): (f64, f64)| format!("{:.1},{:.1} ", axes.x(turn), axes.y(value));
        let points: String = (0..parts).map(part).filter_map(centre).map(place).collect();
        // Strokes of no length with round caps: one element for all the dots.
        let dots: String = series
            .points
            .iter()
            .step_by(count.div_ceil(DRAWN_DOTS))
            .map(|&point| format!("M{}h0", place(point)))
            .collect();
        html! { <g class={speaker_class(speaker)}><path class="dots" d={dots} /><polyline class="line" {points} /></g> }
    };
    let (far, close) = ends(measure);
    let ticks =
        (0..=((far - close).abs() * 2.0) as usize).map(|step| far.min(close) + step as f64 / 2.0).map(|value| {
            let y = axes.y(value).to_string();
            html! {
                <>
                    <line class="grid" x1={LEFT.to_string()} x2={RIGHT.to_string()} y1={y.clone()} y2={y.clone()} />
                    <text class="tick left" x={(LEFT - 6.0).to_string()} {y}>{ number(Some(value), 1) }</text>
                </>
            }
        });
    let step = [1, 2, 5]
        .into_iter()
        .cycle()
        .zip(0..24)
        .map(|(digit, index)| digit * 10usize.pow(index / 3))
        .find(|step| count / step <= 8)
        .unwrap_or(count);
    let turn_ticks = (step..=count).step_by(step).map(|turn| {
        html! {
            <text class="tick" x={axes.x(turn as f64 - 1.0).to_string()} y={(HEIGHT - 8.0).to_string()}>{ turn }</text>
        }
    });
    let marker = selected.map(|turn| {
        let (row, x) = (&rows[turn], axes.x(turn as f64).to_string());
        html! {
            <g class={speaker_class(names.iter().position(|name| *name == row.speaker).unwrap_or(0))}>
                <line class="cursor" x1={x.clone()} x2={x.clone()} y1={TOP.to_string()} y2={BOTTOM.to_string()} />
                if let Some(&Some(value)) = row.scores.get(&measure) {
                    <circle class="chosen" cx={x} cy={axes.y(value).to_string()} r="5.5" />
                }
            </g>
        }
    });
    let legend = all.iter().zip(names.iter()).enumerate().map(|(speaker, (series, name))| {
        html! {
            <li class={speaker_class(speaker)}>
                <span class="key" />
                { name }
                { " " }
                <strong>{ number(centre(&series.points).map(|(_, mean)| mean), 2) }</strong>
                if series.unscored > 0 { <small>{ text.with("left-out", [("count", series.unscored.into())]) }</small> }
            </li>
        }
    });

    let onclick = on_select.reform_if({
        let chart = chart.clone();
        move |event: MouseEvent| {
            let area = chart.cast::<Element>()?.get_bounding_client_rect();
            let x = (f64::from(event.client_x()) - area.left()) / area.width() * WIDTH;
            Some(Some((((x - axes.x(0.0)) / (axes.x(1.0) - axes.x(0.0))).round() as usize).min(count - 1)))
        }
    });
    let (selected, name) = (*selected, text.of("measure", measure));
    html! {
        <figure class={classes!("card", "timeline", is_dense.then_some("dense"))} data-timeline={measure.id()}>
            <figcaption>
                <h2>{ &name }</h2>
                <code>{ measure.id() }</code>
                <span class="caption">{ text.get("up-closer") }</span>
            </figcaption>
            <p class="about">{ text.of("about", measure) }</p>
            <svg
                ref={chart}
                viewBox={format!("0 0 {WIDTH} {HEIGHT}")}
                role="slider"
                tabindex="0"
                aria-label={text.with("timeline-label", [("measure", name.into())])}
                aria-valuemin="1"
                aria-valuemax={count.to_string()}
                aria-valuenow={selected.map_or(1, |turn| turn + 1).to_string()}
                {onclick}
                onkeydown={on_select.reform_if(move |event| stepped(&event, selected, count).map(Some))}
            >
                { for ticks }
                { for turn_ticks }
                { for all.iter().enumerate().map(line) }
                { marker }
            </svg>
            <ul class="legend">
                <li class="caption">{ text.get(if is_dense { "means-smoothed" } else { "means" }) }</li>
                { for legend }
            </ul>
        </figure>
    }
}
