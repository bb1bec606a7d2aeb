//! LINE's exported chats. The phone separates time, name and text by tabs, and the desktop by spaces.

use std::collections::HashMap;

use entrain_core::corpus::Format;
use entrain_core::dialogue::Turn;
use entrain_core::error::Result;
use entrain_core::notice::Notice;

use crate::collector::Collector;
use crate::lines;

/// What stands for something that is not text. The phone puts brackets round them.
const PLACEHOLDERS: &str = "スタンプ 写真 画像 動画 ファイル ボイスメッセージ 連絡先 位置情報 アルバム ギフト \
    Sticker Stickers Photo Photos Video Videos File Contact Location Album Gift Voice_message";
const UNSENT: [&str; 2] = ["メッセージの送信を取り消しました", "unsent a message"];

fn is_date(line: &str) -> bool {
    let digits: Vec<usize> =
        line.split(|c: char| !c.is_ascii_digit()).map(str::len).filter(|&length| length > 0).collect();
    let has_weekday = line.contains(|c| "月火水木金土日".contains(c))
        || ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].iter().any(|day| line.contains(day));
    digits.len() == 3 && digits.contains(&4) && has_weekday && line.trim().chars().count() <= 22
}

/// The separator after a line's time of day, and what follows it.
fn after_time(line: &str) -> Option<(char, &str)> {
    let line = ["午前", "午後"].iter().find_map(|half| line.strip_prefix(half)).unwrap_or(line).trim_start_matches(' ');
    let (hour, rest) = line.split_once(':')?;
    let is_number = |digits: &str| (1..=2).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
    let (_, rest) = rest.split_at_checked(2).filter(|(minute, _)| is_number(hour) && is_number(minute))?;
    let spaced = rest.trim_start_matches([' ', '\u{a0}', '\u{202f}']);
    let half = ["AM", "PM", "am", "pm"].iter().find_map(|half| spaced.strip_prefix(half));
    let rest = half.filter(|rest| rest.starts_with(['\t', ' '])).unwrap_or(rest);
    let separator = rest.chars().next().filter(|mark| ['\t', ' '].contains(mark))?;
    Some((separator, &rest[1..]))
}

pub fn is_one(text: &str) -> bool {
    let opening: Vec<&str> = lines::opening(text).take(4).collect();
    // "10:30 Ann: hi" under a date is typed dialogue.
    let is_message =
        |line: &str| after_time(line).is_some_and(|(separator, rest)| separator == '\t' || !rest.contains([':', '：']));
    opening.iter().take(1).any(|line| line.starts_with("[LINE]"))
        || opening.windows(2).any(|pair| is_date(pair[0]) && is_message(pair[1]))
}

pub fn read(text: &str, collected: &mut Collector) -> Result<Format> {
    let is_tabbed = text.lines().filter_map(after_time).any(|(separator, _)| separator == '\t');
    let messages = messages(text, is_tabbed);
    let mut long_names = HashMap::new();
    if !is_tabbed {
        long_names = two_word_names(&messages);
        collected.notices.push(Notice::SpacedNames);
    }
    let separator = if is_tabbed { '\t' } else { ' ' };
    for (line, message) in &messages {
        let Some((first_word, _)) = message.split_once(separator) else {
            collected.skipped.push(*line);
            continue;
        };
        let name = long_names.get(first_word).copied().unwrap_or(first_word);
        let said = message[name.len()..].trim();
        if name.trim().is_empty() || !is_text(said, is_tabbed) {
            collected.skipped.push(*line);
        } else {
            collected.push_at(*line, None, Turn::new(name.trim(), unquoted(said)))?;
        }
    }
    Ok(Format::Line)
}

/// Each message's first line number, and all that follows its time.
fn messages(text: &str, is_tabbed: bool) -> Vec<(usize, String)> {
    let mut messages: Vec<(usize, String)> = Vec::new();
    let mut is_open = false;
    let mut previous = "";
    for (number, line) in (1..).zip(text.lines()) {
        if let Some((separator, rest)) = after_time(line)
            && (separator == '\t') == is_tabbed
        {
            messages.push((number, rest.to_owned()));
            is_open = true;
        } else if is_date(line) && (previous.trim().is_empty() || !is_tabbed) {
            is_open = false;
        } else if is_open && let Some((_, message)) = messages.last_mut() {
            message.extend(["\n", line]);
        }
        previous = line;
    }
    messages
}

/// By first word: the name, if all of several messages that start so go on with the same second word.
fn two_word_names(messages: &[(usize, String)]) -> HashMap<&str, &str> {
    let mut openings: HashMap<&str, Vec<Option<&str>>> = HashMap::new();
    for (_, message) in messages {
        let first_word = message.split(' ').next().unwrap_or_default();
        let two_words = message.match_indices(' ').nth(1).map(|(end, _)| &message[..end]);
        openings.entry(first_word).or_default().push(two_words);
    }
    let mut names = HashMap::new();
    for (first_word, all) in openings {
        if let Some(name) = all[0]
            && all.len() > 1
            && all.iter().all(|other| *other == Some(name))
        {
            names.insert(first_word, name);
        }
    }
    names
}

fn is_text(said: &str, is_tabbed: bool) -> bool {
    let bracketed = said.strip_prefix('[').and_then(|rest| rest.split_once(']')).map(|(inner, _)| inner);
    let bare = if is_tabbed { "" } else { said };
    let label = bracketed.unwrap_or(bare).replace(' ', "_");
    let is_placeholder = PLACEHOLDERS.split_whitespace().any(|placeholder| placeholder == label);
    let is_call = said.starts_with('☎');
    let is_unsent = UNSENT.iter().any(|notice| said.trim_end_matches(['.', '。']).ends_with(notice));
    !(is_placeholder || is_call || is_unsent)
}

/// Only a message of several lines is quoted.
fn unquoted(said: &str) -> String {
    match said.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if inner.contains('\n') => inner.replace("\"\"", "\""),
        _ => said.to_owned(),
    }
}
