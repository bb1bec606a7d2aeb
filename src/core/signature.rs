//! One line that says how a score was made: `entrain:0.1.0|window:2|…`.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::choice::name_of;

/// What a signature can record, in the order in which it is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Entrain,
    Window,
    History,
    Vectors,
    Half,
    Splitter,
    Words,
    Summary,
    Frequent,
    FunctionWords,
    Style,
    Tagger,
    Model,
    Layer,
    Bertscore,
    Idf,
    Text,
    Examples,
    Cosine,
    NonPartners,
    Judge,
    Context,
    Chance,
    Draws,
    Pool,
    Strangers,
    Seed,
    Backend,
    Method,
    SentenceModel,
    Weights,
    Register,
    Measure,
    Target,
    Predictor,
    Beta,
    Blend,
    Act,
    Lambda,
}

/// Every row of a result holds one, so copies share their text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature(Arc<str>);

impl Signature {
    /// A signature that names this version of Entrain, and nothing else yet.
    pub fn of_this_version() -> Self {
        Signature::default().with(Key::Entrain, env!("CARGO_PKG_VERSION"))
    }

    /// Replaces any value that the key had.
    #[must_use]
    pub fn with(&self, key: Key, value: impl fmt::Display) -> Self {
        let field = format!("{}:{}", name_of(key), value.to_string().replace('|', "_"));
        self.merged(&Signature(field.into()))
    }

    /// The fields of both. Where both have a key, the value of `later` stands.
    #[must_use]
    pub fn merged(&self, later: &Signature) -> Self {
        if later.is_empty() {
            return self.clone();
        }
        let mut fields: Vec<&str> = later.fields().collect();
        for field in self.fields() {
            if !later.fields().any(|other| name_in(other) == name_in(field)) {
                fields.push(field);
            }
        }
        // A key from a stored file that this version does not know is kept, and goes last.
        fields.sort_by_cached_key(|field| (key_in(field).is_none(), key_in(field)));
        Signature(fields.join("|").into())
    }

    pub fn get(&self, key: Key) -> Option<&str> {
        let field = self.fields().find(|field| key_in(field) == Some(key))?;
        field.split_once(':').map(|(_, value)| value)
    }

    #[must_use]
    pub fn only(&self, keys: &[Key]) -> Self {
        let kept = self.fields().filter(|field| key_in(field).is_some_and(|key| keys.contains(&key)));
        Signature(kept.collect::<Vec<_>>().join("|").into())
    }

    /// A renamed model is still the same model, so of a value such as `name#hash` only the hash counts.
    pub fn is_same_but_for_names(&self, other: &Signature) -> bool {
        let hash = |field| str::rsplit(field, '#').next();
        self.fields().map(hash).eq(other.fields().map(hash))
    }

    /// Each `key:value`.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.0.split('|').filter(|field| !field.is_empty())
    }
}

fn name_in(field: &str) -> &str {
    field.split_once(':').map_or(field, |(name, _)| name)
}

fn key_in(field: &str) -> Option<Key> {
    let name = serde::de::value::StrDeserializer::<serde::de::value::Error>::new(name_in(field));
    Key::deserialize(name).ok()
}

impl Deref for Signature {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_take_their_places_whatever_the_order_of_adding() {
        let signature = Signature::default().with(Key::Seed, 1).with(Key::Window, "a|b").with(Key::Seed, 2);
        assert_eq!(&*signature, "window:a_b|seed:2");
        assert_eq!(signature.get(Key::Seed), Some("2"));
    }

    #[test]
    fn a_stored_key_that_is_not_known_is_kept() {
        let stored: Signature = serde_json::from_str("\"parser:x|seed:1\"").unwrap();
        assert_eq!(&*stored.with(Key::Window, 2), "window:2|seed:1|parser:x");
    }
}
