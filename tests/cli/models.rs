//! Users' checkpoints, packs, and files stored by earlier releases.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use crate::support::*;

const INPUT: &str = "A: hey, my bike has a flat tyre!\nB: oh no, a flat tyre! ビル";

fn with_model(model: &str) -> Run {
    run(&format!("score - --measures sim_bert --format jsonl --model {model}"), INPUT)
}

fn similarity(model: &str) -> f64 {
    with_model(model).rows()[1]["sim_bert"].as_f64().unwrap()
}

#[test]
fn an_unsupported_or_damaged_checkpoint_is_named() {
    let (config, tokenizer) = (fixture("toy-bert/config.json"), fixture("toy-bert/tokenizer.json"));
    let weights = fs::read("tests/fixtures/toy-bert/model.safetensors").unwrap();
    let word_level = tokenizer.replace("\"type\": \"WordPiece\"", "\"type\": \"WordLevel\"");
    for (file, content, cause) in [
        ("config.json", config.replace("\"bert\"", "\"gpt2\"").into_bytes(), "architecture is 'gpt2'"),
        (
            "config.json",
            config.replace("\"hidden_size\": 16", "\"hidden_size\": 32").into_bytes(),
            "the tensor 'embeddings.",
        ),
        (
            "config.json",
            config.replace("\"num_attention_heads\": 2", "\"num_attention_heads\": 0").into_bytes(),
            "do not fit",
        ),
        ("tokenizer.json", word_level.into_bytes(), "it is WordLevel"),
        ("tokenizer.json", b"<!doctype html>".to_vec(), "tokenizer.json: model file damaged"),
        ("model.safetensors", weights[..weights.len() / 2].to_vec(), "model.safetensors: model file damaged"),
    ] {
        let scratch = Scratch::new();
        let folder = scratch.copy_of("toy-bert");
        scratch.file(file, content);
        with_model(&folder).assert_refused(cause);
    }
    with_model("tests/fixtures/toy-bert --layer 3").assert_refused("layer 3 was asked for, but the model has 2");
    with_model("en@9").assert_refused("the packs are en@1");
    with_model("./no/such/folder").assert_refused("is not a pack, a folder or a model id");
}

#[test]
fn a_pack_keeps_the_layers_asked_for_and_prunes_other_scripts() {
    let scratch = Scratch::new();
    let pack = scratch.path("pack");
    run(&format!("pack tests/fixtures/toy-xlmr --layer 1 --japanese-only --out {pack}"), "").ok();
    assert_near(&similarity(&pack).into(), similarity("tests/fixtures/toy-xlmr --layer 1"), 0.01);
    assert!(!fs::read_to_string(format!("{pack}/tokenizer.json")).unwrap().contains("привет"));
    with_model(&format!("{pack} --layer 2")).assert_refused("the model has 1");
}

#[test]
fn packing_never_overwrites_a_checkpoint() {
    let scratch = Scratch::new();
    let folder = scratch.copy_of("toy-bert");
    run(&format!("pack {folder} --out {folder}"), "").assert_refused("would overwrite");
}

#[test]
fn a_pack_is_checked_against_its_manifest() {
    let scratch = Scratch::new();
    let folder = scratch.copy_of("stored/pack-1");
    let mut weights = fs::read(scratch.path("model.safetensors")).unwrap();
    *weights.last_mut().unwrap() ^= 1;
    scratch.file("model.safetensors", weights);
    with_model(&folder).assert_refused("model.safetensors: model file damaged: its hash is wrong");
    scratch.file("manifest.json", r#"{"format": 3}"#);
    with_model(&folder).assert_refused("needs a newer Entrain");
}

#[test]
fn stored_files_of_every_format_open() {
    for pack in ["pack-1", "pack-2"] {
        let stored = similarity(&format!("tests/fixtures/stored/{pack}"));
        assert_near(&stored.into(), similarity("tests/fixtures/toy-bert"), 0.01);
    }
    let with_vectors =
        |name: &str| score(&format!("--measures lid_wmd --vectors tests/fixtures/stored/{name}"), INPUT).remove(1);
    let exact = with_vectors("vectors-1.txt")["lid_wmd"].as_f64().unwrap();
    for name in ["vectors-1.vectors", "vectors-2.vectors"] {
        assert_near(&with_vectors(name)["lid_wmd"], exact, 0.005);
    }
}

/// A hub on this machine whose first answer for the weights is cut short.
fn flaky_hub() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let mut is_first = true;
        for mut stream in listener.incoming().map(Result::unwrap) {
            let head: Vec<String> =
                BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            let name = head[0].split(' ').nth(1).unwrap().strip_prefix("/lab/toy/resolve/main/");
            let body =
                name.map(|name| fs::read(format!("tests/fixtures/toy-bert/{name}")).unwrap()).unwrap_or_default();
            let is_cut = name == Some("model.safetensors") && std::mem::take(&mut is_first);
            let status = if name.is_some() { "200 OK" } else { "404 Not Found" };
            write!(stream, "HTTP/1.1 {status}\r\ncontent-length: {}\r\nconnection: close\r\n\r\n", body.len()).unwrap();
            stream.write_all(&body[..if is_cut { 100 } else { body.len() }]).unwrap();
        }
    });
    address
}

#[test]
fn a_broken_download_is_not_cached() {
    let (scratch, hub) = (Scratch::new(), flaky_hub());
    let environment = [
        ("HF_ENDPOINT", hub.as_str()),
        ("ENTRAIN_CACHE", &scratch.path("")),
        ("NO_PROXY", "127.0.0.1"),
        ("HF_TOKEN", "none"),
    ];
    let from_hub =
        |id: &str| run_with(&format!("score - --measures sim_bert --format jsonl --model {id}"), INPUT, &environment);
    from_hub("lab/toy").assert_refused("the download failed");
    assert_eq!(from_hub("lab/toy").rows()[1]["sim_bert"], similarity("tests/fixtures/toy-bert"));
    from_hub("lab/other").assert_refused("no such model");
}
