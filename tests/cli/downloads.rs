//! Fetching checkpoints from a hub on this machine.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use crate::support::*;

const WEIGHTS: &str = "hub/lab--toy/main/model.safetensors";

/// It wants a token, and redirects to itself as the real hub does. The weights of `lab/stalls` stop coming.
fn private_hub() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let mut stalled = Vec::new();
        for mut stream in listener.incoming().map(Result::unwrap) {
            let head: Vec<String> =
                BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            let path = head[0].split(' ').nth(1).unwrap();
            let name = path.rsplit('/').next().unwrap();
            let (status, body) = if !head.iter().any(|line| line.ends_with("Bearer hf_test")) {
                ("401 Unauthorized".to_owned(), Vec::new())
            } else if !path.starts_with("/moved/") {
                (format!("307 Moved\r\nlocation: /moved{path}"), Vec::new())
            } else {
                ("200 OK".to_owned(), fs::read(format!("tests/fixtures/toy-bert/{name}")).unwrap())
            };
            // In one piece, since a client may follow a redirect as soon as it has the location.
            let head = format!("HTTP/1.1 {status}\r\ncontent-length: {}\r\nconnection: close\r\n\r\n", body.len());
            stream.write_all(head.as_bytes()).unwrap();
            if path.starts_with("/moved/lab/stalls") && name == "model.safetensors" {
                stream.write_all(&body[..100]).unwrap();
                stalled.push(stream);
            } else {
                stream.write_all(&body).unwrap();
            }
        }
    });
    address
}

fn score_with(model: &str, hub: &str, cache: &Scratch, patience: &str) -> Run {
    let environment = [
        ("HF_ENDPOINT", hub),
        ("ENTRAIN_CACHE", &cache.path("")),
        ("NO_PROXY", "127.0.0.1"),
        ("HF_TOKEN", "hf_test"),
        ("HF_HUB_DOWNLOAD_TIMEOUT", patience),
    ];
    run_with(
        &format!("score - --measures sim_bert --format jsonl --model {model}"),
        "A: the cat\nB: a dog",
        &environment,
    )
}

#[test]
fn a_token_follows_a_redirect_within_the_hub_and_a_damaged_file_is_fetched_again() {
    let (hub, cache) = (private_hub(), Scratch::new());
    let expected = score_with("lab/toy", &hub, &cache, "60").rows();
    let whole = fs::read(cache.path(WEIGHTS)).unwrap();
    let mut changed = whole.clone();
    *changed.last_mut().unwrap() ^= 1;
    for (damaged, has_hash) in [(&changed[..], true), (&whole[..whole.len() / 2], false)] {
        cache.file(WEIGHTS, damaged);
        if !has_hash {
            fs::remove_file(cache.path(&format!("{WEIGHTS}.sha256"))).unwrap();
        }
        let mended = score_with("lab/toy", &hub, &cache, "60");
        assert!(mended.err.contains("model.safetensors is damaged"), "{}", mended.err);
        assert_eq!(mended.rows(), expected);
        assert_eq!(fs::read(cache.path(WEIGHTS)).unwrap(), whole);
    }
}

#[test]
fn a_download_that_stalls_gives_up_and_leaves_no_part_behind() {
    let cache = Scratch::new();
    score_with("lab/stalls", &private_hub(), &cache, "2").assert_refused("nothing arrived for 2 seconds");
    for entry in fs::read_dir(cache.path("hub/lab--stalls/main")).unwrap() {
        assert!(entry.unwrap().file_name().to_string_lossy().contains(".json"));
    }
}
