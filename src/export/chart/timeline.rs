//! One measure over a dialogue's turns, with a line for each speaker. Up is always closer.

use entrain_analysis::measure::Measure;
use entrain_analysis::report::TurnRow;
use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_core::stats;

use super::{Axis, Chart, Ink, Shape};

/// Past this many turns a line through every score is noise, so it follows means of neighbouring scores.
pub const DENSE_TURNS: usize = 80;
pub const DRAWN_SPEAKERS: usize = 12;
const SMOOTHED_POINTS: usize = 24;
const DRAWN_DOTS: usize = 2000;

pub fn smoothed<const N: usize>(points: &[[f64; N]], is_dense: bool) -> Vec<[f64; N]> {
    let parts = if is_dense { points.len().min(SMOOTHED_POINTS) } else { points.len() };
    let centre = |part: &[[f64; N]]| {
        std::array::from_fn(|axis| {
            stats::mean(&part.iter().map(|point| point[axis]).collect::<Vec<_>>()).unwrap_or_default()
        })
    };
    (0..parts).map(|part| centre(&points[part * points.len() / parts..(part + 1) * points.len() / parts])).collect()
}

pub fn turn_axis(turns: usize, locale: Locale) -> Axis {
    let mut axis = Axis { has_grid: false, ..Axis::numbers(say!(locale, "chart-turn"), 0.5, turns as f64 + 0.5) };
    axis.ticks.retain_mut(|(turn, label)| {
        *label = turn.to_string();
        turn.fract() == 0.0
    });
    axis
}

/// What a timeline shows of a turn.
#[derive(Clone, Copy)]
pub struct TurnPoint {
    /// By their place among the names.
    pub speaker: usize,
    pub score: Option<f64>,
    /// The low and the high chance level.
    pub band: Option<[f64; 2]>,
}

pub fn points_of(measure: Measure, rows: &[TurnRow], names: &[String]) -> Vec<TurnPoint> {
    let mut points = Vec::new();
    for row in rows {
        points.push(TurnPoint {
            speaker: names.iter().position(|name| *name == row.speaker).unwrap_or(names.len()),
            score: row.scores.get(&measure).copied().flatten(),
            band: row.chance.get(&measure).copied().flatten().map(|level| [level.low, level.high]),
        });
    }
    points
}

pub fn timeline(measure: Measure, turns: &[TurnPoint], names: &[String], locale: Locale) -> Chart {
    let definition = measure.definition();
    let is_dense = turns.len() > DENSE_TURNS;
    let title = format!("{} ({measure})", definition.name.get(locale));
    let mut chart = Chart::new(
        title,
        [380.0, 146.0],
        turn_axis(turns.len(), locale),
        Axis::numbers("", definition.far, definition.close),
    );
    for (speaker, name) in names.iter().enumerate().take(DRAWN_SPEAKERS) {
        let mut points = Vec::new();
        let mut levels = Vec::new();
        for (turn, point) in turns.iter().enumerate() {
            if point.speaker != speaker {
                continue;
            }
            let number = (turn + 1) as f64;
            if let Some(score) = point.score {
                points.push([number, score]);
            }
            if let Some([low, high]) = point.band {
                levels.push([number, low, high]);
            }
        }
        let band = match smoothed(&levels, is_dense).as_slice() {
            // A lone turn's band would have no width.
            &[[turn, low, high]] => vec![[turn - 0.2, low, high], [turn + 0.2, low, high]],
            columns => columns.to_vec(),
        };
        if !band.is_empty() {
            chart.shapes.insert(0, (Ink::Series(speaker), Shape::Band(band)));
        }
        let dots = points.iter().copied().step_by(turns.len().div_ceil(DRAWN_DOTS)).collect();
        chart.add(Ink::Series(speaker), if is_dense { Shape::Specks(dots) } else { Shape::Dots(dots) });
        chart.add(Ink::Series(speaker), Shape::Line(smoothed(&points, is_dense)));
        chart.legend.push((Ink::Series(speaker), name.clone()));
    }
    if chart.has_band() {
        chart.legend.push((Ink::Soft, say!(locale, "chart-bands-chance")));
    }
    chart
}
