//! ParlAI's text format, and the numbered one of older PersonaChat files. Each line holds two turns.

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use crate::collector::Collector;
use crate::lines;

const NOT_TURNS: [&str; 3] = ["your persona:", "partner's persona:", "__SILENCE__"];

fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split('\t').find_map(|field| field.strip_prefix(key)?.strip_prefix(':'))
}

fn reply(line: &str) -> Option<&str> {
    value(line, "labels").or_else(|| value(line, "eval_labels"))?.split('|').next()
}

fn is_keyed(text: &str) -> bool {
    lines::opening(text)
        .take(4)
        .any(|line| value(line, "text").is_some() && (reply(line).is_some() || value(line, "episode_done").is_some()))
}

fn numbered(line: &str) -> Option<(usize, &str)> {
    line.split_once(' ').and_then(|(number, rest)| Some((number.parse().ok()?, rest)))
}

pub fn is_one(text: &str) -> bool {
    let mut opening = lines::opening(text).take(3).map(numbered);
    let is_exchange = |rest: &str| rest.contains('\t') || NOT_TURNS.iter().any(|start| rest.starts_with(start));
    let starts_at_one = matches!(opening.next(), Some(Some((1, rest))) if is_exchange(rest) && !rest.contains(":\t"));
    is_keyed(text) || (starts_at_one && opening.all(|line| line.is_some_and(|(_, rest)| is_exchange(rest))))
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let is_keyed = is_keyed(text);
    let mut episode = 0;
    let mut has_ended = true;
    let mut false_end = None;
    for (number, line) in lines::numbered(text) {
        let mut exchange = [None, None];
        if is_keyed {
            exchange = [value(line, "text"), reply(line)];
        } else if let Some((place, rest)) = numbered(line) {
            has_ended |= place == 1;
            let mut cells = rest.split('\t');
            exchange = [cells.next(), cells.next()];
        }
        if exchange == [None, None] {
            collected.skipped.push(number);
            continue;
        }
        if has_ended {
            episode += 1;
        }
        // ParlAI ends an episode at any value of this field, even "False".
        let ending = value(line, "episode_done").unwrap_or_default().trim();
        has_ended = !ending.is_empty();
        if false_end.is_none() && ending.eq_ignore_ascii_case("false") {
            false_end = Some(number);
        }
        for (speaker, cell) in ["A", "B"].into_iter().zip(exchange) {
            let said = spoken(cell.unwrap_or_default());
            if !said.is_empty() {
                collected.push_at(number, Some(&episode.to_string()), Turn::new(speaker, said))?;
            }
        }
    }
    if let Some(line) = false_end {
        collected.notices.push(Notice::FalseEnding { line });
    }
    Ok(Format::Parlai)
}

/// A cell without its personas and escapes.
fn spoken(cell: &str) -> String {
    let mut lines = Vec::new();
    for line in cell.split("\\n") {
        if !NOT_TURNS.iter().any(|start| line.starts_with(start)) {
            lines.push(line);
        }
    }
    lines.join("\n").replace("\\t", "\t").replace("__PIPE__", "|")
}
