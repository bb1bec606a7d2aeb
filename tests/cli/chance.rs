//! Chance levels: their calibration, their power, and what they say where they cannot tell.

use entrain_core::random::Random;
use serde_json::{Value, json};

use crate::support::*;

const VECTORS: &str = "--vectors tests/fixtures/parity/vectors.txt";

/// Turns of random words and lengths. With `echoes`, B repeats about half of A's words.
fn corpus(dialogues: std::ops::Range<u64>, echoes: bool) -> String {
    let vectors = fixture("parity/vectors.txt");
    let words: Vec<&str> = vectors
        .lines()
        .skip(1)
        .filter_map(|line| line.split(' ').next())
        .filter(|word| word.chars().all(|c| c.is_ascii_lowercase()))
        .take(40)
        .collect();
    let mut table = "dialogue,speaker,text\n".to_owned();
    for dialogue in dialogues {
        let mut state = dialogue.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut below = |bound: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) as usize % bound
        };
        let mut said: Vec<&str> = Vec::new();
        for turn in 0..14 {
            let length = 2 + below(6);
            said = (0..length)
                .map(|_| {
                    if echoes && turn % 2 == 1 && below(2) == 0 {
                        said[below(said.len())]
                    } else {
                        words[below(words.len())]
                    }
                })
                .collect();
            table += &format!("{dialogue},{},{}\n", ["A", "B"][turn % 2], said.join(" "));
        }
    }
    table
}

fn share(rows: &[Value], has: impl Fn(&Value) -> bool) -> f64 {
    rows.iter().filter(|row| has(row)).count() as f64 / rows.len() as f64
}

#[test]
fn among_strangers_about_one_in_twenty_is_significant_and_none_after_the_correction() {
    for (baseline, measures) in
        [("swap", "sim_vec,lid_wmd,sim_wmd,ngram_1,word_freq"), ("shuffle", "lid_wmd,sim_wmd,ngram_1")]
    {
        let rows = score(
            &format!("{VECTORS} --measures {measures} --chance {baseline} --draws 99 --level dialogue"),
            &corpus(0..300, false),
        );
        for (measure, figure) in measures.split(',').flat_map(|measure| [(measure, "p"), (measure, "trend_p")]) {
            // Three standard errors either way, for 600 sides.
            let significant = share(&rows, |row| row["chance"][measure][figure].as_f64().unwrap() <= 0.05);
            assert!((0.02..0.08).contains(&significant), "{baseline} {measure} {figure}: {significant}");
            assert_eq!(share(&rows, |row| row["chance"][measure]["verdict"] == "closer"), 0.0);
        }
    }
}

#[test]
fn a_speaker_who_echoes_is_found_and_leads() {
    for baseline in ["swap", "shuffle"] {
        let flags = format!("{TOY} --measures lid_wmd,lid_bert --window 1 --chance {baseline}");
        let rows = score(&format!("{flags} --level corpus"), &corpus(0..12, true));
        for [all, first, second] in rows.as_chunks().0 {
            assert_eq!(
                [&all["verdict"], &first["verdict"], &second["verdict"]],
                ["closer", "unclear", "closer"],
                "{baseline} {first}"
            );
            assert!(second["lead"].as_f64().unwrap() > 0.0 && second["lead_p"].as_f64().unwrap() < 0.05);
            // The random toy BERT hears too little to tell single dialogues apart.
            assert!(second["measure"] == "lid_bert" || second["closer"] == 12);
        }
    }
}

#[test]
fn the_level_is_the_score_with_another_partner_turn_of_like_length() {
    // Every stranger's short turn is the same, and so is every long one.
    let strangers: String = (0..6)
        .map(|dialogue| format!("{dialogue},X,we go\n{dialogue},Y,{}\n", "it is late ".repeat(5 + dialogue)))
        .collect();
    let rows = score(
        &format!("{TOY} --measures lid_wmd,sim_bert,sim_vec,ngram_1 --chance swap"),
        &format!("dialogue,speaker,text\nown,A,i like\nown,B,shall we go\n{strangers}"),
    );
    let direct = score(&format!("{TOY} --measures lid_wmd,sim_bert,sim_vec,ngram_1"), "A: we go\nB: shall we go");
    for measure in ["lid_wmd", "sim_bert", "sim_vec", "ngram_1"] {
        assert_near(&rows[1][format!("{measure}_chance")], direct[1][measure].clone(), 1e-5);
        assert!(rows[0][format!("{measure}_chance")].is_null());
    }
}

/// Nobody aligns, but each role has words of its own in each condition, and some that both roles of it use.
pub fn stitched(dialogues: usize) -> String {
    let mut random = Random::new(7);
    let mut table = "dialogue,speaker,text,condition\n".to_owned();
    for dialogue in 0..dialogues {
        let condition = ["calm", "tense"][dialogue % 2];
        for turn in 0..12 {
            let role = ["guide", "guest"][turn % 2];
            let mut words = Vec::new();
            for _ in 0..3 + random.below(4) + 6 * (dialogue % 2) {
                let source = [role, condition, condition, "any"][random.below(4)];
                words.push(format!("{source}{}", random.below(6)));
            }
            table += &format!("{dialogue},{role},{},{condition}\n", words.join(" "));
        }
    }
    table
}

#[test]
fn a_swap_keeps_to_the_role_and_the_condition_unless_told_not_to() {
    let gap = |flags: &str, table: &str| {
        let rows = score(&format!("--measures ngram_1 --chance swap --draws 19 --level corpus {flags}"), table);
        (rows[0]["score"].as_f64().unwrap() - rows[0]["chance"].as_f64().unwrap()).abs()
    };
    let table = stitched(120);
    assert!(gap("", &table) < 0.015, "{}", gap("", &table));
    assert!(gap("--strangers any", &table) > 0.025, "{}", gap("--strangers any", &table));
    assert_eq!(gap("--condition mood", &table.replacen("condition", "mood", 1)), gap("", &table));
    run("score - --measures ngram_1 --condition mod", &table).assert_refused("no turn has a value for 'mod'");

    let few = run("score - --measures ngram_1 --chance swap --level dialogue --format jsonl", &stitched(9));
    assert!(few.err.contains("in 4 dialogues, a speaker's role and condition are found in fewer"), "{}", few.err);
    let rows = few.rows();
    assert!(rows[0]["unmatched_swap"].is_null() && rows[2]["unmatched_swap"] == true);
}

#[test]
fn a_corpus_run_in_parts_gives_the_numbers_of_the_whole() {
    let (scratch, flags) = (Scratch::new(), format!("{VECTORS} --measures lid_wmd,word_freq --chance swap --draws 19"));
    let whole = scratch.file("whole.csv", corpus(0..200, true));
    assert_eq!(
        score(&format!("{flags} --corpus {whole}"), &corpus(150..152, true)),
        score(&flags, &corpus(0..200, true))[150 * 14..152 * 14]
    );
}

#[test]
fn small_data_gets_a_seeded_shuffle_and_says_what_it_cannot_tell() {
    let (dialogue, flags) =
        (corpus(3..4, true), format!("{TOY} --measures lid_wmd,sim_vec,lsm --level dialogue --chance shuffle"));
    let found = run(&format!("score - {flags} --format jsonl"), &dialogue);
    assert!(found.err.contains("a shuffle says nothing about sim_vec, lsm"), "{}", found.err);
    let rows = found.rows();
    assert!(
        rows[0]["sim_vec_chance"].is_null()
            && rows[0]["lid_wmd_chance"].is_f64()
            && rows[0]["chance"]["lid_wmd"]["surrogates"].as_u64() > Some(180)
    );
    assert!(
        rows == score(&flags, &dialogue)
            && rows[0]["chance"] != score(&format!("{flags} --seed 2"), &dialogue)[0]["chance"]
    );
    let tiny = &score(&flags, "A: we go\nB: we go\nA: it is\nB: it is\nA: late\nB: late")[1]["chance"]["lid_wmd"];
    assert_eq!([&tiny["surrogates"], &tiny["verdict"]], [&json!(6), &json!("too_little")]);
    run("score - --chance swap --measures ngram_1", &corpus(0..4, false))
        .assert_refused("at least 5 different dialogues");
}

#[test]
fn the_chance_level_that_encodes_every_draw_is_on_request() {
    let line = format!("score - {TOY} --measures sim_bert_cat --chance swap --draws 3 --format jsonl");
    let unasked = run(&line, &corpus(0..5, false));
    assert!(unasked.err.contains(" minute") && unasked.rows()[3]["sim_bert_cat_chance"].is_null());
    assert!(run(&format!("{line} --slow-chance"), &corpus(0..5, false)).rows()[3]["sim_bert_cat_chance"].is_f64());
}

#[test]
fn an_echo_shows_at_its_own_distance_and_no_other() {
    let flags = format!("{VECTORS} --measures ngram_1,sim_wmd,lsm --chance swap --draws 19 --lags --level dialogue");
    let rows = score(&flags, &corpus(0..60, true));
    let mean = |speaker: &str, measure: &str, whose: &str, lag: usize| {
        let own = rows.iter().filter(|row| row["speaker"] == speaker);
        own.map(|row| row["lags"][measure][whose][lag - 1].as_f64().unwrap()).sum::<f64>() / 60.0
    };
    for measure in ["ngram_1", "sim_wmd"] {
        assert!(mean("B", measure, "partner", 1) > 0.2, "{measure}");
        for unrelated in
            [mean("B", measure, "partner", 3), mean("B", measure, "own", 2), mean("A", measure, "partner", 1)]
        {
            assert!(unrelated.abs() < 0.04, "{measure}: {unrelated}");
        }
    }
    assert!(rows[1]["lags"]["ngram_1"]["partner"][1].is_null() && rows[1]["lags"]["lsm"].is_null());
}
