//! The keys that drive a rating session.

use entrain_core::normalise::compatible;
use entrain_rating::annotate::session::Action;
use web_sys::{Element, KeyboardEvent};
use yew::TargetCast;

use crate::controls::is_composing;

pub enum Shortcut {
    Act(Action),
    WriteNote,
    Help,
}

/// The keys as the help lists them, each with the id of what it does.
pub const LISTED: [(&str, &str); 9] = [
    ("1–9", "key-answer"),
    ("→  N", "rate-next"),
    ("←  B", "rate-back"),
    ("S", "rate-skip"),
    ("U  Ctrl+Z", "rate-undo"),
    ("R  Ctrl+Y", "rate-redo"),
    ("Enter", "key-write-note"),
    ("Ctrl+Enter", "key-note"),
    ("?", "rate-help"),
];

fn is_aimed_at(event: &KeyboardEvent, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| target.matches(selector).unwrap_or(false))
}

/// In lower case and half width. A Japanese input method may hide a key's letter, but not which key it is.
fn plain_key(event: &KeyboardEvent) -> Option<String> {
    if event.key() == "Process" && !event.is_composing() {
        let code = event.code();
        let name = ["Digit", "Numpad", "Key"].iter().find_map(|prefix| code.strip_prefix(prefix))?;
        return Some(name.to_lowercase());
    }
    if is_composing(event) { None } else { Some(compatible(&event.key()).to_lowercase()) }
}

pub fn shortcut(event: &KeyboardEvent) -> Option<Shortcut> {
    if is_aimed_at(event, "input, textarea, select") || event.alt_key() {
        return None;
    }
    let key = plain_key(event)?;
    if event.ctrl_key() || event.meta_key() {
        return match key.as_str() {
            _ if event.repeat() => None,
            "z" if !event.shift_key() => Some(Shortcut::Act(Action::Undo)),
            "z" | "y" => Some(Shortcut::Act(Action::Redo)),
            _ => None,
        };
    }
    let action = match key.as_str() {
        "arrowright" | "n" => Action::Next,
        "arrowleft" | "b" => Action::Back,
        // A key that is held down would answer items unseen.
        _ if event.repeat() => return None,
        "?" => return Some(Shortcut::Help),
        "enter" if !is_aimed_at(event, "a, button, summary") => return Some(Shortcut::WriteNote),
        "r" => Action::Redo,
        "s" => Action::Skip,
        "u" => Action::Undo,
        digit => Action::Pick(digit.parse::<usize>().ok()?.checked_sub(1)?),
    };
    Some(Shortcut::Act(action))
}
