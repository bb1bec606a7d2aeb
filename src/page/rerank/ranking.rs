//! One case's ranking. What was measured is at hand, so a dial needs no call to the worker.

use std::rc::Rc;

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::{Blend, Case, Measured, Method, Options, Reranked, Target};
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_export as export;
use yew::prelude::*;

use super::dials::Dials;
use super::left_out;
use super::pins::{Pinned, toggled};
use super::plot::plot;
use super::reasons::reasoned_list;
use super::table::table;
use super::weights::WeightDials;
use crate::browser;
use crate::controls::change;
use crate::figure::Figure;
use crate::job::ByAddress;
use crate::status::Notices;
use crate::text::{Text, use_text};

/// Up to this many candidates, the zeros of the paper's formula decide too much.
const SHORT_LIST: usize = 5;
const SHOWN_TURNS: usize = 3;
const FIRST_ROWS: usize = 20;
/// Each press of "Show more" shows this many times the rows. All of a long list would make the sliders lag.
const MORE_ROWS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measured: ByAddress<Measured>,
    pub case: ByAddress<Case>,
    pub options: UseStateHandle<Options>,
    pub method: Method,
    pub measure: Measure,
    pub half: Half,
    pub language: Language,
    pub pins: Vec<usize>,
    pub on_pins: Callback<Vec<usize>>,
    /// The index of the candidate that was accepted for this case.
    pub accepted: Option<usize>,
    pub on_accept: Callback<Reranked>,
}

/// What the rows of both methods are made from.
pub struct Rows<'a> {
    pub result: &'a Reranked,
    pub shown: usize,
    pub pins: &'a [usize],
    /// Pins a candidate, or unpins it.
    pub on_pin: Callback<usize>,
    /// These two take a candidate's index.
    pub tags: &'a dyn Fn(usize) -> Html,
    pub comparison: &'a dyn Fn(usize) -> Html,
}

#[component]
pub fn Ranking(props: &Props) -> Html {
    let Props { measured, case, options, .. } = props;
    let text = use_text();
    let shown = use_state(|| FIRST_ROWS);
    let in_effect = options_in_effect(props);
    let result = use_memo((measured.clone(), in_effect), |(measured, options)| measured.rank(options));

    let on_pin = props.on_pins.reform({
        let pins = props.pins.clone();
        move |index| toggled(&pins, index)
    });
    let accept = props.on_accept.reform({
        let result = result.clone();
        move |index| result.keeping(index)
    });
    let comparison = |index: usize| {
        html! {
            <Pinned
                measured={measured.clone()}
                {index}
                model={props.measure.model().unwrap_or(ModelKind::Vectors)}
                half={props.half}
                language={props.language}
                on_accept={accept.reform(move |()| index)}
            />
        }
    };
    // A dot of the plot may pin a reply that is far down the list.
    let lowest_pin = result.ranking.iter().rposition(|entry| props.pins.contains(&entry.index));
    let rows = Rows {
        result: &result,
        shown: lowest_pin.map_or(*shown, |place| (place + 1).max(*shown)),
        pins: &props.pins,
        on_pin: on_pin.clone(),
        tags: &|index| tags(props, index, &text),
        comparison: &comparison,
    };
    let hidden = result.ranking.len().saturating_sub(rows.shown);
    let show_more = shown.setter().to_callback().reform({
        let more = rows.shown * MORE_ROWS;
        move |_| more
    });
    let mut notices = result.notices.clone();
    notices.retain(|notice| !left_out::NOTICES.contains(&notice.code.as_str()));
    let winner = result.ranking[0].index;
    let is_paper = props.method == Method::Paper;
    // The balanced list shows no target.
    notices.retain(|notice| is_paper || notice.code != "no-predictor");

    html! {
        <>
            <Notices {notices} />
            <div class="workspace">
                <section class="card ranking">
                    { conversation(props, &text) }
                    <div class="actions">
                        <p class="caption">{ responder(&result, &text) }</p>
                        <button class="apart" onclick={accept.reform(move |_| winner)}>{ text.get("accept") }</button>
                    </div>
                    if is_paper {
                        { table(&rows, case.has_likelihoods(), &text) }
                    } else {
                        { reasoned_list(&rows, &text) }
                    }
                    if hidden > 0 {
                        <button onclick={show_more}>{ text.with("show-more", [("count", hidden.into())]) }</button>
                    }
                    <p class="caption">{ text.get("pins-hint") }{ " " }{ about_scores(props, &text) }</p>
                    if is_paper && case.has_likelihoods() && options.blend == Blend::Paper && (2..=SHORT_LIST).contains(&result.ranking.len()) {
                        <div class="message notice wrapping">
                            <p>{ text.get("short-list") }</p>
                            <button onclick={change(options, |options, _| options.blend = Blend::Smooth)}>
                                { text.get("use-smooth") }
                            </button>
                        </div>
                    }
                    { exports(&result, &text) }
                </section>
                <aside>
                    if is_paper {
                        <Dials
                            measured={measured.clone()}
                            chosen={measured.target(&in_effect)}
                            target={result.target}
                            options={options.clone()}
                        />
                        <Figure
                            chart={Rc::new(plot(&result, props.measure, &props.pins, &text))}
                            name="candidates"
                            signature={result.signature.to_string()}
                            on_point={on_pin}
                        />
                    } else {
                        <WeightDials options={options.clone()} has_likelihoods={case.has_likelihoods()} />
                    }
                    <p class="signature">{ result.signature.replace('|', "|\u{200b}") }</p>
                </aside>
            </div>
        </>
    }
}

/// The options, less a target that means nothing for this case or method.
fn options_in_effect(props: &Props) -> Options {
    let mut options = Options { method: Some(props.method), measure: props.measure, ..*props.options };
    let lacks_oracle = options.target == Some(Target::Oracle) && props.measured.reference_lid.is_none();
    if lacks_oracle || props.method == Method::Balanced {
        options.target = None;
    }
    options
}

fn conversation(props: &Props, text: &Text) -> Html {
    let case = &props.case;
    let recent = &case.context[case.context.len().saturating_sub(SHOWN_TURNS)..];
    let line = |name: &str, said: &str| html! { <p dir="auto"><strong>{ name }</strong>{ " " }{ said }</p> };
    let accepted = props.accepted.and_then(|index| case.candidates.get(index));
    html! {
        <>
            <div class="recent">{ for recent.iter().map(|turn| line(&turn.speaker, &turn.text)) }</div>
            if let Some(real) = case.real_reply() {
                <div class="recent real">{ line(&text.get("really-said"), real) }</div>
            }
            if let Some(candidate) = accepted {
                <div class="recent accepted">{ line(&text.get("you-accepted"), &candidate.text) }</div>
            }
        </>
    }
}

fn responder(result: &Reranked, text: &Text) -> String {
    match &result.speaker {
        Some(name) => text.with("reply-of", [("speaker", name.into())]),
        None => text.get("reply-of-new"),
    }
}

fn tags(props: &Props, index: usize, text: &Text) -> Html {
    html! {
        <>
            if props.accepted == Some(index) {
                <span class="tag good">{ text.get("tag-accepted") }</span>
            }
            if props.case.best == Some(index) {
                <span class="tag good">{ text.get("tag-best") }</span>
            }
        </>
    }
}

fn about_scores(props: &Props, text: &Text) -> String {
    match props.method {
        Method::Balanced => text.get("balanced-about"),
        Method::Paper if props.case.has_likelihoods() => text.of("blend-about", props.options.blend),
        Method::Paper => text.get("blend-about-unscored"),
    }
}

fn exports(result: &Rc<Reranked>, text: &Text) -> Html {
    let save_csv = {
        let result = result.clone();
        move |_| browser::save_csv("entrain-ranking.csv", &export::csv(export::ranking_records(&result), true))
    };
    let save_json = {
        let result = result.clone();
        move |_| browser::save_json("entrain-ranking.json", &*result)
    };
    html! {
        <div class="export">
            <span class="caption">{ text.get("export") }</span>
            <button onclick={save_csv}>{ "CSV" }</button>
            <button onclick={save_json}>{ "JSON" }</button>
        </div>
    }
}
