//! Example-based selection.

use serde_json::{Value, json};

use crate::support::*;

const EXAMPLES: &str = "src/core/languages/en/examples.csv";

fn select(flags: &str, dialogue: &str) -> Value {
    run(&format!("select - {flags} --format jsonl"), dialogue).rows().remove(0)
}

/// The flags that fit on the first 12 example dialogues, and the text of the other 4.
fn split(scratch: &Scratch) -> (String, String) {
    let text = std::fs::read_to_string(EXAMPLES).unwrap();
    let (train, test) = text.split_at(text.find("\n13,").unwrap());
    (format!("--examples {}", scratch.file("train.csv", train)), format!("dialogue,speaker,act,text{test}"))
}

#[test]
fn fitting_and_evaluating_agree_with_the_definition() {
    let scratch = Scratch::new();
    let ((examples, test), expected) =
        (split(&scratch), json_lines(&fixture("selection.expected.json").replace('\n', "")).remove(0));
    let rows = run(&format!("select {examples} --evaluate - --format jsonl"), &test).rows();
    assert_eq!(rows.iter().map(|row| &row["system"]).collect::<Vec<_>>(), ["similarity", "entrainment", "per_act"]);
    for (row, expected) in rows.iter().zip(expected["systems"].as_array().unwrap()) {
        ["mse", "cos", "entr"]
            .iter()
            .enumerate()
            .for_each(|(index, name)| assert_near(&row[name], expected[index].clone(), 1e-5));
    }
    let acts = run(&format!("select {examples} --format jsonl"), "").rows();
    for (fit, name) in acts.iter().flat_map(|fit| [(fit, "lambda"), (fit, "r_ideal")]) {
        assert_near(&fit[name], expected[name][fit["act"].as_str().unwrap()].clone(), 1e-5);
    }
}

#[test]
fn rare_acts_share_the_pooled_lambda() {
    let text = std::fs::read_to_string(EXAMPLES).unwrap().replacen(",answer,", ",hedge,", 3).replacen(
        ",reaction,",
        ",joke,",
        4,
    );
    let acts = run("select --examples - --format jsonl", &text).rows();
    let [.., common, joke, hedge] = &acts[..] else { panic!("{acts:?}") };
    assert_eq!([&common["pooled"], &joke["pooled"], &hedge["pooled"]], [false, true, true]);
    assert!(joke["lambda"] == hedge["lambda"] && joke["lambda"] != common["lambda"]);
}

#[test]
fn the_next_act_is_given_or_estimated_and_lambda_moves_the_choice() {
    let (flags, dialogue) = (format!("--examples {EXAMPLES}"), "A: hi!\nB: hi hi!\nA: Do you have any pets?");
    let estimated = select(&format!("{flags} --lambda 1"), dialogue);
    assert_eq!(
        [&estimated["query_act"], &estimated["act"], &estimated["act_estimated"]],
        [&json!("question"), &json!("answer"), &json!(true)]
    );
    assert_eq!(estimated["ranking"][0]["text"], "I have a cat, and she runs the house");
    let by_entrainment = select(&format!("{flags} --lambda 0"), dialogue);
    let terms: Vec<f64> = by_entrainment["ranking"]
        .as_array()
        .unwrap()
        .iter()
        .map(|reply| reply["entrainment"].as_f64().unwrap())
        .collect();
    assert!(terms.len() == 20 && terms.is_sorted_by(|a, b| a >= b) && terms[0] > terms[19]);

    let given = select(&format!("{flags} --act Reaction"), "speaker,text,act\nA,I won,statement");
    assert_eq!((&given["act"], &given["act_estimated"]), (&json!("reaction"), &json!(false)));
    assert_eq!(select(&flags, "speaker,text,act\nA,I won,statement\nB,,reaction"), given);
    run(&format!("select - {flags} --act shrug"), dialogue).assert_refused("the acts are");
}

#[test]
fn pasted_candidates_get_the_entr_that_they_have_as_examples() {
    let (scratch, flags) = (Scratch::new(), format!("--examples {EXAMPLES} --lambda 0"));
    let ranking = select(&flags, "A: do you like tea?")["ranking"].clone();
    let list = format!("1. {}\n2. {}", ranking[19]["text"].as_str().unwrap(), ranking[0]["text"].as_str().unwrap());
    let own =
        select(&format!("--examples {EXAMPLES} --candidates {}", scratch.file("own.txt", list)), "A: do you like tea?");
    assert_eq!([&own["ranking"][0]["score"], &own["ranking"][1]["r"]], [&ranking[0]["entrainment"], &ranking[19]["r"]]);
}

#[test]
fn a_saved_model_answers_as_a_fitted_one_and_keeps_to_its_vectors() {
    let scratch = Scratch::new();
    let saved = scratch.path("model.json");
    for cosine in ["words", "vectors"] {
        let fitted = select(
            &format!("--examples src/core/languages/ja/examples.csv --cosine {cosine} --lambda 1 --save {saved}"),
            "A：好きな食べ物は何？",
        );
        assert_eq!(fitted["ranking"][0]["text"], "チーズがのってれば何でも");
        assert_eq!(select(&format!("--load {saved} --lambda 1"), "A：好きな食べ物は何？"), fitted);
    }
    run(&format!("select --load {saved} --vectors en"), "").assert_refused("load those vectors, or fit again");
    let newer = std::fs::read_to_string(&saved).unwrap().replace("\"format\":1", "\"format\":2");
    run(&format!("select --load {}", scratch.file("newer.json", newer)), "").assert_refused("needs a newer Entrain");
    run(&format!("select --load {EXAMPLES}"), "").assert_refused("not a file that `entrain select --save` wrote");
    let stored = select("--load tests/fixtures/stored/examples-1.json --lambda 1", "A: tea?");
    assert_eq!((&stored["act"], &stored["ranking"][0]["text"]), (&json!("answer"), &json!("yes, tea")));
}

#[test]
fn without_acts_all_is_one_act_and_too_little_is_refused() {
    let plain = std::fs::read_to_string(EXAMPLES).unwrap().replacen("act", "other", 1);
    let listed = run("select --examples - --format jsonl", &plain);
    assert!(listed.err.contains("all turns count as one act"), "{}", listed.err);
    let acts = listed.rows();
    assert_eq!((acts.len(), &acts[0]["examples"]), (1, &json!(176)));
    run("select --examples -", "A: hi\nB: hello").assert_refused("two dialogues or more");
    run(&format!("select --examples {EXAMPLES} --evaluate -"), "speaker,text,act\nA,a,x\nB,b,y")
        .assert_refused("no turn here");
}
