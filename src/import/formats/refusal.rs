//! Signs that a text is not talk, so that scoring it would give nonsense.

use entrain_core::dialogue::Turn;
use entrain_core::error::{Cause, Result};

use crate::{lines, names, stamp};

/// How many lines are looked at.
const SAMPLE_LINES: usize = 500;
/// How documents and programs start, in lower case.
const OPENINGS: [&str; 9] =
    ["<?xml", "<!doctype", "<html", "<?php", "{\\rtf", "%pdf", "\\documentclass", "#!/", "begin:v"];
const SEPARATORS: [&str; 10] = ["\t", "|", "+++$+++", "__", "::", "->", "=>", " = ", "###", "[SEP]"];
/// These are also punctuation, so they count only where nearly every line has them.
const PUNCTUATION: [&str; 4] = [";", " - ", " / ", "   "];

fn sample(text: &str) -> Vec<(usize, &str)> {
    lines::numbered(text).take(SAMPLE_LINES).map(|(number, line)| (number, line.trim())).collect()
}

fn excerpt(line: &str) -> String {
    line.chars().take(40).collect()
}

/// The first line that `has_sign`, if two or more do and they make up `share` of the lines.
fn recurring<'a>(lines: &[(usize, &'a str)], share: f64, has_sign: impl Fn(&str) -> bool) -> Option<(usize, &'a str)> {
    let found: Vec<(usize, &str)> = lines.iter().copied().filter(|(_, line)| has_sign(line)).collect();
    (found.len() >= 2 && found.len() as f64 >= share * lines.len() as f64).then(|| found[0])
}

fn is_tagged(line: &str) -> bool {
    line.starts_with('<') && (line.contains("</") || line.contains("/>") || line.contains("=\""))
}

/// For any text that no reader has claimed. Markup would pass for speakers' names as well as for talk.
pub fn check_markup(text: &str) -> Result<()> {
    let lines = sample(text);
    let Some(&(number, first)) = lines.first() else { return Ok(()) };
    let start = excerpt(first).to_lowercase();
    if OPENINGS.iter().any(|opening| start.starts_with(opening)) || (is_tagged(first) && lines.len() == 1) {
        return Err(Cause::Markup { seen: excerpt(first) }.at_line(number));
    }
    match recurring(&lines, 0.4, is_tagged) {
        Some((number, line)) => Err(Cause::Markup { seen: excerpt(line) }.at_line(number)),
        None => Ok(()),
    }
}

/// For lines that were read as `Name: text`. The ids of turns, Python, and the keys of YAML or of a form, look the same.
pub fn check_labels(turns: &[(usize, Turn)]) -> Result<()> {
    let different = names::counts(turns.iter().map(|(_, turn)| turn.speaker.as_str())).len();
    let is_numbered = |(_, turn): &(usize, Turn)| turn.speaker.contains(char::is_numeric) && turn.speaker.len() > 3;
    if turns.len() >= 4
        && different == turns.len()
        && turns.iter().all(is_numbered)
        && !turns[0].1.speaker.to_lowercase().starts_with("speaker")
    {
        return Err(Cause::RepeatedStamps { seen: excerpt(&turns[0].1.speaker) }.at_line(turns[0].0));
    }
    let is_statement = |(_, turn): &&(usize, Turn)| {
        ["def ", "class ", "for ", "if ", "while "].iter().any(|word| turn.speaker.starts_with(word))
    };
    if let Some((number, turn)) = turns.iter().filter(is_statement).nth(turns.len() / 2) {
        return Err(Cause::Markup { seen: excerpt(&turn.speaker) }.at_line(*number));
    }
    let is_one_of = |keys: &[&str], turn: &Turn| keys.contains(&turn.speaker.to_lowercase().as_str());
    let speaker_key = turns.iter().find(|(_, turn)| is_one_of(&["speaker", "role", "sender", "from", "author"], turn));
    let has_text_key = turns.iter().any(|(_, turn)| is_one_of(&["text", "content", "message", "utterance"], turn));
    match speaker_key {
        Some((number, turn)) if has_text_key => {
            Err(Cause::Markup { seen: excerpt(&format!("{}: {}", turn.speaker, turn.text)) }.at_line(*number))
        }
        _ => Ok(()),
    }
}

/// For lines that name no speaker, before they are taken as turns.
pub fn check_bare_lines(text: &str) -> Result<()> {
    let lines = sample(text);
    if let Some((number, line)) = recurring(&lines, 0.3, is_code) {
        return Err(Cause::Markup { seen: excerpt(line) }.at_line(number));
    }
    let stamped = recurring(&lines, 0.2, is_stamped).or_else(|| recurring(&lines, 0.45, ends_in_time));
    if let Some((number, line)) = stamped {
        return Err(Cause::RepeatedStamps { seen: excerpt(line) }.at_line(number));
    }
    for separator in SEPARATORS {
        let in_one_line =
            lines.iter().copied().find(|(_, line)| lines.len() < 4 && line.matches(separator).count() > 2);
        if let Some((number, _)) = recurring(&lines, 0.4, |line| line.contains(separator)).or(in_one_line) {
            return Err(Cause::RepeatedSeparator { seen: separator.replace('\t', "⇥") }.at_line(number));
        }
    }
    for separator in PUNCTUATION {
        if let Some((number, _)) = recurring(&lines, 0.9, |line| line.contains(separator)).filter(|_| lines.len() > 2) {
            return Err(Cause::RepeatedSeparator { seen: separator.to_owned() }.at_line(number));
        }
    }
    if let Some((number, line)) = recurring(&lines, 0.1, is_markdown) {
        return Err(Cause::Markup { seen: excerpt(line) }.at_line(number));
    }
    let sign = recurring(&lines, 0.6, is_mostly_figures).or_else(|| with_names(&lines)).or_else(|| wrapped(&lines));
    match sign {
        Some((number, line)) => Err(Cause::NotTalk { seen: excerpt(line) }.at_line(number)),
        None => Ok(()),
    }
}

fn is_code(line: &str) -> bool {
    let is_tag = line.starts_with('<')
        && line.contains('>')
        && line[1..].starts_with(|c: char| c.is_alphabetic() || "/|".contains(c));
    let is_command = line.starts_with('\\') || line.contains("\": ") || line.contains("</");
    is_tag || is_command || line.ends_with(['{', '}']) || line.ends_with(");") || line.ends_with("):")
}

fn is_markdown(line: &str) -> bool {
    let is_heading = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    is_heading || line.starts_with("```") || line.contains("](http")
}

/// The first line that runs on into the next, if many do and all stop at one margin, as those of a book do.
fn wrapped<'a>(lines: &[(usize, &'a str)]) -> Option<(usize, &'a str)> {
    let mut widths: Vec<usize> = lines.iter().map(|(_, line)| line.chars().count()).collect();
    widths.sort_unstable();
    let margin = *widths.get(widths.len() * 19 / 20)?;
    let mut running_on = Vec::new();
    for pair in lines.windows(2) {
        let (number, line) = pair[0];
        let (next_number, next) = pair[1];
        let reaches_margin = margin.abs_diff(line.chars().count()) <= 12;
        let ends_midway = line.ends_with(|last: char| last.is_alphabetic() || last == ',');
        if reaches_margin && ends_midway && next_number == number + 1 && next.starts_with(char::is_lowercase) {
            running_on.push((number, line));
        }
    }
    let is_wrapped = margin >= 60 && running_on.len() >= 4 && running_on.len() * 5 >= lines.len() * 2;
    if is_wrapped { Some(running_on[0]) } else { None }
}

fn is_stamped(line: &str) -> bool {
    let is_number = |word: &&str| word.trim_matches(['[', ']', '(', ')', ',']).parse::<f64>().is_ok();
    let decimals = line.split_whitespace().take(6).filter(is_number).filter(|word| word.contains('.')).count();
    decimals >= 2 || stamp::leading(line).is_some() || stamp::trailing(line).is_some_and(|(_, is_apart)| is_apart)
}

fn ends_in_time(line: &str) -> bool {
    stamp::trailing(line).is_some_and(|(before, _)| before.split(' ').count() <= 2 && !before.ends_with(" at"))
}

fn is_mostly_figures(line: &str) -> bool {
    let digits = line.chars().filter(|c| c.is_numeric()).count();
    digits > line.chars().filter(|c| c.is_alphabetic()).count()
}

/// The first line, if all start with one of a few words that take turns, as names with no colon do.
fn with_names<'a>(lines: &[(usize, &'a str)]) -> Option<(usize, &'a str)> {
    let mut firsts = Vec::new();
    for (_, line) in lines {
        firsts.push(line.split_once(char::is_whitespace)?.0);
    }
    let different = names::counts(firsts.iter().copied()).len();
    let changes = firsts.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let is_common =
        |word: &&str| ["i", "you", "we", "the", "yes", "no", "what", "it"].contains(&crate::fold(word).as_str());
    let take_turns = different >= 2 && different * 2 <= lines.len() && changes * 2 >= lines.len() && different <= 6;
    (take_turns && !firsts.iter().any(is_common)).then(|| lines[0])
}
