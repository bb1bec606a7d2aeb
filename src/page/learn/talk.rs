//! Lessons on a whole conversation: how a score moves from its first half to its second, and what chance gives.

use std::rc::Rc;

use entrain_analysis::chance::Baseline;
use entrain_analysis::measure::Measure;
use entrain_analysis::report::{Report, TurnRow};
use entrain_analysis::settings::{Level, Settings};
use entrain_core::samples::Sample;
use entrain_core::stats;
use entrain_export::chart::timeline::points_of;
use entrain_protocol::request;
use yew::prelude::*;

use super::Lesson;
use super::live::{readings, use_live};
use super::typed::use_lesson_text;
use crate::analyse::Timeline;
use crate::controls::TextField;
use crate::job::ByAddress;
use crate::scale::{plain_name, points};
use crate::status::Notices;
use crate::text::{Text, use_text};

const MEASURE: Measure = Measure::LidWmd;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lesson: Lesson,
    pub start: Sample,
}

#[component]
pub fn TalkLesson(&Props { lesson, start }: &Props) -> Html {
    let text = use_text();
    let language = text.locale.sample_language();
    let talk = use_lesson_text(lesson, "talk", start.text(language).to_owned());
    let selected = use_state_eq(|| None);
    let mut settings = Settings { measures: vec![MEASURE], ..Settings::default() };
    if lesson == Lesson::Chance {
        settings.chance = Some(Baseline::Shuffle);
        // In a wider window a shuffle often brings the real turn back, and then not even a parrot leaves the band.
        settings.window = 1;
    }
    let live = use_live(request::ScoreText { text: talk.content.as_str().into(), settings, level: Level::Turn });

    let sample = |sample: Sample| {
        let load = talk.on_choose.reform(move |_| sample.text(language).to_owned());
        html! { <button class="quiet" onclick={load}>{ text.of("sample", sample) }</button> }
    };
    let outcome = |Report { turns, speakers }: &Report| {
        let names: Vec<String> = speakers.iter().map(|row| row.speaker.clone()).collect();
        html! {
            <>
                { halves(turns, &text) }
                <Timeline
                    measure={MEASURE}
                    turns={ByAddress(Rc::new(points_of(MEASURE, turns, &names)))}
                    signature={turns[0].signature.clone()}
                    speakers={ByAddress(Rc::new(speakers.clone()))}
                    names={ByAddress(Rc::new(names.clone()))}
                    selected={selected.filter(|&turn| turn < turns.len())}
                    on_select={selected.setter().to_callback()}
                />
            </>
        }
    };
    html! {
        <div class="pair">
            <div class="card stack">
                <TextField
                    label={text.get("learn-talk")}
                    value={talk.content.clone()}
                    on_change={&talk.on_type}
                    wide=true
                    rows=14
                />
                <div class="actions">{ for Sample::ALL.map(sample) }</div>
            </div>
            <div class="stack">
                { live.status }
                if let Some((_, scored)) = live.shown {
                    { scored.reports.first().map(outcome) }
                    <Notices notices={scored.notices.clone()} />
                }
            </div>
        </div>
    }
}

fn halves(turns: &[TurnRow], text: &Text) -> Html {
    let reading = |id: &str, rows: &[TurnRow]| {
        let scores: Vec<f64> = rows.iter().filter_map(|row| row.scores[&MEASURE]).collect();
        let label = text.with(id, [("measure", plain_name(MEASURE, text).into())]);
        (label, points(MEASURE, stats::mean(&scores)))
    };
    let (first, second) = turns.split_at(turns.len() / 2);
    readings([reading("learn-first-half", first), reading("learn-second-half", second)])
}
