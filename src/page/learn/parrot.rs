//! The lesson on targets: the closest reply beside the one nearest to a person's distance.

use entrain_analysis::report::number;
use entrain_analysis::rerank::{Entry, Method, Options, Reranked};
use entrain_analysis::settings::Settings;
use entrain_core::samples;
use entrain_protocol::request;
use yew::prelude::*;

use super::live::{readings, use_live};
use crate::controls::TextField;
use crate::table::figures_table;
use crate::text::use_text;

#[component]
pub fn ParrotLesson() -> Html {
    let text = use_text();
    let (context, scored_replies) = samples::case(text.locale.sample_language());
    let context = use_state(|| context.to_owned());
    // Without their likelihoods, the target alone decides.
    let replies =
        use_state(|| scored_replies.lines().filter_map(|line| line.split('\t').next()).collect::<Vec<_>>().join("\n"));
    let candidates: Vec<&str> = replies.lines().filter(|line| !line.trim().is_empty()).collect();
    let case = serde_json::json!({ "context": *context, "candidates": candidates });
    let live = use_live(request::Rerank {
        case,
        settings: Settings::default(),
        options: Options { method: Some(Method::Paper), ..Options::default() },
    });

    let outcome = |Reranked { target, ranking, .. }: &Reranked| {
        let mut closest_first: Vec<&Entry> = ranking.iter().collect();
        closest_first.sort_by(|a, b| a.lid.unwrap_or(f64::MAX).total_cmp(&b.lid.unwrap_or(f64::MAX)));
        let winner = |id: &str, entry: Option<&Entry>| {
            entry.map(|entry| (text.with(id, [("reply", entry.text.as_str().into())]), number(entry.lid, 2)))
        };
        let winners = [
            winner("learn-closest", closest_first.first().copied()),
            Some((text.get("learn-target"), number(*target, 2))),
            winner("learn-nearest", ranking.first()),
        ];
        let row = |entry: &&Entry| {
            vec![
                entry.text.clone(),
                number(entry.lid, 2),
                number(entry.lid.zip(*target).map(|(lid, target)| (lid - target).abs()), 2),
            ]
        };
        let header = [text.get("learn-reply"), "LID".to_owned(), text.get("learn-gap")];
        html! {
            <>
                { readings(winners.into_iter().flatten()) }
                <div class="card">{ figures_table(&header, closest_first.iter().map(row)) }</div>
            </>
        }
    };
    html! {
        <div class="pair">
            <div class="card stack">
                <TextField
                    label={text.get("learn-talk")}
                    value={(*context).clone()}
                    on_change={context.setter().to_callback()}
                    wide=true
                    rows=4
                />
                <TextField
                    label={text.get("learn-replies")}
                    value={(*replies).clone()}
                    on_change={replies.setter().to_callback()}
                    wide=true
                    rows=10
                />
            </div>
            <div class="stack">{ live.status }{ live.shown.map(|(_, result)| outcome(&result)) }</div>
        </div>
    }
}
