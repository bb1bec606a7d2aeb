//! The settings of style-vector training. The defaults are those of Akama et al. (2018).

use serde::{Deserialize, Serialize};

use crate::error::{Quantity, Result, Setting, check_ranges};

/// Where the words that teach the style half come from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Distant {
    /// The rest of the same turn, as in the paper.
    #[default]
    Turn,
    /// The same speaker's other turns in the dialogue.
    Dialogue,
    /// The same speaker's other turns anywhere in the file, where names hold across dialogues.
    Speaker,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct TrainOptions {
    /// Dimensions of the style half
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Self::PAPER.style_dimensions))]
    pub style_dimensions: usize,
    /// Dimensions of the meaning half
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Self::PAPER.meaning_dimensions))]
    pub meaning_dimensions: usize,
    /// Where the context that teaches the style half comes from
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    pub distant: Distant,
    /// Words on each side that count as near
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Self::PAPER.window))]
    pub window: usize,
    /// Negative samples for each prediction
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Self::PAPER.negatives))]
    pub negatives: usize,
    /// Words more frequent than this share are thinned out; 0 keeps all
    #[cfg_attr(feature = "clap", arg(long, value_name = "SHARE", default_value_t = Self::PAPER.subsample))]
    pub subsample: f32,
    /// Passes over the corpus
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Self::PAPER.epochs))]
    pub epochs: usize,
    /// The learning rate at the start; it falls in a straight line
    #[cfg_attr(feature = "clap", arg(long, default_value_t = Self::PAPER.rate))]
    pub rate: f32,
    /// Leaves out words that occur less often
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Self::PAPER.min_count))]
    pub min_count: usize,
    /// Keeps only this many of the most frequent words
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Self::PAPER.max_words))]
    pub max_words: usize,
    /// Folds the corpus to lower case
    #[cfg_attr(feature = "clap", arg(long))]
    pub lowercase: bool,
    /// Scales each half of each vector to unit length, so that rare words do not dominate a mean
    #[cfg_attr(feature = "clap", arg(long))]
    pub unit: bool,
    /// Then adds this multiple of the corpus's mean vector to every word; -1 centres the vectors
    #[cfg_attr(feature = "clap", arg(long, value_name = "X", default_value_t, allow_negative_numbers = true))]
    pub add_mean: f32,
    /// Then damps what varies between a speaker's dialogues; needs --distant speaker
    #[cfg_attr(feature = "clap", arg(long))]
    pub steady: bool,
    /// Seeds the start and the sampling
    #[cfg_attr(feature = "clap", arg(long, default_value_t = Self::PAPER.seed))]
    pub seed: u32,
}

impl Default for TrainOptions {
    fn default() -> Self {
        Self::PAPER
    }
}

impl TrainOptions {
    const PAPER: Self = TrainOptions {
        style_dimensions: 300,
        meaning_dimensions: 300,
        distant: Distant::Turn,
        window: 5,
        negatives: 5,
        subsample: 1e-3,
        epochs: 10,
        rate: 0.05,
        min_count: 5,
        max_words: 100_000,
        lowercase: false,
        unit: false,
        add_mean: 0.0,
        steady: false,
        seed: 1,
    };

    pub fn width(&self) -> usize {
        self.style_dimensions + self.meaning_dimensions
    }

    pub fn check(&self) -> Result<()> {
        if self.steady && self.distant != Distant::Speaker {
            return Err(Setting::SteadyNeedsSpeaker.into());
        }
        check_ranges([
            (Quantity::StyleDimensions, self.style_dimensions as f64, 1.0, 1024.0),
            (Quantity::MeaningDimensions, self.meaning_dimensions as f64, 1.0, 1024.0),
            (Quantity::WordWindow, self.window as f64, 1.0, 100.0),
            (Quantity::Negatives, self.negatives as f64, 1.0, 100.0),
            (Quantity::Subsample, self.subsample.into(), 0.0, 1.0),
            (Quantity::Epochs, self.epochs as f64, 1.0, 1000.0),
            (Quantity::Rate, self.rate.into(), 1e-6, 1.0),
            (Quantity::MultipleOfMean, self.add_mean.into(), -10.0, 10.0),
            (Quantity::MaxWords, self.max_words as f64, 2.0, 1e6),
        ])
    }
}
