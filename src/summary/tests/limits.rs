//! Dialogues that are too short to tell, and very long ones.

use entrain_core::language::Language;
use entrain_core::locale::Locale;

use super::support::{LANGUAGES, built, summary};
use crate::{ClaimKind, DETAILED_TURNS, Pattern, summarise};

#[test]
fn too_little_is_said_so_and_still_has_its_row() {
    for lines in [
        "",
        "A: I am talking to myself here.\nA: Nobody ever answers me.",
        "A: Good morning, how are you today?\nB: hey im good lol, u?",
        "A: hi\nB: hi\nA: ok\nB: ok\nA: 3\nB: yes\nA: bye\nB: bye",
        "A: うん\nB: はい\nA: え\nB: はい\nA: うん\nB: はい",
        "A:\nB:\nA:\nB:\nA:\nB:",
        "A: hello there all of you\nB: hello there to you too\nC: and hello from me as well",
        &"A: Добрый день, как ваши дела сегодня?\nB: привет, да всё нормально у меня!!\n".repeat(6),
    ] {
        let summary = summary(lines);
        for &locale in Locale::ALL {
            assert_eq!(summary.claims(locale)[0].kind, ClaimKind::TooLittle, "{lines}");
            let rows = summary.rows(locale);
            assert_eq!(rows.len(), 1);
            assert!(rows[0].pattern == Pattern::Unclear && rows[0].too_little && rows[0].mover.is_none());
        }
    }
}

#[test]
fn a_chat_of_years_gives_a_small_result() {
    let dialogue = built(Language::En, &["A", "B"], 4000, |name, round| name == "B" && round >= 2800);
    let summary = summarise(&dialogue, None);
    let pair = &summary.pairs[0];
    assert_eq!((pair.pattern, pair.mover), (Pattern::Diverge, Some(1)));
    assert!(pair.from_turn.unwrap().abs_diff(5600) <= 200);
    assert_eq!(summary.turns.len(), DETAILED_TURNS);
    assert!(serde_json::to_string(&summary).unwrap().len() < 1_500_000);
    let text = summary.text(Locale::En);
    assert!(text.contains("the longest conversations that we can compare with"), "{text}");
}

#[test]
fn a_line_follows_its_speakers_style_and_ends_near_their_last_turn() {
    for language in LANGUAGES {
        let dialogue = built(language, &["A", "B"], 500, |name, round| name == "B" && round < 250);
        let summary = summarise(&dialogue, None);
        let line = &summary.series[1].overall;
        assert_eq!(line.len(), 200);
        assert!(line[0].value > 0.7 && line[199].value < 0.3 && line[199].turn > 990);
        assert!(summary.series[0].overall.iter().all(|point| point.value < 0.3));
    }
}
