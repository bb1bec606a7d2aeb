//! Times as numbers of seconds, which put turns in order.

use crate::number;

const DAY: f64 = 86_400.0;

/// From a number, a time of day, or a date with the year first.
pub fn seconds(text: &str) -> Option<f64> {
    parse(text, None)
}

/// One for each text. Where the day may stand before or after the month, both must give the same order.
pub fn all_seconds(texts: &[&str]) -> Option<Vec<f64>> {
    let read = |is_day_first| texts.iter().map(|text| parse(text, Some(is_day_first))).collect::<Option<Vec<f64>>>();
    match (read(true), read(false)) {
        (Some(day_first), Some(month_first)) => (order(&day_first) == order(&month_first)).then_some(day_first),
        (day_first, month_first) => day_first.or(month_first),
    }
}

fn order(times: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..times.len()).collect();
    order.sort_by(|&a, &b| times[a].total_cmp(&times[b]));
    order
}

fn parse(text: &str, is_day_first: Option<bool>) -> Option<f64> {
    let text = text.trim();
    if !text.starts_with(|c: char| c.is_ascii_digit()) || text.len() > 40 {
        return None;
    }
    if let Some(number) = number::read(text.strip_suffix('s').unwrap_or(text)) {
        return Some(number);
    }
    let (date, clock) = text.split_once(['T', ' ']).unwrap_or((text, ""));
    let parts: Vec<&str> = date.trim_end_matches(',').split(['/', '.', '-']).collect();
    let (year, month, day) = match parts[..] {
        [year, month, day] if year.len() == 4 => (year, month, day),
        [day, month, year] if is_day_first? => (year, month, day),
        [month, day, year] => (year, month, day),
        _ => return clock_seconds(text, false),
    };
    let year: u16 = year.parse().ok()?;
    let month: u8 = month.parse().ok().filter(|month| (1..=12).contains(month))?;
    let day: u8 = day.parse().ok().filter(|day| (1..=31).contains(day))?;
    // Every month counts as a long one, which keeps the order.
    let days = (f64::from(year) * 12.0 + f64::from(month)) * 31.0 + f64::from(day);
    Some(days * DAY + zoned_seconds(clock.trim())?)
}

fn zoned_seconds(clock: &str) -> Option<f64> {
    if clock.is_empty() {
        return Some(0.0);
    }
    let clock = clock.trim_end_matches("UTC").trim_end_matches(['Z', ' ']);
    let Some(at) = clock.find(['+', '-']) else { return clock_seconds(clock, true) };
    let zone: i16 = clock[at..].replace(':', "").parse().ok()?;
    let offset = if clock.len() - at <= 3 { f64::from(zone) * 60.0 } else { f64::from(zone / 100 * 60 + zone % 100) };
    Some(clock_seconds(&clock[..at], true)? - offset * 60.0)
}

/// Two numbers are minutes and seconds in a recording, but hours and minutes in a day.
fn clock_seconds(text: &str, is_of_day: bool) -> Option<f64> {
    let lower = text.to_lowercase();
    let is_afternoon = lower.ends_with("pm");
    let clock = lower.strip_suffix("pm").or(lower.strip_suffix("am")).unwrap_or(&lower);
    let has_half_day = clock.len() < lower.len();
    let parts: Vec<f64> = clock.split(':').map(number::read).collect::<Option<_>>()?;
    let seconds = match parts[..] {
        [hours, minutes] if is_of_day || has_half_day => (hours * 60.0 + minutes) * 60.0,
        [minutes, seconds] => minutes * 60.0 + seconds,
        [hours, minutes, seconds] => (hours * 60.0 + minutes) * 60.0 + seconds,
        _ => return None,
    };
    if has_half_day {
        return Some(seconds % (DAY / 2.0) + if is_afternoon { DAY / 2.0 } else { 0.0 });
    }
    Some(seconds).filter(|seconds| seconds.is_finite())
}
