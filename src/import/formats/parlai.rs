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
        let exchange = match numbered(line) {
            _ if is_keyed => Some([value(line, "text"), reply(line)]).filter(|pair| pair.iter().any(Option::is_some)),
            found => found.map(|(place, rest)| {
                has_ended |= place == 1;
                [0, 1].map(|cell| rest.split('\t').nth(cell))
            }),
        };
        let Some(exchange) = exchange else {
            collected.skipped.push(number);
            continue;
        };
        episode += usize::from(has_ended);
        let ending = value(line, "episode_done").map(str::trim).filter(|ending| !ending.is_empty());
        has_ended = ending.is_some();
        false_end = false_end.or(ending.filter(|ending| ending.eq_ignore_ascii_case("false")).map(|_| number));
        for (speaker, said) in ["A", "B"].into_iter().zip(exchange) {
            let is_said = |part: &&str| !NOT_TURNS.iter().any(|start| part.starts_with(start));
            let said = said.unwrap_or_default().split("\\n").filter(is_said).collect::<Vec<_>>().join("\n");
            if !said.is_empty() {
                let turn = Turn::new(speaker, said.replace("\\t", "\t").replace("__PIPE__", "|"));
                collected.push_at(number, Some(&episode.to_string()), turn)?;
            }
        }
    }
    collected.notices.extend(false_end.map(|line| Notice::FalseEnding { line }));
    Ok(Format::Parlai)
}
