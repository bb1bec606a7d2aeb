use entrain_core::language::Language::{self, En, Ja};
use entrain_core::locale::Locale;

use crate::{Dimension, MarkKind, can_read, read};

fn marked(text: &str, language: Language, kind: MarkKind) -> Vec<&str> {
    let marks = read(text, language).marks;
    marks.into_iter().filter(|mark| mark.kind == kind).map(|mark| &text[mark.range]).collect()
}

#[track_caller]
fn assert_marks(language: Language, cases: &[(&str, MarkKind, &[&str])]) {
    for &(text, kind, expected) in cases {
        assert_eq!(marked(text, language, kind), expected, "{kind:?} in {text}");
    }
}

#[test]
fn english_grammar_is_marked_only_where_there_was_a_choice() {
    use MarkKind::{Contraction, Fragment, FullForm, Passive};
    assert_marks(
        En,
        &[
            ("It’s Anna's, and we don't mind", Contraction, &["It’s", "don't"]),
            ("It is late and they do not care. Yes, it is.", FullForm, &["It is", "do not"]),
            ("I have a cat. I have seen it.", FullForm, &["I have"]),
            ("The form must be signed, but I am tired and he was bored", Passive, &["be signed"]),
            ("Sounds fine. It sounds fine.", Fragment, &["Sounds"]),
        ],
    );
}

#[test]
fn english_words_are_marked_but_names_are_not() {
    use MarkKind::{Courtesy, FormalWord, LongWord, RunTogether};
    assert_marks(
        En,
        &[
            ("We purchased it prior to the sale", FormalWord, &["purchased", "prior to"]),
            ("The vegetation near the Conservation Centre", LongWord, &["vegetation"]),
            ("What kind of tea? I kinda like it", RunTogether, &["kinda"]),
            ("Would you be so kind as to wait", Courtesy, &["Would you be so kind"]),
        ],
    );
}

#[test]
fn english_typing_is_told_from_numbers_links_and_abbreviations() {
    use MarkKind::{DigitSpelling, Emoji, Emoticon, Laughter, Shouting, SmallLetter, Stretching, TextSpelling};
    assert_marks(
        En,
        &[
            ("gr8, a n00b at 5pm on the 3rd with 2 mp3s, a PS4 and 10kg", DigitSpelling, &["gr8", "n00b"]),
            ("at 10:30 :) see https://example.com/a (below): ok :-D", Emoticon, &[":)", ":-D"]),
            ("well 👩‍👩‍👧 done :tada:", Emoji, &["👩‍👩‍👧", ":tada:"]),
            ("hahaha he has a hat lol [laughter]", Laughter, &["hahaha", "lol", "[laughter]"]),
            ("The NFL is SO dull", Shouting, &["SO"]),
            ("sooo good, 1000 of them", Stretching, &["sooo"]),
            ("Ask Dr. smith, e.g. today. he knows", SmallLetter, &["he"]),
            ("r u at wrk in the U.S. now", TextSpelling, &["r", "u", "wrk"]),
        ],
    );
}

#[test]
fn japanese_endings_show_the_level_of_speech() {
    use MarkKind::{HalfPolite, Honorific, Humble, PlainForm, PoliteForm};
    assert_marks(
        Ja,
        &[
            ("ますます寒くなりましたね。行きまーす", PoliteForm, &["ました", "まーす"]),
            ("明日は雨だよ。傘ある？", PlainForm, &["だよ", "ある"]),
            ("「行くよ」と言われました。", PlainForm, &[]),
            ("資料を拝見いたします。", PlainForm, &[]),
            ("お茶とご飯をどうぞ。写真をお送りください。", Honorific, &["お送り"]),
            ("後ほどお届けします。", Humble, &["お届け"]),
            ("それ、いいっすね", HalfPolite, &["いっす"]),
        ],
    );
}

#[test]
fn japanese_feeling_is_told_from_ordinary_spelling() {
    use MarkKind::{Dialect, Emoticon, Laughter, Stretching};
    assert_marks(
        Ja,
        &[
            ("笑顔で笑った笑 すごいｗｗ", Laughter, &["笑", "ｗｗ"]),
            ("コーヒーおいしー", Stretching, &["しー"]),
            ("やった(^_^) 駅（ホーム）で", Emoticon, &["(^_^)"]),
            ("ほんまに行かれへん", Dialect, &["ほんま", "れへん"]),
        ],
    );
}

#[test]
fn each_dimension_orders_texts_as_its_name_says() {
    let cases = [
        (En, Dimension::Formality, "Yeah, we're gonna fix the thing.", "The fault will be rectified shortly."),
        (En, Dimension::Politeness, "Give me the key.", "Could you please pass me the key?"),
        (En, Dimension::Expressiveness, "The parcel came.", "The parcel came!! 🎉"),
        (En, Dimension::Spelling, "i dont know where u are", "I don't know where you are."),
        (En, Dimension::Complexity, "It broke. We left.", "We left because the mechanism, which was old, had broken."),
        (Ja, Dimension::Politeness, "明日行くよ。", "明日行きます。"),
        (Ja, Dimension::Politeness, "明日行きます。", "明日伺います。"),
        (Ja, Dimension::Formality, "めっちゃ混んでる。", "非常に混雑している。"),
        (Ja, Dimension::Expressiveness, "着きました。", "着きました〜！😊"),
    ];
    for (language, dimension, lower, higher) in cases {
        let value = |text| read(text, language).profile.level(dimension).value;
        assert!(
            value(lower) + 0.1 < value(higher),
            "{dimension:?}: {lower} {}, {higher} {}",
            value(lower),
            value(higher)
        );
    }
}

#[test]
fn a_turn_says_when_it_gave_too_little() {
    for (text, language) in [("ok", En), ("3", En), ("<Media omitted>", En), ("うん", Ja), ("はい。", Ja)] {
        let profile = read(text, language).profile;
        assert!(profile.is_thin() && profile.turns() == 1, "{text}");
    }
    for (text, language) in [("see ya!", En), ("The shop is shut.", En), ("承知いたしました。", Ja)] {
        assert!(!read(text, language).profile.is_thin(), "{text}");
    }
    assert_eq!(read(" \u{3000}\n\u{200b}", En), Default::default());
}

#[test]
fn another_script_cannot_be_read() {
    assert!(!can_read("Привет, как дела?", En) && !can_read("明日は雨です", En));
    assert!(!can_read("I will be there in about ten minutes", Ja));
    assert!(can_read("I had ラーメン today", En) && can_read("OK!", Ja) && can_read("(ﾟДﾟ)", Ja) && can_read("👍", En));
}

#[test]
fn every_kind_of_mark_has_a_name_in_every_locale() {
    for &locale in Locale::ALL {
        for kind in MarkKind::ALL {
            assert_ne!(kind.name().get(locale), kind.name().id);
        }
    }
}
