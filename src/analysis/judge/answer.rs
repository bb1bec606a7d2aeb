//! Reading a judge's answer.

use entrain_core::error::{Cause, Result};
use serde_json::Value;

use super::{Failure, Response};

/// How a model restates the scale.
const SCALES: [&str; 9] =
    ["from 0 to 100", "0 to 100", "0-100", "0–100", "out of 100", "/ 100", "/100", "100点満点", "100点中"];

const LABELS: [&str; 4] = ["score", "preference", "rating", "点"];
const SHORT_ANSWER: usize = 60;

/// A score from 0 to 1, or why there is none. An error is one that no other turn would escape.
pub fn read(Response { status, body, .. }: Response) -> Result<std::result::Result<f64, (Failure, String)>> {
    let json: Value = serde_json::from_str(&body).unwrap_or_default();
    let complaint = json["error"]["message"].as_str().or(json["error"].as_str()).unwrap_or(&body);
    let detail = format!("status {status}: {}", complaint.chars().take(200).collect::<String>());
    let failure = match status {
        200 if json["choices"].is_array() => {
            let said = json["choices"][0]["message"]["content"].as_str().unwrap_or_default();
            return Ok(score(said).ok_or_else(|| (Failure::Unparsable, said.chars().take(2000).collect())));
        }
        429 => Failure::RateLimited,
        408 | 504 => Failure::TimedOut,
        400 | 413 | 422 => Failure::Rejected,
        200 | 500.. => Failure::ServerError,
        _ => return Err(Cause::Judge { detail }.into()),
    };
    Ok(Err((failure, detail)))
}

/// A short answer's number. In a long one, only a first or last line that gives the score counts: small models
/// echo the dialogue, and any number in that would pass for one.
fn score(said: &str) -> Option<f64> {
    let answer = said.rsplit("</think>").next()?.trim().trim_matches('`').trim_start_matches("json").trim();
    if let Ok(Value::Object(fields)) = serde_json::from_str(answer) {
        return LABELS.iter().find_map(|label| lone_number(&fields.get(*label)?.to_string()));
    }
    let is_short = |text: &str| text.chars().count() <= SHORT_ANSWER && !text.contains('{');
    let gives_score = |line: &&str| {
        is_short(line)
            && (!line.contains(char::is_alphabetic) || LABELS.iter().any(|label| line.to_lowercase().contains(label)))
    };
    let ends = answer.lines().next().into_iter().chain(answer.lines().last()).filter(gives_score);
    lone_number(&if is_short(answer) { answer.to_owned() } else { ends.collect::<Vec<_>>().join(" ") })
}

/// Two different numbers, or one that may be on another scale, are no answer.
fn lone_number(text: &str) -> Option<f64> {
    let plain = entrain_core::normalise::compatible(text);
    let plain = SCALES.iter().fold(plain.to_lowercase(), |text, scale| text.replace(scale, " "));
    let runs =
        plain.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-').map(|run| run.trim_end_matches(['.', '-']));
    let mut numbers = runs.filter(|run| run.contains(|c: char| c.is_ascii_digit()));
    let first = numbers.next()?;
    let value: f64 = first.parse().ok().filter(|_| numbers.all(|other| other == first))?;
    ((0.0..=100.0).contains(&value) && (value > 1.0 || !first.contains('.')))
        .then(|| entrain_core::stats::rounded(value / 100.0))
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
            assert_eq!(score(said), Some(0.85), "{said}");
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
            assert_eq!(score(said), None, "{said}");
        }
    }
}
