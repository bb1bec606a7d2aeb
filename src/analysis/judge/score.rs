//! Finding the score in what a judge said.

use entrain_core::normalise::compatible;
use entrain_core::stats::rounded;
use serde_json::Value;

/// How a model restates the scale.
const SCALES: [&str; 9] =
    ["from 0 to 100", "0 to 100", "0-100", "0–100", "out of 100", "/ 100", "/100", "100点満点", "100点中"];
const LABELS: [&str; 4] = ["score", "preference", "rating", "点"];
const SHORT_ANSWER_CHARACTERS: usize = 60;

/// From 0 to 1. In a long answer, only a first or last line that gives the score counts: small models echo the
/// dialogue, and any number in that would pass for one.
pub fn read(said: &str) -> Option<f64> {
    let after_reasoning = said.rsplit("</think>").next()?;
    let answer = after_reasoning.trim().trim_matches('`').trim_start_matches("json").trim();
    if let Ok(Value::Object(fields)) = serde_json::from_str(answer) {
        return LABELS.iter().find_map(|label| lone_number(&fields.get(*label)?.to_string()));
    }
    if is_short(answer) {
        return lone_number(answer);
    }
    let mut score_lines = Vec::new();
    for line in [answer.lines().next()?, answer.lines().last()?] {
        let has_label = LABELS.iter().any(|label| line.to_lowercase().contains(label));
        if is_short(line) && (has_label || !line.contains(char::is_alphabetic)) {
            score_lines.push(line);
        }
    }
    lone_number(&score_lines.join(" "))
}

fn is_short(text: &str) -> bool {
    text.chars().count() <= SHORT_ANSWER_CHARACTERS && !text.contains('{')
}

/// Two different numbers, or one that may be on another scale, are no answer.
fn lone_number(text: &str) -> Option<f64> {
    let mut text = compatible(text).to_lowercase();
    for scale in SCALES {
        text = text.replace(scale, " ");
    }
    let mut numbers = Vec::new();
    for run in text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-') {
        if run.contains(|c: char| c.is_ascii_digit()) {
            numbers.push(run.trim_end_matches(['.', '-']));
        }
    }
    numbers.dedup();
    let [number] = numbers[..] else { return None };
    let value: f64 = number.parse().ok()?;
    let may_be_a_fraction = value <= 1.0 && number.contains('.');
    if may_be_a_fraction || !(0.0..=100.0).contains(&value) {
        return None;
    }
    Some(rounded(value / 100.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_number_on_the_scale_is_a_score_and_nothing_else_is() {
        for said in [
            "85",
            " 85.\n",
            "Score: 85/100",
            "On a scale from 0 to 100, **85**.",
            "```json\n{\"preference\": 85, \"why\": \"2 jokes\"}\n```",
            "It answers both of the 2 questions, and keeps up the friendly tone of turn 3.\nScore: 85",
            "<think>1 or 2</think>８５点",
        ] {
            assert_eq!(read(said), Some(0.85), "{said}");
        }
        for said in [
            "",
            "great",
            "8/10",
            "0.85",
            "70-80",
            "150",
            "-5",
            "60 or 70",
            "The turn to judge:\n{\"text\":\"I have 1 cat\"}",
            "The other person has said that they have 2 cats, and would like this.",
        ] {
            assert_eq!(read(said), None, "{said}");
        }
    }
}
