//! Text that names no speaker, so that two are taken to alternate.

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use super::refusal;
use crate::collector::Collector;
use crate::lines;

pub const SPEAKERS: [&str; 2] = ["A", "B"];
/// DailyDialog has a dialogue on each line, with this after each turn.
const END_OF_TURN: &str = "__eou__";

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    refusal::check_bare_lines(text)?;
    for ((number, line), speaker) in lines::numbered(text).zip(SPEAKERS.into_iter().cycle()) {
        collected.push_at(number, None, Turn::new(speaker, line.trim()))?;
    }
    collected.notices.push(Notice::Alternating);
    Ok(Format::Lines)
}

pub fn is_dailydialog(text: &str) -> bool {
    // The Ubuntu corpus ends a speaker's turn with __eot__, and only a message with __eou__.
    let is_dialogue = |line: &str| line.contains(END_OF_TURN) && !line.contains("__eot__") && !line.contains('\t');
    text.contains(END_OF_TURN) && lines::opening(text).all(is_dialogue)
}

pub fn read_dailydialog(text: &str, collected: &mut Collector) -> Result<Format> {
    for (place, (number, line)) in lines::numbered(text).enumerate() {
        let id = (place + 1).to_string();
        let turns = line.split(END_OF_TURN).map(str::trim).filter(|said| !said.is_empty());
        for (said, speaker) in turns.zip(SPEAKERS.into_iter().cycle()) {
            collected.push_at(number, Some(&id), Turn::new(speaker, said))?;
        }
    }
    Ok(Format::Dailydialog)
}
