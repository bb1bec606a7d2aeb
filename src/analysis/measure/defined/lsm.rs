//! Language style matching (Ireland and Pennebaker 2010): how alike the rates of function words are.

use entrain_core::locale::Locale;
use entrain_core::wording;

use crate::measure::counting::rates::Rates;
use crate::measure::counting::redrawn::Redrawing;
use crate::measure::counting::{Counter, Needs, Talk, Working};
use crate::measure::{Definition, Method};
use crate::report::{Table, percent};

pub const DEFINITION: Definition = Definition {
    name: wording!("lsm-name"),
    about: wording!("lsm-about"),
    far: 0.0,
    close: 1.0,
    method: Method::Counted(Counter {
        needs: Needs::FunctionWords,
        follows_order: false,
        is_directed: false,
        count: |talk| rates(talk).count(talk),
        redrawing: Redrawing::Speaker(|talk, texts, speaker| rates(talk).redrawn(talk, texts, speaker)),
        details: None,
        explain,
    }),
};

/// LIWC's word count leaves punctuation out, so its rates do too.
fn rates(talk: &Talk) -> Rates {
    Rates {
        kinds: talk.vocabulary.lists.function_words.class_count(),
        kinds_of: |token| (!token.is_mark).then_some(token.classes),
        term: matching,
        is_mean: true,
    }
}

fn matching(shares: [f64; 2]) -> f64 {
    let [own, partners] = shares.map(|share| 100.0 * share);
    1.0 - (own - partners).abs() / (own + partners + 0.0001)
}

fn explain(talk: &Talk, turn: usize, locale: Locale) -> Working {
    let classes = &talk.vocabulary.lists.function_words;
    let row = |(class, shares): (usize, [f64; 2])| {
        vec![
            classes.name(class, locale).to_owned(),
            percent(shares[0]),
            percent(shares[1]),
            format!("{:.2}", matching(shares)),
        ]
    };
    let header = [wording!("lsm-class"), wording!("lsm-speaker"), wording!("lsm-partner"), wording!("lsm-match")];
    let caption = wording!("lsm-caption");
    Working {
        marks: talk.mark_words(turn, |token| classes.names(token.classes, locale)),
        table: Table::new(&header, locale, rates(talk).shares_at(talk, turn).into_iter().enumerate().map(row)),
        caption: caption.get(locale),
    }
}
