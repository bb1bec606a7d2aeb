//! Typed or pasted dialogue: `Name: text`, `Name「text」`, or bare lines.

use std::collections::{HashMap, HashSet};

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use crate::collector::Collector;
use crate::{fold, lines};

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
    "タイトル",
    "題名",
    "日時",
    "日付",
    "場所",
    "話題",
    "参加者",
    "テーマ",
];

/// Whether speakers are named, rather than a line here and there having a colon in it.
pub fn is_labelled(text: &str) -> bool {
    let (mut lines, mut labelled, mut names) = (0, 0, HashSet::new());
    for (_, line) in lines::numbered(text) {
        lines += 1;
        if let Some((name, _)) = split_label(line) {
            labelled += 1;
            names.insert(name);
        }
    }
    let names_recur = names.len() >= 2 && labelled >= 2 * names.len();
    labelled > 0 && (labelled == lines || names_recur || (labelled >= 2 && labelled * 3 >= lines))
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    if !is_labelled(text) {
        for ((line, content), speaker) in lines::numbered(text).zip(["A", "B"].into_iter().cycle()) {
            collected.push_at(line, None, Turn::new(speaker, content.trim()))?;
        }
        collected.notices.push(Notice::Alternating);
        return Ok(Format::Lines);
    }

    let mut turns: Vec<(usize, Turn)> = Vec::new();
    let (mut skipped, mut continued) = (Vec::new(), Vec::new());
    for (line, content) in lines::numbered(text) {
        match (split_label(content), turns.last_mut()) {
            (Some((name, _)), None) if HEADINGS.contains(&fold(name).as_str()) => skipped.push(line),
            (Some((name, said)), _) => turns.push((line, Turn::new(name, said))),
            (None, None) => skipped.push(line),
            (None, Some((_, turn))) => {
                // A name alone on its line, with the text below it, needs no remark.
                if !turn.text.is_empty() {
                    turn.text.push('\n');
                    continued.push(line);
                }
                turn.text.push_str(content.trim());
            }
        }
    }
    collected.skipped = skipped;
    collected.notices.extend(continued.first().map(|&line| Notice::ContinuedLines { count: continued.len(), line }));
    collected.notices.extend(lone_speaker(&turns));
    for (line, turn) in turns {
        collected.push_at(line, None, turn)?;
    }
    Ok(Format::Typed)
}

/// A name used once beside two that recur may be the start of a sentence, as in "One thing: …".
pub fn lone_speaker(turns: &[(usize, Turn)]) -> Option<Notice> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    turns.iter().for_each(|(_, turn)| *counts.entry(&turn.speaker).or_default() += 1);
    let (_, lone) = turns.iter().find(|(_, turn)| counts[turn.speaker.as_str()] == 1)?;
    (counts.len() > 2 && counts.values().any(|&count| count > 1))
        .then(|| Notice::LoneSpeaker { name: lone.speaker.clone() })
}

pub fn is_name(name: &str) -> bool {
    let is_sentence_mark = |c| matches!(c, '?' | '!' | ',' | ';' | '"' | '？' | '！' | '。' | '、' | '\t');
    let is_short = name.chars().take(41).count() <= 40 && name.split_whitespace().count() <= 4;
    !name.is_empty() && is_short && !name.contains(is_sentence_mark)
}

/// The speaker and the text of a line that starts with a name.
fn split_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}' | '\u{feff}'));
    let line = after_timestamp(lines::after_marker(line).unwrap_or(line));
    let (at, mark) = line.char_indices().find(|&(_, c)| matches!(c, ':' | '：' | '「'))?;
    let (label, rest) = (&line[..at], &line[at + mark.len_utf8()..]);
    let said = match mark {
        '「' => rest.strip_suffix('」')?,
        _ if label.starts_with("**") => rest.strip_prefix("**").unwrap_or(rest),
        _ => rest,
    };
    let is_digit = |c: char| c.is_numeric();
    let is_time = label.rsplit(|c| !is_digit(c)).next().is_some_and(|hour| !hour.is_empty())
        && rest.chars().take_while(|&c| is_digit(c)).count() == 2
        && !label.trim_end_matches(is_digit).ends_with(|c: char| c.is_ascii_alphabetic());
    let face = rest.split(' ').next().unwrap_or_default();
    let is_face = matches!(face, ")" | "(" | "-)" | "-(") || (label.ends_with(' ') && (1..=2).contains(&face.len()));
    let is_emoticon_or_link = mark == ':' && (is_face || rest.starts_with("//"));
    let name = label.trim_matches('*').trim();
    (is_name(name) && !is_time && !is_emoticon_or_link).then(|| (name, said.trim()))
}

/// What follows a leading time of day, such as `[10:30]` or `4/2/25, 9:05 AM -`.
fn after_timestamp(line: &str) -> &str {
    let is_stamp = |word: &str| {
        let bare = word.trim_matches(['[', ']', '(', ')', ',']);
        let digits = bare.trim_end_matches(['A', 'P', 'M', 'a', 'p', 'm']);
        matches!(bare, "AM" | "PM" | "am" | "pm")
            || (!digits.is_empty()
                && !digits.ends_with(':')
                && digits.chars().all(|c| c.is_ascii_digit() || ":/.-".contains(c)))
    };
    let stamp =
        line.split_inclusive(char::is_whitespace).take_while(|word| word.trim().is_empty() || is_stamp(word.trim()));
    let (stamp, rest) = line.split_at(stamp.map(str::len).sum());
    if stamp.contains(':') { rest } else { line }
}
