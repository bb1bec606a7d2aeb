//! The choices that change a score, and the signature that records them.

use serde::{Deserialize, Serialize};

use crate::error::{Cause, Result};
use crate::measure::bertscore::Part;
use crate::measure::counting::Needs;
use crate::measure::{HISTORY, Measure};

/// Which dimensions of the word vectors the word measures see.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Half {
    Style,
    Meaning,
    #[default]
    Both,
}

/// What a row of results stands for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Turn,
    /// Each speaker's means in a dialogue.
    Dialogue,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub measures: Vec<Measure>,
    /// How many partner turns the `lid_` measures look at.
    pub window: usize,
    pub half: Half,
    pub bertscore: Part,
    pub idf: bool,
    /// The text of the user's own lists.
    #[serde(rename = "functionWords")]
    pub function_words: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            measures: Measure::DEFAULT.to_vec(),
            window: 2,
            half: Half::Both,
            bertscore: Part::F1,
            idf: false,
            function_words: None,
        }
    }
}

impl Settings {
    pub fn check(&self) -> Result<()> {
        if !(1..=HISTORY).contains(&self.window) {
            return Err(Cause::setting(format!("the window must be from 1 to {HISTORY}")));
        }
        if self.measures.is_empty() {
            return Err(Cause::setting("choose at least one measure"));
        }
        Ok(())
    }

    pub fn needs_vectors(&self) -> bool {
        self.measures.iter().any(|measure| measure.needs_vectors())
    }

    pub fn needs(&self, lists: Needs) -> bool {
        self.measures.iter().filter_map(|measure| measure.counter()).any(|counter| counter.needs == lists)
    }

    /// Whether a dialogue's scores depend on the other dialogues.
    pub fn needs_corpus(&self) -> bool {
        self.needs(Needs::FrequentWords) || (self.idf && self.needs_bert())
    }

    /// Some of the measures, with the default for each setting that they do not use.
    pub fn only(&self, keeps: impl Fn(Measure) -> bool) -> Settings {
        let measures = self.measures.iter().copied().filter(|&measure| keeps(measure)).collect();
        let mut only = Settings { measures, window: self.window, ..Settings::default() };
        if only.needs_vectors() {
            only.half = self.half;
        }
        if only.needs_bert() {
            (only.bertscore, only.idf) = (self.bertscore, self.idf);
        }
        if only.needs(Needs::FunctionWords) {
            only.function_words.clone_from(&self.function_words);
        }
        only
    }

    pub fn needs_bert(&self) -> bool {
        self.measures.iter().any(|measure| measure.needs_bert())
    }
}

/// The name that a closed choice has in JSON, which is also its name on the command line.
pub fn name_of(choice: impl Serialize) -> String {
    serde_json::to_value(choice).ok().and_then(|name| name.as_str().map(str::to_owned)).unwrap_or_default()
}
