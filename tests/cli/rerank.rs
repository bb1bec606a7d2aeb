//! Targets, responders and pasted lists.

use serde_json::{Value, json};

use crate::support::*;

fn case() -> Value {
    json!({"id": 7, "context": "A: shall we go ?\nB: it is late\nA: we shall go", "candidates": ["go we shall", "it is late", "i like trains"]})
}

#[test]
fn a_median_target_says_whose_it_is() {
    let with_pack = rerank("--target median", &case());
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
    run("rerank - --measure sim_wmd", &case().to_string()).assert_refused("lid_wmd, lid_bert or sim_vec");
}

#[test]
fn echoes_duplicates_and_a_lone_candidate_are_pointed_out() {
    let with = |candidates: Value| {
        rerank(
            &format!("{TOY} --target 0.5"),
            &json!({"context": "A: Hey, my bike has a flat tyre!", "candidates": candidates}),
        )
    };
    let codes = |result: &Value| {
        result["notices"].as_array().unwrap().iter().map(|notice| notice["code"].clone()).collect::<Vec<_>>()
    };
    let result = with(json!(["hey my bike has a flat tyre", "A flat tyre?", "flat", "oh no, a flat tyre", "flat"]));
    let mut echoes: Vec<_> = result["ranking"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|entry| entry["echo"] == true)
        .map(|entry| entry["index"].as_u64())
        .collect();
    echoes.sort();
    assert_eq!(echoes, [Some(0), Some(1)]);
    assert!(
        codes(&result).contains(&json!("duplicates"))
            && codes(&with(json!(["flat"]))).contains(&json!("single-candidate"))
    );
}

#[test]
fn reranking_by_style_takes_the_closest() {
    let result = rerank(&format!("{TOY} --measure sim_vec"), &case());
    let (context, best) = (case()["context"].as_str().unwrap().to_owned(), &result["ranking"][0]);
    let similarity = score(TOY, &format!("{context}\nB: go we shall"))[3]["sim_vec"].as_f64().unwrap();
    assert_eq!((&result["target_kind"], &best["text"]), (&json!("closest"), &json!("go we shall")));
    assert_near(&best["lid"], 1.0 - similarity, 1e-6);
}

#[test]
fn the_evaluation_follows_from_the_rankings() {
    let (cases, flags) = (fixture("parity/rerank.jsonl"), format!("{TOY} --target oracle --format jsonl"));
    let rows = run(&format!("rerank - --evaluate {flags}"), &cases).rows();
    assert_eq!(
        rows.iter().map(|row| row["system"].as_str().unwrap()).collect::<Vec<_>>(),
        ["likelihood", "lid_wmd", "lid_bert"]
    );
    for (row, measure, metric) in [(1, "lid_wmd", "smape_wmd"), (2, "lid_bert", "smape_bert")] {
        let results = run(&format!("rerank - --measure {measure} {flags}"), &cases).rows();
        let smape = |is_chosen: &dyn Fn(usize, &Value) -> bool| {
            let term = |result: &Value| {
                let (_, entry) = result["ranking"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .enumerate()
                    .find(|(rank, entry)| is_chosen(*rank, entry))
                    .unwrap();
                let (chosen, real) = (entry["lid"].as_f64().unwrap(), result["target"].as_f64().unwrap());
                200.0 * (chosen - real).abs() / (chosen + real)
            };
            results.iter().map(term).sum::<f64>() / 4.0
        };
        assert_near(&rows[0][metric], smape(&|_, entry| entry["likelihood_rank"] == 1), 1e-4);
        assert_near(&rows[row][metric], smape(&|rank, _| rank == 0), 1e-4);
        let [low, value, high] =
            [&rows[row]["intervals"][metric][0], &rows[row][metric], &rows[row]["intervals"][metric][1]]
                .map(|end| end.as_f64().unwrap());
        assert!(low < value && value < high);
    }
    // The likeliest replies have 17 words, of which "is", "shall", "we" and "go" are in their 21 real ones.
    assert_near(&rows[0]["bleu_1"], 100.0 * 4.0 / 17.0 * (1.0 - 21.0 / 17.0f64).exp(), 1e-4);
}

#[test]
fn a_perfect_reply_scores_perfectly_and_cases_without_one_are_counted() {
    let perfect = json!({"context": "A: shall we go ?", "reference": "yes yes we go", "candidates": ["yes yes we go"]});
    let run = run(&format!("rerank - --evaluate --target 0.5 {TOY} --format jsonl"), &format!("{perfect}\n{}", case()));
    assert!(run.err.contains("1 case has no real reply"), "{}", run.err);
    let row = run.rows().remove(2);
    for (metric, expected) in [
        ("smape_wmd", 0.0),
        ("smape_bert", 0.0),
        ("bleu_2", 100.0),
        ("distinct_1", 0.75),
        ("distinct_2", 1.0),
        ("embedding_average", 1.0),
    ] {
        assert_near(&row[metric], expected, 1e-6);
    }
}
