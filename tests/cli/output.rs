//! Formats, levels, signatures and refusals.

use crate::support::*;

#[test]
fn speaker_means_can_be_recomputed_from_the_turns() {
    let input = fixture("parity/en.csv");
    let (turns, means) = (score(TOY, &input), score(&format!("{TOY} --level dialogue"), &input));
    assert_eq!(means.len(), 7);
    for mean in &means {
        let own =
            turns.iter().filter(|turn| turn["dialogue"] == mean["dialogue"] && turn["speaker"] == mean["speaker"]);
        let values: Vec<f64> = own.filter_map(|turn| turn["lid_wmd"].as_f64()).collect();
        assert_near(&mean["lid_wmd"], values.iter().sum::<f64>() / values.len() as f64, 1e-6);
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let with = |threads: usize| score(&format!("{TOY} --measures all --threads {threads}"), &fixture("parity/en.csv"));
    assert_eq!(with(1), with(3));
}

#[test]
fn csv_keeps_formulas_from_running_and_reads_back_as_it_was() {
    let input = "dialogue,speaker,text\n-1,@ann,=1+1\n-1,bo,\"'=x, \"\"two\"\"\nlines\"";
    let csv = run(&format!("score - {TOY} --format csv"), input).ok().out;
    assert!(csv.contains("\n'-1,1,'@ann,'=1+1,"), "{csv}");
    assert_eq!(score(TOY, &csv), score(TOY, input));
}

#[test]
fn the_table_holds_no_terminal_commands() {
    let table = run(&format!("score - {TOY}"), "A: hey \u{1b}[2J\nB: hey").ok().out;
    assert!(table.contains("hey  [2J") && !table.contains('\u{1b}'), "{table}");
}

#[test]
fn the_signature_names_what_was_used_and_only_that() {
    let signature = |flags: &str| score(flags, "A: hi\nB: hi")[0]["signature"].as_str().unwrap().to_owned();
    let words = signature("--measures lid_wmd --window 3 --half style --model no/such-model");
    for part in [
        "entrain:",
        "window:3",
        "history:500",
        "vectors:en@2#",
        "half:style",
        "splitter:entrain@1",
        "seed:",
        "backend:cpu",
    ] {
        assert!(words.contains(part), "{words}");
    }
    let bert = signature(&format!("{TOY} --measures lid_bert --layer 1"));
    assert!(
        bert.contains("|model:toy-bert#")
            && bert.contains("|layer:1|")
            && !bert.contains("vectors")
            && !words.contains("model")
    );
}

#[test]
fn each_file_gets_its_own_language_and_id() {
    let scratch = Scratch::new();
    let (english, japanese) =
        (scratch.file("a.txt", "A: hello\nB: hi"), scratch.file("b.txt", "A：こんにちは\nB：どうも"));
    let rows = run(&format!("score {english} {japanese} --measures sim_vec --format jsonl"), "").rows();
    assert_eq!([&rows[0]["dialogue"], &rows[2]["dialogue"]], [&english, &japanese]);
    assert!(
        rows[1]["signature"].as_str().unwrap().contains("en@2")
            && rows[3]["signature"].as_str().unwrap().contains("ja@2")
    );
}

#[test]
fn a_refusal_names_the_file_the_line_and_the_cause() {
    let scratch = Scratch::new();
    let (good, bad) =
        (scratch.file("good.txt", "A: hi\nB: yo"), scratch.file("bad.csv", "speaker,text\nA,one\nB,two, three"));
    run(&format!("score {bad}"), "").assert_refused("bad.csv: line 3: the row has 3 cells");
    run(&format!("score {}", scratch.file("old.csv", b"speaker,text\nA,caf\xe9")), "")
        .assert_refused("old.csv: line 2: the text is not UTF-8");
    run("score missing.csv", "").assert_refused("missing.csv");
    run(&format!("score {good} --measures lid"), "").assert_refused("the measures are sim_vec");
    run(&format!("score {good} --window 0"), "").assert_refused("the window must be");
    run(&format!("score {good} {TOY} --half style"), "").assert_refused("do not record where their style half ends");
}
