//! Rankings and their evaluation as rows of a table. New columns go last, so that scripts may count on the old ones.

use entrain_analysis::rerank::evaluation::{Figures, Metric, SystemRow};
use entrain_analysis::rerank::{Entry, Reranked, id_text};
use entrain_core::choice::name_of;
use entrain_core::spreadsheet::guarded;

use crate::{Record, named, names, optional};

pub fn ranking_records(result: &Reranked) -> impl Iterator<Item = Record> {
    result.ranking.iter().map(|entry| entry_record(result, entry))
}

fn entry_record(result: &Reranked, entry: &Entry) -> Record {
    let terms = entry.terms.unwrap_or_default();
    let style_gap = entry.style_gap.as_ref().map(|gap| format!("{} {}", gap.dimension, gap.direction()));
    named([
        ("id", guarded(&id_text(&result.id))),
        ("rank", entry.rank.max(1).to_string()),
        ("index", entry.index.to_string()),
        ("text", guarded(&entry.text)),
        ("logprob", optional(entry.logprob)),
        ("lid", optional(entry.lid)),
        ("target", optional(result.target)),
        ("likelihood_term", optional(entry.likelihood_term)),
        ("entrainment_term", optional(entry.entrainment_term)),
        ("score", optional(entry.score)),
        ("likelihood_rank", entry.likelihood_rank.to_string()),
        ("reason", names(entry.reason)),
        ("echo", entry.echo.to_string()),
        ("signature", result.signature.to_string()),
        ("method", name_of(result.method)),
        ("on_topic", optional(terms.on_topic)),
        ("adds", optional(terms.adds)),
        ("style", optional(terms.style)),
        ("uptake", optional(terms.uptake)),
        ("grade", names(entry.grade)),
        ("remarks", names(&entry.remarks)),
        ("style_gap", style_gap.unwrap_or_default()),
        ("shared_words", guarded(&entry.shared_words.join(" "))),
        ("turn", optional(result.turn)),
    ])
}

pub fn system_record(row: &SystemRow) -> Record {
    let figures = &row.figures;
    let prediction = row.prediction.as_ref();
    let mut record = named([
        ("system", row.system.clone()),
        ("target_kind", names(row.target_kind)),
        ("beta", optional(row.beta)),
        ("cases", figures.cases.to_string()),
    ]);
    for metric in Metric::ALL {
        record.extend(metric_cells(figures, metric));
    }
    record.extend(named([
        ("distinct_1_pooled", optional(figures.distinct_1_pooled)),
        ("distinct_2_pooled", optional(figures.distinct_2_pooled)),
        ("signature", row.signature.to_string()),
        ("target_smape", optional(prediction.map(|found| found.smape))),
        ("median_target_smape", optional(prediction.map(|found| found.median_smape))),
        ("target_gain", optional(prediction.map(|found| found.gain))),
        ("target_gain_low", optional(prediction.map(|found| found.gain_interval[0]))),
        ("target_gain_high", optional(prediction.map(|found| found.gain_interval[1]))),
        ("language", row.language.code().to_owned()),
        ("cases_with_best", figures.cases_with_best.to_string()),
    ]));
    for metric in Metric::OF_BEST {
        record.extend(metric_cells(figures, metric));
    }
    record
}

/// The value and the ends of its interval.
fn metric_cells(figures: &Figures, metric: Metric) -> Record {
    let name = name_of(metric);
    let interval = figures.intervals.get(&metric);
    vec![
        (name.clone(), optional(figures.value(metric))),
        (format!("{name}_low"), optional(interval.map(|ends| ends[0]))),
        (format!("{name}_high"), optional(interval.map(|ends| ends[1]))),
    ]
}
