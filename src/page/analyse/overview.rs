//! The answer, at the top of Analyse: the summary, and the speakers' styles over time.

use entrain_core::corpus::Corpus;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::claims::Claims;
use super::selection::{Choice, Selection};
use super::style_charts::{DimensionCharts, StyleChart};
use super::summary::SummaryJob;
use crate::browser;
use crate::client::pause;
use crate::job::ByAddress;
use crate::status::{Notices, Status};
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub job: SummaryJob,
    /// Each time that the user has a corpus read, the answer comes into view.
    pub read: Option<ByAddress<Corpus>>,
    pub selection: Selection,
    pub on_choose: Callback<Choice>,
}

#[component]
pub fn Overview(Props { job, read, selection, on_choose }: &Props) -> Html {
    let text = use_text();
    let answer = use_node_ref();
    use_effect_with((read.clone(), job.shown.is_some()), {
        let answer = answer.clone();
        move |(read, _)| {
            if read.is_some() {
                wasm_bindgen_futures::spawn_local(async move {
                    // Scrolling lays the page out, which would double the task that has just drawn it.
                    pause().await;
                    reveal(&answer);
                });
            }
        }
    });
    let selection = *selection;
    let has_lines = job.shown.as_ref().is_some_and(|summary| summary.series.iter().any(|own| own.overall.len() > 1));
    let notices: Vec<_> = job.shown.iter().filter_map(|summary| Some((&summary.notice()?).into())).collect();
    html! {
        <section class={classes!("card", "overview", job.shown.is_none().then_some("waiting"))}>
            <div ref={answer} class="answer">
                if let Some(summary) = &job.shown {
                    <Claims summary={summary.clone()} is_stale={job.fresh.is_none()} {selection} {on_choose} />
                    if has_lines { <StyleChart summary={summary.clone()} {selection} {on_choose} /> }
                } else {
                    <Status control={job.control.clone()} name={text.get("job-summary")} />
                }
            </div>
            if let Some(summary) = job.shown.clone().filter(|_| has_lines) {
                <DimensionCharts {summary} {selection} {on_choose} />
            }
            <Notices {notices} />
        </section>
    }
}

/// Not while the user is changing how the files are read, which reads them again.
fn reveal(answer: &NodeRef) {
    let focused = browser::document().active_element();
    let is_adjusting = focused.is_some_and(|focused| matches!(focused.closest(".preview"), Ok(Some(_))));
    // A doubt about how the text was read comes before any answer that rests on it.
    let doubt = browser::document().query_selector("[data-doubtful]").ok().flatten();
    if let Some(first) = doubt.or(answer.cast::<Element>())
        && !is_adjusting
    {
        scroll_to(&first, ScrollLogicalPosition::Nearest);
    }
}

pub fn scroll_to(element: &Element, position: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(position);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
