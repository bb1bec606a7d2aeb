//! WhatsApp's exported chats, and other logs with a date, a name and a text on each line. The file's order is kept.

use std::collections::HashSet;

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;

use crate::collector::Collector;
use crate::lines::{self, is_gap};
use crate::stamp::{self, Stamp};
use crate::{names, placeholder};

const LEFT_TO_RIGHT: char = '\u{200e}';
/// How many stamped lines tell the layout.
const SAMPLE_LINES: usize = 200;

struct Message {
    line: usize,
    /// On iOS, the line of an attachment starts with a direction mark.
    is_marked: bool,
    content: String,
}

fn dated(line: &str) -> Option<Stamp<'_>> {
    stamp::leading(line).filter(|stamp| stamp.has_date)
}

/// A notice of the system has no name, though a quoted subject in it may hold a colon.
fn split(content: &str) -> Option<(&str, &str)> {
    let first_line = content.lines().next()?;
    let (name, _) =
        first_line.split_once(": ").or_else(|| first_line.split_once('：')).or_else(|| first_line.split_once(":\t"))?;
    let said = content[name.len()..].strip_prefix([':', '：'])?.trim_start_matches([' ', '\t']);
    let name = name.trim_matches(is_gap);
    let is_name = !name.is_empty() && !name.contains(['"', '“', '„', '«', '「', '\t']);
    if is_name && (name.split(' ').count() <= 5 || names::is_display_name(name)) { Some((name, said)) } else { None }
}

pub fn is_one(text: &str) -> bool {
    let opening: Vec<&str> = lines::opening(text).filter(|line| dated(line).is_some() || line.contains(": ")).collect();
    let starts_dated = opening.first().is_some_and(|line| dated(line).is_some());
    if !starts_dated && opening.iter().filter(|line| dated(line).is_some()).count() * 2 <= opening.len() {
        return false;
    }
    let stamps: Vec<Stamp> = text.lines().filter_map(dated).take(SAMPLE_LINES).collect();
    // In a table, more cells follow the time. IRC has its names in brackets.
    let is_named = |stamp: &&Stamp| split(stamp.rest).is_some_and(|(name, _)| !name.contains([';', '<', '|']));
    let named = stamps.iter().filter(is_named).count();
    named > 0 && (named * 2 > stamps.len() || (stamps[0].is_dashed && named * 10 > stamps.len()))
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let first = text.lines().filter_map(dated).find(|stamp| split(stamp.rest).is_some());
    let (is_bracketed, is_dashed) = first.map_or((false, false), |stamp| (stamp.is_bracketed, stamp.is_dashed));
    let mut messages: Vec<Message> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        // A date in another form was typed as part of a message.
        let stamp = dated(line).filter(|stamp| stamp.is_bracketed == is_bracketed && stamp.is_dashed == is_dashed);
        match (stamp, messages.last_mut()) {
            (Some(stamp), _) => {
                let is_marked = line.starts_with(LEFT_TO_RIGHT);
                messages.push(Message { line: number, is_marked, content: stamp.rest.to_owned() });
            }
            (None, Some(message)) => message.content.extend(["\n", line]),
            (None, None) if line.trim().is_empty() => {}
            (None, None) => collected.skipped.push(number),
        }
    }

    let named = messages.iter().filter_map(|message| split(&message.content));
    let typists: HashSet<&str> =
        named.filter(|(_, said)| !said.starts_with(LEFT_TO_RIGHT)).map(|(name, _)| name).collect();
    for message in &messages {
        let Some((name, mut said)) = split(&message.content) else {
            collected.unsaid += 1;
            continue;
        };
        // iOS starts its own text with a direction mark, and gives a group's notices the group's name.
        if is_bracketed && said.starts_with(LEFT_TO_RIGHT) {
            let (first, below) = said.split_once('\n').unwrap_or((said, ""));
            let is_apps = message.is_marked || !typists.contains(name) || placeholder::may_be_notice(first);
            if is_apps && !placeholder::is_poll(said) {
                said = below;
            }
        }
        match placeholder::typed_part(said) {
            "" => collected.unsaid += 1,
            typed => collected.push_at(message.line, None, Turn::new(name, typed))?,
        }
    }
    Ok(if is_bracketed || is_dashed { Format::Whatsapp } else { Format::Log })
}
