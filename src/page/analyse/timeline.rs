//! A measure's timeline, which shares the selection with the transcript.

use entrain_analysis::measure::Measure;
use entrain_analysis::report::SpeakerRow;
use entrain_core::signature::Signature;
use entrain_export::chart::Chart;
use entrain_export::chart::timeline::{DENSE_TURNS, DRAWN_SPEAKERS, TurnPoint, timeline};
use yew::prelude::*;

use super::turn_chart::TurnChart;
use super::verdicts::{figures, verdicts};
use crate::figure::save_buttons;
use crate::job::ByAddress;
use crate::scale::{ends, plain_about, plain_name, points};
use crate::text::{Text, use_text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measure: Measure,
    pub turns: ByAddress<Vec<TurnPoint>>,
    pub signature: Signature,
    pub speakers: ByAddress<Vec<SpeakerRow>>,
    pub names: ByAddress<Vec<String>>,
    pub selected: Option<usize>,
    pub on_select: Callback<Option<usize>>,
    /// Why it has no chance level, or only a part of one.
    #[prop_or_default]
    pub chance_note: Option<String>,
}

#[component]
pub fn Timeline(props: &Props) -> Html {
    let Props { measure, turns, signature, speakers, names, selected, on_select, chance_note } = props;
    let text = use_text();
    let measure = *measure;
    let raw = use_memo((measure, turns.clone(), names.clone(), text.locale), |(measure, turns, names, locale)| {
        timeline(*measure, turns, names, *locale)
    });
    let shown = use_memo(ByAddress(raw.clone()), |raw| in_points(raw, measure));
    let mut ringed = Vec::new();
    if let Some(turn) = *selected
        && let Some(score) = turns[turn].score
    {
        ringed.push((turns[turn].speaker, [(turn + 1) as f64, score]));
    }
    let name = plain_name(measure, &text);
    let speakers = &speakers[..speakers.len().min(DRAWN_SPEAKERS)];
    html! {
        <figure class="card chart timeline" data-timeline={measure.id()}>
            <figcaption>
                <h2>{ &name }</h2>
                { save_buttons(&raw, measure.id(), signature, &text) }
            </figcaption>
            <p class="about">{ plain_about(measure, &text) }</p>
            <TurnChart
                chart={ByAddress(shown)}
                label={text.with("timeline-label", [("measure", name.as_str().into())])}
                turn_count={turns.len()}
                selected={*selected}
                {ringed}
                {on_select}
            />
            { verdicts(measure, speakers, &text) }
            if let Some(note) = chance_note { <p class="about" data-chance-note="">{ note }</p> }
            <details>
                <summary>{ text.get("details") }</summary>
                <p class="about">
                    <strong>{ text.measure(measure) }</strong>
                    { " " }
                    <code>{ measure.id() }</code>
                    { " " }
                    { text.about(measure) }
                    { " " }
                    { scale_note(measure, &text) }
                    if turns.len() > DENSE_TURNS { { " " }{ text.get("lines-smoothed") } }
                </p>
                { figures(measure, speakers, &text) }
            </details>
        </figure>
    }
}

/// The same drawing, numbered from 0 to 100. A saved chart keeps the raw numbers.
fn in_points(raw: &Chart, measure: Measure) -> Chart {
    let (far, close) = ends(measure);
    let mut chart = raw.clone();
    chart.size = [310.0, 112.0];
    chart.x.label.clear();
    chart.y.ticks = [far, far.midpoint(close), close].map(|value| (value, points(measure, Some(value)))).to_vec();
    chart
}

fn scale_note(measure: Measure, text: &Text) -> String {
    let (far, close) = ends(measure);
    text.with("raw-scale", [("far", far.to_string().replace('-', "−").into()), ("close", close.to_string().into())])
}
