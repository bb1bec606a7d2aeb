//! What holds for any dialogue.

use entrain_core::dialogue::{Dialogue, Turn};
use entrain_core::locale::Locale;
use proptest::prelude::*;

use super::support::LANGUAGES;
use crate::{Summary, summarise};

fn dialogues() -> impl Strategy<Value = Dialogue> {
    let piece = "\\PC|lol |gazebo |Ice Skater |I would be grateful. |don't |!!|😂|[<>\\[\\]…ﬁ㍿\u{200d}\n]|湖のそば|割っ|た|ございます。|だよｗ";
    let turn = ("[abc]", prop::collection::vec(piece, 0..10), prop::option::weighted(0.1, 0..40usize));
    prop::collection::vec(turn, 0..40).prop_map(|parts| {
        let mut turns = Vec::new();
        for (speaker, pieces, reply_to) in parts {
            turns.push(Turn { reply_to, ..Turn::new(speaker, pieces.concat()) });
        }
        Dialogue::new("any", turns)
    })
}

proptest! {
    #![proptest_config(entrain_testing::seeded(150))]

    #[test]
    fn every_claim_points_into_the_dialogue(dialogue in dialogues(), language in 0..2usize) {
        let summary = summarise(&dialogue, Some(LANGUAGES[language]));
        let claims = summary.claims(Locale::ALL[language]);
        prop_assert!((1..=3).contains(&claims.len()));
        for claim in claims {
            prop_assert!(claim.turns.is_sorted() && claim.turns.iter().all(|&turn| turn < dialogue.turns.len()));
            for place in claim.places {
                prop_assert!(claim.turns.contains(&place.turn));
                prop_assert!(dialogue.turns[place.turn].text.get(place.range).is_some());
            }
        }
    }

    #[test]
    fn a_borrowing_goes_from_an_earlier_turn_of_another_speaker(dialogue in dialogues()) {
        let summary = summarise(&dialogue, None);
        for borrowing in &summary.borrowings {
            let source = &dialogue.turns[borrowing.source.turn];
            let taken = &dialogue.turns[borrowing.taken.turn];
            prop_assert!(borrowing.source.turn < borrowing.taken.turn && source.speaker != taken.speaker);
            prop_assert_eq!(&source.speaker, &summary.speakers[borrowing.lender]);
            prop_assert!(source.text.get(borrowing.source.range.clone()).is_some());
            prop_assert_eq!(taken.text.get(borrowing.taken.range.clone()), Some(borrowing.phrase.as_str()));
        }
        for two in summary.borrowings.windows(2) {
            prop_assert!(two[0].taken.turn < two[1].taken.turn || two[0].taken.range.end <= two[1].taken.range.start);
        }
    }

    #[test]
    fn the_result_is_the_same_each_time_and_survives_json(dialogue in dialogues()) {
        let json = serde_json::to_string(&summarise(&dialogue, None)).unwrap();
        prop_assert_eq!(serde_json::from_str::<Summary>(&json).unwrap(), summarise(&dialogue, None));
    }
}
