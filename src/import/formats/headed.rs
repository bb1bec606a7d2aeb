//! Text in which each speaker's name stands above what they say: Otter's and Teams' transcripts, and chats copied from
//! Slack, Discord or Telegram. Most put a time beside the name, or on a line of its own.

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use super::{typed, window};
use crate::collector::Collector;
use crate::{fold, lines, names, stamp};

/// Short answers that recur on lines of their own, as names do. They are folded.
const ANSWERS: &str = "yes yeah yep no nope ok okay right sure hi hello hey bye thanks thankyou mhm mm hmm uhhuh oh wow \
    good great lol haha really what why same metoo cool nice true exactly はい うん ええ いいえ そう そうですね なるほど 了解 へえ \
    ありがとう こんにちは おはよう";
/// How many lines tell the layout.
const SAMPLE_LINES: usize = 600;

type Line<'a> = (usize, &'a str);

#[derive(Clone, Copy, PartialEq)]
enum Style {
    NameAndTime,
    TimeAndName,
    NameAboveTime,
    TimeAboveName,
    NameAlone,
}

struct Heading<'a> {
    name: &'a str,
    /// Places among the lines.
    start: usize,
    end: usize,
}

fn as_name(line: &str) -> Option<&str> {
    let name = names::undecorated(line.trim_end_matches([':', '：']));
    if names::is_name_line(name) && !stamp::is_one(line) { Some(name) } else { None }
}

/// Slack puts a user's status, such as `:palm_tree:`, before the time.
fn without_status(line: &str) -> &str {
    line.strip_prefix(':').and_then(|rest| rest.split_once(':')).map_or(line, |(_, after)| after)
}

/// Exports of iMessage put `(Read by you after 2 minutes)` after the time.
fn without_remark(line: &str) -> &str {
    match line.strip_suffix(')').and_then(|rest| rest.split_once(" (Read ")) {
        Some((before, _)) => before,
        None => line,
    }
}

/// The name in a heading that starts at the first of `lines`, and how many lines the heading has.
fn heading<'a>(lines: &[Line<'a>], style: Style) -> Option<(&'a str, usize)> {
    let first = lines[0].1;
    let second = lines.get(1).map_or("", |(_, line)| line);
    match style {
        Style::NameAndTime => Some((as_name(stamp::trailing(first.trim_matches('*'))?.0)?, 1)),
        Style::TimeAndName => Some((as_name(stamp::leading(first)?.rest)?, 1)),
        Style::NameAboveTime if stamp::is_one(without_status(second)) => Some((as_name(first)?, 2)),
        Style::TimeAboveName if stamp::is_one(without_remark(first)) => Some((as_name(second)?, 2)),
        Style::NameAlone if !first.ends_with([':', '：']) => {
            as_name(first).filter(|name| !ANSWERS.split(' ').any(|answer| answer == fold(name))).map(|name| (name, 1))
        }
        _ => None,
    }
}

fn headings<'a>(lines: &[Line<'a>], style: Style) -> Vec<Heading<'a>> {
    let mut found = Vec::new();
    for start in 0..lines.len() {
        if let Some((name, length)) = heading(&lines[start..], style) {
            found.push(Heading { name, start, end: start + length });
        }
    }
    let counts = names::counts(found.iter().map(|heading| heading.name));
    let is_every_other = found.iter().filter(|heading| heading.start % 2 == 0).count() * 2 == lines.len();
    // Talk can end in a time too, or stand next to one, so a name that comes once must look like one.
    found.retain(|heading| {
        let is_set_apart = || stamp::trailing(lines[heading.start].1).is_some_and(|(_, is_apart)| is_apart);
        match style {
            Style::NameAlone if is_every_other => heading.start % 2 == 0,
            Style::NameAlone => counts[heading.name] > 1 && names::is_capitalised(heading.name),
            _ if counts[heading.name] > 1 => true,
            Style::NameAndTime => {
                is_set_apart() || (names::is_capitalised(heading.name) && !is_sentence_start(heading.name))
            }
            Style::TimeAndName | Style::TimeAboveName if !heading.name.contains(' ') => true,
            _ => names::is_capitalised(heading.name),
        }
    });
    // What follows a name is a text, whatever it looks like.
    found.dedup_by(|next, last| next.start <= last.end && counts[next.name] == 1);
    found
}

fn is_sentence_start(words: &str) -> bool {
    ["at", "by", "about", "around", "maybe", "say", "ok", "until", "before", "after", "its"]
        .contains(&fold(words).as_str())
}

/// How well the headings divide the lines into turns. `None` if they do not.
fn fit(lines: &[Line], headings: &[Heading], style: Style) -> Option<usize> {
    let mut with_text = 0;
    let mut labelled = 0;
    for (place, heading) in headings.iter().enumerate() {
        let end = headings.get(place + 1).map_or(lines.len(), |next| next.start);
        let body = &lines[heading.end.min(end)..end];
        if body.iter().any(|(_, line)| !stamp::is_one(line)) {
            with_text += 1;
        }
        labelled += body.iter().filter(|(_, line)| typed::is_turn(line)).count();
    }
    let different = names::counts(headings.iter().map(|heading| heading.name)).len();
    let names_recur = different * 3 <= headings.len() * 2 || (different < headings.len() && headings.len() <= 6);
    let start = headings.first()?.start;
    let is_likely = match style {
        Style::NameAlone => different >= 2 && names_recur && start <= 3 && headings.len() * 10 >= lines.len(),
        _ => (names_recur || headings.len() <= 5) && (start <= 12 || start * 2 <= lines.len()),
    };
    let has_texts = with_text >= 2 && with_text * 4 >= headings.len() * 3 && labelled < with_text;
    (is_likely && has_texts).then(|| 2 * with_text - different)
}

fn best_style(lines: &[Line]) -> Option<Style> {
    let mut best = None;
    let mut best_fit = 0;
    for style in [Style::NameAndTime, Style::TimeAndName, Style::NameAboveTime, Style::TimeAboveName, Style::NameAlone]
    {
        if style == Style::NameAlone && best.is_some() {
            break;
        }
        let found = headings(lines, style);
        if let Some(fit) = fit(lines, &found, style).filter(|&fit| fit > best_fit) {
            best_fit = fit;
            best = Some(style);
        }
    }
    best
}

/// `None` if no names stand above the texts.
pub fn read(text: &str, collected: &mut Collector) -> Result<Option<Format>> {
    let mut lines: Vec<Line> =
        lines::numbered(text).map(|(number, line)| (number, line.trim_matches(lines::is_gap))).collect();
    // Copied from Discord, these stand between a name and its time.
    lines.retain(|(_, line)| !["—", "APP", "BOT"].contains(line));
    let Some(style) = best_style(&lines[..lines.len().min(SAMPLE_LINES)]) else { return Ok(None) };
    let headings = headings(&lines, style);
    let Some(first) = headings.first() else { return Ok(None) };
    collected.skipped.extend(lines[..first.start].iter().map(|(number, _)| number));
    for (place, heading) in headings.iter().enumerate() {
        let end = headings.get(place + 1).map_or(lines.len(), |next| next.start);
        let said = window::said(&lines[heading.end.min(end)..end], collected);
        if said.is_empty() {
            collected.unsaid += 1;
        } else {
            collected.push_at(lines[heading.start].0, None, Turn::new(heading.name, said))?;
        }
    }
    if style == Style::NameAlone {
        collected.notices.push(Notice::NamesAbove);
    }
    Ok(Some(Format::Headed))
}
