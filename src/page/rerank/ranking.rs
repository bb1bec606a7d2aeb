//! One case's ranking. The LIDs are stored, so a dial needs no call to the worker.

use std::rc::Rc;

use entrain_analysis::rerank::{Blend, Measured, Options, Reranked};
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_export as export;
use yew::prelude::*;

use super::dials::Dials;
use super::pins::Pins;
use super::plot::plot;
use super::table::Table;
use crate::browser;
use crate::controls::change;
use crate::figure::Figure;
use crate::job::ByAddress;
use crate::status::Notices;
use crate::text::use_text;

/// Up to this many candidates, the zeros of the paper's formula decide too much.
const SHORT_LIST: usize = 5;
const PINS: usize = 2;
const SHOWN_TURNS: usize = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measured: ByAddress<Measured>,
    pub options: UseStateHandle<Options>,
    pub half: Half,
    pub language: Language,
    pub on_accept: Callback<Rc<Reranked>>,
}

#[component]
pub fn Ranking(Props { measured, options, half, language, on_accept }: &Props) -> Html {
    let (text, pinned) = (use_text(), use_state_eq(Vec::<usize>::new));
    let result = ByAddress(use_memo((measured.clone(), **options), |(measured, options)| measured.rank(options)));
    let pin = change(&pinned, |pinned, index| match pinned.iter().position(|&other| other == index) {
        Some(place) => drop(pinned.remove(place)),
        None => *pinned = [&pinned[pinned.len().saturating_sub(PINS - 1)..], &[index]].concat(),
    });
    let [accepted, for_csv, for_json] = [(); 3].map(|()| result.0.clone());
    let save_csv =
        move |_| browser::save_csv("entrain-ranking.csv", &export::csv(export::ranking_records(&for_csv), true));
    let recent = &measured.context[measured.context.len().saturating_sub(SHOWN_TURNS)..];

    html! {
        <>
            <Notices notices={result.notices.clone()} />
            <div class="workspace">
                <section class="card ranking">
                    <div class="recent">
                        { for recent.iter().map(|turn| html! { <p dir="auto"><strong>{&turn.speaker}</strong>{" "}{&turn.text}</p> }) }
                    </div>
                    <Pins
                        measured={measured.clone()}
                        pinned={(*pinned).clone()}
                        model={options.measure.model().unwrap_or(ModelKind::Vectors)}
                        half={*half}
                        language={*language}
                    />
                    <Table result={result.clone()} pinned={(*pinned).clone()} on_pin={pin.clone()} />
                    <p class="caption">{ text.get("pins-hint") }{ " " }{ text.of("blend-about", options.blend) }</p>
                    if options.blend == Blend::Paper && (2..=SHORT_LIST).contains(&result.ranking.len()) {
                        <div class="message notice">
                            <p>{ text.get("short-list") }</p>
                            <button onclick={change(options, |options, _| options.blend = Blend::Smooth)}>
                                { text.get("use-smooth") }
                            </button>
                        </div>
                    }
                    <div
                        class="export"
                    >
                        <span class="caption">{ text.get("export") }</span>
                        <button onclick={save_csv}>{ "CSV" }</button>
                        <button onclick={move |_| browser::save_json("entrain-ranking.json", &*for_json)}>
                            { "JSON" }
                        </button>
                    </div>
                </section>
                <aside>
                    <Dials
                        measured={measured.clone()}
                        target={result.target}
                        options={options.clone()}
                        on_accept={on_accept.reform(move |()| Rc::new(accepted.keeping(accepted.ranking[0].index)))}
                    />
                    <Figure
                        chart={Rc::new(plot(&result, options.measure, &pinned, &text))}
                        name="candidates"
                        signature={result.signature.to_string()}
                        on_point={pin}
                    />
                    <p class="signature">{ result.signature.replace('|', "|\u{200b}") }</p>
                </aside>
            </div>
        </>
    }
}
