//! How the replies that a system chose compare with the real ones (Kanezaki's table).

use std::collections::{BTreeMap, HashSet};

use entrain_core::notice::Message;
use entrain_core::random::Random;
use entrain_core::signature::Signature;
use entrain_core::stats::{RESAMPLES, mean, middle_95, rounded, smape};
use serde::{Deserialize, Serialize};

use super::bleu::Counts;
use super::{Target, TargetKind};
use crate::measure::Measure;

/// An engine that evaluates must have both in its settings.
pub const EVALUATED: [Measure; 2] = [Measure::LidWmd, Measure::LidBert];
pub const SEED: u64 = 1;
pub const SWEPT_BETAS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    SmapeWmd,
    SmapeBert,
    #[serde(rename = "bleu_1")]
    Bleu1,
    #[serde(rename = "bleu_2")]
    Bleu2,
    #[serde(rename = "distinct_1")]
    Distinct1,
    #[serde(rename = "distinct_2")]
    Distinct2,
    EmbeddingAverage,
}

impl Metric {
    pub const ALL: [Metric; 7] = [
        Metric::SmapeWmd,
        Metric::SmapeBert,
        Metric::Bleu1,
        Metric::Bleu2,
        Metric::Distinct1,
        Metric::Distinct2,
        Metric::EmbeddingAverage,
    ];

    pub fn decimals(self) -> usize {
        if self < Metric::Distinct1 { 1 } else { 3 }
    }

    /// `None` where no case has it.
    fn over(self, choices: &[&Choice]) -> Option<f64> {
        let mean_of = |term: &dyn Fn(&Choice) -> Option<f64>| {
            mean(&choices.iter().filter_map(|choice| term(choice)).collect::<Vec<_>>())
        };
        let bleu = |order| choices.iter().fold(Counts::default(), |sum, choice| sum.plus(choice.bleu)).bleu(order);
        let value = match self {
            Metric::SmapeWmd => mean_of(&|choice| choice.smape[0]),
            Metric::SmapeBert => mean_of(&|choice| choice.smape[1]),
            Metric::Bleu1 => Some(bleu(1)),
            Metric::Bleu2 => Some(bleu(2)),
            Metric::Distinct1 => mean_of(&|choice| choice.distinct[0]),
            Metric::Distinct2 => mean_of(&|choice| choice.distinct[1]),
            Metric::EmbeddingAverage => mean_of(&|choice| choice.cosine),
        };
        value.map(rounded)
    }
}

/// One case's part in each metric, so that resampling never touches text.
pub struct Choice {
    words: Vec<String>,
    smape: [Option<f64>; 2],
    bleu: Counts,
    distinct: [Option<f64>; 2],
    cosine: Option<f64>,
}

impl Choice {
    /// `lids` has the reply's and the real reply's, by WMD and then by BERT.
    pub fn new(words: Vec<String>, reference: &[String], lids: [Option<(f64, f64)>; 2], cosine: Option<f64>) -> Self {
        let distinct = [1, 2].map(|order| distinct_share(words.windows(order)));
        Choice {
            smape: lids.map(|pair| pair.map(|(a, b)| smape(a, b))),
            bleu: Counts::new(&words, reference),
            distinct,
            cosine,
            words,
        }
    }
}

fn distinct_share<'a>(grams: impl Iterator<Item = &'a [String]>) -> Option<f64> {
    let grams: Vec<_> = grams.collect();
    (!grams.is_empty()).then(|| grams.iter().collect::<HashSet<_>>().len() as f64 / grams.len() as f64)
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    #[serde(flatten)]
    pub values: BTreeMap<Metric, Option<f64>>,
    /// 95% bootstrap intervals over the cases.
    pub intervals: BTreeMap<Metric, [f64; 2]>,
    pub distinct_1_pooled: Option<f64>,
    pub distinct_2_pooled: Option<f64>,
    pub cases: usize,
    /// How many cases each sMAPE leaves out, for want of a LID: by WMD, then by BERT.
    pub unscored: [usize; 2],
}

impl Figures {
    pub fn new(choices: &[&Choice]) -> Self {
        // Every system gets the same resamples.
        let (mut random, mut draws) = (Random::new(SEED), BTreeMap::<Metric, Vec<f64>>::new());
        for _ in 0..RESAMPLES {
            let sample = random.resample(choices);
            Metric::ALL.iter().for_each(|&metric| draws.entry(metric).or_default().extend(metric.over(&sample)));
        }
        let interval = |(metric, values): (Metric, Vec<f64>)| Some((metric, middle_95(values)?));
        let pooled = |order| distinct_share(choices.iter().flat_map(|choice| choice.words.windows(order))).map(rounded);
        Figures {
            values: Metric::ALL.into_iter().map(|metric| (metric, metric.over(choices))).collect(),
            intervals: draws.into_iter().filter_map(interval).collect(),
            distinct_1_pooled: pooled(1),
            distinct_2_pooled: pooled(2),
            cases: choices.len(),
            unscored: [0, 1].map(|index| choices.iter().filter(|choice| choice.smape[index].is_none()).count()),
        }
    }
}

/// How near the predicted target itself comes to the real reply's LID, beside the median target.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub smape: f64,
    pub median_smape: f64,
    /// The share of the median's error that the predictor saves.
    pub gain: f64,
    /// From resamples of the cases, each with both its errors.
    pub gain_interval: [f64; 2],
}

impl Prediction {
    /// `errors` has each case's sMAPE of the predicted target and of the median.
    pub fn new(errors: &[[f64; 2]]) -> Option<Self> {
        let totals = |cases: &[&[f64; 2]]| [0, 1].map(|side| cases.iter().map(|case| case[side]).sum::<f64>());
        let gain = |[predicted, median]: [f64; 2]| (median > 0.0).then(|| rounded(1.0 - predicted / median));
        let (cases, mut random) = (errors.iter().collect::<Vec<_>>(), Random::new(SEED));
        let draws = (0..RESAMPLES).filter_map(|_| gain(totals(&random.resample(&cases)))).collect();
        let [smape, median_smape] = totals(&cases).map(|total| rounded(total / cases.len() as f64));
        Some(Prediction { smape, median_smape, gain: gain(totals(&cases))?, gain_interval: middle_95(draws)? })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SystemRow {
    /// `likelihood`, or the measure that reranked.
    pub system: String,
    pub target_kind: Option<TargetKind>,
    pub beta: Option<f64>,
    #[serde(flatten)]
    pub figures: Figures,
    /// For a predicted target.
    pub prediction: Option<Prediction>,
    pub signature: Signature,
}

impl SystemRow {
    pub fn measure(&self) -> Option<Measure> {
        self.system.parse().ok()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    /// The most likely reply's comes first.
    pub rows: Vec<SystemRow>,
    pub notices: Vec<Message>,
}

/// The predicted, constant and oracle targets, each at every swept β.
pub fn sweep() -> Vec<(Option<Target>, f64)> {
    let targets = [None, Some(Target::Median), Some(Target::Oracle)];
    targets.into_iter().flat_map(|target| SWEPT_BETAS.map(|beta| (target, beta))).collect()
}
