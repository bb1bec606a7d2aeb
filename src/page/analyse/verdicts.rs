//! Each speaker's mean against chance: in plain words, and in figures for those who want them.

use entrain_analysis::chance::{SIGNIFICANT, Test};
use entrain_analysis::measure::Measure;
use entrain_analysis::report::{SpeakerRow, number, p_text};
use entrain_core::choice::name_of;
use yew::prelude::*;

use crate::scale::{points, speaker_class};
use crate::text::Text;

pub fn verdicts(measure: Measure, speakers: &[SpeakerRow], text: &Text) -> Html {
    let line = |(speaker, row): (usize, &SpeakerRow)| {
        let verdict = test_of(measure, row).map(|test| test.verdict);
        html! {
            <li class={speaker_class(speaker)} data-verdict={verdict.map(name_of)}>
                <span class="key" />
                <bdi>{ &row.speaker }</bdi>
                { " " }
                <strong>{ points(measure, mean_of(measure, row)) }</strong>
                if let Some(verdict) = verdict { { " " }<span class="caption">{ verdict.wording().get(text.locale) }</span> }
            </li>
        }
    };
    html! { <ul class="legend verdicts">{ for speakers.iter().enumerate().map(line) }</ul> }
}

/// In the measure's raw numbers.
pub fn figures(measure: Measure, speakers: &[SpeakerRow], text: &Text) -> Html {
    let line = |row: &SpeakerRow| {
        let mean = ("mean", number(mean_of(measure, row), 2).into());
        let unscored = ("unscored", row.unscored.get(&measure).copied().unwrap_or(0).into());
        let mut sentences = vec![text.with("raw-mean", [("name", row.speaker.as_str().into()), mean, unscored])];
        if let Some(test) = test_of(measure, row) {
            sentences.extend(chance_sentences(test, text));
        }
        html! { <p class="about">{ sentences.join(" ") }</p> }
    };
    html! { <>{ for speakers.iter().map(line) }</> }
}

fn mean_of(measure: Measure, row: &SpeakerRow) -> Option<f64> {
    *row.means.get(&measure)?
}

fn test_of(measure: Measure, row: &SpeakerRow) -> Option<&Test> {
    row.chance.get(&measure)?.as_ref()
}

fn chance_sentences(test: &Test, text: &Text) -> Vec<String> {
    let figure = |value: f64| number(Some(value), 2).into();
    let facts = [
        ("mean", figure(test.level.mean)),
        ("low", figure(test.level.low)),
        ("high", figure(test.level.high)),
        ("p", p_text(Some(test.p)).into()),
        ("draws", test.surrogates.into()),
    ];
    let mut sentences = vec![text.with("verdict-facts", facts)];
    if test.trend_p.is_some_and(|p| p <= SIGNIFICANT) {
        sentences.push(text.with("verdict-trend", [("p", p_text(test.trend_p).into())]));
    }
    if test.lead > Some(0.0) && test.lead_p.is_some_and(|p| p <= SIGNIFICANT) {
        sentences.push(text.with("verdict-lead", [("p", p_text(test.lead_p).into())]));
    }
    sentences
}
