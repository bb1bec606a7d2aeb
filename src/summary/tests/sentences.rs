//! What the sentences say, and the evidence that they carry.

use entrain_core::language::Language;
use entrain_core::locale::Locale;

use super::support::{LANGUAGES, built, cases, text_at};
use crate::{ClaimKind, summarise};

#[test]
fn every_case_gets_three_plain_sentences_in_either_locale() {
    for case in LANGUAGES.into_iter().flat_map(cases) {
        let summary = summarise(&case.dialogue, None);
        for &locale in Locale::ALL {
            let claims = summary.claims(locale);
            let kinds: Vec<ClaimKind> = claims.iter().map(|claim| claim.kind).collect();
            assert_eq!(kinds, [ClaimKind::Pattern, ClaimKind::Comparison, ClaimKind::Borrowing], "{}", case.heading);
            assert!(!claims[0].turns.is_empty());
            for claim in &claims {
                assert!(claim.text.ends_with(if locale == Locale::En { '.' } else { '。' }), "{}", claim.text);
                for unfit in ["summary-", "{", "$", "significan", "percentile", "variance", "有意", "分散"] {
                    assert!(!claim.text.contains(unfit), "{}", claim.text);
                }
            }
        }
    }
}

#[test]
fn a_movement_is_shown_by_the_movers_turns_before_and_after() {
    for language in LANGUAGES {
        let dialogue = built(language, &["A", "B"], 12, |name, round| name == "B" && round < 6);
        let claim = &summarise(&dialogue, None).claims(Locale::En)[0];
        assert!(claim.turns.iter().all(|&turn| dialogue.turns[turn].speaker == "B"));
        assert!(claim.places.iter().any(|place| place.turn < 12) && claim.places.iter().any(|place| place.turn > 12));
    }
}

#[test]
fn the_quoted_phrases_are_the_ones_selected() {
    for case in LANGUAGES.into_iter().flat_map(cases) {
        let summary = summarise(&case.dialogue, None);
        let claim = &summary.claims(Locale::En)[2];
        let selected: Vec<&str> = claim.places.iter().map(|place| text_at(&case.dialogue, place)).collect();
        let quoted: Vec<&str> = claim.text.split(['“', '”']).skip(1).step_by(2).collect();
        assert_eq!(selected.len(), 2 * quoted.len(), "{}", claim.text);
        assert!(quoted.iter().all(|phrase| selected.contains(phrase)), "{}", claim.text);
    }
}

#[test]
fn the_comparison_names_a_corpus_of_the_dialogues_language_and_length() {
    for (language, corpus) in [(Language::En, "Topical-Chat"), (Language::Ja, "RealPersonaChat")] {
        let summary = summarise(&built(language, &["A", "B"], 10, |name, _| name == "B"), None);
        let comparison = summary.pairs[0].comparison.as_ref().unwrap();
        assert_eq!((comparison.corpus.as_str(), comparison.turn_count), (corpus, 20));
        assert!(comparison.share_below > 0.9);
        assert!(Locale::ALL.iter().all(|&locale| summary.text(locale).contains(corpus)));
    }
}

#[test]
fn a_name_cannot_reverse_the_rest_of_a_sentence() {
    let dialogue = built(Language::En, &["A", "B\u{202e}"], 12, |name, round| name != "A" && round < 6);
    let row = summarise(&dialogue, None).rows(Locale::En).remove(0);
    assert!(row.text.starts_with("A and B come to talk alike") && !row.text.contains('\u{202e}'), "{}", row.text);
    assert_eq!(row.mover.as_deref(), Some("B\u{202e}"));
}

#[test]
fn names_come_out_as_they_were_given() {
    let names = ["{ $turn } <b>", "007"];
    let summary = summarise(&built(Language::En, &names, 6, |name, _| name == "007"), None);
    assert!(summary.text(Locale::En).starts_with("{ $turn } <b> and 007 keep to different styles"));
}
