//! The figures of a study's main tables. Each comes with a name for its file.

use entrain_analysis::chance::lags::LAGS;
use entrain_analysis::measure::Measure;
use entrain_analysis::study::Study;
use entrain_analysis::study::course::{Course, Time};
use entrain_analysis::study::effects::Cell;
use entrain_analysis::study::outcomes::{Association, Outcome};
use entrain_core::locale::Locale;
use entrain_core::random::Random;
use entrain_core::say;
use entrain_core::stats::mean;

use super::names;
use crate::chart::{Axis, Chart, Ink, Shape};

pub const SIZE: [f64; 2] = [380.0, 240.0];
const DRAWN_ROWS: usize = 40;
const DRAWN_ROLES: usize = 6;
/// With more lines than this, each role gets a figure of its own.
const MOST_LINES: usize = 4;
const MOST_TIME_LABELS: usize = 4;

pub type Figures = Vec<(String, Chart)>;

pub fn tall(rows: usize, row_height: f64) -> [f64; 2] {
    [SIZE[0], 50.0 + row_height * rows as f64]
}

/// A dot with its interval, across the chart.
pub fn add_estimate(chart: &mut Chart, ink: Ink, row: f64, value: Option<f64>, ends: Option<(f64, f64)>) {
    if let Some((low, high)) = ends {
        chart.add(ink, Shape::Bar([low, row], [high, row], 2.0));
    }
    if let Some(value) = value {
        chart.add(ink, Shape::Dots(vec![[value, row]]));
    }
}

fn role_ink(study: &Study, role: &Option<String>) -> Ink {
    Ink::Series(study.roles.iter().position(|other| other == role).unwrap_or(0))
}

/// Closer is always up, or to the right.
pub fn score_axis(measure: Measure, has_chance: bool, values: Vec<f64>, locale: Locale) -> Axis {
    let axis = if has_chance {
        Axis::around(say!(locale, "chart-less-chance"), values.into_iter().chain([0.0]))
    } else {
        Axis::around(say!(locale, "chart-score"), values)
    };
    if measure.is_distance() { axis.reversed() } else { axis }
}

pub fn add_chance_line(chart: &mut Chart) {
    chart.add(Ink::Soft, Shape::Dashed(vec![[chart.x.from, 0.0], [chart.x.to, 0.0]]));
}

/// Moves a point a little, so that equal ones do not hide each other.
fn jitter(random: &mut Random, width: f64) -> f64 {
    (f64::from(random.unit()) - 0.5) * width
}

pub fn effects(study: &Study, locale: Locale) -> Figures {
    let mut figures = Vec::new();
    for &measure in &study.measures {
        let cells: Vec<&Cell> = study.effects.iter().filter(|cell| cell.measure == measure).take(DRAWN_ROWS).collect();
        if !cells.is_empty() {
            let kind = if cells.iter().any(|cell| cell.condition.is_some()) { "condition" } else { "role" };
            let title = say!(locale, "chart-effects", measure = names::measure(measure, locale), kind = kind);
            figures.push((format!("{measure}-by-{kind}"), effect_chart(study, title, &cells, locale)));
        }
    }
    figures
}

fn effect_chart(study: &Study, title: String, cells: &[&Cell], locale: Locale) -> Chart {
    let has_chance = cells[0].chance.is_some();
    let mut values = Vec::new();
    for cell in cells {
        values.extend(&cell.points);
        values.extend(cell.excess.iter().flat_map(|excess| [excess.low, excess.high]));
    }
    let x = score_axis(cells[0].measure, has_chance, values, locale);
    let y = Axis::names("", cells.iter().map(|cell| names::group(study, &cell.role, &cell.condition, locale)));
    let mut chart = Chart::new(title, tall(cells.len(), 46.0), x, y.reversed());
    if has_chance {
        chart.add_rule(Ink::Soft, 0.0, String::new());
    }
    let mut random = Random::new(1);
    for (row, cell) in cells.iter().enumerate() {
        let row = row as f64;
        let ink = role_ink(study, &cell.role);
        let points = cell.points.iter().map(|&value| [value, row - 0.14 + jitter(&mut random, 0.36)]).collect();
        chart.add(ink, Shape::Specks(points));
        let centre = cell.excess.map(|excess| excess.value).or(mean(&cell.points));
        add_estimate(&mut chart, ink, row + 0.2, centre, cell.excess.map(|excess| excess.interval()));
    }
    let unit = if study.participant.is_some() { "participant" } else { "dialogue" };
    chart.legend.push((Ink::Soft, say!(locale, "chart-points-key", unit = unit)));
    chart
}

pub fn outcomes(study: &Study, locale: Locale) -> Figures {
    let mut figures = Vec::new();
    for (outcome, number) in study.outcomes.iter().zip(1..) {
        figures.push((format!("outcome-{number}"), outcome_chart(study, outcome, locale)));
        for &measure in &study.measures {
            figures.push((format!("{measure}-by-outcome-{number}"), scatter(study, outcome, measure, locale)));
        }
    }
    figures
}

fn outcome_chart(study: &Study, outcome: &Outcome, locale: Locale) -> Chart {
    let all_rhos = outcome.associations.iter().map(|association| &association.rhos);
    let ends = all_rhos.flat_map(|rhos| [rhos.rho_controlled, rhos.controlled_low, rhos.controlled_high]).flatten();
    let x = Axis::around(say!(locale, "chart-rho-controlled"), ends.chain([0.0]));
    let y = Axis::names("", study.measures.iter().map(|&measure| names::measure(measure, locale)));
    let roles = &study.roles[..study.roles.len().min(DRAWN_ROLES)];
    let title = say!(locale, "chart-outcome", outcome = outcome.name.as_str());
    let mut chart = Chart::new(title, tall(study.measures.len(), 20.0 + 12.0 * roles.len() as f64), x, y.reversed());
    chart.add_rule(Ink::Soft, 0.0, String::new());
    for (place, role) in roles.iter().enumerate() {
        let offset = 0.6 * ((place as f64 + 0.5) / roles.len() as f64 - 0.5);
        for association in outcome.associations.iter().filter(|association| association.role == *role) {
            let row = study.measures.iter().position(|&measure| measure == association.measure).unwrap_or(0);
            let rhos = &association.rhos;
            let ends = rhos.controlled_low.zip(rhos.controlled_high);
            add_estimate(&mut chart, Ink::Series(place), row as f64 + offset, rhos.rho_controlled, ends);
        }
        chart.legend.push((Ink::Series(place), names::role(study, role, locale)));
    }
    chart
}

fn scatter(study: &Study, outcome: &Outcome, measure: Measure, locale: Locale) -> Chart {
    let own = outcome.associations.iter().filter(|association| association.measure == measure);
    let associations: Vec<&Association> = own.take(DRAWN_ROLES).collect();
    let points: Vec<[f64; 2]> = associations.iter().flat_map(|association| association.points.clone()).collect();
    let has_chance = associations.iter().any(|association| association.has_chance);
    let x = score_axis(measure, has_chance, points.iter().map(|point| point[1]).collect(), locale);
    let mut y = Axis::around(outcome.name.clone(), points.iter().map(|point| point[0]));
    // Labels count from 1, and names on an axis from 0.
    let mut shift = 0.0;
    if !outcome.labels.is_empty() {
        y = Axis::names("", outcome.labels.iter().cloned());
        shift = 1.0;
    }
    let has_few_levels = (y.to - y.from).abs() < 12.0 && points.iter().all(|point| point[0].fract() == 0.0);
    let width = if has_few_levels { 0.5 } else { 0.0 };
    let name = names::measure(measure, locale);
    let mut chart =
        Chart::new(say!(locale, "chart-scatter", measure = name, outcome = outcome.name.as_str()), SIZE, x, y);
    let mut random = Random::new(1);
    for association in associations {
        let ink = role_ink(study, &association.role);
        let specks =
            association.points.iter().map(|&[value, score]| [score, value - shift + jitter(&mut random, width)]);
        chart.add(ink, Shape::Specks(specks.collect()));
        chart.legend.push((ink, names::role(study, &association.role, locale)));
    }
    chart
}

pub fn courses(study: &Study, locale: Locale) -> Figures {
    let kind = if study.time.column.is_some() { "time" } else { "turn" };
    let mut figures = Vec::new();
    for &measure in &study.measures {
        let courses: Vec<&Course> = study.time.courses.iter().filter(|course| course.measure == measure).collect();
        if (1..=MOST_LINES).contains(&courses.len()) {
            figures.push((format!("{measure}-by-{kind}"), course_chart(study, &courses, locale)));
            continue;
        }
        for (own, number) in courses.chunk_by(|a, b| a.role == b.role).take(DRAWN_ROLES).zip(1..) {
            figures.push((format!("{measure}-by-{kind}-role-{number}"), course_chart(study, own, locale)));
        }
    }
    figures
}

fn time_axis(time: &Time, locale: Locale) -> Axis {
    let Some(name) = &time.column else {
        return Axis::numbers(say!(locale, "chart-share-of-dialogue"), 0.0, 100.0);
    };
    let mut axis = Axis::around(name.clone(), time.steps.iter().map(|step| step.at));
    if time.steps.iter().any(|step| step.label.is_some()) {
        let shown = time.steps.iter().step_by(time.steps.len().div_ceil(MOST_TIME_LABELS));
        axis.ticks = shown.filter_map(|step| Some((step.at, step.label.clone()?))).collect();
    }
    axis
}

fn course_chart(study: &Study, courses: &[&Course], locale: Locale) -> Chart {
    let time = &study.time;
    let Course { measure, has_chance, .. } = *courses[0];
    let mut values = Vec::new();
    for point in courses.iter().flat_map(|course| &course.points) {
        values.extend(reach(point.value, point.interval, point.n));
    }
    let name = names::measure(measure, locale);
    let title = match &time.column {
        Some(column) => say!(locale, "chart-over-column", measure = name, name = column.as_str()),
        None => say!(locale, "chart-over-dialogue", measure = name),
    };
    let mut chart = Chart::new(title, SIZE, time_axis(time, locale), score_axis(measure, has_chance, values, locale));
    if has_chance {
        add_chance_line(&mut chart);
    }
    for (series, course) in courses.iter().enumerate() {
        let estimates = course.points.iter().map(|point| (time.steps[point.step].at, point.value, point.interval));
        let name = names::group(study, &course.role, &course.condition, locale);
        add_line(&mut chart, Ink::Series(series), name, estimates);
    }
    chart.legend.push((Ink::Soft, say!(locale, "chart-band-key")));
    chart
}

pub fn lags(study: &Study, locale: Locale) -> Figures {
    let mut figures = Vec::new();
    for curves in study.lags.chunk_by(|a, b| a.measure == b.measure) {
        // One scale for all the roles, so that they can be compared.
        let mut values = Vec::new();
        for point in curves.iter().flat_map(|curve| curve.partner.iter().chain(&curve.own)) {
            values.extend(reach(point.value, point.interval, point.n));
        }
        let measure = curves[0].measure;
        let y = score_axis(measure, true, values, locale);
        for (curve, number) in curves.iter().take(DRAWN_ROLES).zip(1..) {
            let role = names::role(study, &curve.role, locale);
            let title = say!(locale, "chart-lags", measure = names::measure(measure, locale), role = role);
            let x = Axis::numbers(say!(locale, "chart-lag-axis"), 0.5, LAGS as f64 + 0.5);
            let mut chart = Chart::new(title, SIZE, x, y.clone());
            add_chance_line(&mut chart);
            let lines =
                [(say!(locale, "study-lag-partner"), &curve.partner), (say!(locale, "study-lag-own"), &curve.own)];
            for (series, (name, points)) in lines.into_iter().enumerate() {
                let estimates = points.iter().map(|point| (point.lag as f64, point.value, point.interval));
                add_line(&mut chart, Ink::Series(series), name, estimates);
            }
            chart.legend.push((Ink::Soft, say!(locale, "chart-band-key")));
            figures.push((format!("{measure}-by-lag-role-{number}"), chart));
        }
    }
    figures
}

/// What an axis must hold of a point. The interval of two or three values is so wide that it would flatten every line.
fn reach(value: f64, interval: Option<(f64, f64)>, count: usize) -> [f64; 2] {
    match interval {
        Some((low, high)) if count > 3 => [low, high],
        _ => [value, value],
    }
}

/// Takes each point's x, value and interval.
pub fn add_line(
    chart: &mut Chart,
    ink: Ink,
    name: String,
    estimates: impl Iterator<Item = (f64, f64, Option<(f64, f64)>)>,
) {
    let mut line = Vec::new();
    let mut band = Vec::new();
    for (x, value, interval) in estimates {
        line.push([x, value]);
        if let Some((low, high)) = interval {
            band.push([x, low, high]);
        }
    }
    chart.shapes.insert(0, (ink, Shape::Band(band)));
    chart.add(ink, Shape::Line(line.clone()));
    chart.add(ink, if line.len() > 20 { Shape::Specks(line) } else { Shape::Dots(line) });
    chart.legend.push((ink, name));
}
