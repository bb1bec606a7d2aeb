//! Classes of function words: ours for each language, or the user's own.

use std::collections::HashMap;

use entrain_core::error::{Cause, Result, Setting};
use entrain_core::language::Language;
use entrain_core::locale::Locale;

use super::bits;

/// One bit for each.
const MAX_CLASSES: usize = 32;

#[derive(Default)]
pub struct FunctionWords {
    /// For signatures.
    pub label: String,
    /// In English, then in Japanese.
    names: Vec<[String; 2]>,
    words: HashMap<String, u32>,
    stems: HashMap<String, u32>,
}

impl FunctionWords {
    /// The text and the name of our lists.
    pub fn ours(language: Language) -> (&'static str, &'static str) {
        (language.data().files.function_words, language.data().function_words_name)
    }

    /// Each line is a class and some of its words; `some*` is any word that starts so. `spell` normalises a word.
    pub fn read(text: &str, label: String, spell: impl Fn(&str) -> String) -> Result<Self> {
        let mut lists = FunctionWords { label, ..FunctionWords::default() };
        let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
        for line in lines.map(str::trim).filter(|line| !line.starts_with('#') && line.contains(char::is_alphanumeric)) {
            let wrong = || Cause::WordListLine { text: line.chars().take(40).collect() };
            let (name, words) = line.split_once([':', '：', '\t', ',', ';']).ok_or_else(wrong)?;
            let name = name.trim_matches([' ', '"']);
            let names = <[&str; 2]>::from(name.split_once(" / ").unwrap_or((name, name))).map(str::to_owned);
            let class =
                lists.names.iter().position(|known| known[0].eq_ignore_ascii_case(&names[0])).unwrap_or_else(|| {
                    lists.names.push(names);
                    lists.names.len() - 1
                });
            if class >= MAX_CLASSES {
                return Err(Setting::TooManyClasses { limit: MAX_CLASSES }.into());
            }
            for word in words.split(|c: char| c.is_whitespace() || ",;、\"".contains(c)).filter(|word| !word.is_empty())
            {
                let (table, word) =
                    word.strip_suffix('*').map_or((&mut lists.words, word), |stem| (&mut lists.stems, stem));
                *table.entry(spell(word).to_lowercase()).or_default() |= 1 << class;
            }
        }
        if lists.names.is_empty() {
            return Err(Cause::WordListLine { text: String::new() }.into());
        }
        Ok(lists)
    }

    pub fn class_count(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, class: usize, locale: Locale) -> &str {
        &self.names[class][usize::from(locale == Locale::Ja)]
    }

    /// `None` for no class.
    pub fn names(&self, classes: u32, locale: Locale) -> Option<String> {
        (classes != 0).then(|| bits(classes).map(|class| self.name(class, locale)).collect::<Vec<_>>().join(", "))
    }

    /// `word` is in lower case.
    pub fn classes_of(&self, word: &str) -> u32 {
        /// No stem is longer, and a turn can be one huge word.
        const STEM_LETTERS: usize = 40;
        let starts = word.char_indices().take(STEM_LETTERS).map(|(at, letter)| &word[..at + letter.len_utf8()]);
        starts
            .filter_map(|start| self.stems.get(start))
            .chain(self.words.get(word))
            .fold(0, |all, classes| all | classes)
    }
}
