//! The ranking and its controls. The LIDs are stored, so a slider needs no call to the worker.

use yew::prelude::*;

use super::plot::Plot;
use super::table::Table;
use crate::export;
use crate::rerank::{Blend, Measured, Options, Target};
use crate::ui::browser;
use crate::ui::controls::{Switch, change, input_value};
use crate::ui::job::Same;
use crate::ui::scale::{ends, number};
use crate::ui::status::Notices;
use crate::ui::text::use_text;

/// Up to this many candidates, the zeros of the paper's formula decide too much.
const SHORT_LIST: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub measured: Same<Measured>,
    pub options: UseStateHandle<Options>,
}

#[component]
pub fn Ranking(Props { measured, options }: &Props) -> Html {
    let (text, selected) = (use_text(), use_state_eq(|| None::<usize>));
    let result = Same(use_memo((measured.clone(), **options), |(measured, options)| measured.rank(options)));
    let select = selected.setter().to_callback();

    let own_number = if let Target::Number(_) = options.target {
        options.target
    } else {
        Target::Number(result.target.unwrap_or(0.5))
    };
    let mut targets = vec![(Target::Median, text.of("target", measured.median_kind))];
    if measured.reference_lid.is_some() || options.target == Target::Oracle {
        targets.push((Target::Oracle, text.get("target-oracle")));
    }
    targets.extend([(Target::Closest, text.get("target-closest")), (own_number, text.get("target-number"))]);
    let blends = [Blend::Paper, Blend::Smooth].map(|blend| (blend, text.of("blend", blend)));
    let slid = |event: InputEvent| input_value(event).parse::<f64>().unwrap_or(0.0);
    let (csv_result, json_result) = (result.clone(), result.clone());

    html! {
        <>
            <Notices notices={result.notices.clone()} />
            <div class="workspace">
                <section class="card ranking">
                    <Table result={result.clone()} selected={*selected} on_select={select.clone()} />
                    <p class="caption">{text.of("blend-about", options.blend)}</p>
                    if options.blend == Blend::Paper && (2..=SHORT_LIST).contains(&result.ranking.len()) {
                        <div class="message notice">
                            <p>{text.get("short-list")}</p>
                            <button onclick={change(options, |options, _| options.blend = Blend::Smooth)}>{text.get("use-smooth")}</button>
                        </div>
                    }
                    <div class="export">
                        <span class="caption">{text.get("export")}</span>
                        <button onclick={move |_| browser::save_csv("entrain-ranking.csv", &export::csv(export::ranking_records(&csv_result), true))}>{"CSV"}</button>
                        <button onclick={move |_| browser::save_json("entrain-ranking.json", &*json_result)}>{"JSON"}</button>
                    </div>
                </section>
                <aside>
                    <div class="card dials">
                        <Switch<Target> id="target" label={text.get("target")} options={targets} value={options.target}
                            on_change={change(options, |options, target| options.target = target)} />
                        <div class="slider">
                            <label for="target-lid">{text.get("target-lid")}</label><output>{number(result.target, 2)}</output>
                            <input id="target-lid" type="range" min="0" max={ends(options.measure).0.to_string()} step="0.01" value={result.target.unwrap_or(0.0).to_string()}
                                oninput={change(options, move |options, event| options.target = Target::Number(slid(event)))} />
                        </div>
                        <div class="slider">
                            <label for="beta">{text.get("beta")}</label><output>{number(Some(options.beta), 1)}</output>
                            <input id="beta" type="range" min="0" max="5" step="0.1" value={options.beta.to_string()}
                                oninput={change(options, move |options, event| options.beta = slid(event))} />
                            <span class="caption">{text.get("beta-low")}</span><span class="caption">{text.get("beta-high")}</span>
                        </div>
                        <Switch<Blend> id="blend" label={text.get("blend")} options={blends.to_vec()} value={options.blend}
                            on_change={change(options, |options, blend| options.blend = blend)} />
                    </div>
                    <Plot result={result.clone()} measure={options.measure} selected={*selected} on_select={select} />
                    <p class="signature">{result.signature.replace('|', "|\u{200b}")}</p>
                </aside>
            </div>
        </>
    }
}
