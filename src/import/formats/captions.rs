//! WebVTT and SRT from Zoom, Teams and the like, and Zoom's saved captions. A speaker's cues join into one turn.

use std::collections::HashMap;

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;

use super::typed;
use crate::collector::Collector;
use crate::{lines, markup, names};

fn is_time(word: &str) -> bool {
    word.contains(':') && word.chars().all(|c| c.is_ascii_digit() || ":.,".contains(c))
}

fn is_timing(line: &str) -> bool {
    line.split_once("-->").is_some_and(|(start, _)| is_time(start.trim()))
}

/// The name in `[Name] 10:02:31`.
fn saved_name(line: &str) -> Option<&str> {
    let (name, time) = line.trim().strip_prefix('[')?.rsplit_once(']')?;
    if is_time(time.trim()) && !is_time(name) { Some(name) } else { None }
}

pub fn is_one(text: &str) -> bool {
    text.trim_start().starts_with("WEBVTT")
        || lines::opening(text).take(4).any(|line| is_timing(line) || saved_name(line).is_some())
}

/// The lines under one timing, or under one name in Zoom's saved captions.
struct Cue<'a> {
    name: Option<&'a str>,
    lines: Vec<(usize, &'a str)>,
}

fn cues(text: &str) -> Vec<Cue<'_>> {
    let is_timed = text.lines().any(is_timing);
    let mut cues: Vec<Cue> = Vec::new();
    let mut is_open = false;
    let mut all = (1..).zip(text.lines().map(str::trim)).peekable();
    while let Some((number, line)) = all.next() {
        let name = if is_timed { None } else { saved_name(line) };
        // A cue's id stands just above its times. Where no empty line divides the cues, only a number is one.
        let is_above_timing = all.peek().is_some_and(|(_, next)| is_timing(next));
        let is_id = is_above_timing && (line.parse::<u64>().is_ok() || (line.contains('/') && !line.contains(' ')));
        if is_timing(line) || name.is_some() {
            cues.push(Cue { name, lines: Vec::new() });
            is_open = true;
        } else if let Some(cue) = cues.last_mut() {
            if line.is_empty() || is_id {
                is_open &= cue.lines.is_empty() || !is_timed;
            } else if is_open {
                cue.lines.push((number, line));
            }
        }
    }
    cues
}

/// Takes the names that stand on the first line of their cues: in brackets, or bare as Teams has them.
fn take_name_lines(cues: &mut [Cue]) {
    let firsts = cues.iter().filter(|cue| cue.name.is_none() && cue.lines.len() > 1).map(|cue| cue.lines[0].1);
    let bare: Vec<&str> = firsts.filter(|line| names::is_name_line(line) && !line.starts_with('<')).collect();
    let is_short = bare.len() == cues.len() && bare.len() <= 4 && bare.iter().all(|name| names::is_capitalised(name));
    let are_bare =
        bare.len() * 3 >= cues.len() * 2 && (names::counts(bare.iter().copied()).len() < bare.len() || is_short);
    for cue in cues.iter_mut().filter(|cue| cue.name.is_none() && cue.lines.len() > 1) {
        let first = cue.lines[0].1;
        let bracketed = first.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        cue.name = match bracketed {
            Some(name) => Some(name).filter(|name| !name.starts_with(char::is_lowercase)),
            None => Some(first).filter(|name| are_bare && names::is_name_line(name)),
        };
        if cue.name.is_some() {
            cue.lines.remove(0);
        }
    }
}

fn split_voice(line: &str) -> Option<(&str, &str)> {
    let (tag, said) = line.strip_prefix("<v")?.split_once('>')?;
    Some((tag.split_once(' ')?.1, said))
}

/// What may be a name, and the rest of the line.
fn split_label(line: &str) -> Option<(&str, &str)> {
    let bare = line.trim_start_matches(['-', '>', ' ']);
    if let Some((name, said)) = bare.strip_prefix('[').and_then(|rest| rest.split_once(']'))
        && (said.starts_with(':') || name.to_lowercase().starts_with("speaker"))
    {
        return Some((name, said.trim_start_matches(':')));
    }
    bare.split_once(": ").or_else(|| bare.split_once('：'))
}

fn is_speaker(name: &str, counts: &HashMap<&str, usize>) -> bool {
    let recurs = counts.get(name).is_some_and(|&count| count > 1) && name.len() <= 80;
    recurs || names::is_display_name(name) || names::is_name(&name.replacen(',', "", 1))
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let has_voice_tags = text.contains("<v ") || text.contains("<v.");
    let mut cues = cues(text);
    take_name_lines(&mut cues);
    let counts = names::counts(cues.iter().filter_map(|cue| Some(split_label(cue.lines.first()?.1)?.0)));
    let mut turns: Vec<(usize, Turn)> = Vec::new();
    let mut unnamed = Vec::new();
    for cue in &cues {
        for (place, &(number, line)) in cue.lines.iter().enumerate() {
            let named = match cue.name {
                Some(name) => Some((name, line)),
                None if has_voice_tags => split_voice(line),
                // A colon in a wrapped line names nobody.
                None if place > 0 && !line.starts_with(['-', '>']) => None,
                None => split_label(line).filter(|(name, _)| is_speaker(name, &counts)),
            };
            let (name, said) = named.unwrap_or(("", line));
            let name = markup::plain(name);
            let name = name.trim();
            let said = markup::plain(said);
            match turns.last_mut() {
                Some((_, last)) if name.is_empty() || name == last.speaker => {
                    if name.is_empty() && place == 0 {
                        unnamed.push(number);
                    }
                    last.append(said.trim());
                }
                None if name.is_empty() => collected.skipped.push(number),
                _ => turns.push((number, Turn::new(name, said.trim()))),
            }
        }
    }
    // Subtitles name nobody, but among many cues a few have a colon.
    let are_stray_colons = !has_voice_tags && turns.len() * 50 < cues.len() && counts.values().all(|&count| count == 1);
    if turns.is_empty() || (are_stray_colons && cues.iter().all(|cue| cue.name.is_none())) {
        return Err(Cause::UnnamedCaptions.into());
    }
    if let Some(&line) = unnamed.first() {
        collected.notices.push(Notice::ContinuedLines { count: unnamed.len(), line });
    }
    if !has_voice_tags && cues.iter().all(|cue| cue.name.is_none()) {
        collected.notices.extend(typed::lone_speaker(&turns));
    }
    collected.push_all(turns)?;
    Ok(Format::Captions)
}
