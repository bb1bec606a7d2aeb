//! Printing `entrain rerank --evaluate`.

use entrain_analysis::rerank::evaluation::{Evaluation, Metric, Prediction, SystemRow};
use entrain_core::choice::name_of;
use entrain_core::error::Result;
use entrain_export as export;

use crate::output::{self, Format};

pub fn print(Evaluation { rows, notices }: &Evaluation, source: &str, format: Format) -> Result<()> {
    notices.iter().for_each(|notice| output::warn(source, notice));
    output::print(&match format {
        Format::Jsonl => output::json_lines(rows)?,
        Format::Csv => export::csv(rows.iter().map(export::system_record), true),
        Format::Table => table(rows),
    })
}

fn table(rows: &[SystemRow]) -> String {
    let line = |SystemRow { system, target_kind, beta, figures, .. }: &SystemRow| {
        let cell = |metric: Metric| match (figures.values[&metric], figures.intervals.get(&metric), metric.decimals()) {
            (Some(value), Some([low, high]), places) => format!("{value:.places$} [{low:.places$}, {high:.places$}]"),
            _ => output::number(None),
        };
        let setting = target_kind.zip(*beta).map(|(kind, beta)| format!("{}, β {beta}", name_of(kind)));
        [system.clone(), setting.unwrap_or_default()].into_iter().chain(Metric::ALL.map(cell)).collect()
    };
    let header = ["system", "target"].map(str::to_owned).into_iter().chain(Metric::ALL.map(name_of)).collect();
    let title = format!("{} cases, with 95% intervals", rows[0].figures.cases);
    let table = output::table(&title, [header].into_iter().chain(rows.iter().map(line)));
    let remarks: String = rows.iter().filter(|row| row.beta == rows[1].beta).filter_map(prediction).collect();
    format!("{table}{remarks}{}\n", rows[0].signature)
}

fn prediction(row: &SystemRow) -> Option<String> {
    let Prediction { smape, median_smape, gain, gain_interval: [low, high] } = row.prediction.as_ref()?;
    let [gain, low, high] = [gain, low, high].map(|share| 100.0 * share);
    Some(format!(
        "the predicted {} has an sMAPE of {smape:.2} and the median {median_smape:.2}: a gain of {gain:.1}% [{low:.1}, {high:.1}]\n",
        row.system
    ))
}
