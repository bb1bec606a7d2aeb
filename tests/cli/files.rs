//! Many files at once, workbooks, and the options that steer reading.

use serde_json::{Value, json};

use crate::support::*;

const QUICK: &str = "--measures ngram_1";

fn turns(rows: &[Value]) -> Vec<String> {
    rows.iter().map(|row| ["dialogue", "speaker", "text"].map(|name| row[name].as_str().unwrap()).join("|")).collect()
}

#[test]
fn a_workbook_reads_as_its_csv() {
    let read = run(&format!("score tests/fixtures/dialogues.xlsx {QUICK} --format jsonl"), "");
    assert!(read.err.contains("is left out: 状況文"), "{}", read.err);
    assert_eq!(
        read.rows(),
        score(QUICK, "dialogue,speaker,text,rating\n1,A,\"お茶、\n\"\"どう\"\"？\",4.5\n1,B,12,\n1,A,,\n2,B,はい,")
    );
}

#[test]
fn one_bad_file_in_a_folder_loses_no_other() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("sub")).unwrap();
    for (name, content) in [
        ("dyad1-cond1.txt", "participant\tcontent\ncgv\ta \"boat\nkid\ta boat"),
        ("bad.csv", "speaker,text\nA,one,two"),
        ("README.txt", "These are my files"),
        ("notes.pdf", "%PDF"),
        ("sub/utterances.jsonl", r#"{"id":"u","conversation_id":"c","text":"Tea?","speaker":"ann","reply-to":null}"#),
        ("sub/conversations.json", r#"{"c":{"meta":{"condition":"cafe"}}}"#),
        ("sub/speakers.json", r#"{"ann":{}}"#),
    ] {
        scratch.file(name, content);
    }
    let found = run(&format!("score {} {QUICK} --level dialogue --format jsonl", scratch.path("")), "");
    assert!(
        found.code == Some(1)
            && found.err.contains("bad.csv: line 2: the row has 3 cells")
            && found.err.contains("1 file could not"),
        "{}",
        found.err
    );
    let rows = json_lines(&found.out);
    assert_eq!(
        rows.iter().map(|row| [&row["speaker"], &row["condition"]]).collect::<Vec<_>>(),
        [["cgv", "cond1"], ["kid", "cond1"], ["ann", "cafe"]]
    );
    let preview = run(&format!("preview {}", scratch.path("")), "").out;
    assert!(
        ["convokit: 1 dialogue(s)", "cgv, kid", "participant → speaker", "line 2"]
            .iter()
            .all(|part| preview.contains(part)),
        "{preview}"
    );
}

#[test]
fn ratings_find_their_dialogues_by_the_files_names() {
    let scratch = Scratch::new();
    ["a", "b"].into_iter().for_each(|name| drop(scratch.file(&format!("{name}.txt"), "A: hi\nB: hi")));
    let flags = format!("{} --ratings {}", scratch.path(""), scratch.file("ratings.csv", "file,rating\nb,2\na.txt,5"));
    let rows = run(&format!("score {flags} {QUICK} --level dialogue --format jsonl"), "").rows();
    assert_eq!(rows.iter().map(|row| &row["rating"]).collect::<Vec<_>>(), [5.0, 5.0, 2.0, 2.0]);
}

#[test]
fn columns_can_be_picked_by_name_or_number() {
    let (table, expected) = ("Pilot\nwer;nr;was\nA;7;hi\nB;7;yo", ["7|A|hi", "7|B|yo"]);
    run("score -", table).assert_refused("--column");
    assert_eq!(
        turns(&score(&format!("{QUICK} --column speaker=Wer --column text=3 --column dialogue=nr"), table)),
        expected
    );
    assert_eq!(
        turns(&score(
            &format!("{QUICK} --no-header --column speaker=2 --column text=3 --column dialogue=1"),
            "7,A,hi\n7,B,yo"
        )),
        expected
    );
    let json = r#"{"nr":7,"wer":"A","was":"hi"} {"nr":7,"wer":"B","was":"yo"}"#;
    assert_eq!(
        turns(&score(&format!("{QUICK} --column speaker=wer --column text=was --column dialogue=nr"), json)),
        expected
    );
    run("score - --column condition=group", "speaker,text\nA,hi").assert_refused("no column 'group'");
}

#[test]
fn turns_merge_and_speakers_are_renamed_or_masked() {
    let table = "dialogue,speaker,text,base\n1,Ann,so,0.2\n1,Ann.,tea?,0.4\n1,Bo,はい。,\n1,Bo,ぜひ,\n2,Bo,hi,";
    let rows = score(&format!("{QUICK} --merge --rename Ann.=Ann --mask"), table);
    assert_eq!(turns(&rows), ["1|S1|so tea?", "1|S2|はい。ぜひ", "2|S2|hi"]);
    assert_near(&rows[0]["base"], 0.3, 1e-9);
    run("score - --rename Cy=C", table).assert_refused("nobody in the corpus is called 'Cy'");
}

#[test]
fn in_a_thread_every_measure_compares_a_turn_with_its_parent() {
    let thread = "id,speaker,text,reply_to\na,A,shall we go,\nb,B,it is late,a\nc,C,shall we go,a";
    let rows = score(&format!("{TOY} --measures lid_wmd,ngram_1 --window 1"), thread);
    assert_eq!(
        [&rows[2]["lid_wmd"], &rows[2]["ngram_1"], &rows[2]["matches"]["lid_wmd"]],
        [&json!(0.0), &json!(1.0), &json!(1)]
    );
}
