//! Faults that users have met in similar tools.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_blank_turn_gets_a_reason_and_stays_out_of_the_mean() {
    for blank in ["   ", "\u{3000}", "\u{200b}"] {
        let input = format!("speaker,text\nA,Shall we go?\nB,{blank}\nB,yes we shall");
        let rows = score(&format!("{TOY} --measures all"), &input);
        assert_eq!(rows[1]["text"], blank);
        assert_eq!(rows[1]["reasons"].as_object().unwrap().values().filter(|&reason| reason == "blank").count(), 18);
        let means = score(&format!("{TOY} --level dialogue"), &input);
        assert_eq!((&means[1]["lid_bert"], &means[1]["unscored"]["lid_bert"]), (&rows[2]["lid_bert"], &json!(1)));
        assert!(rows[1]["lid_bert"].is_null() && rows[2]["lid_bert"].is_f64());
    }
}

#[test]
fn idf_that_is_all_zero_gives_way_to_equal_weights() {
    let run = run(&format!("score - {TOY} --measures sim_bert --idf --format jsonl"), "A: nice day\nB: nice day");
    assert!(run.err.contains("equal weights"), "{}", run.err);
    assert_near(&run.rows()[1]["sim_bert"], 1.0, 1e-6);
}

#[test]
fn a_long_context_keeps_its_newest_tokens() {
    let score_after =
        |context: String| score("--measures sim_bert_cat", &format!("{context}\nB: purple kettle")).pop().unwrap();
    let wells = "well ".repeat(600);
    let (newest, oldest) =
        (score_after(format!("A: {wells}\nA: purple kettle")), score_after(format!("A: purple kettle\nA: {wells}")));
    assert_eq!(newest["flags"], json!(["context_truncated"]));
    assert!(newest["sim_bert_cat"].as_f64().unwrap() > oldest["sim_bert_cat"].as_f64().unwrap() + 0.05);
    assert_eq!(oldest["sim_bert_cat"], score_after(format!("A: {wells}"))["sim_bert_cat"]);
}

#[test]
fn a_score_does_not_depend_on_its_batch_mates() {
    let long = "and then we walked on ".repeat(40);
    let lid_among = |candidates: Value| {
        let result = rerank("--measure lid_bert", &json!({"context": "A: Shall we go?", "candidates": candidates}));
        result["ranking"].as_array().unwrap().iter().find(|entry| entry["text"] == "Sure.").unwrap()["lid"]
            .as_f64()
            .unwrap()
    };
    let alone = lid_among(json!(["Sure."]));
    assert_near(&lid_among(json!(["Sure.", long, "Fine."])).into(), alone, 1e-5);
    assert_near(&lid_among(json!([long, "Sure."])).into(), alone, 1e-5);
}

#[test]
fn degenerate_turns_give_zero_or_a_reason_and_vectors_are_made_unit() {
    let scratch = Scratch::new();
    let flags = format!(
        "--vectors {} --measures lid_wmd,sim_vec",
        scratch.file("v.txt", "3 3\nyeah 3 0 0\nok 4 3 0\nnil 0 0 0\n")
    );
    let reply = |first: &str, second: &str| score(&flags, &format!("A: {first}\nB: {second}")).remove(1);
    assert_eq!(reply("yeah", "Yeah yeah")["lid_wmd"], 0.0);
    assert_near(&reply("yeah", "ok nil")["lid_wmd"], 0.63246, 1e-5);
    assert_eq!(reply("yeah", "ok nil")["coverage"]["vectors"], 0.5);
    for (first, second, reason) in
        [("zxqv", "zxqv", "no_known_word"), ("ok", "nil", "no_known_word"), ("🙂", "ok", "no_comparable_partner_turn")]
    {
        let row = reply(first, second);
        assert_eq!(
            [&row["lid_wmd"], &row["sim_vec"], &row["reasons"]["lid_wmd"]],
            [&Value::Null, &Value::Null, &json!(reason)]
        );
    }
}

#[test]
fn a_negative_similarity_is_not_clamped() {
    let scratch = Scratch::new();
    let flags = format!("--vectors {} --measures sim_wmd", scratch.file("v.txt", "up 1 0\ndown -1 0\n"));
    assert_eq!(score(&flags, "A: up\nB: down")[1]["sim_wmd"], -1.0);
}

#[test]
fn voicing_marks_count_and_their_spelling_does_not() {
    let rows = score("--measures lid_wmd,lid_bert", "A: ビル\nB: ビル\nB: ヒ\u{3099}ル\nB: ﾋﾞﾙ\nB: ヒル");
    for measure in ["lid_wmd", "lid_bert"] {
        assert_eq!([&rows[1][measure], &rows[2][measure], &rows[3][measure]], [&json!(0.0); 3]);
        assert!(rows[4][measure].as_f64().unwrap() > 0.1);
    }
}

#[test]
fn japanese_under_english_models_gets_a_warning_and_no_score() {
    let run = run("score - --language en --format jsonl", "A: ビルですか？\nB: ヒルですか？\nA: 駅前の薬局！");
    assert!(run.err.contains("the vectors know only") && run.err.contains("the BERT model knows only"), "{}", run.err);
    for row in run.rows() {
        assert_eq!(
            row["reasons"],
            json!({"sim_vec": "unknown_text", "lid_wmd": "unknown_text", "lid_bert": "unknown_text"})
        );
        assert!(row["coverage"]["model"].as_f64().unwrap() < 0.5);
    }
}

#[test]
fn history_is_capped_at_the_newest_turns() {
    let echo_after = |fillers: usize| {
        score(&format!("{TOY} --measures sim_wmd"), &format!("A: goat\n{}B: goat", "A: late\n".repeat(fillers)))
            .pop()
            .unwrap()
    };
    assert_eq!(echo_after(499)["sim_wmd"], 1.0);
    assert!(echo_after(500)["sim_wmd"].as_f64().unwrap() < 0.9);
}
