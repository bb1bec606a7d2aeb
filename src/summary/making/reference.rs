//! How pairs of people differ and move in public corpora, at several lengths of conversation.

use std::sync::OnceLock;

use entrain_core::language::Language;
use serde::{Deserialize, Serialize};

use super::pattern::Finding;
use crate::result::Comparison;

/// The figures for conversations of one length. `tools/make_data.rs` writes one a line.
#[derive(Debug, Serialize, Deserialize)]
pub struct Reference {
    pub turn_count: usize,
    pub corpus: String,
    pub conversations: usize,
    /// The percentiles of the gap, from the first to the 99th.
    pub gaps: Vec<f64>,
    /// The same of the change in the gap, in either direction.
    pub changes: Vec<f64>,
}

fn references(language: Language) -> &'static [Reference] {
    static ENGLISH: OnceLock<Vec<Reference>> = OnceLock::new();
    static JAPANESE: OnceLock<Vec<Reference>> = OnceLock::new();
    match language {
        Language::En => ENGLISH.get_or_init(|| parse(include_str!("../data/reference.en.jsonl"))),
        Language::Ja => JAPANESE.get_or_init(|| parse(include_str!("../data/reference.ja.jsonl"))),
    }
}

fn parse(lines: &str) -> Vec<Reference> {
    lines.lines().map(|line| serde_json::from_str(line).expect("the built-in figures are valid")).collect()
}

pub fn compare(finding: &Finding, turn_count: usize, language: Language) -> Option<Comparison> {
    let distance = |reference: &Reference| libm::log(reference.turn_count as f64 / turn_count as f64).abs();
    let nearest = references(language).iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let percentiles_below = if finding.pattern.is_movement() {
        nearest.changes.partition_point(|&change| change < finding.change())
    } else {
        nearest.gaps.partition_point(|&gap| gap < finding.gap())
    };
    Some(Comparison {
        is_of_change: finding.pattern.is_movement(),
        corpus: nearest.corpus.clone(),
        conversations: nearest.conversations,
        turn_count: nearest.turn_count,
        share_below: percentiles_below as f64 / 100.0,
    })
}
