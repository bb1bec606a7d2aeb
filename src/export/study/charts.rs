//! A study's figures.

use entrain_analysis::study::Curve;
use entrain_analysis::study::conditions::Comparison;
use entrain_analysis::study::correlate::Correlation;
use entrain_core::locale::Locale;
use entrain_core::say;

use crate::chart::timeline::{DENSE_TURNS, smoothed, turn_axis};
use crate::chart::{Axis, Chart, Ink, Shape};

const SIZE: [f64; 2] = [380.0, 220.0];
const DRAWN_CONDITIONS: usize = 40;

fn tall(rows: usize, row_height: f64) -> [f64; 2] {
    [SIZE[0], 50.0 + row_height * rows as f64]
}

fn add_estimate(chart: &mut Chart, ink: Ink, row: f64, value: Option<f64>, ends: Option<(f64, f64)>) {
    chart.shapes.extend(ends.map(|(low, high)| (ink, Shape::Bar([low, row], [high, row], 2.0))));
    chart.add(ink, Shape::Dots(value.map(|value| [value, row]).into_iter().collect()));
}

pub fn correlations(rows: &[Correlation], locale: Locale) -> Chart {
    let ends = rows.iter().flat_map(|row| [row.rho, row.low, row.high, row.partial_low, row.partial_high]).flatten();
    let (x, y) =
        (Axis::around("ρ", ends.chain([0.0])), Axis::names("", rows.iter().map(|row| row.measure.clone())).reversed());
    let title = say!(locale, "chart-correlation-ratings-intervals");
    let mut chart = Chart::new(title, tall(rows.len(), 28.0), x, y);
    chart.add_rule(Ink::Soft, 0.0, String::new());
    for (place, row) in rows.iter().enumerate() {
        add_estimate(&mut chart, Ink::Series(0), place as f64 - 0.15, row.rho, row.low.zip(row.high));
        add_estimate(
            &mut chart,
            Ink::Series(1),
            place as f64 + 0.15,
            row.rho_partial,
            row.partial_low.zip(row.partial_high),
        );
    }
    let partial = say!(locale, "chart-rho-given-turn");
    chart.legend = vec![(Ink::Series(0), "ρ".to_owned()), (Ink::Series(1), partial.to_owned())];
    chart
}

pub fn by_rating(Correlation { measure, by_rating, .. }: &Correlation, locale: Locale) -> Chart {
    let label = say!(locale, "chart-rating-axis");
    let x = Axis::names(label, by_rating.iter().map(|spread| ((spread.rating * 100.0).round() / 100.0).to_string()));
    let title = say!(locale, "chart-rating", measure = measure.as_str());
    let mut chart = Chart::new(title, SIZE, x, Axis::around("", by_rating.iter().flat_map(|spread| spread.quantiles)));
    for (place, spread) in by_rating.iter().enumerate() {
        let [lowest, low, median, high, highest] = spread.quantiles.map(|value| [place as f64, value]);
        chart.add(Ink::Series(0), Shape::Bar(lowest, highest, 1.5));
        chart.add(Ink::Series(0), Shape::Bar(low, high, 16.0));
        let reach = 0.04 * by_rating.len() as f64;
        chart.add(Ink::Series(1), Shape::Bar([median[0] - reach, median[1]], [median[0] + reach, median[1]], 3.0));
    }
    chart.legend.push((Ink::Series(1), say!(locale, "chart-median")));
    chart
}

/// `None` without a judge's scores.
pub fn sweep(rows: &[Correlation], locale: Locale) -> Option<Chart> {
    let swept: Vec<_> = rows.iter().filter_map(|row| Some((row, row.sweep.as_ref()?))).collect();
    let y = Axis::around("ρ", swept.iter().flat_map(|(_, sweep)| &sweep.sweep).map(|point| point[1]));
    let x = Axis::numbers(say!(locale, "chart-alpha-axis"), 0.0, 1.0);
    let mut chart = Chart::new(say!(locale, "chart-blend-title"), SIZE, x, y);
    for (index, (row, sweep)) in swept.iter().enumerate() {
        chart.add(Ink::Series(index), Shape::Line(sweep.sweep.clone()));
        chart.add(Ink::Series(index), Shape::Dots(row.rho.map(|rho| [sweep.alpha, rho]).into_iter().collect()));
        chart.legend.push((Ink::Series(index), row.measure.clone()));
    }
    (!swept.is_empty()).then_some(chart)
}

pub fn conditions(Comparison { measure, groups, .. }: &Comparison, locale: Locale) -> Chart {
    let groups = &groups[..groups.len().min(DRAWN_CONDITIONS)];
    let ends =
        groups.iter().flat_map(|group| group.interval.into_iter().flatten().chain([group.mean]).chain(group.chance));
    let y = Axis::names("", groups.iter().map(|group| group.condition.clone())).reversed();
    let title = say!(locale, "chart-condition", measure = measure.id());
    let x = Axis::around(say!(locale, "chart-mean-axis"), ends);
    let mut chart = Chart::new(title, tall(groups.len(), 28.0), x, y);
    for (place, group) in groups.iter().enumerate() {
        add_estimate(&mut chart, Ink::Soft, place as f64, group.chance, None);
        add_estimate(&mut chart, Ink::Series(0), place as f64, Some(group.mean), group.interval.map(Into::into));
    }
    chart.legend.extend(groups.iter().any(|group| group.chance.is_some()).then(|| chance_key(locale)));
    chart
}

fn chance_key(locale: Locale) -> (Ink, String) {
    (Ink::Soft, say!(locale, "chart-chance"))
}

pub fn curve(Curve { measure, points }: &Curve, locale: Locale) -> Chart {
    let real: Vec<_> = points.iter().map(|&(turn, score, _)| [turn as f64, score]).collect();
    let chance: Vec<_> = points.iter().filter_map(|&(turn, _, level)| Some([turn as f64, level?])).collect();
    let [real, chance] = [real, chance].map(|line| smoothed(&line, points.len() > DENSE_TURNS));
    let y = Axis::around(say!(locale, "chart-closer"), real.iter().chain(&chance).map(|point| point[1]));
    let title = say!(locale, "chart-mean-over-turns", measure = measure.id());
    let x = turn_axis(points.last().map_or(1, |point| point.0), locale);
    let mut chart = Chart::new(title, SIZE, x, if measure.is_distance() { y.reversed() } else { y });
    chart.legend.extend((!chance.is_empty()).then(|| chance_key(locale)));
    chart.add(Ink::Soft, Shape::Dashed(chance));
    chart.add(Ink::Series(0), if real.len() == 1 { Shape::Dots(real) } else { Shape::Line(real) });
    chart
}
