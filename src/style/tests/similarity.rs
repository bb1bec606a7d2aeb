use entrain_core::language::Language::{self, En, Ja};

use crate::{Profile, VERSION, compare, read};

/// The partner's turns are in the order in which they were said.
fn similarity(turn: &str, partner: &[&str], language: Language) -> f64 {
    let profiles: Vec<Profile> = partner.iter().map(|text| read(text, language).profile).collect();
    let partner = Profile::recent(profiles.iter().rev());
    compare(&read(turn, language).profile, &partner).unwrap().similarity
}

#[test]
fn another_topic_in_the_same_style_beats_the_same_topic_in_another() {
    let cases = [
        (En, "lol the wifi's dead again", "omg ur dog is sooo cute", "The wireless network has failed again."),
        (En, "Yeah, I'm gonna skip the meeting.", "Nah, that car's kinda pricey.", "I shall not attend the meeting."),
        (En, "Visitors are required to sign in.", "The tenancy may be terminated.", "Hey, you've gotta sign in."),
        (En, "The bakery doesn't open on Sundays.", "We aren't moving.", "The bakery does not open on Sundays."),
        (En, "Could you please lock the gate?", "Would you mind feeding the cat?", "Lock the gate."),
        (En, "Nice photo of the lake :)", "I have the flu :(", "Nice photo of the lake 🙂"),
        (Ja, "昨日、映画を見ました。", "駅はこの先です。", "昨日、映画を見た。"),
        (Ja, "この本、面白かったよ", "もうすぐ着くね", "この本、面白かったですよ"),
        (Ja, "会場でお待ちしております。", "書類を拝見いたしました。", "会場で待っています。"),
        (Ja, "今日はほんまに暑いなあ", "宿題せなあかんねん", "今日は本当に暑いなあ"),
    ];
    for (language, anchor, same_style, same_topic) in cases {
        let by_style = similarity(same_style, &[anchor], language);
        let by_topic = similarity(same_topic, &[anchor], language);
        assert!(by_style > 0.6 && by_style > by_topic, "{anchor}: {by_style} and {by_topic}");
    }
}

#[test]
fn an_official_reply_is_far_from_a_casual_guest_and_an_echo_is_close() {
    let guest = ["hey, we love the room!", "um, we kinda broke the lamp though, sorry", "oops lol"];
    assert!(similarity("Damage must be reported under section four", &guest, En) < 0.25);
    assert!(similarity("see ya!", &["see ya at five!"], En) > 0.8);
    assert!(similarity("規約に従ってご報告をお願いいたします。", &["ランプ割っちゃった笑"], Ja) < 0.25);
}

#[test]
fn the_partners_newer_turns_count_for_more() {
    let formal = "I regret that the order has been delayed.";
    let casual = "ugh yeah it's gonna be late lol";
    let reply = "haha no worries dude";
    assert!(similarity(reply, &[formal, formal, casual], En) > similarity(reply, &[casual, formal, formal], En) + 0.02);
}

#[test]
fn saying_more_in_the_same_way_does_not_raise_the_score() {
    let partner = ["We went to the coast in May.", "The water was cold."];
    let sentence = "My brother keeps two goats on the hill.";
    let short = similarity(sentence, &partner, En);
    let long = similarity(&[sentence; 8].join(" "), &partner, En);
    assert!(long < short + 0.03, "{short} and {long}");
}

#[test]
fn width_and_the_kind_of_apostrophe_change_nothing() {
    assert_eq!(read("I don’t know！", En).profile, read("I don't know!", En).profile);
    assert_eq!(read("ﾏｼﾞで？ｗｗ", Ja).profile, read("マジで?ww", Ja).profile);
}

#[test]
fn nothing_is_said_of_a_blank_side_or_across_languages() {
    let english = read("hello there", En).profile;
    assert_eq!(compare(&english, &read(" ", En).profile), None);
    assert_eq!(compare(&english, &read("こんにちは", Ja).profile), None);
}

/// Published numbers carry the version, so a change to these needs a new one.
#[test]
fn this_version_keeps_its_numbers() {
    let english = similarity("Sure, I'll bring it on Friday!", &["hey, can u bring the drill?", "Thank you."], En);
    let japanese = similarity("いいですね、行きましょう！", &["週末、海に行かない？", "車は出しますよ"], Ja);
    assert_eq!(format!("{VERSION} {english:.4} {japanese:.4}"), "marks@1 0.5082 0.5104");
}
