//! Three speakers or more.

use entrain_core::dialogue::Dialogue;
use entrain_core::language::Language;
use entrain_core::locale::Locale;

use super::support::{LANGUAGES, built};
use crate::{Pattern, summarise};

#[test]
fn one_who_changes_sides_converges_with_one_and_diverges_from_the_other() {
    for language in LANGUAGES {
        let dialogue = built(language, &["A", "B", "C"], 10, |name, round| name == "C" || (name == "B" && round < 5));
        let summary = summarise(&dialogue, None);
        let found: Vec<_> = summary.pairs.iter().map(|pair| (pair.speakers, pair.pattern, pair.mover)).collect();
        let expected =
            [([0, 1], Pattern::Converge, Some(1)), ([1, 2], Pattern::Diverge, Some(1)), ([0, 2], Pattern::Apart, None)];
        assert_eq!(found, expected);
        assert_eq!(summary.rows(Locale::En).len(), 3);
        let text = summary.text(Locale::En);
        assert!(text.contains("B and C grow apart, and A and C keep to different styles"), "{text}");
    }
}

#[test]
fn two_who_never_answer_each_other_are_no_pair() {
    let first_half = built(Language::En, &["Host", "Early"], 6, |_, _| false);
    let second_half = built(Language::En, &["Host", "Late"], 6, |name, _| name == "Late");
    let summary = summarise(&Dialogue::new("1", [first_half.turns, second_half.turns].concat()), None);
    let found: Vec<_> = summary.pairs.iter().map(|pair| (pair.speakers, pair.pattern)).collect();
    assert_eq!(found, [([0, 1], Pattern::Alike), ([0, 2], Pattern::Apart)]);
}

#[test]
fn in_a_thread_a_pair_is_who_replies_to_whom() {
    let mut dialogue = built(Language::En, &["A", "B", "C", "D"], 6, |_, _| false);
    for (index, turn) in dialogue.turns.iter_mut().enumerate() {
        turn.reply_to = Some(if index < 2 { index } else { index - 2 });
    }
    let pairs: Vec<_> = summarise(&dialogue, None).pairs.iter().map(|pair| pair.speakers).collect();
    assert_eq!(pairs, [[0, 2], [1, 3]]);
}

#[test]
fn a_large_group_is_counted_not_listed() {
    let summary = summarise(&built(Language::En, &["A", "B", "C", "D", "E"], 6, |name, _| name == "E"), None);
    let text = summary.text(Locale::En);
    assert!(text.contains("of the other 4 pairs, 2 talk alike and 2 keep to different styles"), "{text}");
    assert_eq!(summary.claims(Locale::En).len(), 3);
}
