//! The keys that drive a sitting.

use entrain_rating::annotate::session::Action;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::controls::is_composing;

pub enum Key {
    Act(Action),
    Help,
}

/// The keys as the help lists them, each with the id of what it does.
pub const LISTED: [(&str, &str); 7] = [
    ("1–9", "key-answer"),
    ("→  N", "rate-next"),
    ("←  B", "rate-back"),
    ("S", "rate-skip"),
    ("U  Ctrl+Z", "rate-undo"),
    ("Ctrl+Enter", "key-note"),
    ("?", "rate-help"),
];

pub fn shortcut(event: &KeyboardEvent) -> Option<Key> {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_typing = target.is_some_and(|target| target.matches("input, textarea, select").unwrap_or(false));
    if is_typing || is_composing(event) || event.alt_key() {
        return None;
    }
    let key = event.key().to_lowercase();
    if event.ctrl_key() || event.meta_key() {
        return (key == "z" && !event.shift_key() && !event.repeat()).then_some(Key::Act(Action::Undo));
    }
    Some(Key::Act(match key.as_str() {
        "arrowright" | "n" => Action::Next,
        "arrowleft" | "b" => Action::Back,
        // A key that is held down would answer items unseen.
        _ if event.repeat() => return None,
        "?" => return Some(Key::Help),
        "s" => Action::Skip,
        "u" => Action::Undo,
        digit => Action::Pick(digit.parse::<usize>().ok()?.checked_sub(1)?),
    }))
}
