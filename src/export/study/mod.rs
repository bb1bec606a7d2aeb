//! A study as it is read, and the files that hold all of it.

mod charts;
pub mod document;
pub mod findings;
pub mod methods;
mod names;
mod rating_charts;
pub mod records;
pub mod sections;

use entrain_analysis::measure::Measure;
use entrain_analysis::report::Report;
use entrain_analysis::study::Study;
use entrain_core::locale::Locale;

use crate::{OwnColumns, csv, for_excel, speaker_record, turn_record};

/// These two are made from the scores, and all the other files from the study.
pub const SCORE_FILES: [&str; 2] = ["turns.csv", "dialogues.csv"];

/// The names of the files that this study has, besides its figures.
pub fn file_names(study: &Study) -> Vec<&'static str> {
    let files = [
        ("report.html", true),
        ("turns.csv", true),
        ("dialogues.csv", true),
        ("effects.csv", !study.effects.is_empty()),
        ("contrasts.csv", !study.contrasts.is_empty()),
        ("outcomes.csv", study.associations().next().is_some()),
        ("time.csv", !study.time.courses.is_empty()),
        ("changes.csv", !study.time.courses.is_empty()),
        ("lags.csv", !study.lags.is_empty()),
        ("corpus.csv", true),
        ("correlations.csv", study.ratings.is_some()),
        ("conditions.csv", !study.conditions.is_empty()),
        ("study.json", true),
        ("findings.txt", true),
        ("methods.txt", true),
    ];
    files.into_iter().filter(|&(_, is_there)| is_there).map(|(name, _)| name).collect()
}

/// `name` is one of [`SCORE_FILES`].
pub fn score_file(name: &str, reports: &[Report], measures: &[Measure]) -> String {
    let turns = reports.iter().flat_map(|report| &report.turns);
    let speakers = reports.iter().flat_map(|report| &report.speakers);
    let table = if name == "turns.csv" {
        let own = OwnColumns::new(turns.clone().map(|row| &row.columns));
        csv(turns.map(|row| own.added(turn_record(row, measures), &row.columns)), true)
    } else {
        let own = OwnColumns::new(speakers.clone().map(|row| &row.columns));
        csv(speakers.map(|row| own.added(speaker_record(row, measures), &row.columns)), true)
    };
    for_excel(&table)
}

/// `name` is any other of [`file_names`].
pub fn file(name: &str, study: &Study, locale: Locale) -> String {
    let signature = &study.signatures();
    let records = match name {
        "report.html" => return document::html(study, locale),
        "study.json" => return serde_json::to_string_pretty(study).unwrap_or_default(),
        "findings.txt" => return findings::text(study, locale).join("\n") + "\n",
        "methods.txt" => return format!("{}\n\n{signature}\n", methods::paragraph(study, locale)),
        "effects.csv" => records::effects(study, signature),
        "contrasts.csv" => records::contrasts(study, signature),
        "outcomes.csv" => study.associations().map(|row| records::association(row, signature)).collect(),
        "time.csv" => records::time(study, signature),
        "changes.csv" => records::changes(study, signature),
        "lags.csv" => records::lags(study, signature),
        "corpus.csv" => study.corpus.iter().map(|row| records::corpus(row, signature)).collect(),
        "correlations.csv" => {
            let rows = study.ratings.iter().flat_map(|ratings| &ratings.correlations);
            rows.map(|row| records::correlation(row, signature)).collect()
        }
        _ => records::conditions(study, signature),
    };
    for_excel(&csv(records, true))
}
