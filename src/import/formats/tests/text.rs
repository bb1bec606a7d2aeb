//! Names and stamps in text, and text that is not talk.

use super::*;

#[test]
fn a_stamp_in_any_locale_starts_a_message() {
    for stamp in [
        "09.03.24 à 18:0# - ",
        "09.03.24, 10:0# nachm. - ",
        "9.3.2024 klo 10.0# - ",
        "09/03/2024 10:0# da manhã - ",
        "9/3/24, 10:0# p. m. - ",
        "2024. 3. 9. 오전 10:0# - ",
        "2024/3/9 下午3:0# - ",
        "2024-03-09 10 h 0# - ",
        "٩/٣/٢٠٢٤، ١٠:٠# ص - ",
        "9\u{200f}/3\u{200f}/2024، 10:0# ص - ",
        "Mar 9, 2024, 10:0# AM - ",
        "[10:0#, 9/3/2024] ",
        "[3/9, 10:0#] ",
        "[9. März 2024 um 10:0#:00] ",
    ] {
        assert_reads(&write(&format!("{stamp}{{N}}: {{T}}")), Format::Whatsapp, &[TALK]);
    }
    for stamp in
        ["3/24/14, 1:5#:09 PM: ", "2024년 3월 9일 오전 10:0#, ", "2024-03-09T10:0#:00Z ", "2024年3月9日(土) 10:0# "]
    {
        assert_reads(&write(&format!("{stamp}{{N}}: {{T}}")), Format::Log, &[TALK]);
    }
}

#[test]
fn no_break_spaces_read_as_spaces() {
    for pattern in ["9/3/24, 10:0# - {N}: {T}", "{N}  0:0#\n{T}", "09:1#:07 From {N} to Everyone:\n\t{T}"] {
        assert_eq!(written(&write(pattern).replace(' ', "\u{a0}")), [TALK]);
    }
}

#[test]
fn what_nobody_typed_in_whatsapp_is_no_turn() {
    for unsaid in [
        "<Médias omis>",
        "<미디어 파일 제외됨>",
        "Bild weggelassen",
        "imagen omitida",
        "PTT-20180129-WA0025.opus (Datei angehängt)",
        "\u{200e}Plan 2.pdf (archivo adjunto)",
        "<Anhang: 0001-PHOTO.jpg>",
        "Standort: https://maps.google.com/?q=50.9,6.9",
        "Ce message a été supprimé.",
        "UMFRAGE:\nWann?\nOPTION: Freitag (1 Stimme)\nOPTION: Nie (0 Stimmen)\n",
        "null",
        "",
    ] {
        for stamp in ["9/3/24, 10:0# - ", "[9/3/24, 10:0#:00] "] {
            let text = format!("{}\n{}Bo: {unsaid}", write(&format!("{stamp}{{N}}: {{T}}")), stamp.replace('#', "9"));
            assert_reads(&text, Format::Whatsapp, &[TALK]);
            assert_eq!(read(&text).notices, [Notice::UnsaidMessages { count: 1 }]);
        }
    }
    let ios = "[9/3/24, 10:00:00] Hikers: \u{200e}Nur Personen in diesem Chat können mitlesen\n[9/3/24, 10:00:01] Ann: use a <div>\n\
        \u{200e}[9/3/24, 10:00:02] Bo: \u{200e}plan.pdf • 2 pages \u{200e}document omitted\n[9/3/24, 10:00:03] Bo: ok \u{200e}<Nachricht wurde bearbeitet>\n\
        [9/3/24, 10:00:04] Ann: \u{200e}Voice call. \u{200e}3 min\n[9/3/24, 10:00:05] Ann: \u{200e}the late bus suits me.\n9/3/24 18:00 at the gate";
    assert_eq!(written(ios), [["Ann: use a <div>", "Bo: ok", "Ann: the late bus suits me.\n9/3/24 18:00 at the gate"]]);
}

#[test]
fn a_name_may_stand_above_the_text() {
    for pattern in [
        "{N}  0:0#  \n{T}\n",
        "{N} 1:02:0#\n{T}",
        "{N}  10:3# AM\n{T}",
        "{N}\n  10:3# AM\n{T}",
        "{N}  [10:3# AM]\n{T}",
        "{N} — Today at 10:3# AM\n{T}",
        "{N} — 09/03/2024 10:3#\n{T}",
        "{N}\n — \ngestern um 10:3# Uhr\n{T}",
        "{N}, [09.03.2024 10:3#]\n{T}\n",
        "{N} (00:0#):\n{T}\n",
        "{N}: (00:0#)\n{T}\n",
        "[3/9/2024 10:3# AM] {N}\n{T}\n\n{Reactions}\n👍\n",
        "00:00:0# {N}\n{T}",
        "Mar 09, 2024 10:3#:00 AM\n{N}\n{T}\n",
        "{N}\n{T}",
        "**{N}**\n{T}\n",
    ] {
        assert_reads(&write(pattern), Format::Headed, &[TALK]);
        let titled = format!(
            "Kiln meeting\nSat, Mar 09, 2024 10:00AM • 3:12\n\n{}\nTranscribed by https://otter.ai",
            write(pattern)
        );
        assert_eq!(written(&titled), [TALK], "{pattern:?}");
    }
    let slack = "maya  10:30 AM\nhey\n10:31\nare we on?\n3 replies\nLast reply today at 10:40 AMView thread\nNew\nTom Reed  10:31 AM\n\
        joined #hike.\nTom Reed  10:32 AM\nsee you at 11:00 (edited)";
    assert_eq!(written(slack), [["maya: hey\nare we on?", "Tom Reed: see you at 11:00"]]);
    assert_eq!(written("田中 太郎  0:01\nおはよう\n鈴木  0:05\nはい"), [["田中 太郎: おはよう", "鈴木: はい"]]);
    assert_eq!(read(&write("{N}\n{T}")).notices, [Notice::NamesAbove]);
}

#[test]
fn a_name_may_be_set_off_in_many_ways() {
    for (pattern, format) in [
        ("<{N}> {T}", Format::Irc),
        ("[10:3#] <@{N}> {T}\n[10:3#] * {N} waves\n10:3# -!- cy has quit", Format::Irc),
        ("[2024-03-09 10:3#:00] <{N}> {T}", Format::Irc),
        ("[{N}] {T}", Format::Irc),
        ("【{N}】{T}", Format::Irc),
        ("{N} - {T}", Format::Typed),
        ("{N} (00:0#): {T}", Format::Typed),
        ("[#.00s -> #.50s] {N}: {T}", Format::Typed),
        ("1#.20 1#.75 {N}: {T}", Format::Typed),
        ("#1  {N}:  {T}\n#2       (0.4)", Format::Typed),
        ("{N} [00:00:0#] {T}", Format::Typed),
        ("[{N}] [오전 10:0#] {T}", Format::Irc),
        ("{N}: [00:00:0#] {T}", Format::Typed),
        ("00:0#:00\n{N}: {T}", Format::Typed),
        ("[10:3# AM]{N}: {T}", Format::Typed),
        ("{N} said:\n{T}", Format::Typed),
        (
            "09:1#:07 From {N} to Everyone:\n\t{T}\n09:1#:08 From Cy to Everyone:\n\tReacted to \"the…\" with 👍",
            Format::Zoom,
        ),
        ("09:1#:07\t From  {N} : {T}", Format::Zoom),
        ("2024-03-09 09:1#:07 Von {N} an Alle:\n\tReplying to \"the…\"\n\t\n\t{T}", Format::Zoom),
        ("00:1#:07\t{N}:\t{T}", Format::Zoom),
        ("0:0:#.0 --> 0:0:#.250\n{N}\n{T}", Format::Captions),
        ("#\n00:00:0#,000 --> 00:00:0#,900\n[{N}]: {T}\n", Format::Captions),
    ] {
        assert_reads(&write(pattern), format, &[TALK]);
    }
    assert_eq!(written("I: so #00:00:12-3#\nB: yes #00:00:14-0#"), [["I: so", "B: yes"]]);
}

#[test]
fn a_corpus_s_headers_comments_and_symbols_are_not_talk() {
    let japanese = "＠データ１\n＠参加者F1：女性\nF1：＜笑い＞そうなの\n％ｃｏｍ：物音\nM2：＊＊＊うん\n＠ＥＮＤ";
    assert_reads(japanese, Format::Typed, &[&["F1: そうなの", "M2: うん"]]);
    assert_eq!(written("@ann: hi\n@bo: yo"), [["@ann: hi", "@bo: yo"]]);
    let overlapping = "@Begin\n*A:\t+≋ ah: the s⌈ame⌉ book ⇗ 1500_2775\n\t(0.3)\n*B:\t   ⌊°↫s-s↫same°⌋ ∆itʔ∆ ≈\n@End";
    assert_reads(overlapping, Format::Chat, &[&["A: ah the same book", "B: same it"]]);
    assert_reads("hi __eou__ yo __eou__\nso __eou__", Format::Dailydialog, &[&["A: hi", "B: yo"], &["A: so"]]);
}

#[test]
fn lines_that_are_not_talk_are_refused_with_what_was_seen() {
    for (text, seen) in [
        (format!("<?xml version=\"1.0\"?>\n<talk>\n{}\n</talk>", write("<u who=\"{N}\">{T}</u>")), "<?xml"),
        (write("<p>{N}: {T}</p>"), "<p>Ann"),
        (format!("{{\\rtf1\\ansi\n{}}}", write("{N}: {T}\\par")), "rtf1"),
        (write("- speaker: {N}\n  text: {T}"), "speaker: Ann"),
        (write("kiln_00#: {T}"), "kiln_000"),
        (write("0:0#\n{T}"), "0:00"),
        (write("10:0# {T}"), "10:00"),
        (write("sw2005-A 0.# 1.# {T}"), "sw2005"),
        (write("{T} [SEP] {T}"), "[SEP]"),
        (write("L# +++$+++ u# +++$+++ {T}"), "+++$+++"),
        (write("1234# 5678 9"), "12340"),
        (write("{N} {T}"), "Ann Lee"),
    ] {
        let error = read_transcript(&text, "1").map(|transcript| transcript.dialogues).expect_err(&text);
        assert!(error.to_string().contains(seen), "{error}");
    }
    for talk in [
        "see you at 10:30\nok\nor at 11:00\nfine by me",
        "Okay\nI went home\nYeah\nand slept\nOkay\nall day\nYeah\nreally",
        "I like it; it is red\nI know - me too\nI <3 it\n2 or 3?",
        "はい\n明日です\nうん\n十時から\nはい\nお願いします\nうん\nでは",
    ] {
        assert_eq!(read(talk).notices, [Notice::Alternating], "{talk}");
    }
}

#[test]
fn a_book_a_manual_and_subtitles_are_refused() {
    let cause = |text: &str| read_transcript(text, "1").unwrap_err().cause;
    let book = "The kiln had been cooling since the small hours, and nobody in the\n\
        workshop cared to be the first to open it, for the last firing had\n\
        ended badly and the blue glaze was known to be a treacherous thing,\n\
        which might run, or craze, or turn the colour of an old dishcloth\n\
        for no reason that the potter or any of her apprentices could name\n\
        with confidence.";
    assert!(matches!(cause(book), Cause::NotTalk { .. }));
    let manual = "# Kilns\nA kiln bakes clay.\n## Firing\nHeat it slowly.\nLet it cool.";
    assert!(matches!(cause(manual), Cause::Markup { .. }));

    let mut subtitles = "WEBVTT\n".to_owned();
    for second in 0..60 {
        let line = if second == 9 { "Look: a bowl." } else { "It has cracked." };
        subtitles += &format!("\n00:00:{second:02}.000 --> 00:00:{second:02}.900\n{line}\n");
    }
    assert_eq!(cause(&subtitles), Cause::UnnamedCaptions);
}

#[test]
fn long_turns_typed_in_lower_case_are_no_book() {
    let chat = "so i finally opened the kiln this morning and one of the bowls had cracked\n\
        oh no\nyeah the blue one\nthat was the one you were going to give to your sister right\n\
        i can make another\ngood luck with the glaze\nthanks";
    assert_eq!(read(chat).texts().count(), 7);
}

#[test]
fn a_window_s_media_reactions_and_receipts_are_not_said() {
    let expected = [["Ann Lee: lunch?", "Bo Kato: at noon", "Ann Lee: good"]];
    let telegram = "Ann Lee, [12.03.2025 18:22]\nlunch?\n\nBo Kato, [12.03.2025 18:23]\n[In reply to Ann Lee]\nat noon\n\n\
        Bo Kato, [12.03.2025 18:23]\n[ 👍 Sticker ]\n\nAnn Lee, [12.03.2025 18:24]\n[ Photo ]\ngood";
    assert_eq!(written(telegram), expected);
    let slack =
        "Ann Lee\n10:02 AM\nlunch?\n:pizza:\n2\n👍\n1\n3 replies\nBo Kato\n10:03 AM\nat noon\nAnn Lee\n10:05 AM\ngood";
    assert_eq!(written(slack), expected);
    let imessage = "Mar 12, 2025  6:22:01 PM\nAnn Lee\nlunch?\n\nMar 12, 2025  6:23:01 PM (Read by you after 2 minutes)\n\
        Bo Kato\nat noon\n\nMar 12, 2025  6:24:01 PM\nAnn Lee\ngood";
    assert_eq!(written(imessage), expected);
    let meet =
        "Ann Lee: lunch?\nBo Kato: at [inaudible 00:00:10] noon\nAnn Lee: good\nTranscription ended after 00:06:12";
    assert_eq!(written(meet), expected);
}

#[test]
fn the_marks_of_conversation_analysis_are_dropped_and_a_chat_s_are_kept() {
    let notated = "01 Ann: so::: I went to the (.) sho[ps\n02 Bo:  [mm hm,\n03 (0.8)\n\
        04 Ann: .hh they were °closed°=\n05 Bo: =oh NO:. ((laughs))";
    assert_eq!(
        written(notated),
        [["Ann: so I went to the shops", "Bo: mm hm,", "Ann: they were closed", "Bo: oh NO."]]
    );
    assert!(read(notated).notices.contains(&Notice::SpeechMarks));

    let chat =
        ["Ann: it is 30° here, 35° inside :((", "Bo: [laughs] try x = f((a)) [1]", "Ann: or print ((b)) for (4.0)"];
    assert_eq!(written(&chat.join("\n")), [chat]);
}
