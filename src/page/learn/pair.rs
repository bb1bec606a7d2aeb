//! Lessons on two sentences: WMD's moving words, and BERTScore's matching.

use entrain_analysis::measure::bertscore::Part;
use entrain_analysis::report::{TokenCosines, number};
use entrain_core::half::Half;
use entrain_protocol::request;
use yew::prelude::*;

use super::Lesson;
use super::live::{readings, use_live};
use super::sentence::use_sentence;
use crate::explain::{Flows, HeatMap, Side};
use crate::scale::speaker_class;
use crate::text::use_text;

#[component]
pub fn MovingLesson() -> Html {
    let text = use_text();
    let partner = use_sentence(Lesson::Wmd, "partner");
    let reply = use_sentence(Lesson::Wmd, "reply");
    let live = use_live(request::Flows {
        turn: reply.content.clone(),
        partner: partner.content,
        half: Half::Both,
        words: Default::default(),
    });
    let side = |text: &str, speaker| Side { text: text.to_owned(), class: speaker_class(speaker) };
    html! {
        <div class="card stack">
            <div class="pair">{ partner.field }{ reply.field.clone() }</div>
            { reply.tries(Lesson::Wmd, &text) }
            { live.status }
            if let Some((request::Flows { turn, partner, .. }, flows)) = &live.shown {
                if let Some(flows) = &**flows {
                    { readings([(text.get("learn-wmd-score"), number(Some(flows.distance), 3))]) }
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
    let text = use_text();
    let partner = use_sentence(Lesson::BertScore, "partner");
    let reply = use_sentence(Lesson::BertScore, "reply");
    let live = use_live(request::Cosines { turn: reply.content.clone(), partner: partner.content, raw_text: false });
    let parts =
        |found: &TokenCosines| [(Part::F1, found.f1), (Part::Precision, found.precision), (Part::Recall, found.recall)];
    html! {
        <div class="card stack">
            <div class="pair">{ partner.field }{ reply.field.clone() }</div>
            { reply.tries(Lesson::BertScore, &text) }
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
