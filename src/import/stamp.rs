//! Dates and times as transcripts and chats write them, in any locale.

use crate::lines::is_gap;

const HALF_DAYS: &str = "a.m. p.m. a.\u{a0}m. p.\u{a0}m. a.\u{202f}m. p.\u{202f}m. am pm vorm. nachm. uhr";
/// Words that may stand before a time of day with no date.
const DAY_WORDS: &str = "today yesterday heute gestern hier aujourd'hui hoy ayer oggi ieri hoje ontem vandaag gisteren \
    monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun \
    今日 昨日 今天 昨天 오늘 어제 午前 午後 上午 下午 早上 中午 晚上 凌晨 오전 오후";
const MONTHS: &str = "january february march april may june july august september october november december \
    jan feb mar apr jun jul aug sep sept oct nov dec";
/// No stamp is longer, in bytes.
const LONGEST: usize = 64;

pub struct Stamp<'a> {
    pub has_date: bool,
    pub is_bracketed: bool,
    /// Whether a dash follows it.
    pub is_dashed: bool,
    /// What follows the stamp and its separator.
    pub rest: &'a str,
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// What follows from `least` to `most` digits, if the text starts with that many and no more.
fn after_digits(text: &str, least: usize, most: usize) -> Option<&str> {
    let rest = text.trim_start_matches(char::is_numeric);
    let count = text[..text.len() - rest.len()].chars().count();
    (least..=most).contains(&count).then_some(rest)
}

/// What follows a time such as `9:05`, `0:0:2.250` or `10:00:00+09:00`. After a date, `9.05` and `9h05` are times too.
fn after_clock(text: &str, follows_date: bool) -> Option<&str> {
    let marks: &[char] = if follows_date { &[':', '：', '.', 'h', '時'] } else { &[':', '：'] };
    let after_hour = after_digits(text, 1, 3)?;
    let after_hour = after_hour.strip_prefix(marks).or(after_hour.strip_prefix(" h ").filter(|_| follows_date))?;
    let after_minute = after_digits(after_hour, 1, 2)?;
    let after_second = after_minute.strip_prefix(marks).and_then(|rest| after_digits(rest, 1, 2));
    // "3:1" is a score.
    let mut rest = after_second.or(after_digits(after_hour, 2, 2))?;
    if let Some(after) = rest.strip_prefix(['.', ',']).and_then(|rest| after_digits(rest, 1, 9)) {
        rest = after;
    }
    if follows_date && let Some(zone) = rest.strip_prefix(['+', '-']).and_then(|zone| after_digits(zone, 2, 4)) {
        rest = zone.strip_prefix(':').and_then(|minutes| after_digits(minutes, 2, 2)).unwrap_or(zone);
    }
    Some(after_half_day(rest.strip_prefix(['Z', '分']).filter(|_| follows_date).unwrap_or(rest)))
}

fn after_half_day(text: &str) -> &str {
    let spaced = text.trim_start_matches([' ', '\u{a0}', '\u{202f}']);
    for word in HALF_DAYS.split(' ').chain(["a. m.", "p. m."]) {
        if let Some((start, rest)) = spaced.split_at_checked(word.len())
            && start.eq_ignore_ascii_case(word)
            && !rest.starts_with(char::is_alphanumeric)
        {
            return rest;
        }
    }
    text
}

/// What follows a date of three numbers.
fn after_numeric_date(text: &str) -> Option<&str> {
    let mut rest = after_digits(text, 1, 4)?;
    for _ in 0..2 {
        rest = after_digits(rest.strip_prefix(['/', '.', '-'])?, 1, 4)?;
    }
    Some(rest)
}

/// What follows a time of day, with the date before it if there is one, and whether there is.
fn after_time(text: &str) -> Option<(&str, bool)> {
    let mut rest = text;
    let mut numbers = 0;
    let mut has_month = false;
    let mut has_day_word = false;
    let mut other_words = 0;
    while text.len() - rest.len() < LONGEST {
        let first = rest.chars().next()?;
        if first.is_numeric() {
            let has_date = numbers == 3 || (has_month && numbers > 0);
            let is_day_and_month = numbers == 2 && text[..text.len() - rest.len()].contains(['/', '月']);
            if let Some(after) = after_clock(rest, has_date) {
                let is_bare = numbers == 0 && !has_month;
                return (has_date || is_day_and_month || is_bare).then_some((after, !is_bare));
            }
            numbers += 1;
            rest = after_digits(rest, 1, 4).filter(|_| numbers <= 3)?;
        } else if first.is_alphabetic() {
            let after = rest.trim_start_matches(|c: char| c.is_alphabetic() || c == '\'');
            let word = &rest[..rest.len() - after.len()];
            if is_listed(MONTHS, word) {
                has_month = true;
            } else if is_listed(DAY_WORDS, word) {
                has_day_word = true;
            } else {
                // Within a date, or between it and the time, any locale may put words of its own.
                other_words += 1;
                let is_name = first.is_uppercase() && word.len() > 3 && numbers == 3;
                if (numbers == 0 && !has_day_word) || other_words > 5 || is_name {
                    return None;
                }
                has_month |= numbers == 1 && word.len() >= 3 && after.trim_start_matches(['.', ' ']).starts_with("20");
            }
            rest = after;
        } else if rest.len() < text.len() && (is_gap(first) || "/.-,،()（）".contains(first)) {
            rest = &rest[first.len_utf8()..];
        } else {
            return None;
        }
    }
    None
}

/// As `after_time`, with a date that comes second, and the end of a span of time.
fn after_stamp(text: &str) -> Option<(&str, bool)> {
    let (rest, has_date) = after_time(text)?;
    if let Some(after) = after_numeric_date(rest.trim_start_matches([',', ' '])) {
        return Some((after, true));
    }
    let dash = rest.trim_start_matches(' ');
    let end = dash.trim_start_matches(['-', '–', '>', '~', '〜']);
    if end.len() < dash.len()
        && let Some(after) = after_clock(end.trim_start_matches(' '), false)
    {
        return Some((after, has_date));
    }
    Some((rest, has_date))
}

/// Whether this may be a locale's word for the part of the day, such as `da tarde`.
fn is_tail(text: &str) -> bool {
    text.chars().count() <= 14 && !text.contains([':', '：'])
}

/// The stamp that a line starts with.
pub fn leading(line: &str) -> Option<Stamp<'_>> {
    let line = line.trim_start_matches(is_gap);
    let mut is_bracketed = false;
    let (mut rest, has_date) = match line.strip_prefix(['[', '(', '（', '【', '#']) {
        Some(inner) => {
            let (rest, has_date) = after_stamp(inner.trim_start_matches(is_gap))?;
            let (tail, rest) = rest.split_once([']', ')', '）', '】', '#'])?;
            if !is_tail(tail) {
                return None;
            }
            is_bracketed = true;
            (rest, has_date)
        }
        None => after_stamp(line)?,
    };
    let mut is_dashed = true;
    if has_date
        && !is_bracketed
        && let Some((tail, after)) = rest.split_once(" - ")
        && is_tail(tail)
        && (after.contains(": ") || !tail.contains(char::is_uppercase))
    {
        rest = after;
    } else if rest.starts_with(|c: char| c.is_ascii_alphanumeric()) && !is_bracketed {
        return None;
    } else {
        rest = rest.trim_start_matches(is_gap);
        is_dashed = rest.starts_with(['-', '–', '—']);
        rest = rest.strip_prefix(['-', '–', '—', ':', ',', '|']).unwrap_or(rest);
    }
    Some(Stamp { has_date, is_bracketed, is_dashed, rest: rest.trim_start_matches(is_gap) })
}

/// What follows a span in seconds, such as `12.3 15.6` or `[0.0s -> 1.5s]`.
pub fn after_seconds(line: &str) -> Option<&str> {
    let mut rest = line;
    for _ in 0..2 {
        let number = rest.trim_start_matches(|c: char| c.is_whitespace() || "[(-–>,".contains(c));
        rest = after_digits(after_digits(number, 1, 6)?.strip_prefix('.')?, 1, 9)?.trim_start_matches('s');
    }
    Some(rest.trim_start_matches([']', ')']).trim_start())
}

pub fn is_one(text: &str) -> bool {
    leading(text).is_some_and(|stamp| stamp.rest.is_empty())
}

/// What stands before the stamp that a line ends with, and whether more than a single space sets the two apart.
pub fn trailing(line: &str) -> Option<(&str, bool)> {
    let line = line.trim_matches(is_gap);
    if line.len() > 3 * LONGEST || !line.contains([':', '：']) || is_one(line) {
        return None;
    }
    let mut after_one_space = None;
    let mut previous = 'x';
    for (at, character) in line.char_indices() {
        let is_bracket = "[(（".contains(character);
        let starts_word = is_gap(previous) && !is_gap(character);
        previous = character;
        if at == 0 || !(is_bracket || starts_word) || !is_one(&line[at..]) {
            continue;
        }
        let before = line[..at].trim_end_matches(|c| is_gap(c) || "-–—,|•·".contains(c));
        if is_bracket || &line[before.len()..at] != " " {
            return Some((before, true));
        }
        after_one_space = after_one_space.or(Some((before, false)));
    }
    after_one_space
}
