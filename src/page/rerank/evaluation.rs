//! The paper's table for all the cases that were read.

use std::rc::Rc;

use entrain_analysis::rerank::evaluation::{Metric, Prediction, SWEPT_BETAS, SystemRow};
use entrain_analysis::rerank::{Blend, Case, Options};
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
use crate::job::{ByAddress, use_job};
use crate::scale::number;
use crate::status::{Notices, Status};
use crate::text::{Text, use_text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cases: ByAddress<Vec<Rc<Case>>>,
    pub half: Half,
    pub blend: Blend,
    pub language: Language,
}

#[component]
pub fn EvaluationView(Props { cases, half, blend, language }: &Props) -> Html {
    let (text, models) = (use_text(), use_context::<OwnModels>().unwrap_or_default());
    let (asked, beta) = (use_state(|| None), use_state_eq(|| Options::default().beta));
    // It takes minutes, so a change of settings clears it rather than starting it again.
    let settings = (*half, *blend, *language, models.clone());
    let is_asked = asked.as_ref() == Some(&settings);
    let request = || request::Evaluate {
        cases: (**cases).clone(),
        half: *half,
        blend: *blend,
        weights: Default::default(),
        register: None,
    };
    let job = use_job(is_asked.then(|| models.call(request(), Some(*language))));

    let results = job.result.map(|evaluation| {
        let (rows, kept) = (&evaluation.rows, evaluation.clone());
        let save = move |_| {
            browser::save_csv("entrain-evaluation.csv", &export::csv(kept.rows.iter().map(export::system_record), true))
        };
        let betas = SWEPT_BETAS.map(|beta| (beta, beta.to_string())).to_vec();
        html! {
            <>
                <Notices notices={evaluation.notices.clone()} />
                <div class="actions">
                    <Switch<f64>
                        id="evaluation-beta"
                        label="β"
                        options={betas}
                        value={*beta}
                        on_change={beta.setter().to_callback()}
                    />
                    <div class="export">
                        <span class="caption">{ text.get("export") }</span>
                        <button onclick={save}>{ "CSV" }</button>
                    </div>
                </div>
                { table(rows.iter().filter(|row| row.beta.is_none_or(|own| own == *beta)), &text) }
                <p class="caption">{ text.with("evaluation-caption", [("count", rows[0].figures.cases.into())]) }</p>
                { for rows.iter().filter(|row| row.beta == Some(*beta)).filter_map(|row| prediction(row, &text)) }
                <Figure chart={Rc::new(sweep(rows, &text))} name="sweep" signature={rows[0].signature.to_string()} />
            </>
        }
    });
    html! {
        <section class="card stack evaluation">
            <h2>{ text.get("evaluation-title") }</h2>
            if !is_asked {
                <div class="actions">
                    <button onclick={move |_| asked.set(Some(settings.clone()))}>
                        { text.with("evaluation-button", [("count", cases.len().into())]) }
                    </button>
                    <span class="caption">{ text.get("evaluation-lead") }</span>
                </div>
            }
            <Status
                control={job.control}
                name={text.get("evaluation-title")}
            />
            { results }
        </section>
    }
}

fn prediction(row: &SystemRow, text: &Text) -> Option<Html> {
    let Prediction { smape, median_smape, gain, gain_interval: [low, high] } = row.prediction.clone()?;
    let [own, median, gain, low, high] =
        [smape, median_smape, 100.0 * gain, 100.0 * low, 100.0 * high].map(|value| number(Some(value), 1));
    let measure = text.measure(row.measure()?);
    let facts = [("measure", measure), ("own", own), ("median", median), ("gain", gain), ("low", low), ("high", high)];
    Some(html! { <p>{ text.with("evaluation-prediction", facts.map(|(name, fact)| (name, fact.into()))) }</p> })
}

fn table<'a>(rows: impl Iterator<Item = &'a SystemRow>, text: &Text) -> Html {
    let cell = |row: &SystemRow, metric: Metric| {
        let figure = |value: Option<f64>| number(value, metric.decimals());
        let interval = row.figures.intervals.get(&metric).map(|ends| ends.map(|end| figure(Some(end))).join("–"));
        html! { <td class="figure">{ figure(row.figures.values[&metric]) }<small>{ interval }</small></td> }
    };
    let line = |row: &SystemRow| {
        html! {
            <tr><th scope="row">{ system_name(row, text) }</th>{ for Metric::ALL.map(|metric| cell(row, metric)) }</tr>
        }
    };
    html! {
        <div class="scroller" tabindex="0">
            <table class="plain">
                <thead>
                    <tr>
                        <th>{ text.get("evaluation-system") }</th>
                        { for Metric::ALL.map(|metric| html! { <th class="figure">{text.of("metric", metric)}</th> }) }
                    </tr>
                </thead>
                <tbody>{ for rows.map(line) }</tbody>
            </table>
        </div>
    }
}
