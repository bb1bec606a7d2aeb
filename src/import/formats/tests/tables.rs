//! Tables whose columns are found by what they hold.

use super::*;

/// `TALK` once for each of `rows`.
fn table(header: &str, rows: &[&str]) -> String {
    let mut text = header.to_owned();
    for row in rows {
        text += &format!("\n{}", write(&row.replace("{T}", "\"{T}\"")));
    }
    text
}

#[test]
fn columns_with_unknown_names_are_found_by_their_values() {
    for (header, row) in [
        ("Nr;Sprecher;Äußerung", "#;{N};{T}"),
        ("line,speaker,what_was_said", "#,{N},{T}"),
        ("text,pid,mood", "{T},{N},calm"),
        ("character,dialogue", "{N},{T}"),
        ("", "#,{N},{T}"),
        ("", "2024-03-09 10:0#:00\t{N}\t{T}"),
    ] {
        let text = table(header, &[row]);
        assert_eq!(written(&text), [TALK], "{text}");
        assert!(read(&text).notices.iter().any(Notice::is_doubt), "{text}");
    }
}

#[test]
fn a_column_that_plainly_divides_the_rows_names_the_dialogues() {
    for (name, first, second) in [("transcript_id", "0", "1"), ("Interview", "kiln", "bowl"), ("rec", "r7", "r9")] {
        let rows = [first, second].map(|id| format!("{id},{{N}},{{T}}"));
        let text = table(&format!("{name},speaker,text"), &[&rows[0], &rows[1]]);
        assert_eq!(written(&text), [TALK, TALK]);
        assert_eq!(read(&text).notices, [Notice::GuessedDialogue { column: name.into() }]);
    }
    assert_eq!(written(&table("n,who,text,place", &["#,{N},{T},kiln", "#,{N},{T},shed"])), [TALK, TALK]);
    let unsure = read(&table("speaker,text,place", &["{N},{T},kiln", "{N},{T},shed"]));
    assert_eq!(
        (unsure.dialogues.len(), unsure.notices),
        (1, vec![Notice::PossibleDialogues { column: "place".into() }])
    );
    let trials = read(&table("speaker,text,trial", &["{N},{T},1", "{N},{T},2"]));
    assert_eq!((trials.dialogues.len(), trials.notices), (1, vec![]));
}

#[test]
fn times_put_the_rows_in_order() {
    for (header, row) in [
        ("start,speaker,text", "#.5,{N},{T}"),
        ("Timestamp,speaker,text", "2024-03-09T1#:00:00+01:00,{N},{T}"),
        ("time,speaker,text", "00:0#,{N},{T}"),
        ("date,time,speaker,text", "2#/03/2024,1:00 PM,{N},{T}"),
        ("t0,wer,was", "1#.5,{N},{T}"),
    ] {
        let text = table(header, &[row]);
        let lines: Vec<&str> = text.lines().collect();
        for order in [[0, 1, 3, 2, 4], [0, 4, 3, 2, 1], [0, 2, 4, 1, 3]] {
            let mixed = order.map(|place| lines[place]).join("\n");
            assert_eq!(written(&mixed), [TALK], "{mixed}");
            assert!(read(&mixed).notices.contains(&Notice::TimeOrder { count: 1 }));
        }
    }
    for times in [["23:58", "23:59", "00:01", "00:02"], ["3.2", "1.1", "2.5", "0.4"]] {
        let mut text = table("time,speaker,text", &["<#>,{N},{T}"]);
        for (place, time) in times.iter().enumerate() {
            text = text.replace(&format!("<{place}>"), time);
        }
        assert_eq!(written(&text), [TALK]);
        assert_eq!(read(&text).notices, [Notice::TimesGoBack { dialogue: "1".into() }]);
    }
}

#[test]
fn a_stray_quote_or_a_row_with_no_speaker_loses_no_other_row() {
    for separator in ["\t", ","] {
        let text = "speaker|text\nA|hi\nB|\"so she said\nA|did she\nB|she did\"".replace('|', separator);
        assert_eq!(written(&text), [["A: hi", "B: \"so she said", "A: did she", "B: she did\""]]);
        assert_eq!(read(&text).notices, [Notice::LiteralQuotes { line: 3 }]);
    }
    assert_eq!(written("speaker,text\nA,\"one,\ntwo, three\"\nB,ok"), [["A: one,\ntwo, three", "B: ok"]]);
    let text = "speaker,text\nA,hi\n,(a door slams)\nB,yo";
    assert_eq!(written(text), [["A: hi", "B: yo"]]);
    assert_eq!(read(text).notices, [Notice::SpeakerlessRows { count: 1, line: 3 }]);
}
