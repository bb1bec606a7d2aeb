use entrain_core::corpus::{Format, ReadOptions};
use entrain_core::dialogue::Partners;
use entrain_core::error::Cause;
use entrain_core::notice::Notice;
use proptest::prelude::*;

use crate::{CorpusReader, Transcript, read_transcript};

mod archives;
mod fuzz;
mod json;
mod tables;
mod text;
mod tiers;

const TALK: &[&str] = &[
    "Ann Lee: Did the kiln cool down?",
    "Bo: It did, but a bowl cracked.",
    "Ann Lee: Was it the blue one?",
    "Bo: Yes, the blue one.",
];

/// Each turn of `TALK` by `pattern`, in which {N} is its speaker, {T} its text and # its number.
fn filled(pattern: &str) -> Vec<String> {
    let mut turns = Vec::new();
    for (place, turn) in TALK.iter().enumerate() {
        let (name, text) = turn.split_once(": ").unwrap();
        turns.push(pattern.replace('#', &place.to_string()).replace("{N}", name).replace("{T}", text));
    }
    turns
}

fn write(pattern: &str) -> String {
    filled(pattern).join("\n")
}

fn read(text: &str) -> Transcript {
    read_transcript(text, "1").unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

/// `Name: text` for each turn, with the dialogues apart.
fn written(text: &str) -> Vec<Vec<String>> {
    let lines = |dialogue: entrain_core::dialogue::Dialogue| {
        dialogue.turns.iter().map(|turn| format!("{}: {}", turn.speaker, turn.text)).collect()
    };
    read(text).dialogues.into_iter().map(lines).collect()
}

/// Also as Windows saves it.
#[track_caller]
fn assert_reads(text: &str, format: Format, expected: &[&[&str]]) {
    for text in [text.to_owned(), format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))] {
        assert_eq!(written(&text), expected, "{text:?}");
        assert_eq!(read(&text).format, format);
    }
}

#[test]
fn assistants_logs_keep_only_what_was_said() {
    let expected: &[&[&str]] = &[&["user: yo", "assistant: yo!"]];
    let messages = r#"[{"role":"system","content":"Be brief."},{"role":"user","content":"yo"},{"role":"assistant","content":null,"tool_calls":[]},
        {"role":"tool","content":"42"},{"role":"assistant","content":[{"type":"text","text":"yo!"},{"type":"image_url"}]}]"#;
    assert_reads(messages, Format::Json, expected);
    assert_reads(&format!(r#"{{"messages":{messages}}}"#), Format::Openai, expected);
    assert_eq!(read(messages).notices, [Notice::Backstage { count: 3 }]);
    let node = |parent: &str, role: &str, text: &str| {
        format!(
            r#"{{"parent":"{parent}","message":{{"author":{{"role":"{role}"}},"content":{{"parts":["{text}"]}}}}}}"#
        )
    };
    let first = node("root", "user", "yo");
    let old = node("a", "assistant", "an earlier try");
    let new = node("a", "assistant", "yo!");
    let export = format!(
        r#"[{{"current_node":"c","mapping":{{"root":{{"parent":"c","message":null}},"c":{new},"a":{first},"b":{old}}}}}]"#
    );
    assert_reads(&export, Format::Chatgpt, expected);
    let shared = r#"[{"id":"c1","conversations":[{"from":"system","value":"x"},{"from":"human","value":"a<b?"},
        {"from":"gpt","value":"<div class=\"markdown\"><p>Yes &amp; no</p></div>"}]},{"conversations":[{"from":"human","value":"hi"}]}]"#;
    assert_reads(shared, Format::Sharegpt, &[&["human: a<b?", "gpt: Yes & no"], &["human: hi"]]);
    assert_eq!(
        written(r#"{"speaker":"system","text":"hi"} {"speaker":"assistant","text":"yo"}"#),
        [["system: hi", "assistant: yo"]]
    );
}

#[test]
fn a_convokit_turn_s_prompt_is_its_parent() {
    let line = |id: &str, speaker: &str, parent: &str, time: u32| {
        format!(
            r#"{{"id":"{id}","root":"c","text":"{id}","user":"{speaker}","meta":{{"rating":{time}}},"reply-to":{parent},"timestamp":{time}}}"#
        )
    };
    let lines = [
        line("d", "ann", "\"b\"", 4),
        line("b", "bo", "\"a\"", 3),
        line("a", "ann", "null", 1),
        line("c", "cy", "\"a\"", 2),
    ];
    for text in [
        lines.join("\n"),
        lines.join("\n").replace("reply-to", "reply_to").replace("user", "speaker").replace("root", "conversation_id"),
    ] {
        assert_reads(&text, Format::Convokit, &[&["ann: a", "cy: c", "bo: b", "ann: d"]]);
        let dialogue = read(&text).dialogues.remove(0);
        let partners = Partners::new(&dialogue.turns);
        assert_eq!(
            [partners.before("bo", 2, 9), partners.before("ann", 3, 9), partners.after(0, 9), partners.after(1, 9)],
            [vec![0], vec![2], vec![1, 2], vec![]]
        );
        assert_eq!(dialogue.ratings_by_turn(), [1.0, 2.0, 3.0, 4.0].map(Some));
    }
    assert_eq!(written(&[line("a", "ann", "\"b\"", 1), line("b", "bo", "\"a\"", 2)].join("\n")), [["ann: a", "bo: b"]]);
}

#[test]
fn chat_loses_its_codes_and_tiers() {
    let text = "@UTF8\n@Begin\n@Participants:\tCHI Target_Child,\n\tMOT Mother\n\
        *CHI:\t<I wan> [//] I want &-um (a)nother (.) one . \u{15}1200_2900\u{15}\n%mor:\tpro|I\n\tv|want\n\
        *MOT:\tyou want\n\tice_cream [!] 0to goed [: went] dose [:: those] b@l ? [+ IMP]\n*CHI:\txxx .\n*MOT:\t+< no [/] no ‡ dear +...\n\
        *CHI:\toishii .\n%ort:\tおいしい。\n@End";
    let expected = [
        "CHI: I want another one .",
        "MOT: you want ice cream went dose b ?",
        "CHI: ",
        "MOT: no , dear ...",
        "CHI: おいしい。",
    ];
    assert_reads(text, Format::Chat, &[&expected]);
}

#[test]
fn captions_join_into_turns() {
    let expected: &[&[&str]] = &[&["Ann Lee: so the answer: twelve, R&D", "Kato, Bo: twelve, I think"]];
    for text in [
        "WEBVTT\n\nNOTE a: b\nc\n\n1\n00:00:01.200 --> 00:00:03.000\nAnn Lee: so the answer: twelve,\n\n2\n00:03.000 --> 00:04.000\nR&amp;D\n\n\
            3\n00:04.000 --> 00:05.000\nKato, Bo: twelve,\nI think",
        "WEBVTT\n\n0f3c-aa/14-0\n00:01.000 --> 00:02.000\n<v Ann Lee>so the\nanswer: twelve,</v>\n\n00:02.000 --> 00:03.000\n<v Ann Lee>R&amp;D\n\n\
            00:03.000 --> 00:04.000 align:start\n<v.loud Kato, Bo>twelve, <i>I</i> think</v>",
        "1\n00:00:01,000 --> 00:00:02,000\n(Ann Lee)\nso the answer: twelve, R&D\n\n2\n00:00:02,000 --> 00:00:03,000\n(Kato, Bo)\ntwelve,\nI think",
        "[Ann Lee] 10:00:01\nso the answer: twelve,\n\n[Ann Lee] 10:00:02\nR&D\n\n[Kato, Bo] 10:00:05\ntwelve, I think",
    ] {
        assert_reads(text, Format::Captions, expected);
    }
    assert_eq!(
        read_transcript("WEBVTT\n\n00:01.000 --> 00:02.000\nhello", "1").unwrap_err().cause,
        Cause::UnnamedCaptions
    );
}

#[test]
fn line_chats_lose_their_dates_and_stickers() {
    let japanese = "[LINE] アオイとのトーク履歴\n保存日時：2025/04/02 21:00\n\n2025/04/02(水)\n9:05\tアオイ\tおはよう\n\
        午前9:06\tハル\t\"おはよう\n\n\"\"寒い\"\"ね\"\n9:07\tアオイ\t[スタンプ]\n9:08\t\tアオイがメッセージの送信を取り消しました\n\n\
        2025/04/03(木)\n9:00\tアオイ\t☎ 通話時間 0:12\n9:10\tアオイ\t\"うん\"";
    assert_reads(japanese, Format::Line, &[&["アオイ: おはよう", "ハル: おはよう\n\n\"寒い\"ね", "アオイ: \"うん\""]]);
    let expected: &[&[&str]] = &[&["Ann Lee: hi there", "Bo: hi you", "Ann Lee: tea", "Bo: yes please"]];
    let phone = "[LINE] Chat history with Bo\nSaved on: 04/02/2025\n\nWed, 04/02/2025\n9:05AM\tAnn Lee\thi there\n9:06 AM\tBo\thi you\n\
        9:07AM\tBo\t[Photo]\n9:08AM\tAnn Lee\ttea\n9:09AM\tBo\tyes please";
    assert_reads(phone, Format::Line, expected);
    assert_reads(
        "2025.04.02 Wednesday\n09:05 Ann Lee hi there\n09:06 Bo hi you\n09:07 Bo Photos\n09:08 Ann Lee tea\n09:09 Bo yes please",
        Format::Line,
        expected,
    );
}

#[test]
fn whatsapp_chats_read_alike_from_every_phone() {
    for [first, second, third, fourth] in [
        ["4/2/25, 9:04\u{202f}AM - ", "4/2/25, 9:05\u{202f}AM - ", "4/2/25, 9:06\u{a0}p. m. - ", "4/2/25, 9:07 PM - "],
        [
            "[02.04.2025, 09:04:10] ",
            "\u{200e}[02.04.2025, 09:05:10] ",
            "[2025-04-02 09.06.10] ",
            "[2025/04/02 午前9:07:00] ",
        ],
    ] {
        let text = format!(
            "{first}Messages are end-to-end encrypted.\n{second}Ann: meet at 10:30\nby: the door\n{third}Bo: <Media omitted>\n\
            {third}Bo: \u{200e}<attached: a.jpg>\n{fourth}Bo: ready: yes <This message was edited>"
        );
        assert_reads(&text, Format::Whatsapp, &[&["Ann: meet at 10:30\nby: the door", "Bo: ready: yes"]]);
    }
    assert_eq!(written("4/2/25, 9:05\u{202f}AM - Ann: meet at 10:30\nor later"), [["Ann: meet at 10:30\nor later"]]);
}

#[test]
fn a_parlai_line_is_two_turns() {
    let expected: &[&[&str]] = &[&["A: any plans?", "B: a walk", "A: where: a|b?", "B: the river"], &["B: hi"]];
    let keyed = "text:your persona: I swim.\\nany plans?\tlabels:a walk\n\
        text:where: a__PIPE__b?\teval_labels:the river|a lake\tlabel_candidates:x|y\tepisode_done:True\ntext:__SILENCE__\tlabels:hi\tepisode_done:True";
    assert_reads(keyed, Format::Parlai, expected);
    assert_reads(
        "1 your persona: I swim.\n2 any plans?\ta walk\t\tx|y\n3 where: a|b?\tthe river\n1 __SILENCE__\thi",
        Format::Parlai,
        expected,
    );
    assert_eq!(read(&keyed.replace("True", "False")).notices[0], Notice::FalseEnding { line: 2 });
}

#[test]
fn labels_are_read_as_people_write_them_and_a_bad_one_spares_the_turns() {
    let clean =
        read("dialogue,speaker,text,rating,base,condition\n1,A,a,4.5,0.8,x\n1,B,b,,,x\n1,A,c,4.5,0.05,x").dialogues;
    assert_eq!(read("条件;Base;評価;話者;発話;対話ID\nx;80%;４,5;A;a;1\n;NA;-;B;b;1\n;5;;A;c;1").dialogues, clean);
    for (row, cause) in [
        ("good,,x", Cause::NotANumber { value: "good".into() }),
        (",101,x", Cause::BaseRange),
        (",,y", Cause::TwoConditions { first: "x".into(), second: "y".into() }),
    ] {
        let error = read(&format!("speaker,text,rating,base,condition\nA,a,,,x\nB,b,{row}")).label_error.unwrap();
        assert_eq!((error.cause, error.line), (cause, Some(3)));
    }
}

#[test]
fn the_user_s_own_columns_are_kept() {
    let table = read("Trial,speaker,text,role,note\n1,A,a,director,\n2,B,b,matcher,late").dialogues;
    assert_eq!(entrain_core::dialogue::column_names(&table), ["Trial", "role", "note"]);
    let cells = [table[0].column(1, "trial"), table[0].column(1, "note"), table[0].column(0, "note")];
    assert_eq!(cells, [Some("2"), Some("late"), None]);
    let json = read(r#"{"group":"x","turns":[{"speaker":"A","text":"a","meta":{"trial":3}}]}"#).dialogues;
    assert_eq!([json[0].column(0, "group"), json[0].column(0, "trial")], [Some("x"), Some("3")]);
}

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n\n",
    "\t",
    " ",
    ":",
    ": ",
    "Ann",
    "é話",
    "1",
    "1 ",
    "\"",
    ",",
    "<",
    ">",
    "[",
    "]",
    "(",
    ")",
    "&",
    ";",
    "#",
    "*CHI:\t",
    "%ort:",
    "[/]",
    "[: ",
    "\u{15}",
    "+",
    "@",
    "00:01.000 --> 00:02.000\n",
    "<v ",
    "[Bo] 10:00:01\n",
    "9:05",
    "午前",
    "2025/04/02(水)\n",
    "4/2/25, 9:05 - ",
    "\u{200e}",
    "text:",
    "labels:",
    "\\n",
    "episode_done:",
    "speaker,text,id,reply_to,rating\n",
];
const STARTS: &[&str] = &[
    "@UTF8\n",
    "WEBVTT\n",
    "[LINE]\n",
    "2025.04.02 Wed\n9:05 ",
    "4/2/25, 9:05 - ",
    "text:a\tlabels:",
    "1 a\tb\n",
    "speaker,text,id,reply_to,rating\n",
    "",
];

proptest! {
    #![proptest_config(entrain_testing::seeded(5000))]

    #[test]
    fn any_text_is_read_whole_or_refused(
        start in prop::sample::select(STARTS),
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..24),
        (merge, no_header) in any::<(bool, bool)>(),
    ) {
        let columns = [(entrain_core::corpus::Field::Speaker, "1".to_owned()), (entrain_core::corpus::Field::Text, "2".to_owned())];
        let mut reader = CorpusReader::new(ReadOptions { merge, no_header, columns: columns.into_iter().filter(|_| no_header).collect(), ..ReadOptions::default() });
        reader.add("a.txt", Ok((start.to_owned() + &pieces.concat()).as_bytes()), "utf-8");
        let (corpus, dialogues) = reader.finish();
        prop_assert_eq!(corpus.files[0].error.is_some(), dialogues.is_empty());
        for dialogue in dialogues {
            prop_assert!(dialogue.turns.iter().enumerate().all(|(place, turn)| !turn.speaker.is_empty() && turn.reply_to.is_none_or(|parent| parent <= place)));
            prop_assert_eq!(dialogue.ratings_by_turn().len(), dialogue.turns.len());
        }
    }
}

proptest! {
    #![proptest_config(entrain_testing::seeded(500))]

    #[test]
    fn a_damaged_workbook_is_read_or_refused(changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut bytes = include_bytes!("../../../tests/fixtures/dialogues.xlsx").to_vec();
        for (place, byte) in changes {  *place.get_mut(&mut bytes) = byte; }
        let mut reader = CorpusReader::new(ReadOptions::default());
        reader.add("a.xlsx", Ok(&bytes), "utf-8");
        let (corpus, dialogues) = reader.finish();
        prop_assert_eq!(corpus.files[0].error.is_some(), dialogues.is_empty());
    }
}
