//! How far raters agree.

pub mod alpha;
mod duel;
pub mod merge;

use std::collections::{BTreeMap, BTreeSet};

use alpha::{Metric, Reliability};
use duel::Duel;
use entrain_core::signature::{Key, Signature};
use entrain_core::stats::{RESAMPLES, mean, median, rounded};
use merge::RatingRow;
use serde::{Deserialize, Serialize};

use crate::annotate::answer::Item;
use crate::annotate::task::{Kind, TIE};

const DISAGREEMENTS: usize = 10;
/// With this share of ratings on one value, α is low however well the raters agree.
const NEAR_CONSTANT: f64 = 0.85;

/// Why an α is missing, or needs care.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    NoOverlap,
    Constant,
    NearConstant,
}

/// One question's figures.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Agreement {
    pub question: String,
    pub kind: Kind,
    pub metric: Metric,
    pub alpha: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub remark: Option<Remark>,
    /// By every metric that the answers allow.
    pub alphas: BTreeMap<Metric, Option<f64>>,
    /// The share of pairs of ratings that are equal, averaged over items.
    pub raw_agreement: Option<f64>,
    /// Those rated twice or more.
    pub items: usize,
    pub items_rated: usize,
    pub raters: usize,
    /// The different answers, in order.
    pub values: Vec<String>,
    pub by_rater: Vec<Habit>,
    pub disagreements: Vec<Disagreement>,
    pub comparison: Option<Duel>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    pub rater: String,
    pub ratings: usize,
    pub mean: Option<f64>,
    pub median_seconds: Option<f64>,
    pub counts: BTreeMap<String, usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Disagreement {
    pub item: Item,
    /// By rater.
    pub ratings: BTreeMap<String, String>,
}

pub fn signature() -> Signature {
    Signature::of_this_version().with(Key::Draws, RESAMPLES).with(Key::Seed, alpha::SEED)
}

/// One for each question but the notes. `rows` must be merged.
pub fn agreements(rows: &[RatingRow], metric: Metric) -> Vec<Agreement> {
    let questions = rows.chunk_by(|a, b| a.item.question == b.item.question);
    questions.filter(|rows| rows[0].kind != Kind::Note).map(|rows| Agreement::new(rows, metric)).collect()
}

impl Agreement {
    fn new(rows: &[RatingRow], metric: Metric) -> Self {
        let kind = rows[0].kind;
        let metrics = match kind {
            Kind::Scale => &[Metric::Ordinal, Metric::Interval, Metric::Nominal][..],
            _ => &[Metric::Nominal],
        };
        let metric = if kind == Kind::Scale { metric } else { Metric::Nominal };
        let number = |value: &str| value.parse::<f64>().ok().filter(|_| kind == Kind::Scale);
        let mut values: Vec<&String> = rows.iter().map(|row| &row.value).collect::<BTreeSet<_>>().into_iter().collect();
        values.sort_by(|a, b| number(a).unwrap_or(0.0).total_cmp(&number(b).unwrap_or(0.0)));
        let places: BTreeMap<&String, usize> = values.iter().copied().zip(0..).collect();

        let all_items: Vec<&[RatingRow]> = rows.chunk_by(|a, b| a.item == b.item).collect();
        let shared: Vec<&[RatingRow]> = all_items.iter().copied().filter(|rows| rows.len() > 1).collect();
        let coded = |rows: &&[RatingRow]| {
            let mut codes: Vec<usize> = rows.iter().map(|row| places[&row.value]).collect();
            codes.sort_unstable();
            codes
        };
        let data = Reliability {
            items: shared.iter().map(coded).collect(),
            values: values.iter().map(|value| number(value).unwrap_or(0.0)).collect(),
        };
        let (alpha, ends) = (data.alpha(metric).map(rounded), data.interval(metric));
        let by_rater = habits(rows, number);
        let concords: Vec<f64> = data.items.iter().map(|item| 1.0 - alpha::discord(item)).collect();
        Agreement {
            question: rows[0].item.question.clone(),
            kind,
            metric,
            alpha,
            low: ends.map(|[low, _]| rounded(low)),
            high: ends.map(|[_, high]| rounded(high)),
            remark: remark(&data, alpha),
            alphas: metrics.iter().map(|&metric| (metric, data.alpha(metric).map(rounded))).collect(),
            raw_agreement: mean(&concords).map(rounded),
            items: shared.len(),
            items_rated: all_items.len(),
            raters: by_rater.len(),
            by_rater,
            disagreements: disagreements(&shared, &data, metric),
            comparison: (kind == Kind::Comparison).then(|| duel(&values, &all_items)).flatten(),
            values: values.into_iter().cloned().collect(),
        }
    }
}

fn remark(data: &Reliability, alpha: Option<f64>) -> Option<Remark> {
    let counts = data.counts(&data.items);
    let commonest = counts.iter().copied().fold(0.0, f64::max) / counts.iter().sum::<f64>();
    match alpha {
        _ if data.items.is_empty() => Some(Remark::NoOverlap),
        None => Some(Remark::Constant),
        Some(alpha) => (commonest >= NEAR_CONSTANT && alpha < 0.8).then_some(Remark::NearConstant),
    }
}

fn habits(rows: &[RatingRow], number: impl Fn(&str) -> Option<f64>) -> Vec<Habit> {
    let mut by_rater: BTreeMap<&String, Vec<&RatingRow>> = BTreeMap::new();
    rows.iter().for_each(|row| by_rater.entry(&row.rater).or_default().push(row));
    let habit = |(rater, rows): (&String, Vec<&RatingRow>)| {
        let mut counts = BTreeMap::new();
        rows.iter().for_each(|row| *counts.entry(row.value.clone()).or_default() += 1);
        Habit {
            rater: rater.clone(),
            ratings: rows.len(),
            mean: mean(&rows.iter().filter_map(|row| number(&row.value)).collect::<Vec<_>>()).map(rounded),
            median_seconds: median(rows.iter().filter_map(|row| row.seconds).collect()).map(rounded),
            counts,
        }
    };
    by_rater.into_iter().map(habit).collect()
}

fn disagreements(shared: &[&[RatingRow]], data: &Reliability, metric: Metric) -> Vec<Disagreement> {
    let size = |item: &Vec<usize>| match metric {
        Metric::Nominal => alpha::discord(item),
        _ => alpha::spread(item.iter().map(|&value| (data.values[value], 1.0))),
    };
    let disputed = data.items.iter().zip(shared).filter(|(item, _)| item.first() != item.last());
    let mut sized: Vec<_> = disputed.map(|(item, rows)| (size(item), rows)).collect();
    sized.sort_by(|a, b| b.0.total_cmp(&a.0));
    let listed = sized.into_iter().take(DISAGREEMENTS).map(|(_, rows)| Disagreement {
        item: rows[0].item.clone(),
        ratings: rows.iter().map(|row| (row.rater.clone(), row.value.clone())).collect(),
    });
    listed.collect()
}

fn duel(values: &[&String], items: &[&[RatingRow]]) -> Option<Duel> {
    let systems = items[0][0].systems.as_deref().cloned().or_else(|| {
        let mut named = values.iter().filter(|value| !value.eq_ignore_ascii_case(TIE)).map(|&value| value.clone());
        Some([named.next()?, named.next().unwrap_or_default()]).filter(|_| named.next().is_none())
    })?;
    let votes = |rows: &&[RatingRow]| [0, 1].map(|side| rows.iter().filter(|row| row.value == systems[side]).count());
    Some(Duel::new(systems.clone(), items.iter().map(votes)))
}
