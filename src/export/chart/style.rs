//! The speakers' styles over a dialogue's turns. The nearer two lines run, the more alike the two speakers talk.

use entrain_core::locale::Locale;
use entrain_core::say;
use entrain_summary::{Dimension, Pair, Point as Level, REGISTER, Summary};

use super::timeline::{DENSE_TURNS, turn_axis};
use super::{Axis, Chart, Ink, Point, Shape};

/// As many as there are colours.
const MOST_SPEAKERS: usize = 6;
/// A curve is drawn as this many straight pieces.
const PIECES: usize = 200;

/// The pair first, and then the speakers of the other pairs, most telling first.
pub fn drawn_speakers(summary: &Summary, chosen: Option<&Pair>) -> Vec<usize> {
    if let Some(pair) = chosen {
        return pair.speakers.to_vec();
    }
    let mut speakers = Vec::new();
    for speaker in summary.pairs.iter().flat_map(|pair| pair.speakers) {
        if speakers.len() < MOST_SPEAKERS && !speakers.contains(&speaker) {
            speakers.push(speaker);
        }
    }
    speakers
}

/// A speaker's smoothed line on a dimension, or with `None` on the scale from casual to formal.
pub fn line_of(summary: &Summary, speaker: usize, scale: Option<Dimension>) -> &[Level] {
    let Some(series) = summary.series.iter().find(|series| series.speaker == speaker) else { return &[] };
    let Some(dimension) = scale else { return &series.overall };
    series.dimensions.iter().find(|(own, _)| *own == dimension).map_or(&[], |(_, line)| line)
}

/// From casual to formal, with the gap between the first two `speakers` shaded.
pub fn overall(summary: &Summary, speakers: &[usize], size: [f64; 2], locale: Locale) -> Chart {
    let ticks = vec![(0.0, REGISTER.low.get(locale)), (0.5, String::new()), (1.0, REGISTER.high.get(locale))];
    let y = Axis { label: String::new(), from: 0.0, to: 1.0, ticks, has_grid: true };
    let mut chart = Chart::new(say!(locale, "chart-style"), size, turn_axis(summary.turn_count, locale), y);
    add_lines(&mut chart, summary, speakers, None);
    for &speaker in speakers {
        let line = line_of(summary, speaker, None);
        if summary.turn_count <= DENSE_TURNS {
            let dots = line.iter().map(|level| [level.turn as f64 + 1.0, level.value]).collect();
            chart.add(Ink::Series(speaker), Shape::Dots(dots));
        }
        chart.legend.push((Ink::Series(speaker), summary.speakers[speaker].clone()));
    }
    let shaded = summary.pairs.iter().find(|pair| speakers.starts_with(&pair.speakers));
    if let Some(Pair { from_turn: Some(turn), mover, .. }) = shaded {
        let ink = mover.map_or(Ink::Soft, Ink::Series);
        chart.add_rule(ink, *turn as f64 + 1.0, say!(locale, "chart-style-onset"));
    }
    chart
}

/// A small chart, without numbers.
pub fn on_dimension(summary: &Summary, speakers: &[usize], dimension: Dimension, size: [f64; 2]) -> Chart {
    let x = Axis { ticks: Vec::new(), ..Axis::numbers("", 0.5, summary.turn_count as f64 + 0.5) };
    let y = Axis { ticks: vec![(1.0, String::new())], ..Axis::numbers("", 0.0, 1.0) };
    let mut chart = Chart::new(dimension.id(), size, x, y);
    add_lines(&mut chart, summary, speakers, Some(dimension));
    chart
}

fn add_lines(chart: &mut Chart, summary: &Summary, speakers: &[usize], scale: Option<Dimension>) {
    let lines: Vec<&[Level]> = speakers.iter().map(|&speaker| line_of(summary, speaker, scale)).collect();
    if let [first, second, ..] = lines[..] {
        chart.add(Ink::Soft, Shape::Band(gap(first, second)));
    }
    for (&speaker, line) in speakers.iter().zip(lines) {
        let shape = match line {
            [] => continue,
            [only] => Shape::Dots(vec![[only.turn as f64 + 1.0, only.value]]),
            [first, .., last] => Shape::Line(curve(line, first.turn, last.turn)),
        };
        chart.add(Ink::Series(speaker), shape);
    }
}

/// Over the turns that both lines span.
fn gap(first: &[Level], second: &[Level]) -> Vec<[f64; 3]> {
    let ([first_start, .., first_end], [second_start, .., second_end]) = (first, second) else { return Vec::new() };
    let start = first_start.turn.max(second_start.turn);
    let end = first_end.turn.min(second_end.turn);
    let mut columns = Vec::new();
    if start < end {
        for ([x, one], [_, other]) in curve(first, start, end).into_iter().zip(curve(second, start, end)) {
            columns.push([x, one, other]);
        }
    }
    columns
}

/// On the axis, turns count from 1.
fn curve(line: &[Level], start: usize, end: usize) -> Vec<Point> {
    let mut points = Vec::new();
    for piece in 0..=PIECES {
        let turn = start as f64 + (end - start) as f64 * piece as f64 / PIECES as f64;
        points.extend(value_at(line, turn).map(|value| [turn + 1.0, value]));
    }
    points
}

/// On a cubic curve through the line's points. `None` beyond its ends.
pub fn value_at(line: &[Level], turn: f64) -> Option<f64> {
    let next = line.partition_point(|level| (level.turn as f64) < turn);
    let after = line.get(next)?;
    if after.turn as f64 == turn {
        return Some(after.value);
    }
    let before = &line[next.checked_sub(1)?];
    let width = (after.turn - before.turn) as f64;
    let share = (turn - before.turn as f64) / width;
    let rest = 1.0 - share;
    let near_before = before.value + slope(line, next - 1) * width / 3.0;
    let near_after = after.value - slope(line, next) * width / 3.0;
    let first_half = rest * rest * (rest * before.value + 3.0 * share * near_before);
    let second_half = share * share * (share * after.value + 3.0 * rest * near_after);
    Some(first_half + second_half)
}

/// The harmonic mean of the slopes on either side, or 0 at a peak, so that the curve never overshoots a point.
fn slope(line: &[Level], index: usize) -> f64 {
    let between = |first: &Level, second: &Level| (second.value - first.value) / (second.turn - first.turn) as f64;
    if index == 0 {
        return between(&line[0], &line[1]);
    }
    let before = between(&line[index - 1], &line[index]);
    let Some(next) = line.get(index + 1) else { return before };
    let after = between(&line[index], next);
    if before * after > 0.0 { 2.0 * before * after / (before + after) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_meets_each_point_and_stays_between_its_neighbours() {
        let line = [(0, 0.9), (1, 0.1), (30, 0.12), (31, 1.0), (34, 0.4)].map(|(turn, value)| Level { turn, value });
        for ends in line.windows(2) {
            assert_eq!(value_at(&line, ends[0].turn as f64), Some(ends[0].value));
            let lowest = ends[0].value.min(ends[1].value) - 1e-9;
            let highest = ends[0].value.max(ends[1].value) + 1e-9;
            let points = curve(&line, ends[0].turn, ends[1].turn);
            assert_eq!(points.len(), PIECES + 1);
            assert!(points.iter().all(|[_, value]| (lowest..=highest).contains(value)));
        }
        assert_eq!((value_at(&line, 35.0), value_at(&line[1..], 0.5), value_at(&[], 0.0)), (None, None, None));
    }
}
