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
        None => text.of("evaluation", &row.system),
    }
}

/// The first row must be the likeliest reply's.
pub fn sweep(rows: &[SystemRow], text: &Text) -> Chart {
    let betas = Axis::names("β", SWEPT_BETAS.map(|beta| beta.to_string()));
    let mut chart = Chart::new(text.get("sweep-title"), [510.0, 200.0], betas, Axis::numbers("", 0.0, HIGHEST_SHARE));
    for (index, first) in rows.iter().filter(|row| row.beta == Some(SWEPT_BETAS[0])).enumerate() {
        let metric = if first.measure() == Some(Measure::LidBert) { Metric::SmapeBert } else { Metric::SmapeWmd };
        let own = rows.iter().filter(|row| row.system == first.system && row.target_kind == first.target_kind);
        let mut points = Vec::new();
        for (step, row) in own.enumerate() {
            if let (Some(error), Some(likeliest)) = (row.figures.value(metric), rows[0].figures.value(metric))
                && likeliest > 0.0
            {
                points.push([step as f64, error / likeliest]);
            }
        }
        chart.add(Ink::Series(index), Shape::Line(points));
        chart.legend.push((Ink::Series(index), system_name(first, text)));
    }
    chart
}
