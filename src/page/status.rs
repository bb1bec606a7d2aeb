//! Progress, errors and notices.

use entrain_core::notice::Message;
use entrain_protocol::{Progress, Stage};
use yew::prelude::*;

use super::job::{Control, Phase};
use super::text::use_text;
use crate::nothing::nothing;

/// Failures that trying again can cure.
const PASSING: [&str; 7] = ["interrupted", "judge", "download", "damaged", "device", "cancelled", "io"];

/// A job's pace means little until it has run this long.
const PACING_MILLISECONDS: f64 = 3000.0;

/// At the pace since `first_report`, which holds the time and the work done when the job first told of any.
fn seconds_left(phase: &Phase, first_report: &mut Option<(f64, f64)>) -> Option<f64> {
    let Phase::Running(Some(Progress { stage: Stage::Work, done, total })) = *phase else {
        *first_report = None;
        return None;
    };
    let now = js_sys::Date::now();
    let (start, done_at_start) = *first_report.get_or_insert((now, done));
    if now - start < PACING_MILLISECONDS || done <= done_at_start {
        return None;
    }
    Some((now - start) / 1000.0 * (total - done) / (done - done_at_start))
}

#[derive(Properties, PartialEq)]
pub struct StatusProps {
    pub control: Control,
    /// What the job is, such as "BERTScore".
    pub name: AttrValue,
}

#[component]
pub fn Status(StatusProps { control, name }: &StatusProps) -> Html {
    let text = use_text();
    let first_report = use_mut_ref(|| None);
    let seconds_left = seconds_left(&control.phase, &mut first_report.borrow_mut());
    match &control.phase {
        Phase::Idle | Phase::Done => nothing(),
        Phase::Running(progress) => {
            let detail = match *progress {
                Some(Progress { stage: Stage::Work, done, total }) if total > 0.0 => {
                    let percent = ("percent", (100.0 * done / total).floor().into());
                    match seconds_left {
                        Some(seconds) if seconds > 90.0 => {
                            text.with("status-minutes-left", [percent, ("minutes", (seconds / 60.0).round().into())])
                        }
                        Some(seconds) => text.with(
                            "status-seconds-left",
                            [percent, ("seconds", ((seconds / 5.0).ceil().max(1.0) * 5.0).into())],
                        ),
                        None => text.with("status-working", [percent]),
                    }
                }
                Some(Progress { stage: Stage::Vectors | Stage::Model, done, total }) => {
                    let [done, total] = [done, total].map(|bytes| format!("{:.1}", bytes / 1e6));
                    text.with("status-downloading", [("done", done.into()), ("total", total.into())])
                }
                _ => text.get("status-starting"),
            };
            let share = progress
                .filter(|progress| progress.total > 0.0)
                .map(|progress| (progress.done / progress.total).to_string());
            html! {
                <div class="status">
                    <strong>{ name }</strong>
                    <progress aria-label={name} value={share} />
                    <span class="detail">{ detail }</span>
                    <button class="quiet" type="button" onclick={control.cancel.reform(drop)}>
                        { text.get("cancel") }
                    </button>
                </div>
            }
        }
        Phase::Failed(message) => html! {
            <div
                class={classes!("message", if ["cancelled", "interrupted"].contains(&message.code.as_str()) { "notice" } else { "error" })}
                role="alert"
            >
                <p><strong>{ name }</strong>{ " " }{ text.message(message) }</p>
                if PASSING.contains(&message.code.as_str()) {
                    <button type="button" onclick={control.retry.reform(drop)}>{ text.get("retry") }</button>
                }
            </div>
        },
    }
}

#[derive(Properties, PartialEq)]
pub struct NoticesProps {
    pub notices: Vec<Message>,
}

#[component]
pub fn Notices(NoticesProps { notices }: &NoticesProps) -> Html {
    let text = use_text();
    let distinct = notices.iter().enumerate().filter(|&(index, notice)| !notices[..index].contains(notice));
    html! {
        <div class="notices" role="status">
            { for distinct.map(|(_, notice)| html! { <p class="message notice" data-notice={notice.code.clone()}>{text.message(notice)}</p> }) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct AlertProps {
    pub message: Option<Message>,
    /// What it means for the user.
    #[prop_or_default]
    pub lead: AttrValue,
    /// What can be done about it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Alert(AlertProps { message, lead, children }: &AlertProps) -> Html {
    let text = use_text();
    html! {
        if let Some(message) = message {
            <div class="message error wrapping" role="alert">
                <p><strong>{ lead }</strong>{ " " }{ text.message(message) }</p>
                { children.clone() }
            </div>
        } else {
            { nothing() }
        }
    }
}
