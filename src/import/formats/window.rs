//! What a chat window shows beside the messages, and which comes along when they are copied.

use crate::collector::Collector;
use crate::{stamp, unsaid};

/// Lines that a chat window shows beside the messages, in lower case.
const FURNITURE: [&str; 9] =
    ["new", "new messages", "today", "yesterday", "(edited)", "view thread", "image", "op", "今日"];
/// Words after a number, or before a date, that make a line the window's own.
const FURNITURE_WORDS: [&str; 6] = ["reply", "replies", "files", "件の返信", "like", "reaction"];

/// Whether the window, and not a speaker, wrote the line.
fn is_furniture(line: &str) -> bool {
    let lower = line.to_lowercase();
    let after_count = lower.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
    let is_count = after_count.len() < lower.len() && FURNITURE_WORDS.contains(&after_count);
    let is_thread = lower.starts_with("last reply ") || lower.ends_with("view thread");
    let is_file =
        !lower.contains(' ') && [".png", ".jpg", ".jpeg", ".gif"].iter().any(|ending| lower.ends_with(ending));
    let is_rule = line.len() > 9 && line.chars().all(|c| c == '=' || c == '-');
    // Telegram writes `[ Photo ]` for media, and says where a message came from.
    let is_media = line.starts_with("[ ") && line.ends_with(" ]");
    let is_origin =
        line.ends_with(']') && ["[in reply to ", "[forwarded from "].iter().any(|start| lower.starts_with(start));
    is_count
        || is_thread
        || is_file
        || is_rule
        || is_media
        || is_origin
        || stamp::is_one(line)
        || unsaid::is_notice(line)
}

/// Without the reactions under a message: each is an emoji, with its count on the next line.
fn without_reactions<'a, 'b>(lines: &'a [(usize, &'b str)]) -> &'a [(usize, &'b str)] {
    let mut lines = lines;
    while let [message @ .., (_, emoji), (_, count)] = lines {
        let is_code = emoji.len() > 2 && emoji.starts_with(':') && emoji.ends_with(':') && !emoji.contains(' ');
        let is_picture = !emoji.contains(|c: char| c.is_alphanumeric() || c.is_ascii());
        let is_count = count.len() <= 3 && count.bytes().all(|byte| byte.is_ascii_digit());
        if message.is_empty() || !is_count || !(is_code || is_picture) {
            break;
        }
        lines = message;
    }
    lines
}

/// `lines` lie between two headings.
pub fn said(lines: &[(usize, &str)], collected: &mut Collector) -> String {
    let mut kept = Vec::new();
    for &(number, line) in lines {
        // DiscordChatExporter lists these after a message's text.
        if ["{Attachments}", "{Reactions}", "{Embed}", "{Stickers}"].contains(&line) {
            break;
        }
        // "Today" can also be a whole answer.
        let is_label = !kept.is_empty() && FURNITURE.contains(&line.to_lowercase().as_str());
        let is_answer = lines.len() == 1 && stamp::is_one(line);
        if is_label || (is_furniture(line) && !is_answer) {
            collected.skipped.push(number);
        } else {
            kept.push((number, line.trim_end_matches(" (edited)").trim_end_matches("（編集済み）")));
        }
    }
    let message = without_reactions(&kept);
    for &(number, _) in &kept[message.len()..] {
        collected.skipped.push(number);
    }
    let texts: Vec<&str> = message.iter().map(|&(_, line)| line).collect();
    unsaid::without_timed_notes(&texts.join("\n"))
}
