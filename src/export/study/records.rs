//! A study's tables as rows of CSV.

use entrain_analysis::chance::corpus::CorpusRow;
use entrain_analysis::study::Study;
use entrain_analysis::study::correlate::Correlation;
use entrain_analysis::study::outcomes::Association;
use entrain_analysis::study::sample::Rhos;
use entrain_core::stats::effect::Effect;

use crate::{Record, guarded, named, names, optional};

pub(super) fn text(value: &Option<String>) -> String {
    optional(value.as_deref().map(guarded))
}

pub(super) fn signed(mut record: Record, signature: &str) -> Record {
    record.push(("signature".to_owned(), signature.to_owned()));
    record
}

fn effect_cells(name: &str, effect: Option<Effect>) -> Record {
    let figure = |pick: fn(Effect) -> f64| optional(effect.map(pick));
    named([
        (name, figure(|effect| effect.value)),
        ("low", figure(|effect| effect.low)),
        ("high", figure(|effect| effect.high)),
        ("d", figure(|effect| effect.d)),
        ("d_low", figure(|effect| effect.d_low)),
        ("d_high", figure(|effect| effect.d_high)),
        ("p", p_cell(effect.map(|effect| effect.p))),
        ("p_adjusted", p_cell(effect.map(|effect| effect.p_adjusted))),
    ])
}

/// Without an exponent, a tiny p would take hundreds of digits.
fn p_cell(p: Option<f64>) -> String {
    optional(p.map(|p| format!("{p:?}")))
}

fn plain_cells(rhos: &Rhos, left_out: usize) -> Record {
    named([
        ("n", rhos.n.to_string()),
        ("left_out", left_out.to_string()),
        ("rho", optional(rhos.rho)),
        ("low", optional(rhos.low)),
        ("high", optional(rhos.high)),
        ("rho_turns", optional(rhos.rho_turns)),
        ("rho_partial", optional(rhos.rho_partial)),
        ("partial_low", optional(rhos.partial_low)),
        ("partial_high", optional(rhos.partial_high)),
    ])
}

fn controlled_cells(rhos: &Rhos) -> Record {
    named([
        ("units", rhos.units.to_string()),
        ("n_controlled", rhos.n_controlled.to_string()),
        ("rho_controlled", optional(rhos.rho_controlled)),
        ("controlled_low", optional(rhos.controlled_low)),
        ("controlled_high", optional(rhos.controlled_high)),
        ("p", p_cell(rhos.p)),
    ])
}

pub fn correlation(row: &Correlation, signature: &str) -> Record {
    let mut record = named([("measure", row.measure.clone())]);
    record.extend(plain_cells(&row.rhos, row.left_out));
    record.extend(named([
        ("alpha", optional(row.sweep.as_ref().map(|sweep| sweep.alpha))),
        ("rho_cv", optional(row.sweep.as_ref().and_then(|sweep| sweep.rho_cv))),
        ("signature", signature.to_owned()),
    ]));
    record.extend(controlled_cells(&row.rhos));
    record
}

pub fn association(row: &Association, signature: &str) -> Record {
    let mut record = named([
        ("outcome", guarded(&row.outcome)),
        ("measure", row.measure.to_string()),
        ("role", text(&row.role)),
        ("has_chance", row.has_chance.to_string()),
    ]);
    record.extend(plain_cells(&row.rhos, row.left_out));
    record.extend(controlled_cells(&row.rhos));
    record.extend(named([("p_adjusted", p_cell(row.p_adjusted))]));
    signed(record, signature)
}

pub fn corpus(row: &CorpusRow, signature: &str) -> Record {
    named([
        ("measure", row.measure.to_string()),
        ("speaker", text(&row.speaker)),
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

pub fn effects(study: &Study, signature: &str) -> Vec<Record> {
    let mut records = Vec::new();
    for cell in &study.effects {
        let mut record = named([
            ("measure", cell.measure.to_string()),
            ("role", text(&cell.role)),
            ("condition", text(&cell.condition)),
            ("n", cell.n.to_string()),
            ("dialogues", cell.dialogues.to_string()),
            ("words_per_turn", cell.words_per_turn.to_string()),
            ("score", cell.score.to_string()),
            ("chance", optional(cell.chance)),
        ]);
        record.extend(effect_cells("excess", cell.excess));
        record.extend(named([("unmatched_swap", cell.unmatched_swap.to_string())]));
        records.push(signed(record, signature));
    }
    records
}

pub fn contrasts(study: &Study, signature: &str) -> Vec<Record> {
    let mut records = Vec::new();
    for contrast in &study.contrasts {
        let mut record = named([
            ("measure", contrast.measure.to_string()),
            ("role", text(&contrast.role)),
            ("first", guarded(&contrast.first)),
            ("second", guarded(&contrast.second)),
            ("has_chance", contrast.has_chance.to_string()),
        ]);
        record.extend(effect_cells("difference", Some(contrast.difference)));
        record.extend(named([
            ("raw_difference", optional(contrast.raw.map(|raw| raw.value))),
            ("raw_d", optional(contrast.raw.map(|raw| raw.d))),
        ]));
        records.push(signed(record, signature));
    }
    records
}

pub fn changes(study: &Study, signature: &str) -> Vec<Record> {
    let mut records = Vec::new();
    for course in &study.time.courses {
        let mut record = named([
            ("measure", course.measure.to_string()),
            ("role", text(&course.role)),
            ("condition", text(&course.condition)),
            ("has_chance", course.has_chance.to_string()),
        ]);
        record.extend(effect_cells("change", course.change));
        record.extend(named([("raw_change", optional(course.raw_change.map(|raw| raw.value)))]));
        records.push(signed(record, signature));
    }
    records
}

pub fn time(study: &Study, signature: &str) -> Vec<Record> {
    let mut records = Vec::new();
    for course in &study.time.courses {
        for point in &course.points {
            let step = &study.time.steps[point.step];
            let record = named([
                ("measure", course.measure.to_string()),
                ("role", text(&course.role)),
                ("condition", text(&course.condition)),
                ("time", step.label.as_deref().map_or(step.at.to_string(), guarded)),
                ("n", point.n.to_string()),
                ("words_per_turn", point.words_per_turn.to_string()),
                ("score", point.score.to_string()),
                ("chance", optional(point.chance)),
                ("value", point.value.to_string()),
                ("low", optional(point.interval.map(|(low, _)| low))),
                ("high", optional(point.interval.map(|(_, high)| high))),
            ]);
            records.push(signed(record, signature));
        }
    }
    records
}

pub fn lags(study: &Study, signature: &str) -> Vec<Record> {
    let mut records = Vec::new();
    for curve in &study.lags {
        for (whose, points) in [("partner", &curve.partner), ("own", &curve.own)] {
            for point in points {
                let record = named([
                    ("measure", curve.measure.to_string()),
                    ("role", text(&curve.role)),
                    ("earlier_turn", whose.to_owned()),
                    ("lag", point.lag.to_string()),
                    ("n", point.n.to_string()),
                    ("excess", point.value.to_string()),
                    ("low", optional(point.interval.map(|(low, _)| low))),
                    ("high", optional(point.interval.map(|(_, high)| high))),
                ]);
                records.push(signed(record, signature));
            }
        }
    }
    records
}

pub fn conditions(study: &Study, signature: &str) -> Vec<Record> {
    let mut records = Vec::new();
    for comparison in &study.conditions {
        for group in &comparison.groups {
            let record = named([
                ("measure", comparison.measure.to_string()),
                ("condition", guarded(&group.condition)),
                ("n", group.n.to_string()),
                ("mean", group.mean.to_string()),
                ("low", optional(group.interval.map(|ends| ends[0]))),
                ("high", optional(group.interval.map(|ends| ends[1]))),
                ("chance", optional(group.chance)),
                ("mean_turns", group.mean_turns.to_string()),
                ("p", optional(comparison.p)),
            ]);
            records.push(signed(record, signature));
        }
    }
    records
}
