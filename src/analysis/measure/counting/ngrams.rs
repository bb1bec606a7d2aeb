//! The cosine of a turn's n-gram counts and those of the previous partner turn, as ALIGN has it for turns.

use std::collections::BTreeMap;

use entrain_core::locale::Locale;
use entrain_core::wording;

use super::{Counts, Mark, Talk, Token, Working};
use crate::measure::Reason;
use crate::report::Table;

type Grams<const N: usize> = BTreeMap<[u32; N], u32>;

fn gram<const N: usize>(tokens: &[Token]) -> [u32; N] {
    std::array::from_fn(|at| tokens[at].word)
}

fn grams<const N: usize>(tokens: &[Token]) -> Grams<N> {
    let mut counts = Grams::new();
    tokens.windows(N).for_each(|window| *counts.entry(gram(window)).or_default() += 1);
    counts
}

fn dot<const N: usize>(a: &Grams<N>, b: &Grams<N>) -> f64 {
    a.iter().filter_map(|(gram, &count)| Some(f64::from(count) * f64::from(*b.get(gram)?))).sum()
}

pub fn count<const N: usize>(talk: &Talk) -> Counts {
    let counted = talk.turns.iter().map(|said| grams::<N>(said.tokens));
    let counted: Vec<(f64, Grams<N>)> = counted.map(|counts| (dot(&counts, &counts).sqrt(), counts)).collect();
    let cosine = |(turn, prompt): (usize, Option<usize>)| match (&counted[turn], prompt.map(|prompt| &counted[prompt]))
    {
        _ if talk.turns[turn].tokens.is_empty() => Err(Reason::Blank),
        (_, None) => Err(Reason::NoPartnerTurn),
        ((0.0, _), _) => Err(Reason::TooShort),
        (_, Some((0.0, _))) => Err(Reason::NoComparablePartnerTurn),
        ((own_length, own), Some((length, partner))) => Ok(dot(own, partner) / (own_length * length)),
    };
    Counts { turns: talk.prompts().enumerate().map(cosine).collect(), speakers: None }
}

pub fn explain<const N: usize>(talk: &Talk, turn: usize, locale: Locale) -> Working {
    let pair = [turn, talk.prompts().nth(turn).flatten().unwrap_or(turn)];
    let counted = pair.map(|turn| grams::<N>(talk.turns[turn].tokens));
    let (mut marks, mut rows) = (Vec::new(), BTreeMap::new());
    for turn in pair {
        for (at, window) in talk.turns[turn].tokens.windows(N).enumerate() {
            let [Some(own), Some(partner)] = counted.each_ref().map(|counts| counts.get(&gram(window))) else {
                continue;
            };
            let label = talk.vocabulary.spell(window);
            rows.entry(gram::<N>(window)).or_insert_with(|| vec![label.clone(), own.to_string(), partner.to_string()]);
            marks.push(Mark { turn, tokens: at..at + N, label, speaker: talk.turns[turn].speaker });
        }
    }
    // Shows the partner's turn even where nothing in it is marked.
    marks.push(Mark { turn: pair[1], tokens: 0..0, label: String::new(), speaker: 0 });
    let header = [wording!("ngrams-both-turns"), wording!("ngrams-turn"), wording!("ngrams-partner")];
    let caption = wording!("ngrams-caption");
    Working { marks, table: Table::new(&header, locale, rows.into_values()), caption: caption.get(locale) }
}
