//! Targets, responders and pasted lists.

use serde_json::{Value, json};

use crate::support::*;

fn case() -> Value {
    json!({"id": 7, "context": "A: shall we go ?\nB: it is late\nA: we shall go", "candidates": ["go we shall", "it is late", "i like trains"]})
}

#[test]
fn the_default_target_is_a_median_and_says_which() {
    let with_pack = rerank("", &case());
    assert_eq!((&with_pack["id"], &with_pack["target_kind"]), (&json!(7), &json!("corpus_median")));
    assert!((0.3..1.2).contains(&with_pack["target"].as_f64().unwrap()));

    let own = rerank(TOY, &case());
    let lids = score(TOY, case()["context"].as_str().unwrap());
    assert_eq!(own["target_kind"], "context_median");
    assert_near(
        &own["target"],
        (lids[1]["lid_wmd"].as_f64().unwrap() + lids[2]["lid_wmd"].as_f64().unwrap()) / 2.0,
        1e-6,
    );
}

#[test]
fn the_responder_decides_who_the_partner_is() {
    let closest = |speaker: Value| {
        let mut case = case();
        case["speaker"] = speaker;
        rerank(&format!("{TOY} --target closest"), &case)["ranking"][0].clone()
    };
    assert_eq!((&closest(Value::Null)["text"], &closest(Value::Null)["lid"]), (&json!("go we shall"), &json!(0.0)));
    assert_eq!((&closest(json!("A"))["text"], &closest(json!("A"))["match"]), (&json!("it is late"), &json!(2)));
}

#[test]
fn an_oracle_without_a_real_reply_keeps_the_order_and_says_why() {
    let result = rerank(&format!("{TOY} --target oracle"), &case());
    assert_eq!((&result["target"], &result["notices"][0]["code"]), (&Value::Null, &json!("no-oracle")));
    assert_eq!((&result["ranking"][2]["index"], &result["ranking"][2]["reason"]), (&json!(2), &json!("no_target")));
}

#[test]
fn a_list_of_candidates_ranks_like_the_json_case() {
    let scratch = Scratch::new();
    let line = format!(
        "rerank - --context {} {TOY} --target 0.9 --format jsonl",
        scratch.file("c.txt", case()["context"].as_str().unwrap())
    );
    let listed = run(&line, "1. go we shall\n2. it is late\n3. i like trains").rows().remove(0);
    assert_eq!(listed["ranking"], rerank(&format!("{TOY} --target 0.9"), &case())["ranking"]);
    run(&line, "a\t-1\nb\thigh").assert_refused("standard input: line 2: 'high' is not a score");
}

#[test]
fn bad_cases_and_settings_are_refused() {
    run("rerank -", &format!("{}\n\n{{\"context\": []}}", case())).assert_refused("line 3");
    run("rerank -", "yes\nno").assert_refused("--context");
    run("rerank - --beta -1", &case().to_string()).assert_refused("beta must be");
    run("rerank - --target nan", &case().to_string()).assert_refused("a number from 0 to 2");
    run("rerank - --measure sim_wmd", &case().to_string()).assert_refused("lid_wmd or lid_bert");
}
