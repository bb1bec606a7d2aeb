//! WhatsApp's exported chats, from Android and from iOS. The order of the file is the order of the turns.

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;

use crate::collector::Collector;
use crate::lines;

const DIRECTION_MARKS: [char; 2] = ['\u{200e}', '\u{200f}'];
const PLACEHOLDERS: [&str; 7] = [
    "<Media omitted>",
    "<メディアなし>",
    "This message was deleted",
    "You deleted this message",
    "このメッセージは削除されました",
    "Missed voice call",
    "Missed video call",
];
const EDITED: [&str; 2] = ["<This message was edited>", "<このメッセージは編集されました>"];

/// What follows `02/04/2025, 09:05 - ` or `[02/04/2025, 09:06:10] `, in any order of day and month.
fn after_stamp(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(DIRECTION_MARKS);
    let (stamp, rest) = line.strip_prefix('[').map_or_else(|| line.split_once(" - "), |inner| inner.split_once(']'))?;
    let numbers = stamp.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).take(7).count();
    let is_stamp = stamp.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "/.-,:APMapm午前後".contains(c));
    ((5..=6).contains(&numbers) && is_stamp).then(|| rest.trim_start())
}

pub fn is_one(text: &str) -> bool {
    // Only a title may stand above the first message.
    lines::opening(text)
        .take(3)
        .find(|line| after_stamp(line).is_some() || line.contains(": "))
        .and_then(after_stamp)
        .is_some()
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let mut messages: Vec<(usize, String)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        match (after_stamp(line), messages.last_mut()) {
            (Some(rest), _) => messages.push((number, rest.to_owned())),
            (None, Some((_, message))) => message.extend(["\n", line]),
            (None, None) => collected.skipped.extend((!line.trim().is_empty()).then_some(number)),
        }
    }
    for (line, message) in messages {
        // A notice of the system has no name, though a quoted subject in it may hold a colon.
        let named = message.split_once(": ").filter(|(name, _)| !name.contains(['\n', '"', '“']));
        let named = named.map(|(name, said)| {
            (name.trim_matches(|c: char| c.is_whitespace() || ('\u{200e}'..='\u{202e}').contains(&c)), written(said))
        });
        match named {
            Some((name, Some(said))) if !name.is_empty() => collected.push_at(line, None, Turn::new(name, said))?,
            _ => collected.skipped.push(line),
        }
    }
    Ok(Format::Whatsapp)
}

/// What was typed, which for an attachment is its caption. iOS starts what nobody typed with a direction mark.
fn written(said: &str) -> Option<&str> {
    let (first, below) = said.split_once('\n').unwrap_or((said, ""));
    let is_placeholder = first.starts_with(DIRECTION_MARKS[0])
        || first.trim_end().ends_with("(file attached)")
        || PLACEHOLDERS.contains(&first.trim_end_matches(['.', ' ']));
    let typed = if is_placeholder { below } else { said };
    let typed = typed.split("<attached: ").next().unwrap_or_default().trim_end();
    let unmarked = EDITED.iter().find_map(|mark| typed.strip_suffix(mark)).unwrap_or(typed);
    Some(unmarked.trim_matches(|c: char| c.is_whitespace() || DIRECTION_MARKS.contains(&c)))
        .filter(|text| !text.is_empty())
}
