//! The balanced method of reranking, with the real packs. None of these replies chose a weight.

use serde_json::{Value, json};

use crate::support::*;

const ENGLISH: [&str; 5] = [
    "bananas are sooo rich in potassium apparently!!",
    "Please take the bicycle to a repair shop, where the chain may be replaced at modest expense.",
    "so ur chain snapped on the way to work and now ur bike is stuck outside the station",
    "ugh noo!! theres a repair place by the bridge, they can fix a bike chain in like 10 mins",
    "oh wow ok lol",
];
const JAPANESE: [&str; 5] = [
    "てかバナナってカリウム多いらしいよｗ",
    "駅前の自転車店にお持ちいただければ、チェーンを交換いたします。",
    "通勤中に自転車のチェーンが切れちゃったんだねｗ 最悪だね",
    "うわまじかｗ 駅前の自転車屋ならすぐ修理してくれるよ！",
    "そっかー",
];

fn english() -> Value {
    let context = "Mia: ugh my chain snapped on the way to work!! now my bike is stuck outside the station lol";
    json!({"id": "en", "context": context, "candidates": ENGLISH, "best": 3})
}

fn japanese() -> Value {
    json!({"id": "ja", "context": "ハル：通勤中に自転車のチェーン切れたんだけどｗ まじ最悪", "candidates": JAPANESE, "best": 3})
}

fn entry(result: &Value, index: usize) -> &Value {
    result["ranking"].as_array().unwrap().iter().find(|entry| entry["index"] == index).unwrap()
}

fn has_notice(result: &Value, code: &str) -> bool {
    result["notices"].as_array().unwrap().iter().any(|notice| notice["code"] == code)
}

#[test]
fn the_apt_reply_wins_and_each_other_says_what_is_wrong_in_its_own_language() {
    let results = run("rerank - --format jsonl", &format!("{}\n{}", japanese(), english())).rows();
    for (result, language) in results.iter().zip(["ja", "en"]) {
        assert_eq!((&result["id"], &result["method"]), (&json!(language), &json!("balanced")));
        assert!(result["signature"].as_str().unwrap().contains(&format!("vectors:{language}@")), "{result}");
        assert_eq!(result["ranking"][0]["index"], 3, "{result}");
        for (index, fault) in [(0, "off-topic"), (1, "other-style"), (2, "parrot"), (4, "bland")] {
            let entry = entry(result, index);
            assert!(entry["remarks"].as_array().unwrap().contains(&json!(fault)), "{fault}: {entry}");
        }
        assert_eq!((&entry(result, 2)["echo"], &entry(result, 3)["echo"]), (&json!(true), &json!(false)));
        assert!(entry(result, 1)["style_gap"]["dimension"].is_string());
    }
}

#[test]
fn the_best_of_a_bad_list_is_still_poor() {
    let mut case = english();
    case["candidates"] = json!([ENGLISH[0], ENGLISH[4]]);
    case["best"] = Value::Null;
    let result = rerank("", &case);
    assert!(has_notice(&result, "all-poor") && result["ranking"][0]["score"].as_f64().unwrap() < 0.25, "{result}");
}

#[test]
fn a_register_or_a_weight_changes_the_winner() {
    assert_eq!(rerank("--register formal", &english())["ranking"][0]["index"], 1);
    assert_eq!(rerank("--weights adds=0,style=0,uptake=0", &english())["ranking"][0]["index"], 2);
    run("rerank - --weights wit=2", &english().to_string()).assert_refused("on_topic");
    run("rerank - --weights style=-1", &english().to_string()).assert_refused("weight must be from 0 to 10");
}

#[test]
fn scores_or_a_flag_of_the_papers_choose_its_method() {
    let by_flag = rerank("--beta 1", &english());
    assert!(by_flag["method"] == "paper" && has_notice(&by_flag, "no-likelihoods"));
    assert_eq!(rerank("--method paper", &english()), by_flag);
    let scored = json!({"context": "A: shall we go", "candidates": "yes\t-1\nno\t-2"});
    assert_eq!(rerank("", &scored)["method"], "paper");
}

#[test]
fn the_evaluation_finds_the_best_reply_by_language() {
    let mut misjudged = english();
    misjudged["best"] = rerank("", &english())["ranking"][1]["index"].clone();
    let rows = run("rerank - --evaluate --format jsonl", &format!("{}\n{}\n{misjudged}", english(), japanese())).rows();
    let figures = |system: &str, language: &str| {
        let row = rows.iter().find(|row| row["system"] == system && row["language"] == language).unwrap();
        assert!(row["intervals"]["top_1"].is_array() && row["intervals"]["mrr"].is_array() && row["bleu_1"].is_null());
        (row["top_1"].as_f64().unwrap(), row["mrr"].as_f64().unwrap())
    };
    assert_eq!(figures("balanced", "en"), (0.5, 0.75));
    assert_eq!(figures("balanced", "ja"), (1.0, 1.0));
    assert_eq!(figures("likelihood", "ja"), (0.0, 0.25));
}

/// Rerank's samples have scores, and the parrot lesson shows the same replies without them.
#[test]
fn the_samples_and_the_parrot_lesson_end_on_an_apt_reply() {
    for (language, apt) in [("en", "ugh, super annoying! might be a loose pedal"), ("ja", "湖かあ、写真撮りたいな！")]
    {
        let sample = std::fs::read_to_string(format!("src/core/languages/{language}/case.txt")).unwrap();
        let (context, scored) = sample.split_once("\n\n").unwrap();
        let unscored: Vec<&str> = scored.lines().filter_map(|line| line.split('\t').next()).collect();
        let cases =
            [json!(scored), json!(unscored)].map(|list| json!({"context": context, "candidates": list}).to_string());
        for result in run("rerank - --method balanced --format jsonl", &cases.join("\n")).rows() {
            assert_eq!((&result["ranking"][0]["text"], &result["ranking"][0]["grade"]), (&json!(apt), &json!("good")));
        }
    }
}

#[test]
fn a_line_that_was_left_out_is_named_and_can_be_kept() {
    let scratch = Scratch::new();
    let line =
        format!("rerank - --context {} --target 0.5 {TOY} --format jsonl", scratch.file("c.txt", "A: shall we go"));
    let list = "Two replies:\n1. yes\n2. no\n\nit is late";
    let left_out = run(&line, list);
    assert!(left_out.err.contains("lines 1, 5 do not look like replies"), "{}", left_out.err);
    assert_eq!(entry(&run(&format!("{line} --keep-lines 5"), list).rows()[0], 2)["text"], "it is late");
}
