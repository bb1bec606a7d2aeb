//! Typed or pasted dialogue: `Name: text` or `Name「text」`, with or without times.

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use super::{jefferson, refusal};
use crate::collector::Collector;
use crate::{fold, lines, names, number, stamp, unsaid};

/// How many lines tell whether speakers are named.
const SAMPLE_LINES: usize = 2000;
/// Labels that head a transcript and are nobody's name.
const HEADINGS: &[&str] = &[
    "title",
    "date",
    "time",
    "topic",
    "subject",
    "source",
    "place",
    "location",
    "setting",
    "scene",
    "participants",
    "speakers",
    "transcript",
    "dialogue",
    "conversation",
    "note",
    "notes",
    "attendees",
    "duration",
    "keywords",
    "summarykeywords",
    "タイトル",
    "題名",
    "日時",
    "日付",
    "場所",
    "話題",
    "参加者",
    "テーマ",
];

/// What stands before a colon or a quotation bracket, and what follows.
struct Label<'a> {
    name: &'a str,
    said: &'a str,
    /// Otherwise it is a name only if it recurs.
    is_plain_name: bool,
}

/// Each line that shows something, with its speaker and text if it starts with a name.
type Line<'a> = (usize, &'a str, Option<Label<'a>>);

fn split_number(line: &str) -> Option<(u32, &str)> {
    let (number, rest) = line.trim_start().split_once(char::is_whitespace)?;
    Some((number.parse().ok()?, rest))
}

/// Conversation analysts number the lines of a transcript.
fn has_line_numbers(text: &str) -> bool {
    let numbers: Vec<u32> = lines::opening(text).filter_map(|line| Some(split_number(line)?.0)).collect();
    numbers.len() >= 2 && numbers.len() * 3 >= lines::opening(text).count() * 2 && numbers.is_sorted_by(|a, b| a < b)
}

fn labelled_lines(text: &str) -> Vec<Line<'_>> {
    let has_numbers = has_line_numbers(text);
    let mut all: Vec<Line> = Vec::new();
    for (number, line) in lines::numbered(text) {
        let line = split_number(line).filter(|_| has_numbers).map_or(line, |(_, rest)| rest);
        all.push((number, line, split_label(line)));
    }
    let counts = names::counts(all.iter().filter_map(|(_, _, label)| Some(label.as_ref()?.name)));
    for (_, _, label) in &mut all {
        label.take_if(|label| !label.is_plain_name && counts[label.name] < 2);
    }
    all
}

/// The name that a line starts with, and the text that follows.
pub fn split_turn(line: &str) -> Option<(&str, &str)> {
    let label = split_label(line)?;
    if label.is_plain_name && !label.said.is_empty() && !stamp::is_one(label.said) {
        Some((label.name, label.said))
    } else {
        None
    }
}

pub fn is_turn(line: &str) -> bool {
    split_turn(line).is_some()
}

/// Whether speakers are named, rather than a line here and there having a colon in it.
pub fn is_labelled(text: &str) -> bool {
    let sample_bytes = text.split_inclusive('\n').take(SAMPLE_LINES).map(str::len).sum();
    let all = labelled_lines(&text[..sample_bytes]);
    let labels: Vec<&str> = all.iter().filter_map(|(_, _, label)| Some(label.as_ref()?.name)).collect();
    let different = names::counts(labels.iter().copied()).len();
    let names_recur = different >= 2 && labels.len() >= 2 * different;
    !labels.is_empty()
        && (labels.len() == all.len() || names_recur || (labels.len() >= 2 && labels.len() * 3 >= all.len()))
}

/// Whether the text is a corpus's, with headers that start with @. Where all lines start so, they are users' names.
fn has_headers(text: &str) -> bool {
    let is_header = |(_, line): &(usize, &str)| line.starts_with(['@', '＠']);
    lines::numbered(text).next().as_ref().is_some_and(is_header)
        && lines::numbered(text).filter(|line| !is_header(line) && is_turn(line.1)).count() > 1
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let has_headers = has_headers(text);
    let mut turns: Vec<(usize, Turn)> = Vec::new();
    let mut continued = Vec::new();
    for (number, line, label) in labelled_lines(text) {
        // As in CHAT, a per cent sign starts a transcriber's comment.
        let is_comment = line.starts_with(['%', '％']) && label.is_some();
        if is_comment || (has_headers && line.starts_with(['@', '＠'])) {
            collected.skipped.push(number);
            continue;
        }
        match (label, turns.last_mut()) {
            (Some(label), None) if HEADINGS.contains(&fold(label.name).as_str()) => collected.skipped.push(number),
            (Some(label), _) => turns.push((number, Turn::new(label.name, without_stamps(label.said)))),
            (None, None) => collected.skipped.push(number),
            // A name alone on its line, with the text below it, needs no remark.
            (None, Some((_, turn))) if turn.text.is_empty() => turn.text.push_str(without_stamps(line.trim())),
            (None, Some(_)) if is_aside(line) => collected.skipped.push(number),
            (None, Some((_, turn))) => {
                turn.text.push('\n');
                turn.text.push_str(without_stamps(stamp::after_seconds(line).unwrap_or(line).trim()));
                continued.push(number);
            }
        }
    }
    let is_notated = !has_headers && jefferson::is_used(&turns);
    for (_, turn) in &mut turns {
        turn.text = if has_headers {
            unsaid::spoken_words(&turn.text)
        } else if is_notated {
            jefferson::spoken_words(&turn.text)
        } else {
            unsaid::without_timed_notes(&turn.text)
        };
    }
    if is_notated {
        collected.notices.push(Notice::SpeechMarks);
    }
    refusal::check_labels(&turns)?;
    if let Some(&line) = continued.first() {
        collected.notices.push(Notice::ContinuedLines { count: continued.len(), line });
    }
    collected.notices.extend(lone_speaker(&turns));
    collected.push_all(turns)?;
    Ok(Format::Typed)
}

/// Whether a line between turns is a time, a pause, a rule or an app's notice.
fn is_aside(line: &str) -> bool {
    let is_pause = line
        .trim()
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'))
        .is_some_and(|inner| inner == "." || number::read(inner).is_some());
    let is_rule = line.trim().len() >= 3 && line.trim().chars().all(|c| "-=_".contains(c));
    is_pause || is_rule || stamp::is_one(line) || unsaid::is_notice(line)
}

/// A name used once beside two that recur may be the start of a sentence, as in "One thing: …".
pub fn lone_speaker(turns: &[(usize, Turn)]) -> Option<Notice> {
    let counts = names::counts(turns.iter().map(|(_, turn)| turn.speaker.as_str()));
    let (_, lone) = turns.iter().find(|(_, turn)| counts[turn.speaker.as_str()] == 1)?;
    (counts.len() > 2 && counts.values().any(|&count| count > 1))
        .then(|| Notice::LoneSpeaker { name: lone.speaker.clone() })
}

/// Without the time that a transcription tool puts in brackets at the start, or between hashes at the end.
pub fn without_stamps(said: &str) -> &str {
    let mut said = said;
    if let Some(stamp) = stamp::leading(said).filter(|stamp| stamp.is_bracketed) {
        said = stamp.rest;
    }
    match said.rfind(" #").or_else(|| said.rfind(" [")) {
        Some(at) if said[at..].matches(':').count() == 2 && stamp::is_one(&said[at..]) => said[..at].trim_end(),
        _ => said,
    }
}

fn split_label(line: &str) -> Option<Label<'_>> {
    let line = line.trim_matches(lines::is_gap);
    let stamp = stamp::leading(line).or_else(|| stamp::leading(lines::after_marker(line)?));
    let is_stamped = stamp.is_some();
    let line = match stamp {
        Some(stamp) => stamp.rest,
        None => stamp::after_seconds(line).or(lines::after_marker(line)).unwrap_or(line),
    };
    let (at, mark) = line.char_indices().find(|&(_, c)| matches!(c, ':' | '：' | '「'))?;
    let label = &line[..at];
    let rest = &line[at + mark.len_utf8()..];
    if is_time(label, rest) {
        return split_stamped_label(line, at);
    }
    let said = match mark {
        '「' => rest.strip_suffix('」')?,
        _ if label.starts_with("**") => rest.strip_prefix("**").unwrap_or(rest),
        _ => rest,
    };
    let face = rest.split(' ').next().unwrap_or_default();
    let is_face = matches!(face, ")" | "(" | "-)" | "-(") || (label.ends_with(' ') && (1..=2).contains(&face.len()));
    if mark == ':' && (is_face || rest.starts_with("//")) {
        return None;
    }
    let mut name = names::undecorated(label);
    // Copied from an assistant's window: "You said:".
    if said.is_empty() {
        name = name.strip_suffix(" said").unwrap_or(name);
    }
    let is_plain_name = names::is_name(name) || is_stamped;
    names::is_display_name(name).then(|| Label { name, said: said.trim(), is_plain_name })
}

/// Whether the colon between these two is that of a time of day.
fn is_time(before: &str, after: &str) -> bool {
    let before_hour = before.trim_end_matches(char::is_numeric);
    before_hour.len() < before.len()
        && after.chars().take_while(|c| c.is_numeric()).count() == 2
        && !before_hour.ends_with(|c: char| c.is_ascii_alphabetic())
}

/// For `Ann (10:30): hi`, `Ann 10:30: hi` and `[Ann] [10:30] hi`. `colon` is the place of the time's first.
fn split_stamped_label(line: &str, colon: usize) -> Option<Label<'_>> {
    let start = line[..colon].rfind(['(', '[', '（']).or_else(|| line[..colon].rfind([' ', '\t']))?;
    let stamp = stamp::leading(&line[start..])?;
    let has_colon = line[..line.len() - stamp.rest.len()].trim_end().ends_with(':');
    let name = names::undecorated(line[..start].trim_end_matches([' ', ',', '-']));
    if !names::is_name(name) || !(has_colon || stamp.is_bracketed) {
        return None;
    }
    Some(Label { name, said: stamp.rest, is_plain_name: names::is_capitalised(name) && stamp.is_bracketed })
}
