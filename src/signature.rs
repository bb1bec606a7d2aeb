//! One line that says how a score was made: `entrain:0.1.0|window:2|…`.

use std::fmt::Display;

const KEYS: [&str; 16] = [
    "entrain",
    "window",
    "history",
    "vectors",
    "half",
    "splitter",
    "model",
    "layer",
    "bertscore",
    "idf",
    "seed",
    "backend",
    "measure",
    "target",
    "beta",
    "blend",
];

pub fn field(key: &str, value: impl Display) -> String {
    format!("{key}:{}", value.to_string().replace('|', "_"))
}

/// Joins fields or whole signatures in a fixed order. Of two values for a key, the later stands.
pub fn join<S: AsRef<str>>(parts: impl IntoIterator<Item = S>) -> String {
    let parts: Vec<S> = parts.into_iter().collect();
    let fields: Vec<&str> = parts.iter().flat_map(|part| part.as_ref().split('|')).collect();
    let latest = |key: &str| fields.iter().rev().find(|field| field.split(':').next() == Some(key)).copied();
    KEYS.into_iter().filter_map(latest).collect::<Vec<_>>().join("|")
}
