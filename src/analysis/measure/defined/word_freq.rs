//! Nenkova et al. (2008): how alike the speakers' rates of the corpus's most frequent words are.

use entrain_core::locale::Locale;
use entrain_core::wording;

use crate::measure::counting::rates::Rates;
use crate::measure::counting::redrawn::Redrawing;
use crate::measure::counting::{Counter, Needs, Talk, Working};
use crate::measure::{Definition, Method};
use crate::report::{Table, percent};

pub const DEFINITION: Definition = Definition {
    name: wording!("word-freq-name"),
    about: wording!("word-freq-about"),
    far: -1.5,
    close: 0.0,
    method: Method::Counted(Counter {
        needs: Needs::FrequentWords,
        follows_order: false,
        is_directed: false,
        count: |talk| rates(talk).count(talk),
        redrawing: Redrawing::Speaker(|talk, texts, speaker| rates(talk).redrawn(talk, texts, speaker)),
        details: None,
        explain,
    }),
};

fn rates(talk: &Talk) -> Rates {
    Rates {
        kinds: talk.vocabulary.lists.frequent.len(),
        kinds_of: |token| Some(token.rank.map_or(0, |rank| 1 << rank)),
        term: |shares| -gap(shares),
        is_mean: false,
    }
}

fn gap([own, partners]: [f64; 2]) -> f64 {
    (own - partners).abs()
}

fn explain(talk: &Talk, turn: usize, locale: Locale) -> Working {
    let mut words: Vec<_> = talk.vocabulary.lists.frequent.iter().zip(rates(talk).shares_at(talk, turn)).collect();
    let marks =
        talk.mark_words(turn, |token| token.rank.map(|rank| words[usize::from(rank)].1.map(percent).join(" : ")));
    words.sort_by(|a, b| gap(b.1).total_cmp(&gap(a.1)));
    let row = |(word, shares): (&String, [f64; 2])| {
        vec![word.clone(), percent(shares[0]), percent(shares[1]), percent(gap(shares))]
    };
    let header = [
        wording!("word-freq-word"),
        wording!("word-freq-speaker"),
        wording!("word-freq-partner"),
        wording!("word-freq-gap"),
    ];
    let caption = wording!("word-freq-caption");
    Working { marks, table: Table::new(&header, locale, words.into_iter().map(row)), caption: caption.get(locale) }
}
