//! The languages that Entrain itself speaks. A text's language is another matter: see `language`.

use serde::{Deserialize, Serialize};

use crate::language::Language;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    #[default]
    En,
    Ja,
}

impl Locale {
    pub const ALL: &[Locale] = &[Locale::En, Locale::Ja];

    /// Also the name of its folder in each crate's `locales/`.
    pub fn code(self) -> &'static str {
        match self {
            Locale::En => "en",
            Locale::Ja => "ja",
        }
    }

    /// The locale for a tag such as `ja-JP`, or English.
    pub fn from_tag(tag: &str) -> Self {
        let tag = tag.to_lowercase();
        Locale::ALL.iter().copied().find(|locale| tag.starts_with(locale.code())).unwrap_or_default()
    }

    /// The language of the samples that a reader of this locale is shown first.
    pub fn sample_language(self) -> Language {
        Language::all().find(|language| language.code() == self.code()).unwrap_or_default()
    }
}
