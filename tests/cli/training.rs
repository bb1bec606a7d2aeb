//! Training vectors on a corpus whose styles and meanings are known.

use crate::support::*;

const SMALL: &str = "--style-dimensions 8 --meaning-dimensions 8 --epochs 8 --subsample 0 --window 2";

/// Two registers say the same things. Only words far apart in a turn reveal the register: each
/// greeting stands next to the same words as its twin in the other register.
fn corpus() -> String {
    let registers = [[["yo", "hey"], ["dude", "lol"]], [["greetings", "hello"], ["sir", "madam"]]];
    let topics =
        ["the cat sat on the mat", "the dog sat on the rug", "we saw the cat run off", "we saw the dog run off"];
    let turn = |index: usize| {
        let [openings, closings] = registers[index % 2];
        format!(
            "{},s{},{} {} {}\n",
            index / 20,
            index % 2,
            openings[index / 2 % 2],
            topics[index / 8 % 4],
            closings[index / 4 % 2]
        )
    };
    format!("dialogue,speaker,text\n{}", (0..4000).map(turn).collect::<String>())
}

fn cosine(vectors: &str, half: &str, first: &str, second: &str) -> f64 {
    score(&format!("--vectors {vectors} --half {half} --measures sim_vec"), &format!("A: {first}\nB: {second}"))[1]["sim_vec"].as_f64().unwrap()
}

#[test]
fn the_style_half_learns_register_and_the_meaning_half_position() {
    let scratch = Scratch::new();
    let vectors = scratch.path("out.vectors");
    for mode in [
        "--reproducible",
        "--threads 2",
        "--reproducible --distant dialogue",
        "--reproducible --distant speaker --unit --add-mean -1",
    ] {
        run(&format!("train vectors - {SMALL} {mode} --out {vectors}"), &corpus()).ok();
        assert!(cosine(&vectors, "style", "yo", "hey") > cosine(&vectors, "style", "yo", "hello") + 0.3, "{mode}");
        assert!(cosine(&vectors, "meaning", "yo", "hello") > cosine(&vectors, "meaning", "yo", "lol") + 0.1, "{mode}");
    }
    let neighbours = run(&format!("neighbours Dude --vectors {vectors} --count 1 --format jsonl"), "").rows();
    assert!(["yo", "hey", "lol"].contains(&neighbours[0]["lists"][0]["words"][0][0].as_str().unwrap()));
}

#[test]
fn the_reproducible_mode_repeats_and_follows_the_seed() {
    let scratch = Scratch::new();
    let trained = |seed: u32| {
        let flags = format!("{SMALL} --reproducible --seed {seed} --distant speaker --unit --add-mean -1 --steady");
        run(&format!("train vectors - {flags} --out {}", scratch.path("out.txt")), &corpus()).ok();
        std::fs::read_to_string(scratch.path("out.txt")).unwrap()
    };
    assert_eq!(trained(1), trained(1));
    assert_ne!(trained(1), trained(2));
}

#[test]
fn what_cannot_be_trained_is_refused_and_nothing_is_overwritten() {
    let scratch = Scratch::new();
    let (corpus, out) = (scratch.file("corpus.txt", "A: hi\nB: yo"), scratch.file("out.vectors", "earlier work"));
    run(&format!("train vectors {corpus} --out {out}"), "").assert_refused("too small");
    run(&format!("train vectors {corpus} --out {out} --epochs 0"), "").assert_refused("epochs must be from 1");
    run(&format!("train vectors {corpus} --out {corpus}"), "").assert_refused("would overwrite");
    assert_eq!(std::fs::read_to_string(out).unwrap(), "earlier work");
}

#[test]
fn the_shipped_vectors_prefer_a_reply_in_the_partners_register() {
    for (prompt, same, other) in [
        ("Hey, my phone's dead lol", "Oh no, what's up with it?", "Please explain the issue in detail."),
        ("ねえ、スマホ壊れたんだけど", "えー、どうしたの？", "状況を詳しくお知らせください。"),
    ] {
        let rows = score("--measures sim_vec", &format!("A: {prompt}\nB: {same}\nB: {other}"));
        assert!(rows[1]["sim_vec"].as_f64().unwrap() > rows[2]["sim_vec"].as_f64().unwrap() + 0.05, "{prompt}");
    }
}
