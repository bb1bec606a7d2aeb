//! The figures of raw scores against ratings.

use entrain_analysis::study::correlate::Correlation;
use entrain_core::locale::Locale;
use entrain_core::say;

use super::charts::{Figures, SIZE, add_estimate, tall};
use super::names;
use crate::chart::{Axis, Chart, Ink, Shape};

pub fn all(rows: &[Correlation], locale: Locale) -> Figures {
    let mut figures = vec![("correlations".to_owned(), correlations(rows, locale))];
    if rows.iter().any(|row| row.sweep.is_some()) {
        figures.push(("alpha".to_owned(), sweep(rows, locale)));
    }
    for row in rows.iter().filter(|row| row.rhos.n > 0) {
        figures.push((format!("{}-by-rating", row.measure), by_rating(row, locale)));
    }
    figures
}

fn correlations(rows: &[Correlation], locale: Locale) -> Chart {
    let all_rhos = rows.iter().map(|row| &row.rhos);
    let ends = all_rhos.flat_map(|rhos| [rhos.rho, rhos.low, rhos.high, rhos.partial_low, rhos.partial_high]).flatten();
    let x = Axis::around("ρ", ends.chain([0.0]));
    let y = Axis::names("", rows.iter().map(|row| names::correlation(&row.measure, locale))).reversed();
    let mut chart = Chart::new(say!(locale, "chart-correlation-ratings-intervals"), tall(rows.len(), 28.0), x, y);
    chart.add_rule(Ink::Soft, 0.0, String::new());
    for (place, Correlation { rhos, .. }) in rows.iter().enumerate() {
        let place = place as f64;
        add_estimate(&mut chart, Ink::Series(0), place - 0.15, rhos.rho, rhos.low.zip(rhos.high));
        add_estimate(
            &mut chart,
            Ink::Series(1),
            place + 0.15,
            rhos.rho_partial,
            rhos.partial_low.zip(rhos.partial_high),
        );
    }
    chart.legend = vec![(Ink::Series(0), "ρ".to_owned()), (Ink::Series(1), say!(locale, "chart-rho-given-turn"))];
    chart
}

fn by_rating(row: &Correlation, locale: Locale) -> Chart {
    let ratings = row.by_rating.iter().map(|spread| ((spread.rating * 100.0).round() / 100.0).to_string());
    let x = Axis::names(say!(locale, "chart-rating-axis"), ratings);
    let name = names::correlation(&row.measure, locale);
    let y = Axis::around(name.clone(), row.by_rating.iter().flat_map(|spread| spread.quantiles));
    let mut chart = Chart::new(say!(locale, "chart-rating", measure = name), SIZE, x, y);
    let reach = 0.04 * row.by_rating.len() as f64;
    for (place, spread) in row.by_rating.iter().enumerate() {
        let [lowest, low, median, high, highest] = spread.quantiles.map(|value| [place as f64, value]);
        chart.add(Ink::Series(0), Shape::Bar(lowest, highest, 1.5));
        chart.add(Ink::Series(0), Shape::Bar(low, high, 16.0));
        chart.add(Ink::Series(1), Shape::Bar([median[0] - reach, median[1]], [median[0] + reach, median[1]], 3.0));
    }
    chart.legend.push((Ink::Series(1), say!(locale, "chart-median")));
    chart
}

fn sweep(rows: &[Correlation], locale: Locale) -> Chart {
    let swept: Vec<_> = rows.iter().filter_map(|row| Some((row, row.sweep.as_ref()?))).collect();
    let x = Axis::numbers(say!(locale, "chart-alpha-axis"), 0.0, 1.0);
    let y = Axis::around("ρ", swept.iter().flat_map(|(_, sweep)| &sweep.sweep).map(|point| point[1]));
    let mut chart = Chart::new(say!(locale, "chart-blend-title"), SIZE, x, y);
    for (series, (row, sweep)) in swept.into_iter().enumerate() {
        let ink = Ink::Series(series);
        chart.add(ink, Shape::Line(sweep.sweep.clone()));
        if let Some(rho) = row.rhos.rho {
            chart.add(ink, Shape::Dots(vec![[sweep.alpha, rho]]));
        }
        chart.legend.push((ink, names::correlation(&row.measure, locale)));
    }
    chart
}
