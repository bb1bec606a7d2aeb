//! The `gpu` feature, on any Vulkan driver. `scripts/test` brings a software one.

use serde_json::Value;

use crate::support::*;

const MEASURES: &str = "sim_vec,lid_wmd,lid_wmd_forward,sim_wmd,sim_wmd_cat,lid_bert,sim_bert,sim_bert_cat";

/// Gives how many numbers were compared.
#[track_caller]
fn assert_backends_agree(flags: &str, input: &str) -> usize {
    let on_gpu = score(&format!("{flags} --backend gpu"), input);
    let on_cpu = score(&format!("{flags} --backend cpu"), input);
    assert_eq!(on_gpu.len(), on_cpu.len());
    let mut compared = 0;
    for (found, expected) in on_gpu.iter().zip(&on_cpu) {
        assert!(found["signature"].as_str().unwrap().contains("backend:gpu"), "{}", found["signature"]);
        for (key, value) in expected.as_object().unwrap() {
            if key.starts_with("lid_") || key.starts_with("sim_") {
                assert_near(&found[key], value.clone(), 1e-4);
                compared += usize::from(value.is_number());
            }
        }
    }
    compared
}

#[test]
fn every_measure_with_a_model_agrees_with_the_cpu() {
    assert!(assert_backends_agree(&format!("{TOY} --measures {MEASURES}"), &fixture("parity/en.csv")) > 100);
}

#[test]
fn both_architectures_match_bert_score_with_idf_and_past_the_limit() {
    let expected: Value = serde_json::from_str(&fixture("toys.expected.json")).unwrap();
    let turns = expected["turns"].as_array().unwrap().iter().zip(["A", "B"].iter().cycle());
    let input: String = turns.map(|(text, speaker)| format!("{speaker}: {}\n", text.as_str().unwrap())).collect();
    for model in ["toy-bert", "toy-xlmr"] {
        let flags = format!("--model tests/fixtures/{model} --measures lid_bert --window 1 --idf --backend gpu");
        let rows = score(&flags, &input);
        assert!(rows[0]["signature"].as_str().unwrap().contains("backend:gpu"));
        for (index, similarity) in expected[model]["idf"].as_array().unwrap().iter().enumerate() {
            assert_near(&rows[index + 1]["lid_bert"], 1.0 - similarity.as_f64().unwrap(), 1e-4);
        }
    }
}

#[test]
fn the_other_activations_and_no_blocks_agree_too() {
    for (activation, layer) in [("gelu_new", 2), ("relu", 2), ("gelu", 0)] {
        let scratch = Scratch::new();
        let folder = scratch.copy_of("toy-bert");
        scratch.file("config.json", fixture("toy-bert/config.json").replace("gelu", activation));
        let flags = format!("--model {folder} --layer {layer} --measures lid_bert");
        assert_eq!(assert_backends_agree(&flags, "A: my bike has a flat tyre\nB: oh no"), 1);
    }
}

#[test]
fn a_long_history_of_real_words_agrees_with_the_cpu() {
    let rows = score("--measures ngram_1", include_str!("../../src/core/languages/en/examples.csv"));
    let mut input = String::new();
    for (row, speaker) in rows.iter().take(100).zip(["A", "B"].iter().cycle()) {
        input += &format!("{speaker}: {}\n", row["text"].as_str().unwrap());
    }
    assert!(assert_backends_agree("--measures sim_vec,sim_wmd,lid_wmd --chance shuffle --draws 5", &input) > 300);
}

#[test]
fn the_english_pack_agrees_with_the_cpu() {
    assert_eq!(assert_backends_agree("--measures lid_bert", "A: my bike has a flat tyre!\nB: oh no"), 1);
}

#[test]
fn auto_times_both_once_and_then_goes_by_the_kept_times() {
    let cache = Scratch::new();
    let backend_of = |measure: &str| {
        let line = format!("score - {TOY} --measures {measure} --format jsonl");
        let rows = run_with(&line, "A: a flat tyre\nB: oh no", &[("ENTRAIN_CACHE", &cache.path(""))]).rows();
        rows[0]["signature"].as_str().unwrap().rsplit("backend:").next().unwrap().to_owned()
    };
    backend_of("lid_bert");
    let kept: Value = serde_json::from_slice(&std::fs::read(cache.path("backends-1.json")).unwrap()).unwrap();
    assert!(kept["gpu"]["bert"].as_f64() > Some(0.0) && kept["cpu"]["vectors"].as_f64() > Some(0.0), "{kept}");

    let keep = |start: f64| {
        let times = serde_json::json!({
            "cpu": { "bert": 1000.0, "vectors": 1.0 },
            "gpu": { "bert": 1.0, "vectors": 2.0 },
            "gpu_start_milliseconds": start,
        });
        cache.file("backends-1.json", times.to_string());
    };
    keep(1.0);
    assert_eq!([backend_of("lid_bert"), backend_of("lid_wmd")], ["gpu", "cpu"]);
    keep(1e9);
    assert_eq!(backend_of("lid_bert"), "cpu");
}
