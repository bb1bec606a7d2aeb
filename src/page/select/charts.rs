//! Each act's λ, and one reply's candidates against R_ideal.

use entrain_analysis::select::{ActFit, Answer, Summary};
use entrain_export::chart::{Axis, Chart, Ink, Shape};
use yew::prelude::*;

use crate::scale::number;
use crate::table::figures_table;
use crate::text::Text;

const DRAWN_ACTS: usize = 50;
const NUMBERED: usize = 5;

pub fn act_name(act: &str, text: &Text) -> String {
    if act.is_empty() { text.get("act-none") } else { act.to_owned() }
}

pub fn lambdas(summary: &Summary, text: &Text) -> Chart {
    let fits = &summary.acts[..summary.acts.len().min(DRAWN_ACTS)];
    let acts = Axis::names("", fits.iter().map(|fit| act_name(&fit.act, text))).reversed();
    let size = [380.0, 46.0 + 17.0 * fits.len() as f64];
    let mut chart =
        Chart::new(text.get("lambdas-title"), size, Axis::numbers(text.get("lambdas-axis"), 0.0, 1.0), acts);
    for (row, fit) in fits.iter().enumerate() {
        // A λ of 0 still shows as a sliver.
        let bar = Shape::Bar([0.0, row as f64], [fit.lambda.max(0.005), row as f64], 10.0);
        chart.add(if fit.pooled { Ink::Soft } else { Ink::Series(0) }, bar);
    }
    if fits.iter().any(|fit| fit.pooled) {
        chart.legend.push((Ink::Soft, text.get("lambda-pooled")));
    }
    chart
}

pub fn lambda_table(summary: &Summary, text: &Text) -> Html {
    let header = [text.get("column-act"), text.get("column-examples"), "λ".to_owned(), "R_ideal".to_owned()];
    let row = |fit: &ActFit| {
        vec![
            act_name(&fit.act, text),
            fit.examples.to_string(),
            number(Some(fit.lambda), 2),
            number(Some(fit.r_ideal), 2),
        ]
    };
    html! {
        <details>
            <summary>{ text.get("as-table") }</summary>
            { figures_table(&header, summary.acts.iter().map(row)) }
        </details>
    }
}

pub fn ratios(answer: &Answer, text: &Text) -> Chart {
    let [ratio, similarity] =
        ["ratios-axis", "column-similarity"].map(|name| Axis::numbers(text.get(name), -0.04, 1.04));
    let mut chart = Chart::new(text.get("ratios-title"), [380.0, 220.0], ratio, similarity);
    chart.add_rule(Ink::Good, answer.r_ideal, "R_ideal".to_owned());
    for (id, reply) in answer.ranking.iter().enumerate().rev() {
        let label = if id < NUMBERED { (id + 1).to_string() } else { String::new() };
        let badge = Shape::Badge {
            at: [reply.r, reply.similarity.unwrap_or(0.0)],
            label,
            tip: reply.text.clone(),
            id,
            is_chosen: false,
        };
        chart.add(if id == 0 { Ink::Good } else { Ink::Series(0) }, badge);
    }
    chart
}
