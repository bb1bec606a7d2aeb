//! A study's tables as they are read, each with its figures.

use entrain_analysis::chance::corpus::CorpusRow;
use entrain_analysis::chance::lags::LAGS;
use entrain_analysis::report::{Table, estimate, number, p_text};
use entrain_analysis::study::Study;
use entrain_analysis::study::correlate::Ratings;
use entrain_core::locale::Locale;
use entrain_core::stats::effect::Effect;
use entrain_core::wording::Wording;
use entrain_core::{say, wording};

use super::{charts, names, rating_charts};
use crate::section::Section;

const MEASURE: Wording = wording!("study-measure");
const ROLE: Wording = wording!("study-role");
const CONDITION: Wording = wording!("study-condition");
const COUNT: Wording = wording!("study-n");
const CHANCE: Wording = wording!("study-chance");
const SIZE: Wording = wording!("study-effect-size");
const CORRECTED_P: Wording = wording!("study-corrected-p");

/// The tables behind the findings.
pub fn main(study: &Study, locale: Locale) -> Vec<Section> {
    let mut sections = vec![effects(study, locale), contrasts(study, locale), outcomes(study, locale)];
    sections.push(time(study, locale));
    sections.push(lags(study, locale));
    sections.retain(|section| !section.table.rows.is_empty());
    sections
}

/// Those of raw scores, which the papers report.
pub fn further(study: &Study, locale: Locale) -> Vec<Section> {
    let mut sections = Vec::new();
    if let Some(found) = &study.ratings {
        sections.push(ratings(found, locale));
    }
    sections.push(corpus(&study.corpus, locale));
    if !study.conditions.is_empty() {
        sections.push(conditions(study, locale));
    }
    sections
}

pub fn all(study: &Study, locale: Locale) -> Vec<Section> {
    main(study, locale).into_iter().chain(further(study, locale)).collect()
}

fn section(
    id: &'static str,
    words: [Wording; 2],
    header: &[Wording],
    rows: Vec<Vec<String>>,
    locale: Locale,
) -> Section {
    Section::new(id, words, Table::new(header, locale, rows.into_iter()), locale)
}

fn or_dash(text: &Option<String>) -> String {
    text.clone().unwrap_or_else(|| number(None, 0))
}

fn corrected_p(effect: Option<Effect>) -> String {
    p_text(effect.map(|effect| effect.p_adjusted))
}

fn effects(study: &Study, locale: Locale) -> Section {
    let header = [
        MEASURE,
        ROLE,
        CONDITION,
        COUNT,
        wording!("study-words-per-turn"),
        wording!("study-score"),
        CHANCE,
        wording!("study-less-chance"),
        SIZE,
        CORRECTED_P,
    ];
    let mut rows = Vec::new();
    for cell in &study.effects {
        let mark = if cell.unmatched_swap { " †" } else { "" };
        rows.push(vec![
            names::measure_with_id(cell.measure, locale),
            names::role(study, &cell.role, locale) + mark,
            or_dash(&cell.condition),
            cell.n.to_string(),
            number(Some(cell.words_per_turn), 1),
            number(Some(cell.score), 3),
            number(cell.chance, 3),
            names::value(cell.excess),
            names::size(cell.excess),
            corrected_p(cell.excess),
        ]);
    }
    let words = [wording!("study-effects-title"), wording!("study-effects-lead")];
    let mut section = section("effects", words, &header, rows, locale);
    section.charts = charts::effects(study, locale);
    section
}

fn contrasts(study: &Study, locale: Locale) -> Section {
    let header = [
        MEASURE,
        ROLE,
        wording!("study-conditions-compared"),
        wording!("study-difference"),
        SIZE,
        CORRECTED_P,
        wording!("study-raw-size"),
    ];
    let mut rows = Vec::new();
    for contrast in &study.contrasts {
        let difference = Some(contrast.difference);
        rows.push(vec![
            names::measure_with_id(contrast.measure, locale),
            names::role(study, &contrast.role, locale),
            format!("{} − {}", contrast.first, contrast.second),
            names::value(difference),
            names::size(difference),
            corrected_p(difference),
            number(contrast.raw.filter(|_| contrast.has_chance).map(|raw| raw.d), 2),
        ]);
    }
    section("contrasts", [wording!("study-contrasts-title"), wording!("study-contrasts-lead")], &header, rows, locale)
}

pub fn outcomes(study: &Study, locale: Locale) -> Section {
    let header = [
        wording!("study-outcome"),
        MEASURE,
        ROLE,
        COUNT,
        wording!("study-units"),
        wording!("study-rho"),
        wording!("study-rho-turn-count"),
        wording!("study-rho-controlled"),
        CORRECTED_P,
    ];
    let mut rows = Vec::new();
    for association in study.associations() {
        let rhos = &association.rhos;
        rows.push(vec![
            association.outcome.clone(),
            names::measure_with_id(association.measure, locale),
            names::role(study, &association.role, locale),
            rhos.n.to_string(),
            rhos.units.to_string(),
            estimate(rhos.rho, rhos.low.zip(rhos.high), 2),
            number(rhos.rho_turns, 2),
            estimate(rhos.rho_controlled, rhos.controlled_low.zip(rhos.controlled_high), 2),
            p_text(association.p_adjusted),
        ]);
    }
    let words = [wording!("study-outcomes-title"), wording!("study-outcomes-lead")];
    let mut section = section("outcomes", words, &header, rows, locale);
    for outcome in study.outcomes.iter().filter(|outcome| !outcome.labels.is_empty()) {
        section.lead += &say!(locale, "methods-separator");
        section.lead +=
            &say!(locale, "methods-order", name = outcome.name.as_str(), order = outcome.labels.join(" < "));
    }
    section.charts = charts::outcomes(study, locale);
    section
}

fn time(study: &Study, locale: Locale) -> Section {
    let header = [
        MEASURE,
        ROLE,
        CONDITION,
        wording!("study-first-step"),
        wording!("study-last-step"),
        wording!("study-change"),
        SIZE,
        CORRECTED_P,
        wording!("study-raw-change"),
    ];
    let mut rows = Vec::new();
    for course in &study.time.courses {
        rows.push(vec![
            names::measure_with_id(course.measure, locale),
            names::role(study, &course.role, locale),
            or_dash(&course.condition),
            number(course.points.first().map(|point| point.value), 3),
            number(course.points.last().map(|point| point.value), 3),
            names::value(course.change),
            names::size(course.change),
            corrected_p(course.change),
            number(course.raw_change.filter(|_| course.has_chance).map(|raw| raw.value), 3),
        ]);
    }
    let mut section =
        section("time", [wording!("study-time-title"), wording!("study-time-lead")], &header, rows, locale);
    if let Some(name) = &study.time.column {
        section.title = say!(locale, "study-time-column-title", name = name.as_str());
    }
    section.charts = charts::courses(study, locale);
    section
}

fn lags(study: &Study, locale: Locale) -> Section {
    let mut rows = Vec::new();
    for curve in &study.lags {
        for (whose, points) in
            [(wording!("study-lag-partner"), &curve.partner), (wording!("study-lag-own"), &curve.own)]
        {
            let mut row = vec![
                names::measure_with_id(curve.measure, locale),
                names::role(study, &curve.role, locale),
                whose.get(locale),
            ];
            for lag in 1..=LAGS {
                row.push(number(points.iter().find(|point| point.lag == lag).map(|point| point.value), 3));
            }
            rows.push(row);
        }
    }
    let mut header = [MEASURE, ROLE, wording!("study-lag-whose")].map(|name| name.get(locale)).to_vec();
    header.extend((1..=LAGS).map(|lag| lag.to_string()));
    let words = [wording!("study-lags-title"), wording!("study-lags-lead")];
    let mut section = Section::new("lags", words, Table { header, rows }, locale);
    section.charts = charts::lags(study, locale);
    section
}

pub fn ratings(ratings: &Ratings, locale: Locale) -> Section {
    let header = [
        MEASURE,
        COUNT,
        wording!("study-left-out"),
        wording!("study-rho"),
        wording!("study-rho-turn-count"),
        wording!("study-rho-given-turn"),
        wording!("study-rho-controlled"),
        wording!("study-best-alpha"),
        wording!("study-cross-validated-rho"),
    ];
    let mut rows = Vec::new();
    for row in &ratings.correlations {
        let rhos = &row.rhos;
        rows.push(vec![
            row.measure.clone(),
            rhos.n.to_string(),
            row.left_out.to_string(),
            estimate(rhos.rho, rhos.low.zip(rhos.high), 2),
            number(rhos.rho_turns, 2),
            estimate(rhos.rho_partial, rhos.partial_low.zip(rhos.partial_high), 2),
            estimate(rhos.rho_controlled, rhos.controlled_low.zip(rhos.controlled_high), 2),
            number(row.sweep.as_ref().map(|sweep| sweep.alpha), 2),
            number(row.sweep.as_ref().and_then(|sweep| sweep.rho_cv), 2),
        ]);
    }
    let lead = if ratings.per_turn { wording!("study-ratings-lead-by-turn") } else { wording!("study-ratings-lead") };
    let mut section = section("ratings", [wording!("study-against-ratings"), lead], &header, rows, locale);
    section.charts = rating_charts::all(&ratings.correlations, locale);
    section
}

pub fn corpus(corpus_rows: &[CorpusRow], locale: Locale) -> Section {
    let header = [
        MEASURE,
        wording!("study-speaker"),
        wording!("study-dialogues"),
        wording!("study-mean"),
        CHANCE,
        wording!("study-p"),
        wording!("study-verdict"),
        wording!("study-closer-alone"),
        wording!("study-trend-chance-p"),
        wording!("study-lead-over-partner"),
    ];
    let with_p = |text: String, p: Option<f64>| if p.is_some() { format!("{text}, {}", p_text(p)) } else { text };
    let mut rows = Vec::new();
    for row in corpus_rows {
        let trend = row.trend.map(|trend| format!("{} ({})", number(Some(trend), 4), number(row.trend_chance, 4)));
        rows.push(vec![
            row.measure.to_string(),
            row.speaker.clone().unwrap_or_else(|| say!(locale, "study-all")),
            row.dialogues.to_string(),
            number(Some(row.score), 3),
            number(row.chance, 3),
            p_text(row.p),
            or_dash(&row.verdict.map(|verdict| verdict.wording().get(locale))),
            if row.tested == 0 { number(None, 0) } else { format!("{} / {}", row.closer, row.tested) },
            with_p(or_dash(&trend), row.trend_p),
            with_p(number(row.lead, 3), row.lead_p),
        ]);
    }
    let words = if corpus_rows.iter().any(|row| row.chance.is_some()) {
        [wording!("study-against-chance"), wording!("study-chance-lead")]
    } else {
        [wording!("study-means"), wording!("study-means-lead")]
    };
    section("corpus", words, &header, rows, locale)
}

fn conditions(study: &Study, locale: Locale) -> Section {
    let header = [MEASURE, CONDITION, COUNT, wording!("study-mean"), CHANCE, wording!("study-mean-turns")];
    let mut rows = Vec::new();
    for comparison in &study.conditions {
        for group in &comparison.groups {
            rows.push(vec![
                comparison.measure.to_string(),
                group.condition.clone(),
                group.n.to_string(),
                estimate(Some(group.mean), group.interval.map(Into::into), 3),
                number(group.chance, 3),
                number(Some(group.mean_turns), 1),
            ]);
        }
    }
    section(
        "conditions",
        [wording!("study-conditions-title"), wording!("study-conditions-lead")],
        &header,
        rows,
        locale,
    )
}
