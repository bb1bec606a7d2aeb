//! The records of a study, and the files that hold all of it.

mod charts;
pub mod document;
pub mod methods;
pub mod sections;

use entrain_analysis::chance::corpus::CorpusRow;
use entrain_analysis::report::Report;
use entrain_analysis::study::Study;
use entrain_analysis::study::correlate::Correlation;
use entrain_core::locale::Locale;

use super::{Record, csv, guarded, named, names, optional, speaker_record, turn_record};

pub fn correlation(row: &Correlation, signature: &str) -> Record {
    named([
        ("measure", row.measure.clone()),
        ("n", row.n.to_string()),
        ("left_out", row.left_out.to_string()),
        ("rho", optional(row.rho)),
        ("low", optional(row.low)),
        ("high", optional(row.high)),
        ("rho_turns", optional(row.rho_turns)),
        ("rho_partial", optional(row.rho_partial)),
        ("partial_low", optional(row.partial_low)),
        ("partial_high", optional(row.partial_high)),
        ("alpha", optional(row.sweep.as_ref().map(|sweep| sweep.alpha))),
        ("rho_cv", optional(row.sweep.as_ref().and_then(|sweep| sweep.rho_cv))),
        ("signature", signature.to_owned()),
    ])
}

pub fn corpus(row: &CorpusRow, signature: &str) -> Record {
    named([
        ("measure", row.measure.to_string()),
        ("speaker", optional(row.speaker.as_deref().map(guarded))),
        ("dialogues", row.dialogues.to_string()),
        ("score", row.score.to_string()),
        ("chance", optional(row.chance)),
        ("p", optional(row.p)),
        ("verdict", names(row.verdict)),
        ("tested", row.tested.to_string()),
        ("closer", row.closer.to_string()),
        ("trend", optional(row.trend)),
        ("trend_chance", optional(row.trend_chance)),
        ("trend_p", optional(row.trend_p)),
        ("lead", optional(row.lead)),
        ("lead_p", optional(row.lead_p)),
        ("signature", signature.to_owned()),
    ])
}

fn conditions(study: &Study) -> impl Iterator<Item = Record> {
    study.conditions.iter().flat_map(move |comparison| {
        comparison.groups.iter().map(move |group| {
            named([
                ("measure", comparison.measure.to_string()),
                ("condition", guarded(&group.condition)),
                ("n", group.n.to_string()),
                ("mean", group.mean.to_string()),
                ("low", optional(group.interval.map(|ends| ends[0]))),
                ("high", optional(group.interval.map(|ends| ends[1]))),
                ("chance", optional(group.chance)),
                ("mean_turns", group.mean_turns.to_string()),
                ("p", optional(comparison.p)),
                ("signature", study.signature.to_string()),
            ])
        })
    })
}

/// The names of the files that this study has, besides its figures.
pub fn file_names(study: &Study) -> impl Iterator<Item = &'static str> {
    let optional = [("correlations.csv", study.ratings.is_some()), ("conditions.csv", !study.conditions.is_empty())];
    let tables = optional.into_iter().filter_map(|(name, is_there)| is_there.then_some(name));
    ["report.html", "turns.csv", "dialogues.csv", "corpus.csv"]
        .into_iter()
        .chain(tables)
        .chain(["study.json", "methods.txt"])
}

/// `name` is one of [`file_names`].
pub fn file(name: &str, study: &Study, reports: &[Report], locale: Locale) -> String {
    let (Study { measures, signature, .. }, correlations) =
        (study, study.ratings.iter().flat_map(|ratings| &ratings.correlations));
    let table = match name {
        "report.html" => return document::html(study, locale),
        "study.json" => return serde_json::to_string_pretty(study).unwrap_or_default(),
        "methods.txt" => return format!("{}\n\n{signature}\n", crate::study::methods::paragraph(study, locale)),
        "turns.csv" => csv(reports.iter().flat_map(|report| &report.turns).map(|row| turn_record(row, measures)), true),
        "dialogues.csv" => {
            csv(reports.iter().flat_map(|report| &report.speakers).map(|row| speaker_record(row, measures)), true)
        }
        "corpus.csv" => csv(study.corpus.iter().map(|row| corpus(row, signature)), true),
        "correlations.csv" => csv(correlations.map(|row| correlation(row, signature)), true),
        _ => csv(conditions(study), true),
    };
    super::for_excel(&table)
}
