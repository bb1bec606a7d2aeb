//! How much a token says, judged by how rare it is in chat. `benches/balanced/common_tokens.py` writes the lists.

use std::collections::HashMap;

use entrain_core::language::Language;

/// The commonest this many tokens say next to nothing.
const EMPTY_TOKENS: f32 = 30.0;
/// What even those say, so that a reply made of them alone has something to weigh.
const LEAST: f32 = 0.05;

pub struct Information {
    /// From 0, the commonest first.
    ranks: HashMap<&'static str, usize>,
}

impl Information {
    pub fn new(language: Language) -> Self {
        let list = match language {
            Language::En => include_str!("common-tokens.en.txt"),
            Language::Ja => include_str!("common-tokens.ja.txt"),
        };
        Information { ranks: list.split_whitespace().zip(0..).collect() }
    }

    /// 0 for punctuation and emoji. For the rest it grows with the logarithm of the rank, to 1 past the list's end.
    pub fn of(&self, token: &str) -> f32 {
        if !token.contains(char::is_alphanumeric) {
            return 0.0;
        }
        let Some(&rank) = self.ranks.get(token) else { return 1.0 };
        let listed = self.ranks.len() as f32;
        let information = ((rank + 1) as f32 / EMPTY_TOKENS).ln() / (listed / EMPTY_TOKENS).ln();
        information.clamp(LEAST, 1.0)
    }
}
