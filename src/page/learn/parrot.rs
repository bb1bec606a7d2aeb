//! The lesson on parrots: the closest reply, a person's distance, and the reply that Rerank chooses.

use entrain_analysis::report::number;
use entrain_analysis::rerank::{Entry, Method, Options, Reranked};
use entrain_analysis::settings::Settings;
use entrain_core::samples;
use entrain_protocol::request;
use yew::prelude::*;

use super::Lesson;
use super::live::{readings, use_live};
use super::typed::use_lesson_text;
use crate::controls::TextField;
use crate::text::{Text, use_text};

#[component]
pub fn ParrotLesson() -> Html {
    let text = use_text();
    let (context, scored_replies) = samples::case(text.locale.sample_language());
    let context = use_lesson_text(Lesson::Parrot, "talk", context.to_owned());
    let bare_replies: Vec<&str> = scored_replies.lines().filter_map(|line| line.split('\t').next()).collect();
    let replies = use_lesson_text(Lesson::Parrot, "replies", bare_replies.join("\n"));
    let candidates: Vec<&str> = replies.content.lines().filter(|line| !line.trim().is_empty()).collect();
    let live = use_live(request::Rerank {
        case: serde_json::json!({ "context": context.content, "candidates": candidates }),
        settings: Settings::default(),
        options: Options { method: Some(Method::Balanced), ..Options::default() },
    });
    html! {
        <div class="pair">
            <div class="card stack">
                <TextField
                    label={text.get("learn-talk")}
                    value={context.content.clone()}
                    on_change={&context.on_type}
                    wide=true
                    rows=4
                />
                <TextField
                    label={text.get("learn-replies")}
                    value={replies.content.clone()}
                    on_change={&replies.on_type}
                    wide=true
                    rows=10
                />
            </div>
            <div class="stack">{ live.status }{ live.shown.map(|(_, result)| outcome(&result, &text)) }</div>
        </div>
    }
}

fn outcome(result: &Reranked, text: &Text) -> Html {
    let mut closest_first: Vec<&Entry> = result.ranking.iter().collect();
    closest_first.sort_by(|a, b| a.lid.unwrap_or(f64::MAX).total_cmp(&b.lid.unwrap_or(f64::MAX)));
    let reading =
        |id: &str, entry: &Entry| (text.with(id, [("reply", entry.text.as_str().into())]), number(entry.lid, 2));
    let values = [
        reading("learn-closest", closest_first[0]),
        (text.get("learn-target"), number(result.target, 2)),
        reading(if result.all_poor { "learn-least-bad" } else { "learn-chosen" }, &result.ranking[0]),
    ];
    let row = |entry: &&Entry| {
        let gap = entry.lid.zip(result.target).map(|(lid, target)| (lid - target).abs());
        html! {
            <tr>
                <td class="reply" dir="auto">
                    { &entry.text }
                    <p class="remarks">{ verdict(entry, text) }</p>
                </td>
                <td class="figure">{ number(entry.lid, 2) }</td>
                <td class="figure">{ number(gap, 2) }</td>
            </tr>
        }
    };
    html! {
        <>
            { readings(values) }
            <div class="card">
                <table class="plain">
                    <thead>
                        <tr>
                            <th>{ text.get("learn-reply") }</th>
                            <th class="figure">{ text.get("learn-distance-column") }</th>
                            <th class="figure">{ text.get("learn-gap") }</th>
                        </tr>
                    </thead>
                    <tbody>{ for closest_first.iter().map(row) }</tbody>
                </table>
            </div>
        </>
    }
}

/// The grade, and the first thing that there is to say of the reply.
fn verdict(entry: &Entry, text: &Text) -> String {
    let mut parts: Vec<String> = entry.grade.iter().map(|grade| text.of("grade", grade)).collect();
    parts.extend(entry.remarks_in(text.locale).into_iter().take(2));
    parts.join(" · ")
}
