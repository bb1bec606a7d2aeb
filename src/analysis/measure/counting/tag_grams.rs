//! ALIGN's syntactic alignment: the cosine of two turns' counts of tag n-grams, apart from those that repeat words.

use std::collections::BTreeMap;

use entrain_core::locale::Locale;
use entrain_core::tags::TAGS;
use entrain_core::{say, wording};

use super::ngrams::{check_lengths, cosine, occurrences};
use super::{Mark, Talk, Token, Working};
use crate::measure::Reason;
use crate::report::Table;

type Gram<const N: usize> = [(u32, u8); N];

fn gram<const N: usize>(tokens: &[Token]) -> Gram<N> {
    std::array::from_fn(|at| (tokens[at].word, tokens[at].tag))
}

fn tags<const N: usize>(gram: &Gram<N>) -> [u8; N] {
    gram.map(|(_, tag)| tag)
}

/// In order. As in ALIGN, a run of words that a turn repeats counts once.
fn distinct_grams<const N: usize>(tokens: &[Token]) -> Vec<Gram<N>> {
    let mut grams: Vec<Gram<N>> = tokens.windows(N).map(gram).collect();
    grams.sort_unstable();
    grams.dedup();
    grams
}

/// In order, the tags of each of `grams` that the other turn does not have word for word.
fn unshared_tags<const N: usize>(grams: &[Gram<N>], others: &[Gram<N>]) -> Vec<[u8; N]> {
    let mut unshared: Vec<[u8; N]> =
        grams.iter().filter(|gram| others.binary_search(gram).is_err()).map(tags).collect();
    unshared.sort_unstable();
    unshared
}

pub fn pair<const N: usize>(own: &[Token], partner: &[Token]) -> Result<f64, Reason> {
    check_lengths(own, partner, N)?;
    let own = distinct_grams::<N>(own);
    let partner = distinct_grams::<N>(partner);
    Ok(cosine(&unshared_tags(&own, &partner), &unshared_tags(&partner, &own)))
}

fn tag_names(tags: &[u8], locale: Locale) -> String {
    let names: Vec<String> = tags.iter().map(|&tag| say!(locale, "tag-name", tag = TAGS[usize::from(tag)])).collect();
    names.join(" + ")
}

pub fn explain<const N: usize>(talk: &Talk, turn: usize, locale: Locale) -> Working {
    let prompt = talk.prompts().nth(turn).flatten().unwrap_or(turn);
    let turns = [turn, prompt];
    let grams = turns.map(|turn| distinct_grams::<N>(talk.turns[turn].tokens));
    let unshared = [unshared_tags(&grams[0], &grams[1]), unshared_tags(&grams[1], &grams[0])];
    let mut marks = Vec::new();
    // For each run of tags, its words in this turn and in the partner's.
    let mut examples: BTreeMap<[u8; N], [Vec<String>; 2]> = BTreeMap::new();
    for (side, turn) in turns.into_iter().enumerate() {
        let other = 1 - side;
        for (at, window) in talk.turns[turn].tokens.windows(N).enumerate() {
            let gram = gram::<N>(window);
            if grams[other].binary_search(&gram).is_ok() || occurrences(&unshared[other], &tags(&gram)) == 0 {
                continue;
            }
            let words = talk.vocabulary.spell(window);
            let known = &mut examples.entry(tags(&gram)).or_default()[side];
            if !known.contains(&words) {
                known.push(words);
            }
            let label = tag_names(&tags(&gram), locale);
            marks.push(Mark { turn, tokens: at..at + N, label, speaker: talk.turns[turn].speaker });
        }
    }
    marks.push(Mark::showing(prompt));
    let row = |(tags, [own, partner]): ([u8; N], [Vec<String>; 2])| {
        vec![tag_names(&tags, locale), own.join(" / "), partner.join(" / ")]
    };
    let header = [wording!("tag-grams-pattern"), wording!("ngrams-turn"), wording!("ngrams-partner")];
    let table = Table::new(&header, locale, examples.into_iter().map(row));
    Working { marks, table, caption: say!(locale, "tag-grams-caption") }
}

#[cfg(test)]
mod tests {
    use entrain_core::tags;

    use super::*;
    use crate::measure::counting::{Vocabulary, WordLists};

    /// Each line has two tagged turns, and their scores by pairs and by triples from `align` 0.1.1.
    const CASES: &str = include_str!("tag_grams.expected.tsv");

    #[test]
    fn the_same_tags_give_align_s_scores() {
        let lists = WordLists::default();
        let mut vocabulary = Vocabulary::new(&lists);
        let mut read = |turn: &str| -> Vec<Token> {
            let tagged = turn.split(' ').map(|word| word.split_once('/').unwrap());
            tagged.map(|(word, tag)| Token { tag: tags::find(tag).unwrap(), ..vocabulary.token(word) }).collect()
        };
        assert!(CASES.lines().count() >= 20);
        for line in CASES.lines() {
            let cells: Vec<&str> = line.split('\t').collect();
            let own = read(cells[0]);
            let partner = read(cells[1]);
            for (found, expected) in [(pair::<2>(&own, &partner), cells[2]), (pair::<3>(&own, &partner), cells[3])] {
                assert!((found.unwrap() - expected.parse::<f64>().unwrap()).abs() < 1e-9, "{line}");
            }
        }
    }
}
