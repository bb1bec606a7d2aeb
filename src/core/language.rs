//! The languages that have packs, and telling them apart by script.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Ja,
}

impl Language {
    pub fn code(self) -> &'static str {
        match self {
            Language::En => "en",
            Language::Ja => "ja",
        }
    }

    /// Japanese where that script carries more of the text than Latin letters do.
    pub fn recognise<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let weights = Script::weigh(texts);
        if weights[Script::Japanese as usize] > weights[Script::Latin as usize] { Language::Ja } else { Language::En }
    }
}

/// English, then Japanese.
#[derive(Clone, Copy)]
pub struct Wording<'a>(pub &'a str, pub &'a str);

impl<'a> Wording<'a> {
    pub fn get(self, language: Language) -> &'a str {
        if language == Language::En { self.0 } else { self.1 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Latin,
    Japanese,
    Other,
}

impl Script {
    /// `None` for what is not a letter.
    pub fn of(letter: char) -> Option<Script> {
        match letter {
            _ if !letter.is_alphabetic() => None,
            '\0'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' | '\u{ff21}'..='\u{ff5a}' | '\u{1d400}'..='\u{1d6a3}' => {
                Some(Script::Latin)
            }
            '々'..='〇' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' => {
                Some(Script::Japanese)
            }
            '\u{ff66}'..='\u{ff9f}' | '\u{20000}'..='\u{323af}' => Some(Script::Japanese),
            _ => Some(Script::Other),
        }
    }

    /// The script that carries most of the text, if it has letters.
    pub fn main(text: &str) -> Option<Script> {
        let weights = Script::weigh([text]);
        let scripts = [Script::Other, Script::Japanese, Script::Latin].into_iter();
        scripts.filter(|&script| weights[script as usize] > 0).max_by_key(|&script| weights[script as usize])
    }

    /// A Japanese character says about as much as four Latin letters.
    fn weigh<'a>(texts: impl IntoIterator<Item = &'a str>) -> [usize; 3] {
        let mut weights = [0; 3];
        for script in texts.into_iter().flat_map(str::chars).filter_map(Script::of) {
            weights[script as usize] += if script == Script::Japanese { 4 } else { 1 };
        }
        weights
    }
}

/// Unicode's NFKC. The page asks the browser for it, since the tables would be a fifteenth of its size.
pub fn compatible(text: &str) -> String {
    #[cfg(all(feature = "browser-unicode", target_arch = "wasm32"))]
    return js_sys::JsString::from(text).normalize("NFKC").into();
    #[cfg(not(all(feature = "browser-unicode", target_arch = "wasm32")))]
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_borrowed_word_does_not_change_the_language() {
        assert_eq!(Language::recognise(["iPhoneのSafariで見た", "OK"]), Language::Ja);
        assert_eq!(Language::recognise(["I had ラーメン for lunch today", "nice"]), Language::En);
        assert_eq!(Language::recognise(["ｶﾞｲﾄﾞ"]), Language::Ja);
        assert_eq!(Language::recognise(["🙂 123"]), Language::En);
    }
}
