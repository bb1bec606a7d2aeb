//! The speakers' styles over time: one chart from casual to formal, and a small one for each dimension.

use entrain_export::chart::style::{drawn_speakers, line_of, on_dimension, overall, value_at};
use entrain_summary::{Dimension, REGISTER, Summary};
use gloo_events::EventListener;
use yew::prelude::*;

use super::selection::{Choice, Selection};
use super::summary::{chosen_pair, claims};
use super::turn_chart::TurnChart;
use crate::browser;
use crate::figure::save_buttons;
use crate::job::ByAddress;
use crate::scale::{number, speaker_class};
use crate::table::figures_table;
use crate::text::{Text, use_text};

const WIDE: [f64; 2] = [520.0, 215.0];
const NARROW: [f64; 2] = [330.0, 160.0];
const SMALL: [f64; 2] = [210.0, 76.0];
/// As in the style sheets.
const NARROW_BELOW: f64 = 700.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub summary: ByAddress<Summary>,
    pub selection: Selection,
    pub on_choose: Callback<Choice>,
}

#[component]
pub fn StyleChart(Props { summary, selection, on_choose }: &Props) -> Html {
    let text = use_text();
    let size = if use_is_narrow() { NARROW } else { WIDE };
    let speakers = drawn_speakers(summary, chosen_pair(summary, *selection));
    let chart = use_memo((summary.clone(), speakers.clone(), size, text.locale), |_| {
        overall(summary, &speakers, size, text.locale)
    });

    let mut marked = Vec::from_iter(selection.turn);
    if let Some(claim) = selection.claim.and_then(|index| claims(summary, *selection, &text).into_iter().nth(index)) {
        marked.extend(claim.turns);
    }
    let mut ringed = Vec::new();
    for &speaker in &speakers {
        for level in line_of(summary, speaker, None) {
            if marked.contains(&level.turn) {
                ringed.push((speaker, [level.turn as f64 + 1.0, level.value]));
            }
        }
    }
    html! {
        <figure class="style-chart" data-chart="style">
            <figcaption>
                <h2>{ &chart.title }</h2>
                <ul class="legend">
                    for &speaker in &speakers {
                        <li class={speaker_class(speaker)}>
                            <span class="key" />
                            <bdi>{ &summary.speakers[speaker] }</bdi>
                        </li>
                    }
                    <li class="caption"><span class="key gap" />{ text.get("style-gap") }</li>
                </ul>
            </figcaption>
            <TurnChart
                chart={ByAddress(chart.clone())}
                label={chart.title.clone()}
                turn_count={summary.turn_count}
                selected={selection.turn}
                {ringed}
                on_select={on_choose.reform(Choice::Turn)}
            />
        </figure>
    }
}

#[component]
pub fn DimensionCharts(Props { summary, selection, on_choose }: &Props) -> Html {
    let text = use_text();
    let shows_table = use_state_eq(|| false);
    let pair = chosen_pair(summary, *selection);
    let speakers = drawn_speakers(summary, pair);
    let charts = use_memo((summary.clone(), speakers.clone()), |_| {
        Dimension::ALL.map(|dimension| ByAddress(on_dimension(summary, &speakers, dimension, SMALL).into()))
    });
    let saved =
        use_memo((summary.clone(), speakers.clone(), text.locale), |_| overall(summary, &speakers, WIDE, text.locale));
    let shifts = pair.or(summary.pairs.first()).map_or(&[][..], |pair| &pair.shifts);

    let small_chart = |dimension: Dimension| {
        let wording = dimension.wording();
        let name = wording.name.get(text.locale);
        let is_shown = speakers.iter().any(|&speaker| !line_of(summary, speaker, Some(dimension)).is_empty());
        let has_moved = shifts.iter().any(|shift| shift.dimension == dimension);
        html! {
            <figure data-dimension={dimension.id()}>
                <figcaption>
                    <h3>{ &name }</h3>
                    if has_moved { <span class="tag">{ text.get("dimension-moves") }</span> }
                </figcaption>
                <small>{ wording.high.get(text.locale) }</small>
                <TurnChart
                    chart={charts[dimension as usize].clone()}
                    label={text.with("timeline-label", [("measure", name.as_str().into())])}
                    turn_count={summary.turn_count}
                    selected={selection.turn}
                    takes_keys=false
                    on_select={on_choose.reform(Choice::Turn)}
                />
                <small>{ wording.low.get(text.locale) }</small>
                if !is_shown { <p class="caption unmarked">{ text.get("dimension-unmarked") }</p> }
            </figure>
        }
    };
    let toggle = {
        let shows_table = shows_table.clone();
        move |_| shows_table.set(!*shows_table)
    };
    html! {
        <div class="dimensions">
            { for Dimension::ALL.map(small_chart) }
            <div class="extras">
                <button class="quiet" aria-expanded={shows_table.to_string()} onclick={toggle}>
                    { text.get("as-table") }
                </button>
                { save_buttons(&saved, "style", &summary.signature, &text) }
            </div>
            if *shows_table { { table(summary, &speakers, &text) } }
        </div>
    }
}

/// What the lines show, from 0 to 1.
fn table(summary: &Summary, speakers: &[usize], text: &Text) -> Html {
    let mut header = vec![text.get("style-table-turn"), REGISTER.name.get(text.locale)];
    header.extend(Dimension::ALL.map(|dimension| dimension.wording().name.get(text.locale)));
    let mut rows = Vec::new();
    for &speaker in speakers {
        for level in line_of(summary, speaker, None) {
            let name = format!("{} {}", level.turn + 1, summary.speakers[speaker]);
            let mut cells = vec![name, number(Some(level.value), 2)];
            for dimension in Dimension::ALL {
                cells.push(number(value_at(line_of(summary, speaker, Some(dimension)), level.turn as f64), 2));
            }
            rows.push((level.turn, cells));
        }
    }
    rows.sort();
    figures_table(&header, rows.into_iter().map(|(_, cells)| cells))
}

/// A drawing scales with its width, so a phone needs one of its own to keep the text legible.
#[hook]
fn use_is_narrow() -> bool {
    let measure = || browser::window().inner_width().ok().and_then(|width| width.as_f64()) < Some(NARROW_BELOW);
    let is_narrow = use_state_eq(measure);
    use_effect_with(is_narrow.setter(), move |is_narrow| {
        let is_narrow = is_narrow.clone();
        let listener = EventListener::new(&browser::window(), "resize", move |_| is_narrow.set(measure()));
        || drop(listener)
    });
    *is_narrow
}
