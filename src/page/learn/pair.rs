//! Lessons on two sentences: WMD's moving words, and BERTScore's matching.

use entrain_analysis::measure::bertscore::Part;
use entrain_analysis::report::{TokenCosines, number};
use entrain_core::half::Half;
use entrain_protocol::request;
use yew::prelude::*;

use super::live::{readings, use_live};
use crate::controls::TextField;
use crate::explain::{Flows, HeatMap, Side};
use crate::scale::speaker_class;
use crate::text::use_text;

/// The partner's sentence, the reply, and their boxes.
#[hook]
fn use_sentences(lesson: &str) -> (String, String, Html) {
    let text = use_text();
    let (partner, reply) = (use_state(|| text.of(lesson, "partner")), use_state(|| text.of(lesson, "reply")));
    let field = |label: &str, state: &UseStateHandle<String>| {
        html! {
            <TextField
                label={text.get(label)}
                value={(**state).clone()}
                on_change={state.setter().to_callback()}
                wide=true
            />
        }
    };
    let fields = html! { <div class="pair">{ field("learn-partner", &partner) }{ field("learn-reply", &reply) }</div> };
    ((*partner).clone(), (*reply).clone(), fields)
}

#[component]
pub fn MovingLesson() -> Html {
    let (text, (partner, turn, fields)) = (use_text(), use_sentences("learn-wmd"));
    let live = use_live(request::Flows { turn, partner, half: Half::Both });
    let side = |text: &str, speaker| Side { text: text.to_owned(), class: speaker_class(speaker) };
    html! {
        <div class="card stack">
            { fields }
            { live.status }
            if let Some((request::Flows { turn, partner, .. }, flows)) = &live.shown {
                if let Some(flows) = &**flows {
                    { readings([("WMD".to_owned(), number(Some(flows.distance), 3))]) }
                    <Flows flows={flows.clone()} own={side(turn, 1)} partner={side(partner, 0)} />
                } else {
                    <p class="message notice">{ text.get("learn-no-words") }</p>
                }
            }
        </div>
    }
}

#[component]
pub fn MatchingLesson() -> Html {
    let (text, (partner, turn, fields)) = (use_text(), use_sentences("learn-bertscore"));
    let live = use_live(request::Cosines { turn, partner });
    let parts =
        |found: &TokenCosines| [(Part::F1, found.f1), (Part::Precision, found.precision), (Part::Recall, found.recall)];
    html! {
        <div class="card stack">
            { fields }
            { live.status }
            if let Some((_, cosines)) = &live.shown {
                if let Some(cosines) = &**cosines {
                    { readings(parts(cosines).map(|(part, value)| (text.of("part", part), number(Some(value), 3)))) }
                    <HeatMap cosines={cosines.clone()} />
                } else {
                    <p class="message notice">{ text.get("learn-no-words") }</p>
                }
            }
        </div>
    }
}
