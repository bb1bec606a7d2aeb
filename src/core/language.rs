//! The languages that a text can be scored in. Each is one entry of `TABLE` and one folder of `languages/`.

use serde::{Deserialize, Serialize};

use crate::locale::Locale;
use crate::notice::Notice;
use crate::script::Script;
use crate::wording::arguments;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Ja,
}

/// A language that was recognised in a text, and that has no pack.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct OtherLanguage {
    /// Its ISO 639-3 code.
    pub iso: String,
    /// Its name in English.
    pub name: String,
}

impl OtherLanguage {
    /// For `count` dialogues in it.
    pub fn notice(&self, count: usize) -> Notice {
        Notice::OtherLanguage { iso: self.iso.clone(), name: self.name.clone(), count }
    }

    pub fn name_in(&self, locale: Locale) -> String {
        let named = [("iso", self.iso.as_str().into()), ("name", self.name.as_str().into())];
        crate::WORDING.say(locale, "other-language-name", &arguments(named))
    }
}

pub struct LanguageData {
    pub language: Language,
    /// Its ISO 639-1 code, which also names its folder and its newest pack.
    pub code: &'static str,
    pub script: Script,
    /// Released lists never change: better ones get a new name.
    pub function_words_name: &'static str,
    pub files: LanguageFiles,
}

/// The files of a language's folder. `samples` describes the samples.
pub struct LanguageFiles {
    pub function_words: &'static str,
    pub fillers: &'static str,
    pub converging: &'static str,
    pub diverging: &'static str,
    pub register: &'static str,
    pub parrot: &'static str,
    pub three: &'static str,
    pub case: &'static str,
    pub examples: &'static str,
}

macro_rules! files_in {
    ($folder:literal) => {
        LanguageFiles {
            function_words: include_str!(concat!("languages/", $folder, "/function-words.txt")),
            fillers: include_str!(concat!("languages/", $folder, "/fillers.txt")),
            converging: include_str!(concat!("languages/", $folder, "/converging.txt")),
            diverging: include_str!(concat!("languages/", $folder, "/diverging.txt")),
            register: include_str!(concat!("languages/", $folder, "/register.txt")),
            parrot: include_str!(concat!("languages/", $folder, "/parrot.txt")),
            three: include_str!(concat!("languages/", $folder, "/three.txt")),
            case: include_str!(concat!("languages/", $folder, "/case.txt")),
            examples: include_str!(concat!("languages/", $folder, "/examples.csv")),
        }
    };
}

/// In the order of `Language`.
static TABLE: &[LanguageData] = &[
    LanguageData {
        language: Language::En,
        code: "en",
        script: Script::Latin,
        function_words_name: "en@1",
        files: files_in!("en"),
    },
    LanguageData {
        language: Language::Ja,
        code: "ja",
        script: Script::Japanese,
        function_words_name: "ja@1",
        files: files_in!("ja"),
    },
];

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        TABLE.iter().map(|data| data.language)
    }

    pub fn data(self) -> &'static LanguageData {
        &TABLE[self as usize]
    }

    pub fn code(self) -> &'static str {
        self.data().code
    }

    /// The language whose script carries most of the text. `None` if the text has no letter of any.
    pub fn detect<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let weights = Script::weigh(texts);
        let mut found = None;
        let mut largest = 0;
        for data in TABLE {
            if weights[data.script as usize] > largest {
                largest = weights[data.script as usize];
                found = Some(data.language);
            }
        }
        found
    }

    /// As `detect`, with English for a text that gives nothing to go by.
    pub fn recognise<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        Language::detect(texts).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_finds_its_own_entry() {
        for language in Language::all() {
            assert_eq!(language.data().language, language);
            assert_eq!(Language::recognise([language.data().files.converging]), language);
        }
    }

    #[test]
    fn a_borrowed_word_does_not_change_the_language() {
        assert_eq!(Language::recognise(["iPhoneのSafariで見た", "OK"]), Language::Ja);
        assert_eq!(Language::recognise(["I had ラーメン for lunch today", "nice"]), Language::En);
        assert_eq!(Language::recognise(["ｶﾞｲﾄﾞ"]), Language::Ja);
        assert_eq!(Language::recognise(["🙂 123"]), Language::En);
    }
}
