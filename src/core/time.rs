//! Dates and times in text.

const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// Seconds since 1970, of a time such as `2026-03-01T09:30:00.5+09:00` or `2026/3/1 9:30`. With no zone it is UTC.
/// `None` unless the year comes first, since `3/1/2026` has two meanings.
pub fn from_year_first(text: &str) -> Option<f64> {
    let text = text.trim().trim_end_matches("UTC").trim_end_matches('Z').trim_end();
    let (date, time) = text.split_once(['T', ' ']).unwrap_or((text, "0:0"));
    let date: Vec<i64> = date.split(['-', '/']).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [year, month, day] = date[..] else { return None };
    let midnight = start_of_day(year, month, day)?;

    let Some(zone_start) = time.find(['+', '-']) else { return Some(midnight + seconds_on_clock(time)?) };
    let (clock, zone) = time.split_at(zone_start);
    let digits = format!("{:0<4}", zone[1..].replace(':', ""));
    let offset = seconds_on_clock(&format!("{}:{}", digits.get(..2)?, digits.get(2..)?))?;
    let local = midnight + seconds_on_clock(clock)?;
    Some(if zone.starts_with('+') { local - offset } else { local + offset })
}

/// Seconds since 1970, of a date as HTTP writes it: `Sun, 01 Mar 2026 00:30:00 GMT`.
pub fn from_http_date(text: &str) -> Option<f64> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let [_, day, month, year, clock, "GMT"] = words[..] else { return None };
    let month = MONTHS.iter().position(|&name| name == month)? as i64 + 1;
    Some(start_of_day(year.parse().ok()?, month, day.parse().ok()?)? + seconds_on_clock(clock)?)
}

fn seconds_on_clock(clock: &str) -> Option<f64> {
    let parts: Vec<f64> = clock.trim().split(':').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let total = match parts[..] {
        [hours, minutes] => hours * 3600.0 + minutes * 60.0,
        [hours, minutes, seconds] => hours * 3600.0 + minutes * 60.0 + seconds,
        _ => return None,
    };
    if total.is_finite() { Some(total) } else { None }
}

fn start_of_day(year: i64, month: i64, day: i64) -> Option<f64> {
    if !(1970..=9999).contains(&year) || !(1..=12).contains(&month) || !(1..=31).contains(&day) {
        return None;
    }
    let leap_days_until = |year: i64| year / 4 - year / 100 + year / 400;
    let last_year_with_february = if month > 2 { year } else { year - 1 };
    let leap_days = leap_days_until(last_year_with_february) - leap_days_until(1969);
    let days_before_month = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334][month as usize - 1];
    let days = (year - 1970) * 365 + leap_days + days_before_month + day - 1;
    Some(days as f64 * 86_400.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values are those of Python's `datetime`.
    #[test]
    fn one_moment_is_the_same_however_it_is_written() {
        for text in ["2024-03-01T00:30:00.000Z", "2024/3/1 0:30", "2024-03-01T09:30+09:00", "2024-02-29 19:30:00 -0500"]
        {
            assert_eq!(from_year_first(text), Some(1_709_253_000.0), "{text}");
        }
        assert_eq!(from_http_date("Fri, 01 Mar 2024 00:30:00 GMT"), Some(1_709_253_000.0));
        for text in ["", "12.5", "3/1/2024 0:30", "2024-13-01", "2024-03-01T9:30+あ", "2024-03-01 1:30 PM"] {
            assert_eq!(from_year_first(text), None, "{text}");
        }
    }
}
