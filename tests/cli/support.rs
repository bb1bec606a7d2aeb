use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const TOY: &str = "--model tests/fixtures/toy-bert --vectors tests/fixtures/parity/vectors.txt";

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs `entrain` with the arguments in `line`, split at spaces, and `input` on standard input.
pub fn run(line: &str, input: &str) -> Run {
    run_with(line, input, &[])
}

pub fn run_with(line: &str, input: &str, environment: &[(&str, &str)]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_entrain"));
    command.args(line.split_whitespace()).envs(environment.iter().copied());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A refusal may come before the input is read.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self
    }

    #[track_caller]
    pub fn rows(self) -> Vec<Value> {
        json_lines(&self.ok().out)
    }

    #[track_caller]
    pub fn assert_refused(self, cause: &str) {
        assert!(matches!(self.code, Some(1 | 2)) && self.err.contains(cause), "{:?}: {}", self.code, self.err);
        assert_eq!(self.out, "");
    }
}

#[track_caller]
pub fn score(flags: &str, input: &str) -> Vec<Value> {
    run(&format!("score - --format jsonl {flags}"), input).rows()
}

#[track_caller]
pub fn rerank(flags: &str, case: &Value) -> Value {
    run(&format!("rerank - --format jsonl {flags}"), &case.to_string()).rows().remove(0)
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}

/// Null matches only null.
#[track_caller]
pub fn assert_near(found: &Value, expected: impl Into<Value>, tolerance: f64) {
    let expected = expected.into();
    let is_near = found.as_f64().zip(expected.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= tolerance);
    assert!(is_near || (found.is_null() && expected.is_null()), "found {found}, expected {expected}");
}

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Scratch(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    /// A copy of a fixture's folder, to damage.
    pub fn copy_of(&self, folder: &str) -> String {
        for entry in std::fs::read_dir(format!("tests/fixtures/{folder}")).unwrap().map(Result::unwrap) {
            self.file(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
        }
        self.path("")
    }
}
