//! How each reranker's error in its own LID moves with β.

use entrain_analysis::measure::Measure;
use entrain_analysis::rerank::evaluation::{Metric, SWEPT_BETAS, SystemRow};
use entrain_export::chart::{Axis, Chart, Ink, Shape};

use crate::text::Text;

/// The rare reranker that does worse than this is drawn at the edge.
const HIGHEST_SHARE: f64 = 1.2;

pub fn system_name(row: &SystemRow, text: &Text) -> String {
    match row.measure().zip(row.target_kind) {
        Some((measure, kind)) => format!("{} · {}", text.measure(measure), text.of("target", kind)),
        None => text.get("evaluation-likelihood"),
    }
}

pub fn sweep(rows: &[SystemRow], text: &Text) -> Chart {
    let betas = Axis::names("β", SWEPT_BETAS.map(|beta| beta.to_string()));
    let mut chart = Chart::new(text.get("sweep-title"), [510.0, 200.0], betas, Axis::numbers("", 0.0, HIGHEST_SHARE));
    for (index, first) in rows.iter().filter(|row| row.beta == Some(SWEPT_BETAS[0])).enumerate() {
        let metric = if first.measure() == Some(Measure::LidBert) { Metric::SmapeBert } else { Metric::SmapeWmd };
        let share = |row: &SystemRow| {
            Some(row.figures.values[&metric]? / rows[0].figures.values[&metric]?).filter(|share| share.is_finite())
        };
        let own = rows.iter().filter(|row| row.system == first.system && row.target_kind == first.target_kind);
        chart.add(
            Ink::Series(index),
            Shape::Line(own.enumerate().filter_map(|(step, row)| Some([step as f64, share(row)?])).collect()),
        );
        chart.legend.push((Ink::Series(index), system_name(first, text)));
    }
    chart
}
