//! The pattern, the mover, and where the movement starts.

use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::locale::Locale;
use entrain_core::random::Random;

use super::support::{LANGUAGES, built, cases, mover};
use crate::{Dimension, Pattern, summarise};

#[test]
fn most_written_cases_get_their_pattern_and_mover() {
    for language in LANGUAGES {
        let cases = cases(language);
        let mut wrong = Vec::new();
        for case in &cases {
            let summary = summarise(&case.dialogue, None);
            let found = (summary.pattern().name(), mover(&summary, &summary.pairs[0]));
            if found != (case.pattern, case.mover) {
                wrong.push(format!("{} is taken for {found:?}", case.heading));
            }
        }
        assert!(wrong.len() * 100 <= cases.len() * 15, "{wrong:#?}");
    }
}

/// Each speaker keeps their places in the dialogue and says the same things in another order.
fn shuffled(dialogue: &Dialogue, random: &mut Random) -> Dialogue {
    let mut shuffled = dialogue.clone();
    for speaker in ["A", "B"] {
        let mut own: Vec<&Turn> = dialogue.turns.iter().filter(|turn| turn.speaker == speaker).collect();
        random.shuffle(&mut own);
        for (place, turn) in shuffled.turns.iter_mut().filter(|turn| turn.speaker == speaker).zip(own) {
            *place = turn.clone();
        }
    }
    shuffled
}

#[test]
fn shuffled_turns_seldom_show_movement() {
    let mut random = Random::new(1);
    // A mover's turns span the whole scale, which is the worst case: a large change has the lowest bar to clear.
    for (has_mover, most_percent) in [(false, 6), (true, 20)] {
        let mut tries = 0;
        let mut movements = 0;
        for case in LANGUAGES.into_iter().flat_map(cases) {
            if matches!(case.pattern, "converge" | "diverge") != has_mover {
                continue;
            }
            for _ in 0..6 {
                tries += 1;
                if summarise(&shuffled(&case.dialogue, &mut random), None).pattern().is_movement() {
                    movements += 1;
                }
            }
        }
        assert!(movements * 100 <= tries * most_percent, "{movements} of {tries}");
    }
}

#[test]
fn a_switch_is_found_where_it_happens() {
    for language in LANGUAGES {
        for (rounds, switch) in [(8, 4), (30, 6), (30, 24), (400, 100)] {
            let dialogue = built(language, &["A", "B"], rounds, |name, round| name == "B" && round < switch);
            let summary = summarise(&dialogue, None);
            let pair = &summary.pairs[0];
            assert_eq!((pair.pattern, mover(&summary, pair)), (Pattern::Converge, Some("B")));
            let error = pair.from_turn.unwrap().abs_diff(2 * switch + 1);
            assert!(error <= 2 + rounds / 20, "{:?} in {rounds} rounds", pair.from_turn);
            let formality = pair.shifts.iter().find(|shift| shift.dimension == Dimension::Formality).unwrap();
            assert!(formality.speaker == 1 && formality.to < formality.from);
        }
    }
}

#[test]
fn a_dialogue_played_backwards_turns_converging_into_diverging() {
    for language in LANGUAGES {
        let mut dialogue = built(language, &["A", "B"], 10, |name, round| name == "B" && round < 5);
        dialogue.turns.reverse();
        let summary = summarise(&dialogue, None);
        assert_eq!((summary.pattern(), mover(&summary, &summary.pairs[0])), (Pattern::Diverge, Some("B")));
    }
}

#[test]
fn two_who_change_together_stay_alike() {
    for language in LANGUAGES {
        let summary = summarise(&built(language, &["A", "B"], 12, |_, round| round < 6), None);
        assert_eq!((summary.pattern(), summary.pairs[0].mover), (Pattern::Alike, None));
        assert!(summary.text(Locale::En).contains("together they become"));
    }
}

#[test]
fn two_who_meet_and_part_again_or_swap_styles_have_no_pattern() {
    for language in LANGUAGES {
        let there_and_back = built(language, &["A", "B"], 30, |name, round| name == "B" && !(10..20).contains(&round));
        let swap = built(language, &["A", "B"], 30, |name, round| (name == "B") == (round < 15));
        for dialogue in [there_and_back, swap] {
            assert_eq!(summarise(&dialogue, None).pattern(), Pattern::Unclear);
        }
    }
}
