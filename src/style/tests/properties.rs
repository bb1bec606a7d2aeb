use entrain_core::language::Language;
use proptest::prelude::*;

use crate::{Dimension, Profile, compare, read};

const PIECES: &[&str] = &[
    " ",
    " ",
    "\n",
    ".",
    "!",
    "?",
    ",",
    "'",
    "’",
    ":",
    ")",
    "(",
    "[",
    "]",
    "@",
    "/",
    "~",
    "^",
    "-",
    "3",
    "I",
    "u",
    "is",
    "not",
    "Mr",
    "e.g.",
    "haha",
    "www.",
    "gr8",
    "İ",
    "🙂",
    "\u{200d}",
    "\u{301}",
    "㍿",
    "ｶﾞ",
    "お",
    "ご",
    "送",
    "り",
    "です",
    "よ",
    "ね",
    "か",
    "けど",
    "ー",
    "〜",
    "、",
    "。",
    "・",
    "「",
    "」",
    "笑",
    "ください",
];

/// Pieces that the rules look for, among any other characters.
fn texts() -> impl Strategy<Value = String> {
    let known = prop::sample::select(PIECES).prop_map(str::to_owned);
    let piece = prop_oneof![9 => known, 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..14).prop_map(|pieces| pieces.concat())
}

fn languages() -> impl Strategy<Value = Language> {
    prop::sample::select(vec![Language::En, Language::Ja])
}

proptest! {
    #![proptest_config(entrain_testing::seeded(3000))]

    #[test]
    fn marks_lie_in_the_text_and_levels_on_their_scales(text in texts(), language in languages()) {
        let style = read(&text, language);
        for mark in &style.marks {
            prop_assert!(text.get(mark.range.clone()).is_some_and(|marked| !marked.is_empty()), "{mark:?}");
        }
        prop_assert!(style.marks.is_sorted_by_key(|mark| mark.range.start));
        for dimension in Dimension::ALL {
            prop_assert!((0.0..=1.0).contains(&style.profile.level(dimension).value));
        }
    }

    #[test]
    fn similarity_is_symmetric_and_from_0_to_1(first in texts(), second in texts(), language in languages()) {
        let first = read(&first, language).profile;
        let second = read(&second, language).profile;
        let forward = compare(&first, &second);
        prop_assert_eq!(forward, compare(&second, &first));
        prop_assert_eq!(forward.is_some(), first.turns() + second.turns() == 2);
        prop_assert!(forward.is_none_or(|comparison| (0.0..=1.0).contains(&comparison.similarity)));
    }

    #[test]
    fn pooling_ignores_order_and_can_be_undone(first in texts(), second in texts(), language in languages()) {
        let first = read(&first, language).profile;
        let second = read(&second, language).profile;
        let mut pooled: Profile = [&first, &second].into_iter().collect();
        prop_assert_eq!(&pooled, &[&second, &first].into_iter().collect());
        pooled.remove(&second);
        prop_assert_eq!(pooled, first);
    }
}
