//! How common a word is in people's conversations, from the lists in `data/`.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use entrain_core::language::Language;

/// Everybody uses this many of the commonest words.
const EVERYDAY_WORDS: f64 = 60.0;

pub struct CommonWords {
    /// From 1 for the commonest.
    ranks: HashMap<&'static str, usize>,
    /// Two words that often stand together, such as "last night".
    pairs: HashSet<(&'static str, &'static str)>,
    function_words: HashSet<&'static str>,
}

impl CommonWords {
    pub fn of(language: Language) -> &'static CommonWords {
        static ENGLISH: OnceLock<CommonWords> = OnceLock::new();
        static JAPANESE: OnceLock<CommonWords> = OnceLock::new();
        match language {
            Language::En => ENGLISH.get_or_init(|| CommonWords::parse(include_str!("../data/common.en.txt"), language)),
            Language::Ja => {
                JAPANESE.get_or_init(|| CommonWords::parse(include_str!("../data/common.ja.txt"), language))
            }
        }
    }

    /// A line holds a word, or a pair with a space between. The words come commonest first.
    fn parse(list: &'static str, language: Language) -> Self {
        let mut ranks = HashMap::new();
        let mut pairs = HashSet::new();
        for line in list.lines() {
            if let Some(pair) = line.split_once(' ') {
                pairs.insert(pair);
            } else {
                ranks.insert(line, ranks.len() + 1);
            }
        }
        let mut function_words = HashSet::new();
        for line in language.data().files.function_words.lines().filter(|line| !line.starts_with('#')) {
            function_words.extend(line.split_once(':').map_or("", |(_, words)| words).split_whitespace());
        }
        CommonWords { ranks, pairs, function_words }
    }

    /// 0 for a word that everybody uses, and 1 more for a word about three times as rare.
    pub fn rarity(&self, word: &str) -> f64 {
        let rank = self.ranks.get(word).copied().unwrap_or(2 * self.ranks.len());
        libm::log(rank as f64 / EVERYDAY_WORDS).max(0.0)
    }

    pub fn is_function_word(&self, word: &str) -> bool {
        self.function_words.contains(word)
    }

    pub fn is_common_pair(&self, first: &str, second: &str) -> bool {
        self.pairs.contains(&(first, second))
    }
}
