//! `sim_style` on the command line. The dialogues are model-written.

use serde_json::{Value, json};

use crate::support::*;

const STYLE: &str = "--measures sim_style";

fn value(row: &Value, field: &str) -> f64 {
    row[field].as_f64().unwrap_or_else(|| panic!("no {field} in {row}"))
}

fn sample(language: &str, name: &str) -> String {
    std::fs::read_to_string(format!("src/core/languages/{language}/{name}.txt")).unwrap()
}

#[test]
fn the_speaker_who_turns_formal_falls_away_and_the_one_who_loosens_up_comes_close() {
    for language in ["en", "ja"] {
        let diverging = score(STYLE, &sample(language, "diverging"));
        assert!(value(&diverging[1], "sim_style") > 0.75, "{}", diverging[1]);
        assert!(value(diverging.last().unwrap(), "sim_style") < 0.2);

        let converging = score(STYLE, &sample(language, "converging"));
        assert!(value(&converging[1], "sim_style") < 0.2, "{}", converging[1]);
        assert!(value(converging.last().unwrap(), "sim_style") > 0.75);
        assert!(converging[1]["signature"].as_str().unwrap().contains(&format!("|style:marks@1-{language}|")));
    }
}

#[test]
fn no_model_is_opened() {
    let rows = score("--measures sim_style --vectors missing.txt --model missing/", "A: hey there lol\nB: haha hi");
    assert!(rows[1]["sim_style"].is_f64());
}

#[test]
fn a_turn_has_its_dimensions_and_marks_and_a_speaker_their_means() {
    let input = "A: gonna be late lol\nB: Attendance is mandatory.\nA: Very well. I shall attend.\nB: Thank you.";
    let rows = score(STYLE, input);
    let marks = json!([{"text": "gonna", "kind": "run-together"}, {"text": "lol", "kind": "laughter"}]);
    assert_eq!(rows[0]["style"]["marks"], marks);
    assert!(value(&rows[0]["style"], "formality") < 0.3 && value(&rows[2]["style"], "formality") > 0.7);

    let speakers = score(&format!("{STYLE} --level dialogue"), input);
    let formality = (value(&rows[0]["style"], "formality") + value(&rows[2]["style"], "formality")) / 2.0;
    assert_near(&speakers[0]["details"]["sim_style"]["formality"], formality, 1e-6);
    let mean = (value(&rows[1], "sim_style") + value(&rows[3], "sim_style")) / 2.0;
    assert_near(&speakers[1]["sim_style"], mean, 1e-6);
}

#[test]
fn too_little_is_flagged_and_another_script_gets_no_score() {
    let input = "A: Shall we meet at the station?\nB: ok\nB: Хорошо, до встречи!\nB: I will be there at noon.";
    let rows = score(&format!("{STYLE} --language en"), input);
    assert_eq!(rows[0]["reasons"]["sim_style"], "no_partner_turn");
    assert!(rows[1]["sim_style"].is_f64());
    assert_eq!(rows[1]["flags"], json!(["little_style"]));
    assert_eq!((&rows[2]["sim_style"], &rows[2]["reasons"]["sim_style"]), (&Value::Null, &json!("unknown_text")));
    assert_eq!(rows[3]["flags"], json!([]));
}

const CASUAL: [&str; 4] = ["yeah that's kinda weird lol", "omg gonna try it", "nah u keep it haha", "dunno, ask em"];
const FORMAL: [&str; 4] = [
    "That would be acceptable.",
    "The request has been received.",
    "I shall inform you shortly.",
    "Further details are required.",
];

/// Both speakers of a stretch share its style.
fn table(stretches: &[(usize, [&str; 4])]) -> String {
    let mut table = "dialogue,speaker,text\n".to_owned();
    for (dialogue, texts) in stretches {
        for turn in 0..12 {
            let text = texts[(turn / 2 + turn) % texts.len()];
            table += &format!("{dialogue},{},\"{text} {dialogue}\"\n", ["A", "B"][turn % 2]);
        }
    }
    table
}

#[test]
fn partners_who_share_a_style_beat_strangers() {
    let dialogues: Vec<_> = (0..10).map(|dialogue| (dialogue, [CASUAL, FORMAL][dialogue % 2])).collect();
    for row in score(&format!("{STYLE} --chance swap --level dialogue"), &table(&dialogues)) {
        assert!(value(&row, "sim_style") > value(&row, "sim_style_chance"), "{row}");
    }
}

#[test]
fn partners_who_change_style_together_beat_a_shuffle() {
    let stretches = [CASUAL, CASUAL, CASUAL, FORMAL, FORMAL, FORMAL].repeat(2);
    let stretches: Vec<_> = stretches.into_iter().map(|texts| (0, texts)).collect();
    for row in score(&format!("{STYLE} --chance shuffle --level dialogue"), &table(&stretches)) {
        assert_eq!(row["chance"]["sim_style"]["verdict"], "closer", "{row}");
    }
}
