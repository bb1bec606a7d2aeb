//! JSON whose turns are found by their shape, and the exports of apps.

use entrain_core::corpus::Field;

use super::*;

pub fn json(outer: &str, item: &str) -> String {
    outer.replace("LIST", &filled(item).join(","))
}

const PLAIN: &str = r#"{"speaker":"{N}","text":"{T}"}"#;

#[test]
fn turns_are_found_wherever_they_are_nested() {
    for (outer, item) in [
        (r#"{"data":{"meeting":{"name":"Kiln","content":[LIST]}}}"#, PLAIN),
        (r#"{"people":[{"name":"Bo","bio":"a keen potter"},{"name":"Ann","bio":"a new potter"}],"log":[LIST]}"#, PLAIN),
        ("[[LIST]]", PLAIN),
        (r#"{"log":[LIST]}"#, r#"{"spk":"{N}","line":"{T}","n":#}"#),
        (r#"[LIST]"#, r#"{"wer":{"kurz":"{N}"},"was":"{T}"}"#),
        (r#"{"value":[LIST]}"#, r#"{"from":{"user":{"id":#,"displayName":"{N}"}},"body":{"content":"{T}"}}"#),
        (r#"{"dialogue":[LIST]}"#, r#"["{N}","{T}"]"#),
        (r#"{"turns":[LIST]}"#, r#""{N}: {T}""#),
    ] {
        assert_eq!(written(&json(outer, item)), [TALK], "{outer} {item}");
    }
    for (outer, ids) in [
        (r#"{"x7":{"content":[LIST]},"x9":{"content":[LIST]}}"#, ["x7", "x9"]),
        (r#"{"conversations":[{"id":"a","messages":[LIST]},{"id":"b","messages":[LIST]}]}"#, ["a", "b"]),
        (r#"[{"dialog_id":"0x1","dialog":[LIST]},{"dialog":[]},{"dialog":[LIST]}]"#, ["0x1", "3"]),
    ] {
        let found: Vec<String> = read(&json(outer, PLAIN)).dialogues.into_iter().map(|dialogue| dialogue.id).collect();
        assert_eq!(found, ids);
    }
    let loose = ["a1", "a2"].map(|id| json("LIST", &PLAIN.replace("}\"}", &format!("}}\",\"call\":\"{id}\"}}"))));
    assert_eq!(written(&format!("[{}]", loose.join(","))), [TALK, TALK]);
}

#[test]
fn a_dotted_path_picks_a_key() {
    let text = json(r#"{"log":[LIST]}"#, r#"{"by":{"name":"x#","nick":"{N}"},"says":[{"en":"{T}"}]}"#);
    let columns = [(Field::Speaker, "log.by.nick".to_owned()), (Field::Text, "says.0.en".to_owned())].into();
    let mut reader = CorpusReader::new(ReadOptions { columns, ..ReadOptions::default() });
    reader.add("a.json", Ok(text.as_bytes()), "utf-8");
    assert_eq!(reader.finish().1[0].turns[1].speaker, "Bo");
}

#[test]
fn json_that_holds_no_turns_is_refused() {
    for text in [
        json(r#"{"segments":[LIST]}"#, r#"{"id":#,"start":#,"text":"{T}","temperature":0}"#),
        json("[LIST]", r#"{"user":"{T}","assistant":"Well, {T}"}"#),
        json("[LIST]", r#"{"title":"{T}","year":200#}"#),
    ] {
        assert_eq!(read_transcript(&text, "1").unwrap_err().cause, Cause::JsonLayout, "{text}");
    }
}

#[test]
fn apps_exports_keep_only_what_was_typed() {
    for (format, outer, item) in [
        (
            Format::Telegram,
            r#"{"chats":{"list":[{"name":"Bo","id":7,"messages":[{"id":1,"type":"service","date":"x","actor":"Bo","text":""},LIST,
                {"id":9,"type":"message","from":"Bo","from_id":"u2","photo":"a.jpg","text":""}]}]}}"#,
            r#"{"id":#,"type":"message","from":"{N}","from_id":"u","text":["",{"type":"bold","text":"{T}"}]}"#,
        ),
        (
            Format::Messenger,
            r#"{"participants":[{"name":"Bo"}],"messages":[LIST,{"sender_name":"Bo","timestamp_ms":1,"photos":[{"uri":"a"}]},
                {"sender_name":"Bo","timestamp_ms":2,"content":"Bo sent an attachment."}]}"#,
            r#"{"sender_name":"{N}","timestamp_ms":170000000000#,"content":"{T}"}"#,
        ),
        (
            Format::Slack,
            r#"[{"type":"message","subtype":"channel_join","user":"U1","text":"<@U1> has joined","ts":"1"},LIST]"#,
            r#"{"type":"message","user":"U{N}","text":"{T}","ts":"170000000#.1","user_profile":{"real_name":"{N}"},"blocks":[{"type":"x"}]}"#,
        ),
        (
            Format::Discord,
            r#"{"guild":{"name":"G"},"messages":[LIST,{"type":"Call","timestamp":"x","content":"Started a call.","author":{"name":"Bo"}}]}"#,
            r#"{"type":"Default","timestamp":"2024-03-09T10:0#:00+00:00","content":"{T}","author":{"id":"1","name":"{N}"}}"#,
        ),
        (
            Format::Speech,
            r#"{"text":"all of it","words":[{"text":"Did","speaker":"A","start":0}],"utterances":[LIST]}"#,
            r#"{"speaker":"{N}","text":" {T}","start":#,"words":[{"text":"x","speaker":"A"}]}"#,
        ),
        (Format::Json, r#"{"monologues":[LIST]}"#, r#"{"speaker":"{N}","elements":[{"type":"text","value":"{T}"}]}"#),
    ] {
        assert_reads(&json(outer, item), format, &[TALK]);
    }
    let messenger = r#"{"messages":[{"sender_name":"Ren\u00c3\u00a9","timestamp_ms":2,"content":"\u00e3\u0081\u0086"},
        {"sender_name":"Bo","timestamp_ms":1,"content":"caf\u00c3\u00a9?"}]}"#;
    assert_eq!(written(messenger), [["Bo: café?", "René: う"]]);
    let slack = r#"[{"type":"message","user":"U1","ts":"1","text":"<!here> R&amp;D: <https://example.org|the plan>"}]"#;
    assert_eq!(written(slack), [["U1: @here R&D: the plan"]]);
}

#[test]
fn an_assistant_s_tools_thoughts_and_citations_are_not_talk() {
    let claude = r#"[{"uuid":"c1","name":"Tea","chat_messages":[{"uuid":"1","sender":"human","text":"tea?","content":[]},
        {"uuid":"2","sender":"assistant","text":"This block is not supported. Green.","content":[{"type":"thinking","thinking":"hm"},
        {"type":"tool_use","name":"search"},{"type":"text","text":"Green."}]}]},{"uuid":"c2","name":"","chat_messages":[]}]"#;
    assert_reads(claude, Format::Claude, &[&["human: tea?", "assistant: Green."]]);
    let cited = r#"[{"role":"assistant","content":"Try \ue200entity\ue202[\"city\",\"Uji\",0]\ue201 \ue200cite\ue202turn0search3\ue201.【4:0†source】"}]"#;
    assert_eq!(written(cited), [["assistant: Try Uji."]]);
}

#[test]
fn a_recogniser_s_single_words_join_into_turns() {
    for text in [
        r#"{"results":{"channels":[{"alternatives":[{"transcript":"some tea yes","words":[{"word":"some","punctuated_word":"Some","speaker":0},
            {"word":"tea","punctuated_word":"tea?","speaker":0},{"word":"yes","punctuated_word":"Yes","speaker":1}]}]}]}}"#,
        r#"{"results":{"speaker_labels":{"segments":[{"speaker_label":"0","items":[{"start_time":"0"},{"start_time":"1"}]},
            {"speaker_label":"1","items":[{"start_time":"2"}]}]},"items":[{"start_time":"0","alternatives":[{"content":"Some"}]},
            {"start_time":"1","alternatives":[{"content":"tea"}]},{"alternatives":[{"content":"?"}]},{"start_time":"2","alternatives":[{"content":"Yes"}]}]}}"#,
    ] {
        assert_reads(text, Format::Speech, &[&["0: Some tea?", "1: Yes"]]);
    }
}

#[test]
fn teams_messages_lose_their_html_and_are_put_in_order() {
    let message = |name: &str, minute: u8, html: &str| {
        serde_json::json!({
            "createdDateTime": format!("2025-03-12T10:0{minute}:00Z"),
            "from": { "user": { "id": minute, "displayName": name } },
            "body": { "contentType": "html", "content": html },
        })
    };
    let newest_first =
        [message("Ann", 3, "<p>good</p>"), message("Bo", 2, "<p>fish &amp; chips</p>"), message("Ann", 1, "lunch?")];
    let export = serde_json::json!({ "value": newest_first }).to_string();
    assert_eq!(written(&export), [["Ann: lunch?", "Bo: fish & chips", "Ann: good"]]);
}
