//! Lines whose name is set off by something other than a colon: `<ann> hi` as in IRC, `[Ann] hi` or `Ann - hi`.

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use super::typed;
use crate::collector::Collector;
use crate::{lines, names, stamp, unsaid};

/// What stands before a name, and what after.
const MARKS: [(&str, &str); 10] = [
    ("<", ">"),
    ("[", "]"),
    ("【", "】"),
    ("＜", "＞"),
    ("**", "**"),
    ("", " - "),
    ("", " – "),
    ("", " — "),
    ("", "> "),
    ("", "＞"),
];
/// How clients start their own lines, and users' actions.
const NOTICE_STARTS: [&str; 9] = ["* ", "***", "-!-", "===", "--", "<--", "→", "←", "⇐"];
/// How many lines tell the layout.
const SAMPLE_LINES: usize = 200;

fn after_stamp(line: &str) -> &str {
    match stamp::leading(line) {
        Some(stamp) => stamp.rest.trim_end(),
        None => stamp::after_seconds(line).unwrap_or(line).trim(),
    }
}

fn is_notice(line: &str) -> bool {
    // The stamp has taken the dash of `-!-` or `-->`.
    let rest = after_stamp(line);
    NOTICE_STARTS.iter().any(|start| rest.starts_with(start)) || rest.starts_with("!- ") || rest.starts_with("-> ")
}

fn split<'a>(line: &'a str, (open, close): (&str, &str)) -> Option<(&'a str, &'a str)> {
    let (name, said) = after_stamp(line).strip_prefix(open)?.split_once(close)?;
    // IRC marks a channel's operators.
    let name = if open == "<" { name.trim_start_matches(['@', '+', '%', '~']).trim() } else { name.trim() };
    let is_name = names::is_name(name) && !name.contains([':', '：', '/', '=']) && name.contains(char::is_alphabetic);
    let is_closed_later = open == "<" && said.contains(&format!("</{name}>"));
    (is_name && !is_closed_later).then(|| (name, typed::without_stamps(said.trim_start_matches([':', '：']).trim())))
}

fn marks(text: &str) -> Option<(&'static str, &'static str)> {
    let all = lines::numbered(text).map(|(_, line)| line);
    let sample: Vec<&str> = all.filter(|line| !is_notice(line)).take(SAMPLE_LINES).collect();
    MARKS.into_iter().find(|&marks| {
        let turns = sample.iter().filter_map(|line| split(line, marks)).filter(|(_, said)| !said.is_empty());
        let found: Vec<&str> = turns.map(|(name, _)| name).collect();
        let different = names::counts(found.iter().copied()).len();
        let are_bracketed = !marks.0.is_empty() && found.len() == sample.len();
        let names_recur = different * 3 <= found.len() * 2 && found.len() * 5 >= sample.len() * 3;
        different >= 2 && (are_bracketed || names_recur)
    })
}

/// `None` if the lines have no such names.
pub fn read(text: &str, collected: &mut Collector) -> Result<Option<Format>> {
    let Some(marks) = marks(text) else { return Ok(None) };
    let is_irc = marks.0 == "<";
    let mut turns: Vec<(usize, Turn)> = Vec::new();
    let mut continued = Vec::new();
    for (number, line) in lines::numbered(text) {
        match (split(line, marks), turns.last_mut()) {
            (Some((name, said)), _) => turns.push((number, Turn::new(name, said))),
            _ if (is_irc && is_notice(line)) || unsaid::is_notice(line) => collected.unsaid += 1,
            (None, Some((_, turn))) if stamp::leading(line).is_none() => {
                if !turn.text.is_empty() {
                    turn.text.push('\n');
                    continued.push(number);
                }
                turn.text.push_str(line.trim());
            }
            (None, _) => collected.skipped.push(number),
        }
    }
    if let Some(&line) = continued.first() {
        collected.notices.push(Notice::ContinuedLines { count: continued.len(), line });
    }
    collected.push_all(turns)?;
    Ok(Some(if marks.0.is_empty() { Format::Typed } else { Format::Irc }))
}
