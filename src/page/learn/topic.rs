//! The lesson on style against topic: which of two replies each measure takes for the closer.

use entrain_analysis::measure::Measure;
use entrain_analysis::settings::Settings;
use entrain_protocol::{PackedDialogues, Scored, request};
use yew::prelude::*;

use super::Lesson;
use super::live::use_live;
use super::sentence::use_sentence;
use super::word_map::WordMaps;
use crate::scale::{closeness, plain_name, points, speaker_class};
use crate::text::{Text, use_text};

const MEASURES: [Measure; 3] = [Measure::SimStyle, Measure::SimVec, Measure::LidWmd];

#[component]
pub fn TopicLesson() -> Html {
    let text = use_text();
    let shows_maps = use_state_eq(|| false);
    let partner = use_sentence(Lesson::Topic, "partner");
    let first = use_sentence(Lesson::Topic, "first");
    let second = use_sentence(Lesson::Topic, "second");
    let dialogues = PackedDialogues::new(&[first.answering(&partner, "1"), second.answering(&partner, "2")]);
    let settings = Settings { measures: MEASURES.to_vec(), ..Settings::default() };
    let live = use_live(request::Score { dialogues, corpus: None, settings });
    html! {
        <>
            <div class="card stack">
                { partner.field }
                <div class="pair">{ first.field }{ second.field.clone() }</div>
                { second.tries(Lesson::Topic, &text) }
                { live.status }
                if let Some((_, scored)) = &live.shown {
                    <div class="contests">{ for MEASURES.map(|measure| contest(measure, scored, &text)) }</div>
                }
            </div>
            <details ontoggle={shows_maps.setter().to_callback().reform(|_| true)}>
                <summary>{ text.get("learn-maps") }</summary>
                if *shows_maps {
                    <div class="stack"><p>{ text.get("learn-maps-lead") }</p><WordMaps /></div>
                }
            </details>
        </>
    }
}

fn contest(measure: Measure, scored: &Scored, text: &Text) -> Html {
    let scores: Vec<Option<f64>> = scored.reports.iter().map(|report| report.turns[1].scores[&measure]).collect();
    let shares: Vec<Option<f64>> = scores.iter().map(|score| score.map(|score| closeness(measure, score))).collect();
    let line = |(place, role): (usize, &str)| {
        let is_closer = shares[place] > shares[1 - place];
        html! {
            <p class={classes!(speaker_class(place + 1), is_closer.then_some("closer"))}>
                <output>{ points(measure, scores[place]) }</output>
                <span>{ text.of("learn", role) }</span>
                if is_closer { <span class="tag">{ text.get("learn-closer") }</span> }
                <span class="bar"><span style={format!("width:{:.0}%", 100.0 * shares[place].unwrap_or(0.0))} /></span>
            </p>
        }
    };
    html! {
        <section data-contest={measure.id()}>
            <h2>{ plain_name(measure, text) }</h2>
            <div class="readings">{ for ["first", "second"].into_iter().enumerate().map(line) }</div>
        </section>
    }
}
