//! Printing `entrain rerank --evaluate`.

use entrain_analysis::rerank::evaluation::{Evaluation, Figures, Metric, Prediction, SystemRow};
use entrain_core::choice::name_of;
use entrain_core::error::Result;
use entrain_core::locale::Locale;
use entrain_core::notice::{Message, Notice};
use entrain_core::say;

use crate::output::{self, Csv, Format};

pub struct Printer {
    format: Format,
    /// The input's name, for warnings.
    source: String,
    csv: Csv,
}

impl Printer {
    pub fn new(format: Format, source: String) -> Self {
        Printer { format, source, csv: Csv::default() }
    }

    pub fn warn_of_left_out(&self, count: usize) {
        output::warn(&self.source, &Message::from(&Notice::MissingReferences { count }));
    }

    pub fn print(&mut self, evaluation: Evaluation) -> Result<()> {
        for notice in &evaluation.notices {
            output::warn(&self.source, notice);
        }
        let text = match self.format {
            Format::Jsonl => output::json_lines(&evaluation.rows)?,
            Format::Csv => self.csv.text(evaluation.rows.iter().map(entrain_export::system_record)),
            Format::Table => table(&evaluation.for_reading()),
        };
        output::print(&text)
    }
}

fn table(evaluation: &Evaluation) -> String {
    let metrics = evaluation.metrics();
    let mut header = vec!["system".to_owned(), "target".to_owned()];
    header.extend(metrics.iter().map(name_of));
    let mut rows = vec![header];
    for row in &evaluation.rows {
        let setting = match (row.target_kind, row.beta) {
            (Some(kind), Some(beta)) => format!("{}, β {beta}", name_of(kind)),
            _ => String::new(),
        };
        let mut cells = vec![row.system.clone(), setting];
        cells.extend(metrics.iter().map(|&metric| cell(&row.figures, metric)));
        rows.push(cells);
    }

    let first = &evaluation.rows[0];
    let mut text = output::table(&format!("{} cases, with 95% intervals", first.figures.cases), rows);
    // A target's own error is the same at every β.
    let first_beta = evaluation.rows.iter().find_map(|row| row.beta);
    for row in &evaluation.rows {
        if let Some(prediction) = &row.prediction
            && row.beta == first_beta
        {
            text += &prediction_line(row, prediction);
        }
    }
    let last = &evaluation.rows[evaluation.rows.len() - 1];
    let signed = if last.beta.is_none() { last } else { first };
    format!("{text}{}\n", signed.signature)
}

fn cell(figures: &Figures, metric: Metric) -> String {
    let places = metric.decimals();
    match (figures.value(metric), figures.intervals.get(&metric)) {
        (Some(value), Some([low, high])) => format!("{value:.places$} [{low:.places$}, {high:.places$}]"),
        _ => output::number(None),
    }
}

fn prediction_line(row: &SystemRow, prediction: &Prediction) -> String {
    let [low, high] = prediction.gain_interval.map(|share| format!("{:.1}", 100.0 * share));
    let sentence = say!(
        Locale::En,
        "table-prediction",
        system = row.system.to_string(),
        smape = format!("{:.2}", prediction.smape),
        median = format!("{:.2}", prediction.median_smape),
        gain = format!("{:.1}", 100.0 * prediction.gain),
        low = low,
        high = high,
    );
    sentence + "\n"
}
