//! Splitting text into words. Each punctuation mark and emoji is a word, since they carry style.

use std::ops::Range;

use entrain_core::normalise::{Normalised, is_blank, is_invisible};
use entrain_core::script::Script;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::japanese;

/// Goes into signatures. Any change to how text is split needs a new number, and the old rules kept.
pub const SPLITTER: &str = "entrain@1";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    pub text: String,
    /// Bytes of the original text.
    pub range: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Gap,
    Letter,
    Digit,
    Japanese,
    Mark,
}

pub fn words(original: &str) -> Vec<Word> {
    let normalised = Normalised::new(original);
    let text = normalised.text.as_str();
    // A soft hyphen or a word joiner must not cut a word in two.
    let is_joiner = |grapheme: &str| matches!(grapheme, "\u{ad}" | "\u{2060}" | "\u{feff}");
    let graphemes: Vec<(usize, &str)> = text.grapheme_indices(true).filter(|&(_, g)| !is_joiner(g)).collect();
    let kinds: Vec<Kind> = graphemes.iter().map(|&(_, grapheme)| kind(grapheme)).collect();
    let grapheme = |index: usize| graphemes.get(index).map_or("", |&(_, grapheme)| grapheme);
    let kind_at = |index: usize| kinds.get(index).copied().unwrap_or(Kind::Gap);
    let continues_word = |index: usize| match (kind_at(index - 1), grapheme(index), kind_at(index + 1)) {
        (Kind::Letter | Kind::Digit, "'" | "’", Kind::Letter) | (Kind::Digit, "." | ",", Kind::Digit) => true,
        _ => matches!(kind_at(index), Kind::Letter | Kind::Digit),
    };

    let mut words = Vec::new();
    let mut push = |span: Range<usize>| {
        let range = graphemes[span.start].0..graphemes[span.end - 1].0 + grapheme(span.end - 1).len();
        words.push(Word { text: plain(&text[range.clone()]), range: normalised.original(range) });
    };
    let mut start = 0;
    while start < graphemes.len() {
        let run_end =
            |belongs: &dyn Fn(usize) -> bool| (start + 1..kinds.len()).find(|&i| !belongs(i)).unwrap_or(kinds.len());
        let end = match kinds[start] {
            Kind::Letter | Kind::Digit => run_end(&continues_word),
            Kind::Japanese => run_end(&|index| kinds[index] == Kind::Japanese),
            // NFKC spells "…" as three dots.
            Kind::Mark if (start..start + 3).all(|index| grapheme(index) == ".") => start + 3,
            Kind::Mark | Kind::Gap => start + 1,
        };
        match kinds[start] {
            Kind::Gap => {}
            Kind::Japanese => {
                let run: Vec<char> = (start..end).filter_map(|index| grapheme(index).chars().next()).collect();
                for word in japanese::split(&run) {
                    push(start + word.start..start + word.end);
                }
            }
            _ => push(start..end),
        }
        start = end;
    }
    words
}

fn kind(grapheme: &str) -> Kind {
    let first = grapheme.chars().next().unwrap_or(' ');
    match Script::of(first) {
        _ if is_blank(grapheme) => Kind::Gap,
        // A keycap emoji starts with a digit.
        _ if grapheme.ends_with('\u{20e3}') => Kind::Mark,
        Some(Script::Japanese) => Kind::Japanese,
        Some(_) => Kind::Letter,
        None if first.is_numeric() => Kind::Digit,
        None => Kind::Mark,
    }
}

/// One apostrophe, one wave dash, and nothing invisible but the joiner inside an emoji.
fn plain(word: &str) -> String {
    let visible = word.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)).chars();
    let folded = visible.filter(|&c| c == '\u{200d}' || !is_invisible(c)).map(|c| match c {
        '’' => '\'',
        '〜' => '~',
        other => other,
    });
    folded.collect()
}

/// How [`words`] would spell a word of a vector file.
pub fn spelling(word: &str) -> String {
    plain(&word.nfkc().collect::<String>())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn split(text: &str) -> String {
        words(text).into_iter().map(|word| word.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn marks_and_emoji_are_words() {
        for (text, expected) in [
            ("Don't go, it’s 3.5 km!!", "Don't go , it's 3.5 km ! !"),
            ("well…ok...fine.Bye", "well ... ok ... fine . Bye"),
            ("'tis the dogs' e-mail", "' tis the dogs ' e - mail"),
            ("hi👨‍👩‍👧👍🏽❤️❤", "hi 👨‍👩‍👧 👍🏽 ❤ ❤"),
            ("ｆｕｌｌ　ｗｉｄｔｈ！", "full width !"),
            ("co\u{ad}operate\u{200b}now", "cooperate now"),
            (" \u{3000}\u{200b}\u{200d}", ""),
        ] {
            assert_eq!(split(text), expected);
        }
    }

    #[test]
    fn spellings_of_a_kana_agree_but_voicing_counts() {
        assert_eq!([split("ビル"), split("ヒ\u{3099}ル"), split("ﾋﾞﾙ")], ["ビル"; 3]);
        assert_eq!(split("ヒル"), "ヒル");
    }

    #[test]
    fn ranges_refer_to_the_original_text() {
        let text = "𠮷田さん🍵 ｶﾞｲﾄﾞ please";
        let found: Vec<_> = words(text).into_iter().rev().take(3).map(|word| (word.text, &text[word.range])).collect();
        assert_eq!(found, [("please".into(), "please"), ("ガイド".into(), "ｶﾞｲﾄﾞ"), ("🍵".into(), "🍵")]);
    }

    proptest! {
        #![proptest_config(entrain_testing::seeded(500))]

        #[test]
        fn any_text_gives_ordered_ranges_on_character_boundaries(text in "(\\PC|[ぁ-んァ-ーｦ-ﾟ㍿…ﬁ'. \u{200d}\u{3099}\n]){0,30}") {
            let mut previous = 0;
            for word in words(&text) {
                prop_assert!(!word.text.is_empty() && word.range.start >= previous);
                prop_assert!(text.get(word.range.clone()).is_some_and(|slice| !slice.is_empty()));
                previous = word.range.start;
            }
        }
    }
}
