//! CHAT, the format of CHILDES and TalkBank. The codes are cleaned away much as pylangacq does it.

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::{Cause, Result};
use entrain_core::script::Script;

use crate::collector::Collector;
use crate::{lines, unsaid};

/// Each takes back the word or the group before it.
const RETRACINGS: [&str; 6] = ["/", "//", "///", "/-", "/?", "e"];
const UNINTELLIGIBLE: [&str; 3] = ["xxx", "yyy", "www"];

pub fn is_one(text: &str) -> bool {
    lines::opening(text).any(|line| ["@UTF8", "@Begin"].contains(&line.trim()) || line.starts_with("@Participants:"))
        || lines::opening(text).filter(|line| line.starts_with('*') && line.get(4..6) == Some(":\t")).count() > 1
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    // A line that starts with white space continues whichever came before.
    let mut tiers: Vec<(usize, String)> = Vec::new();
    for (number, line) in lines::numbered(text) {
        match tiers.last_mut().filter(|_| line.starts_with(['\t', ' '])) {
            Some((_, tier)) => tier.extend([" ", line.trim()]),
            None => tiers.push((number, line.to_owned())),
        }
    }
    for group in tiers.chunk_by(|_, (_, next)| next.starts_with('%')) {
        let (line, tier) = &group[0];
        let Some(utterance) = tier.strip_prefix('*') else {
            if !tier.starts_with('@') {
                collected.skipped.push(*line);
            }
            continue;
        };
        let named = utterance.split_once(':').filter(|(speaker, _)| !speaker.trim().is_empty());
        let (speaker, said) = named.ok_or(Cause::NoSpeaker.at_line(*line))?;
        // Japanese corpora are romanised, with the script on a tier of its own.
        let script = group.iter().find_map(|(_, tier)| tier.strip_prefix("%ort:"));
        let said = script.filter(|script| Script::main(script) == Some(Script::Japanese)).unwrap_or(said);
        collected.push_at(*line, None, Turn::new(speaker.trim(), cleaned(said)))?;
    }
    Ok(Format::Chat)
}

/// Blank if no word is left.
fn cleaned(utterance: &str) -> String {
    // Times stand between two of these marks.
    let untimed: String = utterance.split('\u{15}').step_by(2).collect::<Vec<_>>().join(" ").replace("+<", " ");
    // A repeated sound stands between two of these.
    let untimed = unsaid::without_speech_marks(&untimed.split('↫').step_by(2).collect::<String>());
    // `last` is where the latest word or closed group starts, which is what a code applies to.
    let mut words = Vec::<&str>::new();
    let mut open = Vec::new();
    let mut last = 0;
    let mut rest = untimed.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '[' => rest.find(']').map_or(rest.len(), |end| end + 1),
            '<' | '>' => 1,
            _ => rest.find(|c: char| c.is_whitespace() || "<>[".contains(c)).unwrap_or(rest.len()),
        };
        let piece = &rest[..length];
        let code = rest[..length].trim_matches(['[', ']']);
        match first {
            '<' => open.push(words.len()),
            '>' => last = open.pop().unwrap_or(last),
            '[' if RETRACINGS.contains(&code) => words.truncate(last),
            '[' if let Some(replacement) = code.strip_prefix(": ") => {
                words.truncate(last);
                words.extend(replacement.split_whitespace());
            }
            '[' => {}
            _ => {
                last = words.len();
                words.push(piece);
            }
        }
        rest = rest[length..].trim_start();
    }
    let text = words.into_iter().map(spoken).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if text.contains(char::is_alphanumeric) { text } else { String::new() }
}

fn spoken(word: &str) -> String {
    let is_pause = word.starts_with('(') && !word.contains(char::is_alphabetic);
    // An editor that drops control characters leaves the times bare.
    let is_time = word.contains('_') && word.chars().all(|c| c.is_ascii_digit() || "_•".contains(c));
    match word {
        _ if is_pause || is_time || word.starts_with(['&', '0']) || UNINTELLIGIBLE.contains(&word) => String::new(),
        "‡" | "„" => ",".to_owned(),
        "+..." => "...".to_owned(),
        _ if word.starts_with('+') => {
            word.chars().last().filter(|mark| ".?!".contains(*mark)).map(String::from).unwrap_or_default()
        }
        _ => word
            .split(['@', '$'])
            .next()
            .unwrap_or_default()
            .replace(['(', ')', ':', '^', 'ʔ'], "")
            .replace(['_', '+'], " "),
    }
}
