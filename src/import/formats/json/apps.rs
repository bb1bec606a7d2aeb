//! The exports of Telegram, Messenger, Slack and Discord: which of their messages somebody typed, and how it is spelled.

use entrain_core::corpus::Format;
use serde_json::Value;

use super::keys::{self, Keys};
use crate::json::Object;
use crate::markup;

/// Slack's other subtypes are notices.
const SLACK_TYPED: [&str; 5] = ["thread_broadcast", "reply_broadcast", "file_share", "me_message", "bot_message"];
const MESSENGER_ENDINGS: [&str; 8] = [
    " sent an attachment.",
    " sent a photo.",
    " sent a sticker.",
    " sent a link.",
    " sent a voice message.",
    " left the group.",
    " to the group.",
    "Liked a message",
];

/// The app that wrote this message.
pub fn recognise(message: &Object) -> Option<Format> {
    let has = |key: &str| message.contains_key(key);
    let kind = message.get("type").and_then(Value::as_str);
    let is_dated = has("date") || has("date_unixtime");
    if has("from_id") || has("text_entities") || (is_dated && has("id") && matches!(kind, Some("service" | "message")))
    {
        Some(Format::Telegram)
    } else if (has("sender_name") && has("timestamp_ms")) || (has("senderName") && has("isUnsent")) {
        Some(Format::Messenger)
    } else if has("ts") && (kind == Some("message") || has("subtype")) {
        Some(Format::Slack)
    } else if has("timestamp") && has("content") && message.get("author").is_some_and(Value::is_object) && has("type") {
        Some(Format::Discord)
    } else {
        None
    }
}

/// What was typed. `None` for a notice, and for a photo or the like that has no caption.
pub fn text(app: Format, message: &Object, keys: &Keys) -> Option<String> {
    let kind = message.get("type").unwrap_or(&Value::Null);
    let text = match app {
        Format::Telegram if kind == "service" => return None,
        // A list has the stretches of one text, each in its own type face.
        Format::Telegram if let Some(parts) = message.get("text").and_then(Value::as_array) => {
            parts.iter().filter_map(keys::part_text).collect()
        }
        Format::Messenger => {
            Some(repaired(&keys.text(message)?)).filter(|text| is_typed_in_messenger(message, text))?
        }
        Format::Slack => {
            let subtype = message.get("subtype").and_then(Value::as_str);
            let is_typed = subtype.is_none_or(|subtype| SLACK_TYPED.contains(&subtype));
            without_slack_markup(&keys.text(message).filter(|_| is_typed)?)
        }
        Format::Discord if !is_typed_in_discord(kind) => return None,
        _ => keys.text(message)?,
    };
    Some(text).filter(|text| !text.trim().is_empty())
}

/// DiscordChatExporter names a message's type, and Discord itself numbers it.
fn is_typed_in_discord(kind: &Value) -> bool {
    match kind.as_str() {
        Some(name) => ["default", "reply", "message", "text", "0", "19"].contains(&name.to_lowercase().as_str()),
        None => kind == 0 || kind == 19,
    }
}

fn is_typed_in_messenger(message: &Object, text: &str) -> bool {
    let kind = message.get("type").and_then(Value::as_str);
    let is_unsent = ["is_unsent", "isUnsent"].iter().any(|key| message.get(*key).is_some_and(|flag| flag == true));
    let is_event = message.contains_key("call_duration") || matches!(kind, Some("Call" | "Subscribe" | "Unsubscribe"));
    let is_reaction = text.to_lowercase().contains("reacted ") && text.trim_end().ends_with(" to your message");
    let is_notice =
        text.len() < 80 && !text.starts_with("I ") && MESSENGER_ENDINGS.iter().any(|ending| text.ends_with(ending));
    !(is_unsent || is_event || is_reaction || is_notice)
}

/// Messenger writes each byte of UTF-8 as a character of its own.
pub fn repaired(text: &str) -> String {
    let bytes: Option<Vec<u8>> = text.chars().map(|character| u8::try_from(character).ok()).collect();
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_else(|| text.to_owned())
}

/// Slack writes a link as `<address|label>`, and a mention as `<@U02>` or `<!here>`.
fn without_slack_markup(marked: &str) -> String {
    let mut parts = marked.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (inner, after) = part.split_once('>').unwrap_or((part, ""));
        let shown = inner.split_once('|').map_or(inner, |(_, label)| label);
        match shown.strip_prefix('!') {
            Some(group) => text.extend(["@", group]),
            None => text.push_str(shown),
        }
        text.push_str(after);
    }
    markup::without_entities(&text)
}

/// A Slack user's id and name, from a message or from an entry of `users.json`.
pub fn slack_name(object: &Object) -> Option<(&str, &str)> {
    let id = object.get("user").or(object.get("id"))?.as_str()?;
    let paths = ["user_profile.real_name", "user_profile.name", "real_name", "profile.real_name", "name"];
    let name = paths.iter().find_map(|path| keys::at(object, path)?.as_str().filter(|name| !name.trim().is_empty()))?;
    Some((id, name.trim()))
}
