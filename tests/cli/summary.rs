//! `entrain summary`. The crate's own tests judge what it finds.

use entrain_core::language::Language;
use entrain_core::samples::Sample;
use serde_json::{Value, json};

use crate::support::run;

/// The samples as one file of JSON lines, each under the id given.
fn corpus(dialogues: &[(&str, &str)]) -> String {
    let mut lines = String::new();
    for (id, text) in dialogues {
        for line in text.lines() {
            let (speaker, text) = line.split_once([':', '：']).unwrap();
            lines += &format!("{}\n", json!({"dialogue": id, "speaker": speaker, "text": text.trim()}));
        }
    }
    lines
}

fn fields(row: &Value) -> Value {
    json!([row["dialogue"], row["pattern"], row["mover"]])
}

#[test]
fn each_dialogue_has_its_line_in_input_order_and_in_its_own_language() {
    let input = corpus(&[
        ("z", Sample::Diverging.text(Language::Ja)),
        ("alone", "Ann: is anybody there"),
        ("007", Sample::Converging.text(Language::En)),
        ("a", Sample::Register.text(Language::En)),
    ]);
    let rows = run("summary - --format jsonl", &input).rows();
    let expected = [
        json!(["z", "diverge", "宿"]),
        json!(["alone", "unclear", null]),
        json!(["007", "converge", "Shop"]),
        json!(["a", "apart", null]),
    ];
    assert_eq!(rows.iter().map(fields).collect::<Vec<_>>(), expected);
    assert!(rows[0]["text"].as_str().unwrap().starts_with("客と宿の話し方"));
    assert!(rows[2]["text"].as_str().unwrap().starts_with("Customer and Shop come to talk alike"));
    assert!(rows.iter().all(|row| row["signature"].as_str().unwrap().contains("|summary:")));

    let in_english = run("summary - --format jsonl --report-language en", &input).rows();
    assert!(in_english[0]["text"].as_str().unwrap().starts_with("客 and 宿 grow apart"));
}

#[test]
fn turns_are_numbered_from_one() {
    let sample = Sample::Converging.text(Language::En);
    let lines: Vec<&str> = sample.lines().collect();
    let line = |turn: &Value| lines[turn.as_u64().unwrap() as usize - 1].to_lowercase();
    let row = run("summary - --format jsonl", sample).rows().remove(0);
    assert!(line(&row["from_turn"]).starts_with("shop"));
    assert!(row["text"].as_str().unwrap().contains(&format!("from about turn {},", row["from_turn"])));
    let borrowed = &row["borrowed"][0];
    let phrase = borrowed["phrase"].as_str().unwrap().to_lowercase();
    assert!(line(&borrowed["turn"]).contains(&phrase) && line(&borrowed["source_turn"]).contains(&phrase));
}

#[test]
fn three_speakers_give_a_line_for_each_pair() {
    let sample = Sample::Three.text(Language::En);
    let rows = run("summary - --format jsonl", sample).rows();
    let pairs: Vec<Value> = rows.iter().map(|row| json!([row["speakers"], row["pattern"]])).collect();
    assert_eq!(pairs[0], json!([["Host", "Friend"], "alike"]));
    assert_eq!(pairs.len(), 3);
    let table = run("summary -", sample).ok().out;
    assert_eq!(table.lines().filter(|line| line.starts_with("apart  ")).count(), 2, "{table}");
    assert!(table.lines().last().unwrap().starts_with("entrain:"));
}

#[test]
fn csv_has_one_header_and_keeps_names_from_running_as_formulas() {
    let sample = Sample::Converging.text(Language::En).replace("Customer", "=1+1").replace("Shop", "@shop");
    let out = run("summary - --format csv", &corpus(&[("-1", &sample), ("2", "Ann: hello")])).ok().out;
    let mut reader = csv::Reader::from_reader(out.as_bytes());
    let header = reader.headers().unwrap().clone();
    let records: Vec<csv::StringRecord> = reader.records().map(Result::unwrap).collect();
    let cell = |name: &str| &records[0][header.iter().position(|column| column == name).unwrap()];
    assert_eq!(records.len(), 2);
    assert_eq!([cell("dialogue"), cell("pattern"), cell("mover")], ["'-1", "converge", "'@shop"]);
    assert!(records[0].iter().all(|cell| !cell.starts_with(['=', '@', '+', '-'])));
}

#[test]
fn empty_input_is_refused() {
    run("summary -", "").assert_refused("standard input");
}
