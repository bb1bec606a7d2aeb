//! Predictors: the shipped ones, training on a corpus whose LIDs are known, and refusing a foreign one.

use serde_json::{Value, json};

use crate::support::*;

const VECTORS: &str = "--vectors tests/fixtures/parity/vectors.txt";
const SMALL: &str = "--dimensions 8 --epochs 6 --rate 0.01 --batch 16";
const STORED: &str = "tests/fixtures/stored/predictor-1.predictor";

/// "shall we go" is always echoed, and "it is late" never. Which of them comes next is a toss.
fn corpus() -> String {
    let exchange = |index: usize| match index * index / 7 % 2 {
        0 => format!("{index},A,shall we go\n{index},B,shall we go\n"),
        _ => format!("{index},A,it is late\n{index},B,i like trains\n"),
    };
    format!("dialogue,speaker,text\n{}", (0..200).map(exchange).collect::<String>())
}

fn case(prompt: &str) -> Value {
    json!({"context": format!("A: {prompt}"), "candidates": ["shall we go", "i like trains"]})
}

#[test]
fn both_networks_learn_when_a_reply_echoes() {
    let scratch = Scratch::new();
    let out = scratch.path("own.predictor");
    let far = score(&format!("{VECTORS} --measures lid_wmd"), "A: it is late\nB: i like trains")[1]["lid_wmd"]
        .as_f64()
        .unwrap();
    for design in ["", "--paper"] {
        let told = run(&format!("train predictor - {VECTORS} {SMALL} {design} --out {out}"), &corpus()).ok().err;
        assert!(told.contains("epoch 1: validation sMAPE"), "{told}");
        let [echoed, answered] =
            ["shall we go", "it is late"].map(|prompt| rerank(&format!("{VECTORS} --predictor {out}"), &case(prompt)));
        assert_near(&echoed["target"], 0.0, 0.15);
        assert_near(&answered["target"], far, 0.15);
        assert_eq!(
            (&echoed["target_kind"], &echoed["ranking"][0]["text"]),
            (&json!("predicted"), &json!("shall we go"))
        );
        assert!(echoed["signature"].as_str().unwrap().contains("predictor:own.predictor#"));
    }
}

#[test]
fn training_repeats_follows_the_seed_and_stops_early() {
    let scratch = Scratch::new();
    let trained = |flags: &str| {
        let line =
            format!("train predictor - {TOY} --measure lid_bert --dimensions 8 {flags} --out {}", scratch.path("out"));
        let told = run_with(&line, &corpus(), &[("ENTRAIN_CACHE", &scratch.path("cache"))]).ok().err;
        (std::fs::read(scratch.path("out")).unwrap(), told)
    };
    assert_eq!(trained("--epochs 2").0, trained("--epochs 2").0);
    assert_ne!(trained("--epochs 2").0, trained("--epochs 2 --seed 2").0);
    let (_, told) = trained("--epochs 1000 --rate 0.05 --patience 1");
    assert!(told.lines().count() < 50, "{told}");
}

#[test]
fn the_shipped_predictors_are_the_default_and_expect_more_of_speakers_who_entrain() {
    for (alike, apart) in [
        (
            "A: I like the old films.\nB: I like the old films too.\nA: The old films are the best.",
            "A: I like the old films.\nB: Trains!\nA: Venus spins backwards, apparently",
        ),
        (
            "A: 映画が好きです。\nB: 私も映画が好きです。\nA: 古い映画が好きです。",
            "A: 映画が好きです。\nB: 電車！\nA: 金星って逆回り",
        ),
    ] {
        let [near, far] = [alike, apart].map(|context| rerank("", &json!({"context": context, "candidates": ["ok"]})));
        assert_eq!(near["target_kind"], "predicted");
        assert!(near["target"].as_f64().unwrap() < far["target"].as_f64().unwrap() - 0.05, "{near} {far}");
    }
}

#[test]
fn a_predictor_of_other_models_is_refused_with_the_way_out() {
    let input = case("shall we go").to_string();
    for flags in [
        format!("{VECTORS} --target predicted"),
        format!("{TOY} --measure lid_bert --target predicted"),
        "--half style --target predicted".to_owned(),
        format!("--predictor {STORED}"),
        format!("{VECTORS} --predictor {STORED} --window 3"),
        format!("{TOY} --predictor {STORED} --measure lid_bert"),
    ] {
        let refusal = run(&format!("rerank - {flags}"), &input);
        assert!(refusal.err.contains("entrain train predictor") && refusal.err.contains("--predictor"), "{flags}");
        refusal.assert_refused("choose another target");
    }
    run("rerank - --predictor models/en@1.vectors", &input).assert_refused("holds no predictor");
    let unnamed = rerank(VECTORS, &json!({"context": "A: we go\nB: it is late", "candidates": ["go"]}));
    assert_eq!(
        (&unnamed["target_kind"], &unnamed["notices"][0]["code"]),
        (&json!("context_median"), &json!("no-predictor"))
    );
}

/// The expected targets are PyTorch's, from `tests/fixtures/check_predictor.py`.
#[test]
fn a_stored_predictor_gives_pytorchs_numbers_under_any_name_of_its_vectors() {
    let scratch = Scratch::new();
    let flags =
        format!("--vectors {} --predictor {STORED}", scratch.file("renamed.txt", fixture("parity/vectors.txt")));
    for expected in json_lines(&fixture("predictor.expected.jsonl")) {
        assert_near(&rerank(&flags, &expected)["target"], expected["target"].clone(), 1e-5);
    }
}

#[test]
fn the_evaluation_sets_the_predicted_target_against_the_median() {
    let cases = fixture("parity/rerank.jsonl");
    let targets = |target: &str| -> Vec<f64> {
        let results = run(&format!("rerank - --target {target} --format jsonl"), &cases).rows();
        results.iter().map(|result| result["target"].as_f64().unwrap()).collect()
    };
    let error = |target: &str| {
        targets(target).iter().zip(targets("oracle")).map(|(a, b)| 200.0 * (a - b).abs() / (a + b) / 4.0).sum::<f64>()
    };
    let rows = run("rerank - --evaluate --model tests/fixtures/toy-bert --format jsonl", &cases).rows();
    assert_near(&rows[1]["prediction"]["smape"], error("predicted"), 1e-4);
    assert_near(&rows[1]["prediction"]["gain"], 1.0 - error("predicted") / error("median"), 1e-4);
    assert_eq!((&rows[2]["target_kind"], &rows[2]["prediction"]), (&json!("context_median"), &Value::Null));
}

#[test]
fn what_cannot_be_learned_is_refused() {
    let scratch = Scratch::new();
    let line = format!("train predictor - --out {}", scratch.path("out"));
    run(&line, "A: hi\nB: yo").assert_refused("too small");
    run(&format!("{line} --measure sim_vec"), &corpus()).assert_refused("lid_wmd or lid_bert");
    run(&format!("{line} --validation 0"), &corpus()).assert_refused("validation must be from");
}

#[test]
fn a_predictor_learned_under_the_first_packs_serves_under_the_newest() {
    for measure in ["lid_wmd", "lid_bert"] {
        let flags = format!("--measure {measure} --predictor models/en@1.{measure}.predictor");
        let ranked = rerank(&flags, &case("my bike has a flat tyre"));
        let signature = ranked["signature"].as_str().unwrap();
        assert!(signature.contains(":en@2#") && signature.contains("predictor:en@1."), "{signature}");
    }
}
