//! No command replaces an input, mixes two runs, or leaves its files unfinished.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::{Scratch, fixture, run};

const CHAT: &str = "speaker,text\nAnn,hi there\nBo,hi there too\n";
const STUDY: &str = "study tests/fixtures/study.csv --measures ngram_1";

#[test]
fn an_output_that_names_an_input_is_refused_and_the_input_stays() {
    let scratch = Scratch::new();
    let chat = scratch.file("chat.csv", CHAT);
    let vectors = scratch.file("own.vec", fixture("parity/vectors.txt"));
    let folder = scratch.path("");
    for line in [
        format!("train vectors {folder} --out {chat}"),
        format!("train predictor {chat} --vectors {vectors} --out {vectors}"),
        format!("select --examples {chat} --cosine vectors --vectors {vectors} --save {vectors}"),
        format!("{STUDY} --corpus {chat} --out {folder}"),
    ] {
        run(&line, "").assert_refused("overwrite");
    }
    assert_eq!(fs::read_to_string(chat).unwrap(), CHAT);
    assert_eq!(fs::read_to_string(vectors).unwrap(), fixture("parity/vectors.txt"));

    let pack = scratch.path("pack");
    run(&format!("pack tests/fixtures/toy-bert --out {pack}"), "").ok();
    run(&format!("pack {pack} --layer 1 --out {pack}"), "").assert_refused("overwrite");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_pipe_is_written_to() {
    let scratch = Scratch::new();
    let table = scratch.file("table.csv", "");
    let link = scratch.path("link.csv");
    std::os::unix::fs::symlink(&table, &link).unwrap();
    run(&format!("agree tests/fixtures/agreement.csv --merged {link}"), "").ok();
    assert!(Path::new(&link).is_symlink());
    let merged = fs::read_to_string(table).unwrap();
    assert!(merged.contains("rater"));

    assert!(run("agree tests/fixtures/agreement.csv --merged /dev/stdout", "").ok().out.starts_with(&merged));
}

#[test]
fn a_second_study_removes_the_first_ones_files_and_no_others() {
    let scratch = Scratch::new();
    let chat = scratch.file("chat.csv", CHAT);
    let out = scratch.path("results");
    run(&format!("study {chat} --measures ngram_2 --out {out}"), "").ok();
    let stale = scratch.path("results/figures/dialogue-1-ngram_2.svg");
    assert!(Path::new(&stale).exists());
    let notes = scratch.file("results/notes.txt", "mine");

    // The results lie inside the corpus's folder, and are not read as transcripts.
    let second = run(&format!("study {} --measures ngram_1 --out {out}", scratch.path("")), "").ok();
    assert!(!second.err.contains("turns.csv"), "{}", second.err);
    assert_eq!(fs::read_to_string(scratch.path("results/turns.csv")).unwrap().lines().count(), 3);
    assert!(!Path::new(&stale).exists());
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
}

#[test]
fn a_study_writes_its_figures_though_nobody_reads_its_output() {
    let scratch = Scratch::new();
    let chat = scratch.file("chat.csv", CHAT);
    let mut command = Command::new(env!("CARGO_BIN_EXE_entrain"));
    command.args(["study", &chat, "--measures", "ngram_1", "--out", &scratch.path("results")]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
    assert!(Path::new(&scratch.path("results/figures/dialogue-1-ngram_1.png")).exists());
}
