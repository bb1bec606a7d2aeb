//! Lessons on a whole conversation: how a score moves from its first half to its second, and what chance gives.

use std::rc::Rc;

use entrain_analysis::chance::Baseline;
use entrain_analysis::measure::Measure;
use entrain_analysis::report::{Report, TurnRow, number};
use entrain_analysis::settings::{Level, Settings};
use entrain_core::samples::Sample;
use entrain_core::stats;
use entrain_protocol::request;
use yew::prelude::*;

use super::live::{readings, use_live};
use crate::analyse::Timeline;
use crate::controls::TextField;
use crate::job::ByAddress;
use crate::status::Notices;
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measure: Measure,
    pub by_chance: bool,
    pub start: Sample,
}

#[component]
pub fn TalkLesson(&Props { measure, by_chance, start }: &Props) -> Html {
    let text = use_text();
    let (talk, selected) = (use_state(|| start.text(text.locale.sample_language()).to_owned()), use_state_eq(|| None));
    let settings =
        Settings { measures: vec![measure], chance: by_chance.then_some(Baseline::Shuffle), ..Settings::default() };
    let live = use_live(request::ScoreText { text: talk.as_str().into(), settings, level: Level::Turn });

    let sample = |sample: Sample| {
        let load = talk.setter().to_callback().reform({
            let language = text.locale.sample_language();
            move |_| sample.text(language).to_owned()
        });
        html! { <button class="quiet" onclick={load}>{ text.of("sample", sample) }</button> }
    };
    let outcome = |Report { turns, speakers }: &Report| {
        let mean = |rows: &[TurnRow]| {
            number(stats::mean(&rows.iter().filter_map(|row| row.scores[&measure]).collect::<Vec<_>>()), 2)
        };
        let (first, second) = turns.split_at(turns.len() / 2);
        let label = |id: &str| text.with(id, [("measure", text.measure(measure).into())]);
        html! {
            <>
                { readings([(label("learn-first-half"), mean(first)), (label("learn-second-half"), mean(second))]) }
                <Timeline
                    {measure}
                    rows={ByAddress(Rc::new(turns.iter().cloned().map(Rc::new).collect::<Vec<_>>()))}
                    speakers={ByAddress(Rc::new(speakers.clone()))}
                    names={ByAddress(Rc::new(speakers.iter().map(|row| row.speaker.clone()).collect::<Vec<_>>()))}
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
                    value={(*talk).clone()}
                    on_change={talk.setter().to_callback()}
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
