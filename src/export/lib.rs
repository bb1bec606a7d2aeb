//! Results as people see and save them: CSV, charts, and the sections of a report.

pub mod agreement;
pub mod chart;
pub mod judged;
mod own_columns;
pub mod ratings;
mod rerank;
pub mod section;
pub mod selection;
pub mod study;

use entrain_analysis::chance::{Level, Test};
use entrain_analysis::measure::Measure;
use entrain_analysis::report::{SpeakerRow, TurnRow};
use entrain_core::choice::name_of;
use entrain_core::neighbours::Neighbours;
use entrain_core::spreadsheet::guarded;
pub use own_columns::OwnColumns;
use serde::Serialize;

pub use rerank::{ranking_records, system_record};

entrain_core::catalog!["agreement", "charts", "figures", "findings", "methods", "study"];

fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn names(choices: impl IntoIterator<Item = impl Serialize>) -> String {
    choices.into_iter().map(name_of).collect::<Vec<_>>().join(" ")
}

/// Cells with the names of their columns.
pub type Record = Vec<(String, String)>;

fn named<const N: usize>(cells: [(&str, String); N]) -> Record {
    cells.into_iter().map(|(name, cell)| (name.to_owned(), cell)).collect()
}

fn of_measure<const N: usize>(measure: Measure, cells: [(&str, String); N]) -> [(String, String); N] {
    cells.map(|(name, cell)| (format!("{measure}_{name}"), cell))
}

fn level_cells(level: Option<Level>) -> [(&'static str, String); 3] {
    let figure = |pick: fn(Level) -> f64| optional(level.map(pick));
    [
        ("chance", figure(|level| level.mean)),
        ("chance_low", figure(|level| level.low)),
        ("chance_high", figure(|level| level.high)),
    ]
}

pub fn turn_record(row: &TurnRow, measures: &[Measure]) -> Record {
    let reasons: Vec<String> =
        row.reasons.iter().map(|(measure, reason)| format!("{measure}:{}", name_of(reason))).collect();
    let mut record = named([
        ("dialogue", guarded(&row.dialogue)),
        ("turn", row.turn.to_string()),
        ("speaker", guarded(&row.speaker)),
        ("text", guarded(&row.text)),
    ]);
    record.extend(
        measures.iter().map(|measure| (measure.to_string(), optional(row.scores.get(measure).copied().flatten()))),
    );
    record.extend(named([
        ("reasons", reasons.join(" ")),
        ("flags", names(&row.flags)),
        ("vector_coverage", optional(row.coverage.vectors)),
        ("model_coverage", optional(row.coverage.model)),
        ("signature", row.signature.to_string()),
        ("words", row.words.to_string()),
        ("characters", row.text.chars().count().to_string()),
        ("condition", optional(row.condition.as_deref().map(guarded))),
        ("rating", optional(row.rating)),
        ("base", optional(row.base)),
    ]));
    record.extend(row.chance.iter().flat_map(|(&measure, &level)| of_measure(measure, level_cells(level))));
    record
}

pub fn speaker_record(row: &SpeakerRow, measures: &[Measure]) -> Record {
    let mut record = named([
        ("dialogue", guarded(&row.dialogue)),
        ("speaker", guarded(&row.speaker)),
        ("turns", row.turns.to_string()),
    ]);
    record.extend(
        measures.iter().map(|measure| (measure.to_string(), optional(row.means.get(measure).copied().flatten()))),
    );
    record.extend(measures.iter().map(|measure| (format!("{measure}_unscored"), optional(row.unscored.get(measure)))));
    record.extend(row.figures().map(|(name, value)| (name, optional(value))));
    record.extend(named([
        ("signature", row.signature.to_string()),
        ("words", row.words.to_string()),
        ("vector_coverage", optional(row.coverage.vectors)),
        ("model_coverage", optional(row.coverage.model)),
        ("condition", optional(row.condition.as_deref().map(guarded))),
        ("rating", optional(row.rating)),
    ]));
    for (&measure, &test) in &row.chance {
        let figure = |pick: fn(Test) -> Option<f64>| optional(test.and_then(pick));
        record.extend(of_measure(measure, level_cells(test.map(|test| test.level))));
        record.extend(of_measure(
            measure,
            [
                ("p", figure(|test| Some(test.p))),
                ("q", figure(|test| Some(test.q))),
                ("verdict", names(test.map(|test| test.verdict))),
                ("surrogates", optional(test.map(|test| test.surrogates))),
                ("trend", figure(|test| test.trend)),
                ("trend_chance", figure(|test| test.trend_chance)),
                ("trend_p", figure(|test| test.trend_p)),
                ("lead", figure(|test| test.lead)),
                ("lead_p", figure(|test| test.lead_p)),
            ],
        ));
    }
    record
}

pub fn neighbour_records(found: &Neighbours) -> impl Iterator<Item = Record> {
    found.lists.iter().flat_map(|list| {
        list.words.iter().map(|(word, cosine)| {
            named([("half", name_of(list.half)), ("word", guarded(word)), ("cosine", cosine.to_string())])
        })
    })
}

/// Excel reads CSV as UTF-8 only after a byte order mark.
pub fn for_excel(csv: &str) -> String {
    format!("\u{feff}{csv}")
}

pub fn csv(records: impl IntoIterator<Item = Record>, with_header: bool) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let written = records.into_iter().enumerate().try_for_each(|(index, record)| {
        if index == 0 && with_header {
            writer.write_record(record.iter().map(|(name, _)| name))?;
        }
        writer.write_record(record.iter().map(|(_, cell)| cell))
    });
    written.expect("records of one kind have one width");
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes any write")).into_owned()
}
