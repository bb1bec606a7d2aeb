//! The choices that change a score, and the signature that records them.

use entrain_core::error::{Quantity, Result, Setting, check_ranges};
use entrain_core::half::Half;
use entrain_core::model_kind::ModelKind;
use serde::{Deserialize, Serialize};

use crate::chance::Baseline;
use crate::chance::pool::Strangers;
use crate::measure::bertscore::Part;
use crate::measure::counting::Needs;
use crate::measure::words::Words;
use crate::measure::{HISTORY, Measure};

/// What a row of results stands for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Turn,
    /// Each speaker's means in a dialogue.
    Dialogue,
    /// Each measure over all the dialogues.
    Corpus,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub measures: Vec<Measure>,
    /// How many partner turns the `lid_` measures look at.
    pub window: usize,
    pub half: Half,
    #[serde(skip_serializing_if = "is_default")]
    pub words: Words,
    pub bertscore: Part,
    pub idf: bool,
    /// BERT reads the text as it was typed, without NFKC, as bert_score does.
    #[serde(rename = "rawText", skip_serializing_if = "is_default")]
    pub raw_text: bool,
    /// The text of the user's own lists.
    #[serde(rename = "functionWords")]
    pub function_words: Option<String>,
    pub chance: Option<Baseline>,
    pub draws: usize,
    pub seed: u32,
    /// Also gives the chance level that takes hours.
    #[serde(rename = "slowChance")]
    pub slow_chance: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub strangers: Strangers,
    /// The column that holds the condition, in place of the one that the dialogues were read with.
    #[serde(skip_serializing_if = "is_default")]
    pub condition: Option<String>,
    /// With a chance level, also gives each speaker's scores at each distance.
    #[serde(skip_serializing_if = "is_default")]
    pub lags: bool,
}

/// A setting that is left out of a link or a project does not stop an older version from opening it.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            measures: Measure::DEFAULT.to_vec(),
            window: 2,
            half: Half::Both,
            words: Words::All,
            bertscore: Part::F1,
            idf: false,
            raw_text: false,
            function_words: None,
            chance: None,
            draws: 199,
            seed: 1,
            slow_chance: false,
            strangers: Strangers::Matched,
            condition: None,
            lags: false,
        }
    }
}

impl Settings {
    pub fn check(&self) -> Result<()> {
        check_ranges([(Quantity::PartnerWindow, self.window as f64, 1.0, HISTORY as f64)])?;
        if self.measures.is_empty() {
            return Err(Setting::NoMeasure.into());
        }
        check_ranges([(Quantity::Draws, self.draws as f64, 1.0, 9999.0)])
    }

    pub fn needs_model(&self, kind: ModelKind) -> bool {
        self.measures.iter().any(|measure| measure.needs_model(kind))
    }

    /// How many times a job reports each turn to its progress.
    pub fn passes(&self) -> usize {
        if self.chance.is_none() {
            return 1;
        }
        1 + self.measures.len() + self.measures.iter().filter(|&&measure| self.has_lags(measure)).count()
    }

    pub fn has_lags(&self, measure: Measure) -> bool {
        self.lags && self.chance.is_some() && measure.is_pairwise()
    }

    pub fn needs(&self, lists: Needs) -> bool {
        self.measures.iter().filter_map(|measure| measure.counter()).any(|counter| counter.needs == lists)
    }

    /// Whether a dialogue's scores depend on the other dialogues.
    pub fn needs_corpus(&self) -> bool {
        self.needs(Needs::FrequentWords)
            || (self.idf && self.needs_model(ModelKind::Bert))
            || self.chance == Some(Baseline::Swap)
    }

    /// For a corpus too small to swap partners in.
    pub fn without_swap(&self) -> Settings {
        Settings { chance: self.chance.map(|_| Baseline::Shuffle), ..self.clone() }
    }

    /// Some of the measures, with the default for each setting that they do not use.
    pub fn only(&self, keeps: impl Fn(Measure) -> bool) -> Settings {
        let measures = self.measures.iter().copied().filter(|&measure| keeps(measure)).collect();
        let Settings { window, chance, draws, seed, .. } = *self;
        let mut only = Settings { measures, window, chance, draws, seed, ..Settings::default() };
        only.slow_chance = self.slow_chance && only.measures.iter().any(|measure| measure.is_slow_by_chance());
        if only.measures.iter().any(|&measure| self.words.for_measure(measure) != Words::All) {
            only.words = self.words;
        }
        if chance == Some(Baseline::Swap) {
            only.strangers = self.strangers;
        }
        only.condition.clone_from(&self.condition);
        only.lags = self.lags;
        if only.needs_model(ModelKind::Vectors) {
            only.half = self.half;
        }
        if only.needs_model(ModelKind::Bert) {
            only.bertscore = self.bertscore;
            only.idf = self.idf;
            only.raw_text = self.raw_text;
        }
        if only.needs(Needs::FunctionWords) {
            only.function_words.clone_from(&self.function_words);
        }
        only
    }
}
