//! The lesson on style: two sentences' marks, their places on each dimension, and the score that follows.

use entrain_analysis::measure::Measure;
use entrain_analysis::settings::Settings;
use entrain_core::language::Language;
use entrain_protocol::{PackedDialogues, request};
use entrain_summary::{Dimension, TurnStyle};
use yew::prelude::*;

use super::Lesson;
use super::live::{readings, use_live};
use super::sentence::use_sentence;
use crate::analyse::{Annotations, annotated};
use crate::scale::{number, points, speaker_class};
use crate::text::{Text, use_text};

#[component]
pub fn StyleLesson() -> Html {
    let text = use_text();
    let partner = use_sentence(Lesson::Style, "partner");
    let reply = use_sentence(Lesson::Style, "reply");
    let dialogue = reply.answering(&partner, "1");
    let language = Language::recognise(dialogue.texts());
    let styles = use_live(request::TurnStyles { texts: dialogue.texts().map(str::to_owned).collect(), language });
    let settings = Settings { measures: vec![Measure::SimStyle], ..Settings::default() };
    let scored = use_live(request::Score { dialogues: PackedDialogues::one(dialogue), corpus: None, settings });

    let mut score = html! {};
    if let Some((_, scored)) = &scored.shown {
        let row = &scored.reports[0].turns[1];
        let value = points(Measure::SimStyle, row.scores[&Measure::SimStyle]);
        score = html! {
            <>
                { readings([(text.get("learn-style-score"), value)]) }
                if let Some(reason) = row.reasons.get(&Measure::SimStyle) {
                    <p class="caption">{ text.of("reason", reason) }</p>
                } else if row.is_doubtful(Measure::SimStyle) {
                    <p class="caption">{ text.get("flag-little_style") }</p>
                }
            </>
        };
    }
    html! {
        <div class="card stack">
            <div class="pair">{ partner.field }{ reply.field.clone() }</div>
            { reply.tries(Lesson::Style, &text) }
            { scored.status }
            <div hidden=true>{ styles.status }</div>
            if let Some((asked, styles)) = &styles.shown {
                <div class="pair">
                    <div class="stack">
                        { score }
                        for (speaker, content) in asked.texts.iter().enumerate() {
                            { marked_sentence(content, speaker, &styles[speaker], &text) }
                        }
                        <p class="caption">
                            { text.get("show-marks") }
                            { " " }
                            <span class="casual">{ text.get("key-casual") }</span>
                            { " " }
                            <span class="formal">{ text.get("key-formal") }</span>
                        </p>
                    </div>
                    <div class="stack">{ for Dimension::ALL.map(|dimension| scale(dimension, styles, &text)) }</div>
                </div>
            }
        </div>
    }
}

fn marked_sentence(content: &str, speaker: usize, style: &TurnStyle, text: &Text) -> Html {
    let mut annotations = Annotations::default();
    annotations.add_marks(style);
    html! {
        <p class={classes!("specimen", speaker_class(speaker))} dir="auto">
            <span class="key" />
            { annotated(content, &annotations, text) }
        </p>
    }
}

/// One dimension, with a dot for each sentence that gives evidence on it.
fn scale(dimension: Dimension, styles: &[TurnStyle], text: &Text) -> Html {
    let wording = dimension.wording();
    let mut dots = Vec::new();
    for (speaker, style) in styles.iter().enumerate() {
        let Some(&(_, value)) = style.values.iter().find(|(own, _)| *own == dimension) else { continue };
        let role = if speaker == 0 { text.get("learn-partner") } else { text.get("learn-reply") };
        dots.push(html! {
            <span class={classes!("key", speaker_class(speaker))} style={format!("left:{:.0}%", 100.0 * value)}>
                <span class="unseen">{ format!("{role} {}", number(Some(value), 2)) }</span>
            </span>
        });
    }
    html! {
        <div class="style-scale">
            <small>{ wording.low.get(text.locale) }</small>
            <strong>{ wording.name.get(text.locale) }</strong>
            <small>{ wording.high.get(text.locale) }</small>
            <div class="track">{ for dots }</div>
        </div>
    }
}
