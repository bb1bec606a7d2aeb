//! One line that says how a score was made: `entrain:0.1.0|window:2|…`.

use std::fmt::Display;

const KEYS: &[&str] = &[
    "entrain",
    "window",
    "history",
    "vectors",
    "half",
    "splitter",
    "frequent",
    "function_words",
    "model",
    "layer",
    "bertscore",
    "idf",
    "examples",
    "cosine",
    "non_partners",
    "judge",
    "context",
    "chance",
    "draws",
    "pool",
    "seed",
    "backend",
    "measure",
    "target",
    "predictor",
    "beta",
    "blend",
    "act",
    "lambda",
];

pub fn field(key: &str, value: impl Display) -> String {
    format!("{key}:{}", value.to_string().replace('|', "_"))
}

/// Joins fields or whole signatures in a fixed order. Of two values for a key, the later stands.
pub fn join<S: AsRef<str>>(parts: impl IntoIterator<Item = S>) -> String {
    let parts: Vec<S> = parts.into_iter().collect();
    let fields: Vec<&str> = parts.iter().flat_map(|part| part.as_ref().split('|')).collect();
    let latest = |key: &str| fields.iter().rev().find(|field| field.split(':').next() == Some(key)).copied();
    KEYS.iter().copied().filter_map(latest).collect::<Vec<_>>().join("|")
}

pub fn value<'a>(signature: &'a str, key: &str) -> Option<&'a str> {
    signature.split('|').find_map(|field| field.strip_prefix(key)?.strip_prefix(':'))
}

/// The fields that have one of `keys`.
pub fn only(signature: &str, keys: &[&str]) -> String {
    join(signature.split('|').filter(|field| field.split(':').next().is_some_and(|key| keys.contains(&key))))
}

/// Each field, or just its hash if it has one.
pub fn nameless(signature: &str) -> impl Iterator<Item = &str> {
    signature.split('|').filter_map(|field| field.rsplit('#').next())
}
