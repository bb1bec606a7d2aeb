//! A study as it is read.

use entrain_analysis::chance::corpus::CorpusRow;
use entrain_analysis::report::{Table, estimate, number, p_text};
use entrain_analysis::study::Study;
use entrain_analysis::study::conditions::{Comparison, Group};
use entrain_analysis::study::correlate::{Correlation, Ratings};
use entrain_core::locale::Locale;
use entrain_core::wording::Wording;
use entrain_core::{say, wording};

use crate::section::Section;
use crate::study::charts;

const MEASURE: Wording = wording!("study-measure");
const CHANCE: Wording = wording!("study-chance");

pub fn all(study: &Study, locale: Locale) -> Vec<Section> {
    let mut corpus = corpus(&study.corpus, locale);
    corpus.charts =
        study.curves.iter().map(|curve| (format!("{}-by-turn", curve.measure), charts::curve(curve, locale))).collect();
    let ratings = study.ratings.as_ref().map(|found| ratings(found, locale));
    ratings
        .into_iter()
        .chain([corpus])
        .chain((!study.conditions.is_empty()).then(|| conditions(&study.conditions, locale)))
        .collect()
}

pub fn ratings(Ratings { per_turn, correlations, .. }: &Ratings, locale: Locale) -> Section {
    let header = [
        MEASURE,
        wording!("study-n"),
        wording!("study-left-out"),
        wording!("study-rho"),
        wording!("study-rho-turn-count"),
        wording!("study-rho-given-turn"),
        wording!("study-best-alpha"),
        wording!("study-cross-validated-rho"),
    ];
    let line = |row: &Correlation| {
        vec![
            row.measure.clone(),
            row.n.to_string(),
            row.left_out.to_string(),
            estimate(row.rho, row.low.zip(row.high), 2),
            number(row.rho_turns, 2),
            estimate(row.rho_partial, row.partial_low.zip(row.partial_high), 2),
            number(row.sweep.as_ref().map(|sweep| sweep.alpha), 2),
            number(row.sweep.as_ref().and_then(|sweep| sweep.rho_cv), 2),
        ]
    };
    let lead = match per_turn {
        true => wording!("study-ratings-lead-by-turn"),
        false => wording!("study-ratings-lead"),
    };
    let table = Table::new(&header, locale, correlations.iter().map(line));
    let mut section = Section::new("ratings", [wording!("study-against-ratings"), lead], table, locale);
    section.charts.push(("correlations".to_owned(), charts::correlations(correlations, locale)));
    section.charts.extend(charts::sweep(correlations, locale).map(|chart| ("alpha".to_owned(), chart)));
    let spread = |row: &Correlation| (format!("{}-by-rating", row.measure), charts::by_rating(row, locale));
    section.charts.extend(correlations.iter().filter(|row| row.n > 0).map(spread));
    section
}

pub fn corpus(rows: &[CorpusRow], locale: Locale) -> Section {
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
    let line = |row: &CorpusRow| {
        let with_p = |text: String, p: Option<f64>| p.map_or(text.clone(), |p| format!("{text}, {}", p_text(Some(p))));
        let trend = row
            .trend
            .map_or(number(None, 0), |trend| format!("{} ({})", number(Some(trend), 4), number(row.trend_chance, 4)));
        vec![
            row.measure.to_string(),
            row.speaker.clone().unwrap_or_else(|| say!(locale, "study-all")),
            row.dialogues.to_string(),
            number(Some(row.score), 3),
            number(row.chance, 3),
            p_text(row.p),
            row.verdict.map_or(number(None, 0), |verdict| verdict.wording().get(locale)),
            if row.tested == 0 { number(None, 0) } else { format!("{} / {}", row.closer, row.tested) },
            with_p(trend, row.trend_p),
            with_p(number(row.lead, 3), row.lead_p),
        ]
    };
    let words = match rows.iter().any(|row| row.chance.is_some()) {
        true => [wording!("study-against-chance"), wording!("study-chance-lead")],
        false => [wording!("study-means"), wording!("study-means-lead")],
    };
    Section::new("corpus", words, Table::new(&header, locale, rows.iter().map(line)), locale)
}

fn conditions(comparisons: &[Comparison], locale: Locale) -> Section {
    let header = [
        MEASURE,
        wording!("study-condition"),
        wording!("study-n"),
        wording!("study-mean"),
        CHANCE,
        wording!("study-mean-turns"),
        wording!("study-p"),
    ];
    let line = |comparison: &Comparison, group: &Group| {
        vec![
            comparison.measure.to_string(),
            group.condition.clone(),
            group.n.to_string(),
            estimate(Some(group.mean), group.interval.map(Into::into), 3),
            number(group.chance, 3),
            number(Some(group.mean_turns), 1),
            p_text(comparison.p),
        ]
    };
    let lines =
        comparisons.iter().flat_map(|comparison| comparison.groups.iter().map(move |group| line(comparison, group)));
    let lead = wording!("study-conditions-lead");
    let mut section = Section::new(
        "conditions",
        [wording!("study-conditions-title"), lead],
        Table::new(&header, locale, lines),
        locale,
    );
    section.charts = comparisons
        .iter()
        .map(|found| (format!("{}-by-condition", found.measure), charts::conditions(found, locale)))
        .collect();
    section
}
