//! A measure's timeline, which shares the selection with the transcript.

use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::report::{SpeakerRow, TurnRow};
use entrain_export::chart::timeline::{DENSE_TURNS, DRAWN_SPEAKERS, timeline};
use entrain_export::chart::{Chart, Ink, Shape};
use web_sys::Element;
use yew::prelude::*;

use super::transcript::stepped;
use super::verdicts::verdicts;
use crate::controls::ReformIf;
use crate::figure::{drawing, save_buttons};
use crate::job::ByAddress;
use crate::scale::{number, speaker_class};
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measure: Measure,
    pub rows: ByAddress<Vec<Rc<TurnRow>>>,
    pub speakers: ByAddress<Vec<SpeakerRow>>,
    pub names: ByAddress<Vec<String>>,
    pub selected: Option<usize>,
    pub on_select: Callback<Option<usize>>,
}

#[component]
pub fn Timeline(Props { measure, rows, speakers, names, selected, on_select }: &Props) -> Html {
    let (text, area, measure, selected, count) = (use_text(), use_node_ref(), *measure, *selected, rows.len());
    let chart = use_memo((measure, rows.clone(), names.clone(), text.locale), |(measure, rows, names, locale)| {
        timeline(*measure, rows, names, *locale)
    });
    let mut shown = Chart::clone(&chart);
    if let Some(row) = selected.map(|turn| &rows[turn]) {
        shown.add_rule(Ink::Soft, row.turn as f64, String::new());
        let ink = Ink::Series(names.iter().position(|name| *name == row.speaker).unwrap_or(0));
        let badge = |value| Shape::Badge {
            at: [row.turn as f64, value],
            label: String::new(),
            tip: String::new(),
            id: 0,
            is_chosen: true,
        };
        shown.shapes.extend(row.scores.get(&measure).copied().flatten().map(|value| (ink, badge(value))));
    }
    let legend = speakers.iter().take(DRAWN_SPEAKERS).enumerate().map(|(speaker, row)| {
        let unscored = row.unscored.get(&measure).copied().unwrap_or(0);
        html! {
            <li class={speaker_class(speaker)}>
                <span class="key" />
                { &row.speaker }
                { " " }
                <strong>{ number(row.means.get(&measure).copied().flatten(), 2) }</strong>
                if unscored > 0 { <small>{ text.with("left-out", [("count", unscored.into())]) }</small> }
            </li>
        }
    });
    let onclick = on_select.reform_if({
        let (area, chart) = (area.clone(), chart.clone());
        move |event: MouseEvent| {
            let area = area.cast::<Element>()?.get_bounding_client_rect();
            let turn = chart.x_at((f64::from(event.client_x()) - area.left()) / area.width()).round() as usize;
            Some(Some(turn.clamp(1, count) - 1))
        }
    });
    html! {
        <figure class="card chart timeline" data-timeline={measure.id()}>
            <figcaption>
                <h2>{ text.measure(measure) }</h2>
                <code>{ measure.id() }</code>
                { save_buttons(&chart, measure.id(), &rows[0].signature, &text) }
            </figcaption>
            <p class="about">
                { text.about(measure) }
                { " " }
                { text.get("up-closer") }
                { chart.has_band().then(|| text.get("band-hint")) }
            </p>
            <div
                ref={area}
                role="slider"
                tabindex="0"
                aria-label={text.with("timeline-label", [("measure", text.measure(measure).into())])}
                aria-valuemin="1"
                aria-valuemax={count.to_string()}
                aria-valuenow={selected.map_or(1, |turn| turn + 1).to_string()}
                {onclick}
                onkeydown={on_select.reform_if(move |event| stepped(&event, selected, count).map(Some))}
            >
                { drawing(&shown) }
            </div>
            <ul class="legend">
                <li class="caption">{ text.get(if count > DENSE_TURNS { "means-smoothed" } else { "means" }) }</li>
                { for legend }
            </ul>
            { verdicts(measure, &speakers[..speakers.len().min(DRAWN_SPEAKERS)], &text) }
        </figure>
    }
}
