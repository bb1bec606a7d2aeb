//! Each sample dialogue's summary says what the sample is named for, in both languages.

use entrain_core::locale::Locale;
use entrain_core::samples::Sample;

use super::support::{LANGUAGES, summary};
use crate::{Dimension, Pattern, Summary};

fn formality_change(summary: &Summary) -> f64 {
    let shift = summary.pairs[0].shifts.iter().find(|shift| shift.dimension == Dimension::Formality).unwrap();
    shift.to - shift.from
}

#[test]
fn in_converging_the_second_speaker_becomes_casual_and_borrows() {
    for language in LANGUAGES {
        let summary = summary(Sample::Converging.text(language));
        let pair = &summary.pairs[0];
        assert_eq!((pair.pattern, pair.mover), (Pattern::Converge, Some(1)), "{language:?}");
        assert!(formality_change(&summary) < -0.3);
        assert!(pair.borrowings.iter().filter(|borrowing| borrowing.borrower == 1).count() >= 2);
        assert!(summary.text(Locale::En).contains("come to talk alike"));
        assert!(summary.text(Locale::Ja).contains("似てきて"));
    }
}

#[test]
fn in_diverging_the_second_speaker_becomes_formal() {
    for language in LANGUAGES {
        let summary = summary(Sample::Diverging.text(language));
        assert_eq!((summary.pattern(), summary.pairs[0].mover), (Pattern::Diverge, Some(1)), "{language:?}");
        assert!(formality_change(&summary) > 0.3);
        assert!(summary.text(Locale::En).contains("grow apart"));
        assert!(summary.text(Locale::Ja).contains("離れて"));
    }
}

#[test]
fn in_casual_against_formal_the_two_stay_apart() {
    for language in LANGUAGES {
        let summary = summary(Sample::Register.text(language));
        let pair = &summary.pairs[0];
        assert_eq!((pair.pattern, pair.mover), (Pattern::Apart, None), "{language:?}");
        let formality = pair.contrasts.iter().find(|contrast| contrast.dimension == Dimension::Formality).unwrap();
        assert!(formality.values[1] > formality.values[0] + 0.3);
    }
}

#[test]
fn the_parrot_borrows_and_nobody_moves() {
    for language in LANGUAGES {
        let summary = summary(Sample::Parrot.text(language));
        assert!(!summary.pattern().is_movement() && !summary.pairs[0].too_little, "{language:?}");
        assert!(summary.borrowings.len() >= 3);
        assert!(summary.borrowings.iter().all(|borrowing| borrowing.borrower == 1));
    }
}

#[test]
fn of_three_speakers_two_talk_alike_and_the_third_stays_apart() {
    for language in LANGUAGES {
        let summary = summary(Sample::Three.text(language));
        let found: Vec<_> = summary.pairs.iter().map(|pair| (pair.speakers, pair.pattern)).collect();
        assert_eq!(found, [([0, 1], Pattern::Alike), ([1, 2], Pattern::Apart), ([0, 2], Pattern::Apart)]);
    }
}
