//! The cosine of a turn's n-gram counts and those of the previous partner turn, as ALIGN has it for turns.

use std::collections::BTreeMap;

use entrain_core::locale::Locale;
use entrain_core::wording;

use super::redrawn::PairScore;
use super::{Counts, Mark, Talk, Token, Working};
use crate::measure::Reason;
use crate::report::Table;

fn gram<const N: usize>(tokens: &[Token]) -> [u32; N] {
    std::array::from_fn(|at| tokens[at].word)
}

/// In order, each as often as it is used.
fn sorted_grams<const N: usize>(tokens: &[Token]) -> Vec<[u32; N]> {
    let mut grams: Vec<[u32; N]> = tokens.windows(N).map(gram).collect();
    grams.sort_unstable();
    grams
}

pub fn occurrences<T: Ord>(sorted: &[T], item: &T) -> usize {
    sorted.partition_point(|other| other <= item) - sorted.partition_point(|other| other < item)
}

/// Of how often each item is in two sorted lists. 0 if either is empty.
pub fn cosine<T: Ord>(own: &[T], partner: &[T]) -> f64 {
    if own.is_empty() || partner.is_empty() {
        return 0.0;
    }
    let length = |items: &[T]| items.chunk_by(T::eq).map(|same| (same.len() as f64).powi(2)).sum::<f64>().sqrt();
    let mut dot = 0.0;
    for same in own.chunk_by(T::eq) {
        dot += same.len() as f64 * occurrences(partner, &same[0]) as f64;
    }
    dot / (length(own) * length(partner))
}

/// Why two turns have no score by runs of `length` words, if they have none.
pub fn check_lengths(own: &[Token], partner: &[Token], length: usize) -> Result<(), Reason> {
    if own.len() < length {
        return Err(Reason::TooShort);
    }
    if partner.len() < length {
        return Err(Reason::NoComparablePartnerTurn);
    }
    Ok(())
}

pub fn pair<const N: usize>(own: &[Token], partner: &[Token]) -> Result<f64, Reason> {
    check_lengths(own, partner, N)?;
    Ok(cosine(&sorted_grams::<N>(own), &sorted_grams::<N>(partner)))
}

/// Scores each turn against the previous partner turn.
pub fn count(talk: &Talk, pair: PairScore) -> Counts {
    let mut turns = Vec::new();
    for (said, prompt) in talk.turns.iter().zip(talk.prompts()) {
        turns.push(match prompt {
            _ if said.tokens.is_empty() => Err(Reason::Blank),
            None => Err(Reason::NoPartnerTurn),
            Some(prompt) => pair(said.tokens, talk.turns[prompt].tokens),
        });
    }
    Counts { turns, speakers: None }
}

pub fn explain<const N: usize>(talk: &Talk, turn: usize, locale: Locale) -> Working {
    let prompt = talk.prompts().nth(turn).flatten().unwrap_or(turn);
    let own_grams = sorted_grams::<N>(talk.turns[turn].tokens);
    let partner_grams = sorted_grams::<N>(talk.turns[prompt].tokens);
    let mut marks = Vec::new();
    let mut rows = BTreeMap::new();
    for turn in [turn, prompt] {
        for (at, window) in talk.turns[turn].tokens.windows(N).enumerate() {
            let own = occurrences(&own_grams, &gram(window));
            let partner = occurrences(&partner_grams, &gram(window));
            if own > 0 && partner > 0 {
                let label = talk.vocabulary.spell(window);
                rows.entry(gram::<N>(window))
                    .or_insert_with(|| vec![label.clone(), own.to_string(), partner.to_string()]);
                marks.push(Mark { turn, tokens: at..at + N, label, speaker: talk.turns[turn].speaker });
            }
        }
    }
    marks.push(Mark::showing(prompt));
    let header = [wording!("ngrams-both-turns"), wording!("ngrams-turn"), wording!("ngrams-partner")];
    let caption = wording!("ngrams-caption");
    Working { marks, table: Table::new(&header, locale, rows.into_values()), caption: caption.get(locale) }
}
