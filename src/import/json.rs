//! What the readers of JSON and JSON Lines share.

use entrain_core::error::{Error, Result};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Map, Value};

use crate::names::fold_into;

pub type Object = Map<String, Value>;

/// A typed line may start with a bracket too, as in `[10:30] Ann: hi`.
pub fn is_json(text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    let nested: String = text.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    matches!(start.as_str(), "[{" | "{\"" | "{'" | "[]" | "{}" | "[\"") || matches!(nested.as_str(), "[[{" | "[[\"")
}

/// Calls `visit` on each value of a stream, or on each item where the value is a list. It and its errors get its line.
pub fn for_each_item(text: &str, mut visit: impl FnMut(Value, usize) -> Result<()>) -> Result<()> {
    let mut line = 1;
    let mut counted = 0;
    for value in Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value?;
        let items = if value.get().starts_with('[') { serde_json::from_str(value.get())? } else { vec![value] };
        for item in items {
            let parsed = serde_json::from_str(item.get()).map_err(Error::from);
            let start = item.get().as_ptr().addr() - text.as_ptr().addr();
            line += text[counted..start].matches('\n').count();
            counted = start;
            parsed.and_then(|value| visit(value, line)).map_err(|error| error.at_line(line))?;
        }
    }
    Ok(())
}

/// The value under the earliest of `names`, whatever the key's case or punctuation. Null counts as absent.
pub fn field<'a>(object: &'a Object, names: &[&str]) -> Option<&'a Value> {
    field_where(object, names, |_| true)
}

/// As `field`, among the values that `fits` accepts.
pub fn field_where<'a>(object: &'a Object, names: &[&str], fits: impl Fn(&Value) -> bool) -> Option<&'a Value> {
    let mut best: Option<(usize, &Value)> = None;
    let mut folded = String::new();
    for (key, value) in object.iter().filter(|(_, value)| !value.is_null() && fits(value)) {
        fold_into(key, &mut folded);
        if let Some(rank) = names.iter().position(|name| *name == folded)
            && best.is_none_or(|(best_rank, _)| rank < best_rank)
        {
            best = Some((rank, value));
        }
    }
    best.map(|(_, value)| value)
}

/// A string, or a number as it was written.
pub fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
