//! Language style matching (Ireland and Pennebaker 2010): how alike the rates of function words are.

use entrain_core::language::{Language, Wording};

use crate::measure::counting::rates::Rates;
use crate::measure::counting::{Counter, Counts, Needs, Talk, Working};
use crate::measure::{Definition, Method};
use crate::report::{Table, percent};

pub const DEFINITION: Definition = Definition {
    name: Wording("Style matching", "言語スタイル一致"),
    about: Wording(
        "How alike the speakers’ rates of nine classes of function words are, over all that was said so far (LSM).",
        "9 種類の機能語の使用率がどれだけ似ているか（LSM）。ここまでの発話全体で計算します。",
    ),
    far: 0.0,
    close: 1.0,
    method: Method::Counted(Counter {
        needs: Needs::FunctionWords,
        follows_order: false,
        is_directed: false,
        count,
        details: None,
        explain,
    }),
};

/// LIWC's word count leaves punctuation out, so its rates do too.
fn rates(talk: &Talk) -> Rates {
    Rates {
        kinds: talk.vocabulary.lists.function_words.class_count(),
        kinds_of: |token| (!token.is_mark).then_some(token.classes),
    }
}

fn matching(shares: [f64; 2]) -> f64 {
    let [own, partners] = shares.map(|share| 100.0 * share);
    1.0 - (own - partners).abs() / (own + partners + 0.0001)
}

fn count(talk: &Talk) -> Counts {
    rates(talk).count(talk, |shares| shares.iter().copied().map(matching).sum::<f64>() / shares.len() as f64)
}

fn explain(talk: &Talk, turn: usize, language: Language) -> Working {
    let classes = &talk.vocabulary.lists.function_words;
    let row = |(class, shares): (usize, [f64; 2])| {
        vec![
            classes.name(class, language).to_owned(),
            percent(shares[0]),
            percent(shares[1]),
            format!("{:.2}", matching(shares)),
        ]
    };
    let header =
        [Wording("Class", "種類"), Wording("Speaker", "話者"), Wording("Partner", "相手"), Wording("Match", "一致度")];
    let caption = Wording(
        "The function words are marked. The score is the mean match; a class that nobody has used yet matches fully.",
        "機能語に印を付けています。スコアは一致度の平均で、まだ誰も使っていない種類は 1 になります。",
    );
    Working {
        marks: talk.mark_words(turn, |token| classes.names(token.classes, language)),
        table: Table::new(&header, language, rates(talk).shares_at(talk, turn).into_iter().enumerate().map(row)),
        caption: caption.get(language).to_owned(),
    }
}
