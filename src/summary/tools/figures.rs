//! The gaps, and changes of gap, of pairs of people over their first so many turns.

use std::collections::HashMap;

use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::language::Language;
use entrain_core::stats::quantile;
use entrain_summary::{Reference, summarise};

use crate::Corpus;

const LENGTHS: [usize; 11] = [8, 12, 16, 20, 28, 40, 60, 100, 200, 400, 800];
const FEWEST_CONVERSATIONS: usize = 100;
const MOST_CONVERSATIONS: usize = 1000;
/// Bounds the work for the long ones.
const MOST_TURNS: usize = 20_000;

pub fn references(corpora: &[Corpus], language: Language) -> Vec<Reference> {
    let conversations: Vec<Vec<Vec<Turn>>> = corpora.iter().map(conversations).collect();
    let mut references = Vec::new();
    for length in LENGTHS {
        let mut sources = corpora.iter().zip(&conversations);
        references.extend(sources.find_map(|(corpus, all)| reference(corpus.name, all, length, language)));
    }
    references
}

fn reference(corpus: &str, conversations: &[Vec<Turn>], length: usize, language: Language) -> Option<Reference> {
    let long_enough: Vec<&Vec<Turn>> = conversations.iter().filter(|turns| turns.len() >= length).collect();
    let most = MOST_CONVERSATIONS.min(MOST_TURNS / length).max(2 * FEWEST_CONVERSATIONS);
    let mut gaps = Vec::new();
    let mut changes = Vec::new();
    for turns in long_enough.iter().step_by(long_enough.len().div_ceil(most).max(1)) {
        let summary = summarise(&Dialogue::new("", turns[..length].to_vec()), Some(language));
        if let Some(pair) = summary.pairs.first()
            && let (Some([first, second]), Some(start), Some(end)) = (pair.levels, pair.gap_start, pair.gap_end)
        {
            gaps.push((first - second).abs());
            changes.push((end - start).abs());
        }
    }
    if gaps.len() < FEWEST_CONVERSATIONS {
        return None;
    }
    Some(Reference {
        turn_count: length,
        corpus: corpus.to_owned(),
        conversations: gaps.len(),
        gaps: percentiles(gaps),
        changes: percentiles(changes),
    })
}

/// The turns of each two speakers of whom one follows the other at least once for every ten turns that they take.
fn conversations(corpus: &Corpus) -> Vec<Vec<Turn>> {
    let mut conversations = Vec::new();
    for dialogue in &corpus.dialogues {
        let mut exchanges: HashMap<[&str; 2], usize> = HashMap::new();
        for neighbours in dialogue.turns.windows(2) {
            let mut names = [neighbours[0].speaker.as_str(), neighbours[1].speaker.as_str()];
            names.sort_unstable();
            if names[0] != names[1] {
                *exchanges.entry(names).or_default() += 1;
            }
        }
        let mut pairs: Vec<([&str; 2], usize)> = exchanges.into_iter().collect();
        pairs.sort_unstable();
        for (names, count) in pairs {
            let own: Vec<&Turn> = dialogue.turns.iter().filter(|turn| names.contains(&turn.speaker.as_str())).collect();
            if 10 * count >= own.len() {
                conversations.push(own.into_iter().cloned().collect());
            }
        }
    }
    conversations
}

fn percentiles(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_by(f64::total_cmp);
    (1..100).map(|percent| (quantile(&values, f64::from(percent) / 100.0) * 1000.0).round() / 1000.0).collect()
}
