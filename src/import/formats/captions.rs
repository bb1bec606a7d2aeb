//! WebVTT and SRT from Zoom, Teams and the like, and Zoom's saved captions. A speaker's cues join into one turn.

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;

use super::typed;
use crate::collector::Collector;
use crate::{lines, markup};

fn is_time(word: &str) -> bool {
    word.contains(':') && word.chars().all(|c| c.is_ascii_digit() || ":.,".contains(c))
}

fn is_timing(line: &str) -> bool {
    line.split_once("-->").is_some_and(|(start, _)| is_time(start.trim()))
}

/// The name in `[Name] 10:02:31`.
fn saved_name(line: &str) -> Option<&str> {
    let (name, time) = line.trim().strip_prefix('[')?.rsplit_once(']')?;
    (is_time(time.trim()) && !is_time(name)).then_some(name)
}

pub fn is_one(text: &str) -> bool {
    text.trim_start().starts_with("WEBVTT")
        || lines::opening(text).take(4).any(|line| is_timing(line) || saved_name(line).is_some())
}

/// The speaker that a line of a cue names, and what it says.
fn split(line: &str, has_voice_tags: bool) -> (Option<&str>, &str) {
    let line = line.trim();
    let named = if has_voice_tags {
        let tag = line.strip_prefix("<v").and_then(|rest| rest.split_once('>'));
        tag.and_then(|(tag, said)| Some((tag.split_once(' ')?.1, said)))
    } else {
        let bare = line.trim_start_matches(['-', '>', ' ']);
        let labelled = bare.split_once(": ").or_else(|| bare.split_once('：'));
        labelled.filter(|(name, _)| typed::is_name(&name.replacen(',', "", 1)))
    };
    named.filter(|(name, _)| !name.trim().is_empty()).map_or((None, line), |(name, said)| (Some(name.trim()), said))
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let (has_voice_tags, is_timed) = (text.contains("<v ") || text.contains("<v."), text.lines().any(is_timing));
    let all: Vec<(usize, &str)> = (1..).zip(text.lines()).collect();
    let (mut turns, mut unnamed) = (Vec::<(usize, Turn)>::new(), Vec::new());
    // The lines of the present cue so far, if in one, and the name that a line of its own gave it.
    let (mut cue_lines, mut heading) = (None::<usize>, None);
    for (index, &(number, line)) in all.iter().enumerate() {
        let next = all.get(index + 1).map_or("", |&(_, next)| next);
        let bracketed = line.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let own_line = if is_timed {
            bracketed
                .filter(|name| cue_lines == Some(0) && !next.trim().is_empty() && !name.starts_with(char::is_lowercase))
        } else {
            saved_name(line)
        };
        if is_timing(line) || own_line.is_some() {
            (cue_lines, heading) = (Some(0), own_line.filter(|name| !name.trim().is_empty()));
            continue;
        }
        // A cue's id stands just above its times.
        if line.trim().is_empty() || (is_timing(next) && line.trim().parse::<u64>().is_ok()) {
            cue_lines = cue_lines.filter(|&count| count == 0 || !is_timed);
            continue;
        }
        let Some(count) = cue_lines.as_mut().filter(|_| !is_timing(next)) else { continue };
        // A colon in a wrapped line names nobody.
        let may_name = heading.is_none() && (*count == 0 || has_voice_tags || line.starts_with(['-', '>']));
        let (name, said) = if may_name { split(line, has_voice_tags) } else { (heading, line) };
        let (name, said) = (name.map(|name| markup::plain(name.trim())), markup::plain(said));
        unnamed.extend((name.is_none() && *count == 0 && !turns.is_empty()).then_some(number));
        *count += 1;
        match (name, turns.last_mut()) {
            (name, Some((_, last))) if name.as_ref().is_none_or(|name| *name == last.speaker) => {
                last.append(said.trim())
            }
            (Some(name), _) => turns.push((number, Turn::new(name, said.trim()))),
            (None, _) => collected.skipped.push(number),
        }
    }
    if turns.is_empty() {
        return Err(Cause::UnnamedCaptions.into());
    }
    collected.notices.extend(unnamed.first().map(|&line| Notice::ContinuedLines { count: unnamed.len(), line }));
    collected.notices.extend(typed::lone_speaker(&turns).filter(|_| is_timed && !has_voice_tags));
    turns.into_iter().try_for_each(|(line, turn)| collected.push_at(line, None, turn))?;
    Ok(Format::Captions)
}
