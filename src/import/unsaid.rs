//! What stands in a chat or a transcript though nobody said it.

use crate::{markup, stamp};

/// How an app's notices end, in lower case.
const NOTICE_ENDINGS: [&str; 18] = [
    " joined the server",
    " pinned a message to this channel",
    " joined the channel",
    " left the channel",
    " joined the chat",
    " left the chat",
    " joined the meeting",
    " left the meeting",
    " joined the conversation",
    " left the conversation",
    " joined the group",
    " left the group",
    " has joined",
    " started transcription",
    " stopped transcription",
    "が文字起こしを開始しました",
    "が文字起こしを停止しました",
    "がチャンネルに参加しました",
];
/// How the lines start with which a tool signs its transcript, in lower case.
const SIGNATURES: [&str; 4] = [
    "transcribed by ",
    "transcription ended after ",
    "meeting ended after ",
    "this editable transcript was computer generated",
];
/// Marks of overlap, pitch, pace and voice in conversation analysis.
const SPEECH_MARKS: &str = "⌈⌉⌊⌋↑↓↗↘→⇗⇘∞≈≋≡∙∾°◉∆∇▁▔☺♋⁎⁇∬Ϋ∮§↻⤆⤇↫⁑∲‹›〔〕ˈˌ⇑⇓↖↙⤇";
/// What transcribers note in brackets, in lower case.
const EVENTS: &str = "laugh laughs laughter laughing cough coughs sigh sighs noise silence pause inaudible \
    unintelligible crosstalk music breath applause 笑 笑い 咳 沈黙 間";
/// What aligners write for a stretch without words.
const SILENCES: [&str; 8] = ["sil", "sp", "spn", "xxx", "yyy", "#", "_", "*"];

/// Whether a line without a speaker is an app's notice, or the signature of the tool that transcribed.
pub fn is_notice(line: &str) -> bool {
    if line.len() > 160 {
        return false;
    }
    let lower = line.trim().trim_end_matches(['.', '。']).to_lowercase();
    // "I joined the meeting" is talk.
    if lower.split(' ').any(|word| ["i", "we", "he", "she", "they", "who"].contains(&word)) {
        return false;
    }
    let is_joining = lower.starts_with("joined #") || lower.contains(" joined #");
    let is_signature = SIGNATURES.iter().any(|start| lower.starts_with(start));
    is_joining || is_signature || NOTICE_ENDINGS.iter().any(|ending| lower.ends_with(ending))
}

pub fn without_speech_marks(text: &str) -> String {
    text.replace(|mark| SPEECH_MARKS.contains(mark), "")
}

/// Drops each stretch from `open` to `close` whose content `is_unsaid`.
pub fn without_spans(text: &str, open: &str, close: &str, is_unsaid: impl Fn(&str) -> bool) -> String {
    let mut parts = text.split(open);
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(close) {
            Some((inner, after)) if is_unsaid(inner) => kept.push_str(after),
            _ => {
                kept.push_str(open);
                kept.push_str(part);
            }
        }
    }
    kept
}

fn is_event(note: &str) -> bool {
    let note = note.trim().to_lowercase();
    let is_pause = note.contains('.') && note.chars().all(|c| c.is_ascii_digit() || c == '.');
    is_pause || EVENTS.split_whitespace().any(|event| event == note)
}

/// Without a transcription service's `[inaudible 00:12:40]`. The time shows that no speaker typed it.
pub fn without_timed_notes(text: &str) -> String {
    let is_timed_event =
        |note: &str| note.split_once(' ').is_some_and(|(event, time)| is_event(event) && stamp::is_one(time));
    let kept = without_spans(&without_spans(text, " [", "]", is_timed_event), "[", "]", is_timed_event);
    if kept.len() < text.len() { kept.trim().to_owned() } else { kept }
}

/// The words of an annotation in a tier, without tags, pauses, noises and marks. Empty if none is left.
pub fn spoken_words(annotation: &str) -> String {
    let mut text = without_speech_marks(&markup::plain(annotation));
    // Japanese transcribers write these for what they could not hear.
    text = text.replace('＊', "");
    text = without_spans(&text, "((", "))", |_| true);
    text = without_spans(&text, "{", "}", |note| is_event(note) || note.len() == 2);
    for (open, close) in [("[", "]"), ("(", ")"), ("<", ">"), ("（", "）"), ("＜", "＞")] {
        text = without_spans(&text, open, close, is_event);
    }
    let words: Vec<&str> = text.split_whitespace().filter(|word| !SILENCES.contains(word)).collect();
    let text = words.join(" ");
    if text.contains(char::is_alphanumeric) { text } else { String::new() }
}

/// An assistant's answer without the marks that its app turns into links to sources.
pub fn without_citations(answer: &str) -> String {
    if !answer.contains(['\u{e200}', '\u{e203}', '【']) {
        return answer.to_owned();
    }
    let mut parts = answer.split('\u{e200}');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (mark, after) = part.split_once('\u{e201}').unwrap_or(("", part));
        // The app shows an entity's name in place of its mark: entity["city","Kyoto",0].
        match mark.strip_prefix("entity\u{e202}").and_then(|details| details.split('"').nth(3)) {
            Some(name) => text.push_str(name),
            None => text.truncate(text.trim_end_matches(' ').len()),
        }
        text.push_str(after);
    }
    let text = without_spans(&text, "【", "】", |mark| mark.contains('†'));
    text.replace(|mark| ('\u{e200}'..='\u{e206}').contains(&mark), "")
}
