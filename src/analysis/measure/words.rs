//! Which of a turn's words count.

use entrain_core::error::Result;
use entrain_core::language::Language;
use serde::{Deserialize, Serialize};

use super::counting::Needs;
use super::counting::function_words::FunctionWords;
use super::{Family, Measure, Method};

/// From the most to the fewest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Words {
    /// Punctuation and emoji too.
    #[default]
    All,
    /// Only what has a letter or a digit.
    NoPunctuation,
    /// No punctuation, function words or fillers.
    Content,
}

impl Words {
    /// What this choice comes to for one measure. Function words are the very subject of some, and BERT and style
    /// read whole sentences.
    pub fn for_measure(self, measure: Measure) -> Words {
        match &measure.definition().method {
            Method::Compared(Family::Bert | Family::Style, _) => Words::All,
            Method::Counted(counter) if counter.needs == Needs::FunctionWords => Words::All,
            Method::Counted(counter) if counter.needs == Needs::Tags => self.min(Words::NoPunctuation),
            _ => self,
        }
    }
}

#[derive(Default)]
pub struct WordFilter {
    /// Empty unless content words were asked for.
    not_content: FunctionWords,
}

impl WordFilter {
    /// Serves `words`, and any choice of more words. `spell` normalises a word.
    pub fn new(words: Words, language: Language, spell: impl Fn(&str) -> String) -> Result<Self> {
        if words != Words::Content {
            return Ok(WordFilter::default());
        }
        let files = &language.data().files;
        let lists = format!("{}\n{}", files.function_words, files.fillers);
        Ok(WordFilter { not_content: FunctionWords::read(&lists, String::new(), spell)? })
    }

    pub fn keeps(&self, words: Words, word: &str) -> bool {
        match words {
            Words::All => true,
            _ if !word.contains(char::is_alphanumeric) => false,
            Words::NoPunctuation => true,
            Words::Content => self.not_content.classes_of(&word.to_lowercase()) == 0,
        }
    }
}
