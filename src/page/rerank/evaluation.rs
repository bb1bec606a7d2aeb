//! How well each method does on all the cases that were read.

use std::rc::Rc;

use entrain_analysis::rerank::evaluation::{Evaluation, LIKELIHOOD, Metric, Prediction, SWEPT_BETAS, SystemRow};
use entrain_analysis::rerank::{Case, Options};
use entrain_core::half::Half;
use entrain_core::language::Language;
use entrain_export as export;
use entrain_protocol::request;
use yew::prelude::*;

use super::sweep::{sweep, system_name};
use crate::browser;
use crate::client::OwnModels;
use crate::controls::Switch;
use crate::figure::Figure;
use crate::job::{ByAddress, Phase, use_job_on_request};
use crate::scale::number;
use crate::status::{Notices, Status};
use crate::text::{Text, use_text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cases: ByAddress<Vec<Rc<Case>>>,
    pub half: Half,
    pub options: Options,
    /// `None` lets each case's text decide.
    pub language: Option<Language>,
}

#[component]
pub fn EvaluationView(Props { cases, half, options, language }: &Props) -> Html {
    let text = use_text();
    let models = use_context::<OwnModels>().unwrap_or_default();
    let beta = use_state_eq(|| Options::default().beta);
    let request = request::Evaluate {
        cases: Vec::clone(cases),
        half: *half,
        blend: options.blend,
        weights: options.weights,
        register: options.register,
    };
    // It may take minutes, so a change of settings does not start it again.
    let (job, start) = use_job_on_request(models.call(request, *language));
    let is_idle = job.control.phase == Phase::Idle;
    html! {
        <section class="card stack evaluation">
            if is_idle {
                <div class="actions">
                    <button onclick={start.reform(drop)}>
                        { text.with("evaluation-button", [("count", cases.len().into())]) }
                    </button>
                    <span class="caption">{ text.get("evaluation-lead") }</span>
                </div>
            }
            <Status control={job.control} name={text.get("evaluation-title")} />
            if let Some(evaluation) = job.result {
                <details open=true>
                    <summary><h2>{ text.get("evaluation-title") }</h2></summary>
                    <div class="stack">{ results(&evaluation, &beta, &text) }</div>
                </details>
            }
        </section>
    }
}

fn results(evaluation: &Rc<Evaluation>, beta: &UseStateHandle<f64>, text: &Text) -> Html {
    let save = {
        let evaluation = evaluation.clone();
        move |_| {
            let records = evaluation.rows.iter().map(export::system_record);
            browser::save_csv("entrain-evaluation.csv", &export::csv(records, true));
        }
    };
    let metrics = evaluation.metrics();
    let languages: Vec<&[SystemRow]> = evaluation.rows.chunk_by(|a, b| a.language == b.language).collect();
    let part = |rows: &&[SystemRow]| {
        html! {
            <>
                if languages.len() > 1 {
                    <h3>{ text.of("language", rows[0].language) }</h3>
                }
                { one_language(rows, &metrics, **beta, text) }
            </>
        }
    };
    html! {
        <>
            { for languages.iter().map(part) }
            <Notices notices={evaluation.notices.clone()} />
            <div class="actions">
                if evaluation.has_likelihoods {
                    <Switch<f64>
                        id="evaluation-beta"
                        label="β"
                        options={SWEPT_BETAS.map(|beta| (beta, beta.to_string())).to_vec()}
                        value={**beta}
                        on_change={beta.setter().to_callback()}
                    />
                }
                <div class="export">
                    <span class="caption">{ text.get("export") }</span>
                    <button onclick={save}>{ "CSV" }</button>
                </div>
            </div>
        </>
    }
}

fn one_language(rows: &[SystemRow], metrics: &[Metric], beta: f64, text: &Text) -> Html {
    let mut shown: Vec<&SystemRow> = rows.iter().filter(|row| row.beta.is_none_or(|own| own == beta)).collect();
    // The rows without a β, the likeliest reply's and the balanced method's, are what the rest are read against.
    shown.sort_by_key(|row| row.beta.is_some());
    let first = &rows[0];
    let has_real_replies = metrics.contains(&Metric::SmapeWmd) || metrics.contains(&Metric::Bleu1);
    html! {
        <>
            { table(&shown, metrics, text) }
            <p class="caption">
                { text.with("evaluation-caption", [("count", first.figures.cases.into())]) }
                if metrics.contains(&Metric::Top1) {
                    { " " }{ text.with("evaluation-about-best", [("count", first.figures.cases_with_best.into())]) }
                }
                if has_real_replies {
                    { " " }{ text.get("evaluation-about-real") }
                }
            </p>
            if has_real_replies {
                <details>
                    <summary>{ text.get("evaluation-more") }</summary>
                    <div class="stack">
                        { for shown.iter().filter_map(|row| prediction(row, text)) }
                        if first.system == LIKELIHOOD {
                            <Figure chart={Rc::new(sweep(rows, text))} name="sweep" signature={first.signature.to_string()} />
                        }
                    </div>
                </details>
            }
        </>
    }
}

fn prediction(row: &SystemRow, text: &Text) -> Option<Html> {
    let Prediction { smape, median_smape, gain, gain_interval: [low, high] } = row.prediction.clone()?;
    let figure = |value: f64| number(Some(value), 1).into();
    let facts = [
        ("measure", text.measure(row.measure()?).into()),
        ("own", figure(smape)),
        ("median", figure(median_smape)),
        ("gain", figure(100.0 * gain)),
        ("low", figure(100.0 * low)),
        ("high", figure(100.0 * high)),
    ];
    Some(html! { <p>{ text.with("evaluation-prediction", facts) }</p> })
}

fn table(rows: &[&SystemRow], metrics: &[Metric], text: &Text) -> Html {
    let cell = |row: &SystemRow, metric: Metric| {
        let figure = |value: Option<f64>| number(value, metric.decimals());
        let interval = row.figures.intervals.get(&metric).map(|ends| ends.map(|end| figure(Some(end))).join("–"));
        html! {
            <td class="figure" data-name={text.of("metric", metric)}>
                { figure(row.figures.value(metric)) }
                <small>{ interval }</small>
            </td>
        }
    };
    let line = |row: &&SystemRow| {
        html! {
            <tr data-system={row.system.clone()}>
                <th scope="row">{ system_name(row, text) }</th>
                { for metrics.iter().map(|&metric| cell(row, metric)) }
            </tr>
        }
    };
    html! {
        <div class="scroller" tabindex="0">
            <table class="plain">
                <thead>
                    <tr>
                        <th>{ text.get("evaluation-system") }</th>
                        { for metrics.iter().map(|metric| html! { <th class="figure">{ text.of("metric", metric) }</th> }) }
                    </tr>
                </thead>
                <tbody>{ for rows.iter().map(line) }</tbody>
            </table>
        </div>
    }
}
