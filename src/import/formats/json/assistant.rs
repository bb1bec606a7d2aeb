//! Logs of talk with an assistant: OpenAI's messages, ShareGPT, and ChatGPT's and Claude's exports.

use std::collections::HashSet;

use entrain_core::dialogue::Turn;
use serde_json::{Value, json};

use super::keys::{self, Keys};
use crate::json::Object;
use crate::{fold, markup, unsaid};

/// These are nobody's turns.
const BACKSTAGE_ROLES: [&str; 6] = ["system", "developer", "tool", "function", "functioncall", "observation"];
const ASSISTANT_ROLES: [&str; 2] = ["\"assistant\"", "\"gpt\""];

pub fn is_mentioned(text: &str) -> bool {
    ASSISTANT_ROLES.iter().any(|role| text.contains(role))
}

pub fn is_message(object: &Object) -> bool {
    let is_claudes = object.contains_key("sender") && object.contains_key("uuid");
    is_claudes || object.contains_key("role") || object.contains_key("from")
}

/// `None` for an instruction, a tool's call or its result.
pub fn turn(object: &Object, role: &str, keys: &Keys) -> Option<Turn> {
    // Claude's `text` also has a note for each tool that was used, and its `content` tells the parts apart.
    let parts = object.get("content").filter(|_| object.contains_key("uuid") && keys.options.columns.is_empty());
    let text = parts.and_then(keys::content).filter(|text| !text.is_empty()).or_else(|| keys.text(object))?;
    // Old ShareGPT dumps have the page's HTML.
    let text = if text.starts_with("<div class=\"markdown") { markup::plain(&text).trim().to_owned() } else { text };
    let text = unsaid::without_citations(&text);
    if text.is_empty() || BACKSTAGE_ROLES.contains(&fold(role).as_str()) {
        return None;
    }
    let name = object.get("name").and_then(Value::as_str).map(str::trim).filter(|name| !name.is_empty());
    Some(Turn::new(name.unwrap_or(role), text))
}

/// ChatGPT's export is a tree of all edits. The dialogue is the path to its `current_node`.
pub fn chatgpt_messages(object: &Object) -> Option<Vec<Value>> {
    let nodes = object.get("mapping")?.as_object()?;
    let last_node = nodes.keys().next_back().map(String::as_str);
    let mut next = object.get("current_node").and_then(Value::as_str).or(last_node);
    let mut seen = HashSet::new();
    let mut messages = Vec::new();
    while let Some(node) = next.filter(|id| seen.insert(*id)).and_then(|id| nodes.get(id)) {
        let message = &node["message"];
        let is_hidden = message["metadata"]["is_visually_hidden_from_conversation"] == true;
        let is_for_user = message["recipient"].as_str().is_none_or(|to| to == "all");
        if message["content"]["parts"].is_array() && is_for_user && !is_hidden {
            messages.push(json!({"role": message["author"]["role"], "content": message["content"]["parts"]}));
        }
        next = node["parent"].as_str();
    }
    messages.reverse();
    Some(messages)
}
