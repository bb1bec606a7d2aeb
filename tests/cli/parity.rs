//! Scores against those of bert_score and gensim.

use serde_json::Value;

use crate::support::*;

const ENGLISH: &str =
    "--model sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41 --layer 4";
const JAPANESE: &str =
    "--model sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2@e8f8c211226b894fcb81acc59f3b34ba3efd5f42";
const VECTORS: &str = "--vectors tests/fixtures/parity/vectors.txt";

/// The gaps in every measure that `expected` has. Nulls must agree.
fn gaps(found: &[Value], expected: &[Value], tolerance: f64) -> Vec<f64> {
    assert_eq!(found.len(), expected.len());
    let mut gaps = Vec::new();
    for (found, expected) in found.iter().zip(expected) {
        assert_eq!((&found["dialogue"], &found["turn"]), (&expected["dialogue"], &expected["turn"]));
        for (measure, value) in
            expected.as_object().unwrap().iter().filter(|(key, _)| key.starts_with("lid_") || key.starts_with("sim_"))
        {
            assert_near(found.get(measure).unwrap(), value.clone(), tolerance);
            assert_eq!(value.is_null(), found["reasons"][measure].is_string());
            gaps.extend(value.as_f64().zip(found[measure].as_f64()).map(|(a, b)| (a - b).abs()));
        }
    }
    gaps
}

#[test]
fn english_scores_match() {
    let found = score(&format!("{ENGLISH} {VECTORS} --measures all"), &fixture("parity/en.csv"));
    assert!(gaps(&found, &json_lines(&fixture("parity/en.expected.jsonl")), 1e-4).len() > 100);
}

#[test]
fn japanese_scores_match() {
    let found = score(
        &format!("{JAPANESE} --layer 6 --measures lid_bert,lid_bert_forward,sim_bert"),
        &fixture("parity/ja.csv"),
    );
    assert_eq!(gaps(&found, &json_lines(&fixture("parity/ja.expected.jsonl")), 1e-4).len(), 15);
}

#[test]
fn the_packs_stay_near_their_checkpoints() {
    let measures = "--measures lid_bert,lid_bert_forward,sim_bert,sim_bert_cat";
    for (language, checkpoint) in [("en", ENGLISH), ("ja", &format!("{JAPANESE} --layer 4"))] {
        let input = fixture(&format!("parity/{language}.csv"));
        let exact = score(&format!("{checkpoint} {measures}"), &input);
        for (flags, version) in [(String::new(), 2), (format!("--model {language}@1"), 1)] {
            let packed = score(&format!("{measures} {flags}"), &input);
            assert!(packed[0]["signature"].as_str().unwrap().contains(&format!("model:{language}@{version}#")));
            let gaps = gaps(&packed, &exact, 0.01);
            assert!(gaps.iter().sum::<f64>() / (gaps.len() as f64) < 0.003);
        }
    }
}

#[test]
fn raw_text_reaches_the_checkpoint_without_normalisation() {
    let scored = |flag: &str, first: &str| {
        let input = format!("A: {first}\nB: well, maybe not");
        score(&format!("{ENGLISH} --measures sim_bert {flag}"), &input).remove(1)
    };
    assert_eq!(scored("", "well… maybe")["sim_bert"], scored("", "well... maybe")["sim_bert"]);
    let raw = scored("--raw-text", "well… maybe");
    // From the checkpoint's own tokenizer, and its blocks run in NumPy.
    assert_near(&raw["sim_bert"], 0.820_583, 1e-4);
    assert!(raw["signature"].as_str().unwrap().contains("|text:raw|"));
}

#[test]
fn rankings_match() {
    for (measure, beta) in [("lid_wmd", 1), ("lid_bert", 2)] {
        let line =
            format!("rerank - {ENGLISH} {VECTORS} --target oracle --measure {measure} --beta {beta} --format jsonl");
        let found = run(&line, &fixture("parity/rerank.jsonl")).rows();
        let expected = json_lines(&fixture(&format!("parity/rerank.{measure}.beta{beta}.jsonl")));
        assert_eq!(found.len(), expected.len());
        for (found, expected) in found.iter().zip(&expected) {
            assert_eq!(found["id"], expected["id"]);
            assert_near(&found["target"], expected["target"].clone(), 1e-4);
            for (rank, entry) in expected["ranking"].as_array().unwrap().iter().enumerate() {
                assert_eq!(found["ranking"][rank]["index"], entry["index"]);
                assert_near(&found["ranking"][rank]["lid"], entry["lid"].clone(), 1e-4);
                assert_near(&found["ranking"][rank]["score"], entry["score"].clone(), 1e-2);
            }
        }
    }
}

#[test]
fn both_architectures_match_in_every_part_with_idf_and_past_the_limit() {
    let expected: Value = serde_json::from_str(&fixture("toys.expected.json")).unwrap();
    let turns = expected["turns"].as_array().unwrap().iter().zip(["A", "B"].iter().cycle());
    let input: String = turns.map(|(text, speaker)| format!("{speaker}: {}\n", text.as_str().unwrap())).collect();
    for model in ["toy-bert", "toy-xlmr"] {
        for (part, flag) in
            [("f1", ""), ("precision", "--bertscore precision"), ("recall", "--bertscore recall"), ("idf", "--idf")]
        {
            let rows = score(&format!("--model tests/fixtures/{model} --measures lid_bert --window 1 {flag}"), &input);
            for (index, similarity) in expected[model][part].as_array().unwrap().iter().enumerate() {
                assert_near(&rows[index + 1]["lid_bert"], 1.0 - similarity.as_f64().unwrap(), 1e-4);
            }
            assert_eq!(rows[4]["flags"][0], "truncated");
        }
    }
}
