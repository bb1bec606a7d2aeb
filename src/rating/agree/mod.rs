//! How far raters agree.

pub mod alpha;
mod comparison;
mod logs;
pub mod merge;
mod questions;

use std::collections::{BTreeMap, BTreeSet};

use alpha::{Metric, Reliability};
use comparison::Comparison;
use entrain_core::signature::{Key, Signature};
use entrain_core::stats::{RESAMPLES, mean, median, rounded};
use merge::RatingRow;
use serde::{Deserialize, Serialize};

use crate::annotate::answer::Item;
use crate::annotate::key::is_blind;
use crate::annotate::task::Kind;

const LISTED_DISAGREEMENTS: usize = 10;
/// With this share of ratings on one value, α is low however well the raters agree.
const NEAR_CONSTANT: f64 = 0.85;
/// Krippendorff's threshold for reliable data.
const GOOD_ALPHA: f64 = 0.8;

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
    /// What the raters were asked. It is empty where the files do not say.
    pub wording: String,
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
    pub by_rater: Vec<RaterSummary>,
    pub disagreements: Vec<Disagreement>,
    pub comparison: Option<Comparison>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RaterSummary {
    pub rater: String,
    pub ratings: usize,
    pub mean: Option<f64>,
    pub median_seconds: Option<f64>,
    /// How often they gave each answer.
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
    let mut agreements = Vec::new();
    for rows_of_question in rows.chunk_by(|a, b| a.item.question == b.item.question) {
        if rows_of_question[0].kind != Kind::Note {
            agreements.push(Agreement::new(rows_of_question, metric));
        }
    }
    agreements
}

impl Agreement {
    /// `scale_metric` is used if the question is a scale. Other questions are nominal.
    fn new(rows: &[RatingRow], scale_metric: Metric) -> Self {
        let kind = rows[0].kind;
        let metric = if kind == Kind::Scale { scale_metric } else { Metric::Nominal };
        let values = sorted_values(rows, kind);
        let all_items: Vec<&[RatingRow]> = rows.chunk_by(|a, b| a.item == b.item).collect();
        let shared_items: Vec<&[RatingRow]> = all_items.iter().copied().filter(|rows| rows.len() > 1).collect();
        let data = reliability(&shared_items, &values, kind);

        let alpha = data.alpha(metric).map(rounded);
        let interval = data.interval(metric);
        let equal_shares: Vec<f64> = data.items.iter().map(|item| 1.0 - alpha::differing_share(item)).collect();
        let by_rater = rater_summaries(rows, kind);
        // Without its key, a blind question's two sides are each a mix of both systems.
        let has_systems = kind == Kind::Comparison && !is_blind(&rows[0].item.question);
        let comparison = if has_systems { Comparison::new(&values, &all_items) } else { None };
        Agreement {
            question: rows[0].item.question.clone(),
            wording: rows[0].wording.clone(),
            kind,
            metric,
            alpha,
            low: interval.map(|[low, _]| rounded(low)),
            high: interval.map(|[_, high]| rounded(high)),
            remark: remark(&data, alpha),
            alphas: alpha_by_each_metric(&data, kind),
            raw_agreement: mean(&equal_shares).map(rounded),
            items: shared_items.len(),
            items_rated: all_items.len(),
            raters: by_rater.len(),
            by_rater,
            disagreements: largest_disagreements(&shared_items, &data, metric),
            comparison,
            values: values.into_iter().cloned().collect(),
        }
    }
}

/// Only a scale's answers are numbers, whatever the others look like.
fn as_number(value: &str, kind: Kind) -> Option<f64> {
    if kind == Kind::Scale { value.parse().ok() } else { None }
}

/// The different answers: a scale's by size, and others alphabetically.
fn sorted_values(rows: &[RatingRow], kind: Kind) -> Vec<&String> {
    let distinct: BTreeSet<&String> = rows.iter().map(|row| &row.value).collect();
    let mut values: Vec<&String> = distinct.into_iter().collect();
    let size = |value: &str| as_number(value, kind).unwrap_or(0.0);
    values.sort_by(|a, b| size(a).total_cmp(&size(b)));
    values
}

fn reliability(shared_items: &[&[RatingRow]], values: &[&String], kind: Kind) -> Reliability {
    let mut index_of_value = BTreeMap::new();
    let mut numbers = Vec::new();
    for (index, &value) in values.iter().enumerate() {
        index_of_value.insert(value, index);
        numbers.push(as_number(value, kind).unwrap_or(0.0));
    }
    let mut items = Vec::new();
    for rows in shared_items {
        let mut ratings: Vec<usize> = rows.iter().map(|row| index_of_value[&row.value]).collect();
        ratings.sort_unstable();
        items.push(ratings);
    }
    Reliability { items, values: numbers }
}

fn alpha_by_each_metric(data: &Reliability, kind: Kind) -> BTreeMap<Metric, Option<f64>> {
    let mut alphas = BTreeMap::new();
    for metric in [Metric::Ordinal, Metric::Interval, Metric::Nominal] {
        if kind == Kind::Scale || metric == Metric::Nominal {
            alphas.insert(metric, data.alpha(metric).map(rounded));
        }
    }
    alphas
}

fn remark(data: &Reliability, alpha: Option<f64>) -> Option<Remark> {
    if data.items.is_empty() {
        return Some(Remark::NoOverlap);
    }
    let Some(alpha) = alpha else { return Some(Remark::Constant) };
    let counts = data.counts(&data.items);
    let largest_count = counts.iter().copied().fold(0.0, f64::max);
    let total: f64 = counts.iter().sum();
    if largest_count / total >= NEAR_CONSTANT && alpha < GOOD_ALPHA {
        return Some(Remark::NearConstant);
    }
    None
}

fn rater_summaries(rows: &[RatingRow], kind: Kind) -> Vec<RaterSummary> {
    let mut by_rater: BTreeMap<&String, Vec<&RatingRow>> = BTreeMap::new();
    for row in rows {
        by_rater.entry(&row.rater).or_default().push(row);
    }
    let mut summaries = Vec::new();
    for (rater, rows) in by_rater {
        let mut counts = BTreeMap::new();
        for row in &rows {
            *counts.entry(row.value.clone()).or_default() += 1;
        }
        let numbers: Vec<f64> = rows.iter().filter_map(|row| as_number(&row.value, kind)).collect();
        let seconds: Vec<f64> = rows.iter().filter_map(|row| row.seconds).collect();
        summaries.push(RaterSummary {
            rater: rater.clone(),
            ratings: rows.len(),
            mean: mean(&numbers).map(rounded),
            median_seconds: median(seconds).map(rounded),
            counts,
        });
    }
    summaries
}

fn largest_disagreements(shared_items: &[&[RatingRow]], data: &Reliability, metric: Metric) -> Vec<Disagreement> {
    let mut disputed = Vec::new();
    for (sorted_ratings, &rows) in data.items.iter().zip(shared_items) {
        if sorted_ratings.first() != sorted_ratings.last() {
            let size = alpha::disagreement_within(sorted_ratings, metric, &data.values);
            disputed.push((size, rows));
        }
    }
    disputed.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    disputed.truncate(LISTED_DISAGREEMENTS);

    let mut disagreements = Vec::new();
    for (_, rows) in disputed {
        let ratings = rows.iter().map(|row| (row.rater.clone(), row.value.clone())).collect();
        disagreements.push(Disagreement { item: rows[0].item.clone(), ratings });
    }
    disagreements
}
