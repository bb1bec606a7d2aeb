//! One system's metrics over the cases, with their intervals.

use std::collections::{BTreeMap, HashSet};

use entrain_core::random::Random;
use entrain_core::stats::{RESAMPLES, mean, middle_95, rounded, smape};
use serde::{Deserialize, Serialize};

use super::SEED;
use crate::rerank::bleu::Counts;

/// The normal quantile of a 95% interval.
const Z: f64 = 1.959964;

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
    /// The share of cases whose best reply came first.
    #[serde(rename = "top_1")]
    Top1,
    /// The mean of one over the best reply's rank.
    Mrr,
}

impl Metric {
    /// The paper's, which need a case's real reply.
    pub const ALL: [Metric; 7] = [
        Metric::SmapeWmd,
        Metric::SmapeBert,
        Metric::Bleu1,
        Metric::Bleu2,
        Metric::Distinct1,
        Metric::Distinct2,
        Metric::EmbeddingAverage,
    ];
    /// Those that need a case's `best`.
    pub const OF_BEST: [Metric; 2] = [Metric::Top1, Metric::Mrr];

    pub fn decimals(self) -> usize {
        match self {
            Metric::SmapeWmd | Metric::SmapeBert | Metric::Bleu1 | Metric::Bleu2 => 1,
            _ => 3,
        }
    }

    /// `None` where no case has it.
    fn over(self, choices: &[&Choice]) -> Option<f64> {
        let value = match self {
            Metric::Bleu1 => bleu(choices, 1),
            Metric::Bleu2 => bleu(choices, 2),
            _ => mean(&choices.iter().filter_map(|choice| self.part(choice)).collect::<Vec<_>>()),
        };
        value.map(rounded)
    }

    /// One case's part in a metric that is a mean over cases. BLEU is not one.
    fn part(self, choice: &Choice) -> Option<f64> {
        let comparison = choice.comparison.as_ref();
        match self {
            Metric::SmapeWmd => comparison?.smape_wmd,
            Metric::SmapeBert => comparison?.smape_bert,
            Metric::Bleu1 | Metric::Bleu2 => None,
            Metric::Distinct1 => comparison?.distinct_1,
            Metric::Distinct2 => comparison?.distinct_2,
            Metric::EmbeddingAverage => comparison?.cosine,
            Metric::Top1 => Some(f64::from(choice.rank_of_best? == 1)),
            Metric::Mrr => Some(1.0 / choice.rank_of_best? as f64),
        }
    }
}

/// What a system did in one case, so that resampling never touches text.
pub struct Choice {
    /// For a case with a real reply.
    pub comparison: Option<Comparison>,
    /// From 1, for a case that names its best candidate.
    pub rank_of_best: Option<usize>,
}

/// The chosen reply beside the real one.
#[derive(Clone)]
pub struct Comparison {
    words: Vec<String>,
    smape_wmd: Option<f64>,
    smape_bert: Option<f64>,
    bleu: Counts,
    distinct_1: Option<f64>,
    distinct_2: Option<f64>,
    cosine: Option<f64>,
}

impl Comparison {
    /// Each pair of LIDs is the chosen reply's and the real one's.
    pub fn new(
        words: Vec<String>,
        reference: &[String],
        wmd_lids: Option<(f64, f64)>,
        bert_lids: Option<(f64, f64)>,
        cosine: Option<f64>,
    ) -> Self {
        Comparison {
            smape_wmd: wmd_lids.map(|(chosen, real)| smape(chosen, real)),
            smape_bert: bert_lids.map(|(chosen, real)| smape(chosen, real)),
            bleu: Counts::new(&words, reference),
            distinct_1: distinct_share(words.windows(1).collect()),
            distinct_2: distinct_share(words.windows(2).collect()),
            cosine,
            words,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    #[serde(flatten)]
    pub values: BTreeMap<Metric, Option<f64>>,
    /// 95% intervals: Wilson's for `top_1`, and for the rest by resampling the cases.
    pub intervals: BTreeMap<Metric, [f64; 2]>,
    pub distinct_1_pooled: Option<f64>,
    pub distinct_2_pooled: Option<f64>,
    pub cases: usize,
    pub cases_with_best: usize,
    /// How many cases each sMAPE leaves out, for want of a LID: by WMD, then by BERT.
    pub unscored: [usize; 2],
}

impl Figures {
    pub fn new(choices: &[Choice]) -> Self {
        let choices: Vec<&Choice> = choices.iter().collect();
        let mut values = BTreeMap::new();
        let mut intervals = BTreeMap::new();
        let cases_with_best = choices.iter().filter(|choice| choice.rank_of_best.is_some()).count();
        for metric in Metric::ALL.into_iter().chain(Metric::OF_BEST) {
            let value = metric.over(&choices);
            values.insert(metric, value);
            let interval = match (metric, value) {
                (_, None) => None,
                // Resampling would give a system that won all of ten cases the interval from 1 to 1.
                (Metric::Top1, Some(share)) => Some(wilson_interval(share, cases_with_best)),
                _ => resampled_interval(metric, &choices),
            };
            if let Some(interval) = interval {
                intervals.insert(metric, interval);
            }
        }
        let lacking = |metric: Metric| choices.iter().filter(|choice| metric.part(choice).is_none()).count();
        Figures {
            values,
            intervals,
            distinct_1_pooled: pooled_distinct_share(&choices, 1),
            distinct_2_pooled: pooled_distinct_share(&choices, 2),
            cases: choices.len(),
            cases_with_best,
            unscored: [lacking(Metric::SmapeWmd), lacking(Metric::SmapeBert)],
        }
    }

    pub fn value(&self, metric: Metric) -> Option<f64> {
        self.values.get(&metric).copied().flatten()
    }
}

/// Every system and metric gets the same resamples.
fn resampled_interval(metric: Metric, choices: &[&Choice]) -> Option<[f64; 2]> {
    let mut random = Random::new(SEED);
    let mut draws = Vec::new();
    for _ in 0..RESAMPLES {
        draws.extend(metric.over(&random.resample(choices)));
    }
    middle_95(draws)
}

fn wilson_interval(share: f64, cases: usize) -> [f64; 2] {
    let cases = cases as f64;
    let centre = share + Z * Z / (2.0 * cases);
    let spread = Z * (share * (1.0 - share) / cases + Z * Z / (4.0 * cases * cases)).sqrt();
    let scale = 1.0 + Z * Z / cases;
    [rounded((centre - spread) / scale), rounded((centre + spread) / scale)]
}

fn bleu(choices: &[&Choice], order: usize) -> Option<f64> {
    let counts = choices.iter().filter_map(|choice| choice.comparison.as_ref()).map(|comparison| comparison.bleu);
    Some(counts.reduce(Counts::plus)?.bleu(order))
}

fn pooled_distinct_share(choices: &[&Choice], order: usize) -> Option<f64> {
    let mut grams = Vec::new();
    for comparison in choices.iter().filter_map(|choice| choice.comparison.as_ref()) {
        grams.extend(comparison.words.windows(order));
    }
    distinct_share(grams).map(rounded)
}

fn distinct_share(grams: Vec<&[String]>) -> Option<f64> {
    if grams.is_empty() {
        return None;
    }
    let distinct: HashSet<_> = grams.iter().collect();
    Some(distinct.len() as f64 / grams.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn figures(ranks: &[Option<usize>]) -> Figures {
        let choices: Vec<Choice> =
            ranks.iter().map(|&rank_of_best| Choice { comparison: None, rank_of_best }).collect();
        Figures::new(&choices)
    }

    #[test]
    fn ranks_give_top_1_and_mrr_and_nothing_of_the_papers() {
        let figures = figures(&[Some(1), Some(2), Some(4), Some(1), None]);
        assert_eq!(figures.value(Metric::Top1), Some(0.5));
        assert_eq!(figures.value(Metric::Mrr), Some(0.6875));
        assert_eq!((figures.cases, figures.cases_with_best), (5, 4));
        assert!(Metric::ALL.iter().all(|&metric| figures.value(metric).is_none()));
    }

    /// The expected ends are those of SciPy's `binomtest(k, n).proportion_ci(method="wilson")`.
    #[test]
    fn top_1_has_wilsons_interval() {
        assert_eq!(figures(&[Some(1); 10]).intervals[&Metric::Top1], [0.722467, 1.0]);
        assert_eq!(figures(&[Some(1), Some(2), Some(4), Some(1)]).intervals[&Metric::Top1], [0.150039, 0.849961]);
    }
}
