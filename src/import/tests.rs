use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::decode::decode;

fn turns(text: &str) -> Vec<(String, String)> {
    let transcript = read_transcript(text, "1").unwrap_or_else(|error| panic!("{error} in {text:?}"));
    transcript.dialogues.into_iter().flat_map(|dialogue| dialogue.turns).map(|turn| (turn.speaker, turn.text)).collect()
}

fn pairs(expected: &[(&str, &str)]) -> Vec<(String, String)> {
    expected.iter().map(|&(speaker, text)| (speaker.to_owned(), text.to_owned())).collect()
}

fn refusal(text: &str) -> (Cause, Option<usize>) {
    let Error { cause, line, .. } = read_transcript(text, "1").unwrap_err();
    (cause, line)
}

fn notices(text: &str) -> Vec<Notice> {
    read_transcript(text, "1").unwrap().notices
}

#[test]
fn every_way_of_writing_a_dialogue_reads_the_same() {
    let expected = pairs(&[("Ann", "Tea, then?"), ("Bo", "At 10:30"), ("Ann", "ok :)")]);
    for text in [
        "Ann: Tea, then?\nBo: At 10:30\nAnn: ok :)",
        "\u{feff}Our chat\r\n\r\nAnn：Tea, then?\r\n\r\nBo : At 10:30\r\nAnn:ok :)\r\n",
        "Title: Tea\nAnn「Tea, then?」\rBo「At 10:30」\rAnn「ok :)」",
        "1. **Ann:** Tea, then?\n2. **Bo**: At 10:30\n3. **Ann:** ok :)",
        "[9:05] Ann: Tea, then?\n4/2/25, 9:05\u{202f}AM - Bo: At 10:30\n09:06:10 Ann: ok :)",
        "```text\nAnn: Tea, then?\nBo: At 10:30\nAnn: ok :)\n```\n",
        "Ann:\nTea, then?\nBo:\nAt 10:30\nAnn:\nok :)",
        "Ann:\tTea, then?\nBo:\tAt 10:30\nAnn:\tok :)",
        "Ann\tTea, then?\nBo\tAt 10:30\nAnn\tok :)",
        "Ann,\"Tea, then?\"\nBo,At 10:30\nAnn,ok :)",
        "speaker,text\nAnn,\"Tea, then?\"\nBo,At 10:30\nAnn,ok :)",
        "sep=;\nStudy 2;;\n;;\nID;TEXT;Speaker\n1;Tea, then?;Ann\n;;\n2;At 10:30;Bo\n3;ok :);Ann\n\nEnd of file",
        "話者\t発話\t\nAnn\tTea, then?\t\n話者\t発話\nBo\tAt 10:30\nAnn\tok :)",
        "Participant | Message\nAnn | Tea, then?\nBo | At 10:30\nAnn | ok :)",
        r#"[{"dialog":[{"sender":"Ann","text":"Tea, then?"},{"sender":"Bo","text":"At 10:30"},{"sender":"Ann","text":"ok :)"}]}]"#,
        "// export\n{\"Speaker\":\"Ann\",\"Text\":\"Tea, then?\"}\n\n{\"speaker\":\"Bo\",\"text\":\"At 10:30\"}\n{\"role\":\"Ann\",\"content\":\"ok :)\"}",
    ] {
        assert_eq!(turns(text), expected, "{text:?}");
    }
}

#[test]
fn a_colon_in_a_continued_line_starts_no_turn() {
    let text = "A: look\nhttps://example.org\nat 10:30 then\nhaha :D\nB: ok\nA: good\nB: bye";
    assert_eq!(turns(text)[0].1, "look\nhttps://example.org\nat 10:30 then\nhaha :D");
    assert_eq!(notices(text), [Notice::ContinuedLines { count: 3, line: 2 }]);
    assert_eq!(turns("A:(laughs) no\nB :right"), pairs(&[("A", "(laughs) no"), ("B", "right")]));
    assert_eq!(turns("P1:10 apples\nP2:ok"), pairs(&[("P1", "10 apples"), ("P2", "ok")]));
}

#[test]
fn assumptions_are_stated() {
    let bare = "Well, hello\nHi, you\nOne thing: tea?";
    assert_eq!(turns(bare), pairs(&[("A", "Well, hello"), ("B", "Hi, you"), ("A", "One thing: tea?")]));
    assert_eq!(notices(bare), [Notice::Alternating]);
    assert_eq!(notices("A: a\nB: b\nPS: c\nA: d\nB: e"), [Notice::LoneSpeaker { name: "PS".into() }]);
    assert_eq!(
        notices("speaker,text\nB,a\nA,b\nb.,c"),
        [Notice::SimilarSpeakers { first: "B".into(), second: "b.".into() }]
    );
    assert_eq!(notices("Notes\n\nspeaker,text\nA,a\nB,b\nTotal"), [Notice::SkippedLines { count: 2, line: 1 }]);
    assert_eq!(notices("turn,speaker,text\n2,A,a\n1,B,b"), [Notice::TurnOrder { line: 3 }]);
    let twins = Notice::SimilarDialogues { first: "d1".into(), second: "D1".into() };
    assert_eq!(notices("dialogue,speaker,text\nd1,A,a\nd1,B,b\nD1,A,c\nD1,B,d"), [twins]);
    assert_eq!(notices("dialogue,speaker,text\n1-11,A,a\n1-11,B,b\n11-1,A,c\n11-1,B,d"), []);
    assert_eq!(notices("A: a\nA: b"), [Notice::OneSpeaker { count: 1 }]);
}

#[test]
fn rows_are_grouped_by_dialogue_with_ids_as_given() {
    let transcript = read_transcript("ID,speaker,text\n007,A,a\n007,B,b\n1e3,A,c\n,B,d\n007,A,", "1").unwrap();
    let found: Vec<_> =
        transcript.dialogues.iter().map(|dialogue| (dialogue.id.as_str(), dialogue.turns.len())).collect();
    assert_eq!(found, [("007", 3), ("1e3", 2)]);
    assert_eq!(transcript.notices, [Notice::FilledIds { count: 1, line: 5 }]);
}

#[test]
fn stray_quotes_in_tsv_are_text() {
    let text = "participant\tcontent\ncgv\t\"draw a boat\nkid\ta \"big\" boat";
    assert_eq!(turns(text), pairs(&[("cgv", "\"draw a boat"), ("kid", "a \"big\" boat")]));
}

#[test]
fn ambiguous_input_is_refused_with_its_line() {
    assert_eq!(
        refusal("speaker,text\n\nA,one\n\n\nB,two, three"),
        (Cause::ExtraCells { found: 3, expected: 2 }, Some(6))
    );
    assert_eq!(refusal("speaker,text\nA,ok\nB,\"open\nA,lost \"x\""), (Cause::UnclosedQuote, Some(3)));
    assert_eq!(refusal("speaker,text\nA,ok\n,orphan\n,another"), (Cause::NoSpeaker, Some(3)));
    assert_eq!(refusal("speaker,text,Text\nA,a,b"), (Cause::RepeatedColumn { name: "text".into() }, Some(1)));
    assert_eq!(refusal("1,A,hi\n1,B,yo"), (Cause::NoHeader, Some(1)));
    assert_eq!(refusal("wer,was\nA,hi\nB,yo\nA,bye"), (Cause::NoHeader, Some(1)));
    assert_eq!(refusal("[{\"dialog\":[]},\n{\"foo\":1}]"), (Cause::JsonLayout, Some(2)));
    assert!(matches!(refusal("[{\"dialog\":\n[}"), (Cause::Json { .. }, Some(2))));
    assert_eq!(refusal(" \n\u{200b}"), (Cause::NoTurns, None));
    assert_eq!(
        refusal(&format!("A: hi\nB: {}", "x".repeat(200_001))),
        (Cause::TurnTooLong { limit: 200_000 }, Some(2))
    );
}

#[test]
fn only_a_byte_order_mark_or_a_choice_changes_the_encoding() {
    let text = "話者,発話\n先生,おはよう";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shift_jis = encoding_rs::SHIFT_JIS.encode(text).0;
    assert_eq!(decode(&utf16, "utf-8").unwrap(), text);
    assert_eq!(decode(format!("\u{feff}{text}").as_bytes(), "utf-8").unwrap(), text);
    assert!(decode(&shift_jis, "utf-8").unwrap_err().to_string().contains("--encoding shift_jis"));
    assert_eq!(decode(&shift_jis, "CP932").unwrap(), text);
}

fn candidates(list: &str) -> Vec<(String, Option<f64>)> {
    let case = read_case(&json!({"context": "A: hi", "candidates": list}), 1).unwrap();
    case.candidates.into_iter().map(|candidate| (candidate.text, candidate.logprob)).collect()
}

#[test]
fn every_way_of_writing_scored_candidates_reads_the_same() {
    let expected = [("Yes, at 5".to_owned(), Some(-1.5)), ("No".to_owned(), Some(-2.0)), ("Maybe".to_owned(), None)];
    for list in [
        "Yes, at 5\t-1.5\nNo\t-2\nMaybe",
        "-1.5\tYes, at 5\r\n\r\n−2\tNo\r\n\tMaybe\r\n",
        "1\tYes, at 5\t-1,5\n2\tNo\t-2\n3\tMaybe\tNA",
        "Replies\n1. Yes, at 5 (-1.5)\n2. No (-2)\n3. Maybe",
        "\"Yes, at 5\",-1.5\nNo,-2\nMaybe,",
        "\"Yes, at 5\"\t\"-1.5\"\n\"No\"\t\"-2\"\n\"Maybe\"\t\"\"",
        "Yes, at 5 ||| -1.5\nNo ||| -2\nMaybe",
        "Run 1\nScore;Text\n-1,5;Yes, at 5\n-2;No\n;Maybe",
        r#"[{"text":"Yes, at 5","logprob":-1.5},{"text":"No","logprob":"-2"},"Maybe"]"#,
    ] {
        assert_eq!(candidates(list), expected, "{list:?}");
    }
}

#[test]
fn numbers_in_plain_candidates_are_not_scores() {
    let expected = ["see you at 5", "1.5 litres", "room 12"].map(|text| (text.to_owned(), None));
    assert_eq!(candidates("see you at 5\n1.5 litres\nroom 12"), expected);
    assert_eq!(candidates("- see you at 5\n- 1.5 litres\n- room 12"), expected);
    assert_eq!(candidates("1\tsee you at 5\n2\t1.5 litres\n3\troom 12"), expected);
    let error = read_case(&json!({"context": "A: hi", "candidates": "a\t-1\nb\thigh"}), 1).unwrap_err();
    assert_eq!((error.cause, error.line), (Cause::NotAScore { value: "high".into() }, Some(2)));
}

proptest! {
    #![proptest_config(entrain_testing::seeded(2000))]

    #[test]
    fn any_text_is_read_or_refused(text in "(speaker|text|score|[AB1:：「」,;\t\n\r\"*. é話\\[\\]{}-]){0,30}") {
        if let Ok(transcript) = read_transcript(&text, "1") {
            prop_assert!(transcript.dialogues.iter().flat_map(|dialogue| &dialogue.turns).all(|turn| !turn.speaker.is_empty()));
        }
        if let Ok(case) = read_case(&json!({"context": [], "candidates": text}), 1) {
            prop_assert!(case.candidates.iter().filter_map(|candidate| candidate.logprob).all(f64::is_finite));
        }
    }
}
