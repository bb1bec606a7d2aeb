//! What Python prints for lists, dicts and tensors, rewritten as JSON.

use std::borrow::Cow;

pub fn is_literal(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('\''))
}

/// JSON passes through unchanged, and every line keeps its number.
pub fn to_json(text: &str) -> Cow<'_, str> {
    if serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>().all(|value| value.is_ok()) {
        return text.into();
    }
    let mut json = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let word = &rest[..rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len())];
        rest = match (first, word) {
            ('\'' | '"', _) => push_string(&mut json, &rest[1..], first),
            // Of `tensor([-0.4, -1.], device='cuda:0')`, only the list stays.
            (_, "tensor" | "array") if let Some((call, after)) = rest.split_once(')') => {
                let list = call.split_once('(').and_then(|(_, arguments)| arguments.split_inclusive(']').next());
                let numbers = list.unwrap_or_default().trim_matches(['[', ']']).split(',');
                let numbers: Vec<String> = numbers.map(|number| format!("\"{}\"", number.trim())).collect();
                json += &format!("[{}]{}", numbers.join(","), "\n".repeat(call.matches('\n').count()));
                after
            }
            (_, "") => {
                json.push(first);
                &rest[first.len_utf8()..]
            }
            _ => {
                json += match word {
                    "None" | "nan" | "NaN" => "null",
                    "True" => "true",
                    "False" => "false",
                    other => other,
                };
                &rest[word.len()..]
            }
        };
    }
    json.into()
}

/// Copies a string up to its closing `quote`, and returns what follows that.
fn push_string<'a>(json: &mut String, text: &'a str, quote: char) -> &'a str {
    let mut characters = text.chars();
    json.push('"');
    while let Some(character) = characters.next().filter(|&character| character != quote) {
        match (character == '\\').then(|| characters.next()).flatten() {
            Some('\'') => json.push('\''),
            Some('x') => json.push_str("\\u00"),
            Some(escaped) => json.extend(['\\', escaped]),
            None if character == '"' => json.push_str("\\\""),
            None => json.push(character),
        }
    }
    json.push('"');
    characters.as_str()
}
