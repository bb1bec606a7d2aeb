//! The words, and pairs of words, that are common in all the corpora of a language.

use std::collections::{HashMap, HashSet};

use entrain_summary::plain_words;

use crate::Corpus;

const WORDS: usize = 3000;
const PAIRS: usize = 2500;
/// Added to every share, so that a word which one corpus lacks is not ruled out.
const FLOOR: f64 = 1e-5;

/// One a line: the words, commonest first, and then the pairs in alphabetical order.
pub fn list(corpora: &[Corpus]) -> String {
    // A sum of logarithms favours what every corpus uses over the topics of one.
    let mut commonness: HashMap<String, f64> = HashMap::new();
    for corpus in corpora {
        for (entry, share) in shares(corpus) {
            *commonness.entry(entry).or_default() += (share / FLOOR).ln_1p();
        }
    }
    let mut sorted: Vec<(String, f64)> = commonness.into_iter().collect();
    sorted.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));

    let entries = sorted.iter().map(|(entry, _)| entry.as_str());
    let words: Vec<&str> = entries.clone().filter(|entry| !entry.contains(' ')).take(WORDS).collect();
    let mut pairs: Vec<&str> = entries.filter(|entry| entry.contains(' ')).take(PAIRS).collect();
    pairs.sort_unstable();
    [words, pairs].concat().join("\n") + "\n"
}

/// How often each word and each pair occurs, as a share of the corpus's words.
fn shares(corpus: &Corpus) -> HashMap<String, f64> {
    let mut counts: HashMap<String, f64> = HashMap::new();
    let mut word_count = 0.0;
    for dialogue in &corpus.dialogues {
        // The corpus's speakers are no part of the language.
        let names: HashSet<String> = dialogue.turns.iter().map(|turn| turn.speaker.to_lowercase()).collect();
        for text in dialogue.texts() {
            let mut previous: Option<String> = None;
            for word in plain_words(text) {
                let word = word.filter(|word| !names.contains(word));
                if let Some(word) = &word {
                    word_count += 1.0;
                    *counts.entry(word.clone()).or_default() += 1.0;
                    if let Some(previous) = &previous {
                        *counts.entry(format!("{previous} {word}")).or_default() += 1.0;
                    }
                }
                previous = word;
            }
        }
    }
    for count in counts.values_mut() {
        *count /= word_count;
    }
    counts
}
