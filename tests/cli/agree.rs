//! Merging raters' files, and their agreement.

use serde_json::{Value, json};

use crate::support::*;

fn agree(flags: &str, table: &str) -> Vec<Value> {
    run(&format!("agree - --format jsonl {flags}"), table).rows()
}

/// Each rater's ratings of the items 0, 1, 2…, with `_` for none.
fn table(raters: &[&str]) -> String {
    let rows = raters.iter().enumerate().flat_map(|(rater, ratings)| {
        let given = ratings.split(' ').enumerate().filter(|(_, rating)| *rating != "_");
        given.map(move |(item, rating)| format!("{item},r{rater},{rating}\n"))
    });
    ["dialogue,rater,rating\n".to_owned()].into_iter().chain(rows).collect()
}

#[test]
fn alphas_match_the_krippendorff_package_and_the_sign_test_scipy() {
    let expected: Value = serde_json::from_str(&fixture("agreement.expected.json")).unwrap();
    for metric in ["ordinal", "interval", "nominal"] {
        let rows = agree(&format!("--metric {metric}"), &fixture("agreement.csv"));
        assert_eq!(rows.len(), 3);
        for row in rows {
            let wanted = &expected[row["question"].as_str().unwrap()];
            let alpha = wanted["alphas"].get(metric).unwrap_or(&wanted["alphas"]["nominal"]);
            assert_near(&row["alpha"], alpha.clone(), 1e-6);
            assert!(row["low"].as_f64() < row["alpha"].as_f64() && row["alpha"].as_f64() <= row["high"].as_f64());
            assert_eq!([&row["items"], &row["raters"]], [&wanted["items"], &json!(4)]);
            assert_eq!(row["comparison"]["wins"], wanted["wins"]);
            assert_near(&row["comparison"]["p"], wanted["p"].clone(), 1e-9);
        }
    }
}

#[test]
fn near_constant_constant_and_unshared_ratings_are_each_explained() {
    let figures = |raters: &[&str]| {
        let row = agree("", &table(raters)).remove(0);
        json!([row["alpha"], row["raw_agreement"], row["remark"], row["items"]])
    };
    assert_eq!(figures(&["4 4 4 4", "4 4 4 5"]), json!([0.0, 0.75, "near_constant", 4]));
    assert_eq!(figures(&["4 4 4 4", "4 4 4 4"]), json!([null, 1.0, "constant", 4]));
    assert_eq!(figures(&["1 2 _ _", "_ _ 3 4"]), json!([null, null, "no_overlap", 0]));
    assert!(run("agree -", &table(&["4 4", "4 4"])).ok().out.contains("undefined"));
    assert!(run("agree -", &table(&["4 _", "_ 4"])).ok().out.contains("No overlap"));
}

#[test]
fn a_table_as_people_save_it_gives_the_same_figures() {
    let clean = agree("", "dialogue,rater,rating\na,Ann,1\na,Bo,2.5\nb,Ann,4\nb,Bo,5\nc,Ann,1");
    let messy = "Ratings\r\n\r\nScore;Annotator;Dialogue ID\r\n1,0;Ann;a\r\n2,5;Bo ;a\r\n;;\r\n４;ANN;b\r\n5;bo;b\r\n1;Ann;c\r\nNA;Bo;c";
    assert_eq!(agree("", messy), clean);
    assert!(run("agree -", &messy.replace("ANN", "Ann.")).ok().err.contains("counted as different raters"));
}

#[test]
fn a_slip_or_a_missing_rater_is_refused_at_its_line() {
    run("agree -", &table(&["1 2 3", "1 2? 3"])).assert_refused("line 6: '2?' is not a number");
    run("agree -", "dialogue,rater,rating\na,Ann,1\na,,2").assert_refused("line 3: a rating has no rater");
    run("agree -", "dialogue,rating\na,1\na,2").assert_refused("a rating has no rater");
    assert_eq!(agree("", &table(&["none some Some", "None some none"]))[0]["values"], json!(["none", "some"]));
}

#[test]
fn labels_are_ordinal_only_in_an_order_that_is_given() {
    let labels = table(&["low mid high high", "mid mid high low"]);
    run("agree - --metric ordinal", &labels).assert_refused("--order");
    assert!(run("agree -", &labels).ok().err.contains("so its α is nominal"));
    assert_eq!(agree("--metric ordinal --order Low,Mid,High", &labels), agree("", &table(&["1 2 3 3", "2 2 3 1"])));
    run("agree - --order low,high", &labels).assert_refused("line 3: the answer 'mid' is not in the order");
}

#[test]
fn repeats_count_once_and_conflicts_are_told() {
    let twice = run("agree - --format jsonl", &(table(&["1 2 3", "1 2 5"]) + "0,r0,1\n2,r1,3\n")).ok();
    assert!(twice.err.contains("1 rating came more than once") && twice.err.contains("r1 at standard input:9"));
    assert_eq!(json_lines(&twice.out), agree("", &table(&["1 2 3", "1 2 3"])));
}

#[test]
fn a_stored_project_opens_and_merges_with_its_own_table_and_an_older_copy() {
    let (scratch, path) = (Scratch::new(), "tests/fixtures/stored/project-1.json");
    let (merged, mut older) =
        (scratch.path("all.csv"), serde_json::from_str::<Value>(&fixture("stored/project-1.json")).unwrap());
    let whole = run(&format!("agree {path} --format jsonl --merged {merged}"), "").rows();
    // This rater gave a 3, undid it, and gave the 5.
    assert_eq!(whole[2]["by_rater"][0]["counts"], json!({"2": 1, "5": 1}));
    older["answers"].as_array_mut().unwrap().retain(|answer| answer["replaces"] == json!([]));
    let together =
        run(&format!("agree {path} {} {merged} --format jsonl", scratch.file("old.json", older.to_string())), "").ok();
    assert!(!together.err.contains("conflict"), "{}", together.err);
    assert_eq!(json_lines(&together.out), whole);
    assert_eq!(run(&format!("score {path} --measures ngram_1 --format jsonl"), "").rows()[1]["text"], "an edited turn");
}

#[test]
fn a_damaged_newer_or_unrelated_project_is_refused() {
    let (scratch, stored) = (Scratch::new(), fixture("stored/project-1.json"));
    run("agree -", &stored[..stored.rfind("\"work\"").unwrap()]).assert_refused("this file is damaged");
    run("agree -", &stored.replace("\"value\":\"5\"", "\"value\":\"6\"")).assert_refused("fits no question");
    run("agree -", &stored.replace("\"entrain_project\":1", "\"entrain_project\":3"))
        .assert_refused("needs a newer Entrain");
    let other = scratch.file("other.json", stored.replace("flat tyre", "new bell"));
    run(&format!("agree - {other}"), &stored).assert_refused("means something else");
}

#[test]
fn an_item_is_won_only_by_a_majority_of_its_raters() {
    let comparison = agree("", &table(&["A A B A", "tie A B tie", "tie B tie _"])).remove(0)["comparison"].take();
    assert_eq!([&comparison["wins"], &comparison["ties"]], [&json!([1, 1]), &json!(2)]);
}

/// The stored project with each text replaced, as a task of its own.
fn revised_project(replacements: &[(&str, &str)]) -> String {
    let mut project = fixture("stored/project-1.json").replace("b2f58a8229984409", "revised");
    for (old, new) in replacements {
        project = project.replace(old, new);
    }
    project.replace("{\"id\":\"0", "{\"id\":\"x0")
}

#[test]
fn a_raters_newest_answer_stands_whichever_file_it_is_in() {
    let (scratch, path) = (Scratch::new(), "tests/fixtures/stored/project-1.json");
    let similarity = |files: &str| run(&format!("agree {files} --format jsonl"), "").rows().remove(2);
    let row_at = |time: &str| {
        scratch
            .file("row.csv", format!("dialogue,turn,speaker,question,rater,rating,time\n1,2,Bo,similarity,R1,1,{time}"))
    };
    let alone = similarity(path);
    for (time, is_newer) in
        [("2026-12-25T19:00:00.000Z", false), ("2026-12-26 01:00+09:00", false), ("2026/12/26 9:00", true)]
    {
        let table = row_at(time);
        for files in [format!("{path} {table}"), format!("{table} {path}")] {
            assert_eq!(
                similarity(&files)["by_rater"][0]["counts"] != alone["by_rater"][0]["counts"],
                is_newer,
                "{time}"
            );
        }
    }

    let mut undone: Value = serde_json::from_str(&fixture("stored/project-1.json")).unwrap();
    undone["answers"].as_array_mut().unwrap().retain(|answer| answer["value"] != "5" || answer["rater"] != "R1");
    let files = format!("{} {}", scratch.file("undone.json", undone.to_string()), row_at("2026-12-25 19:00"));
    assert_eq!(similarity(&files)["by_rater"][0]["counts"], json!({"2": 1}));
}

#[test]
fn questions_with_one_name_are_pooled_only_if_they_are_worded_alike() {
    let (scratch, path) = (Scratch::new(), "tests/fixtures/stored/project-1.json");
    let other = revised_project(&[("\"R1\"", "\"R3\""), ("\"R2\"", "\"R4\""), ("very alike", "very polite")]);
    let (other, merged) = (scratch.file("other.json", other), scratch.path("all.csv"));
    let both = run(&format!("agree {path} {other} --format jsonl --merged {merged}"), "").ok();
    assert!(both.err.contains("differently worded questions are called 'similarity'"), "{}", both.err);
    let raters: Value = json_lines(&both.out).iter().map(|row| json!([row["question"], row["raters"]])).collect();
    assert_eq!(raters, json!([["choice", 4], ["preference", 4], ["similarity", 2], ["similarity (2)", 2]]));
    assert_eq!(run(&format!("agree {merged} --format jsonl"), "").rows(), json_lines(&both.out));
}

#[test]
fn an_ab_task_of_the_first_release_gives_its_wins_and_quotes_what_divides_the_raters() {
    let line = "agree tests/fixtures/stored/ab-answers-1.json";
    let comparison = run(&format!("{line} --format jsonl"), "").rows().remove(0)["comparison"].take();
    assert_eq!([&comparison["systems"], &comparison["wins"]], [&json!(["likelihood", "lid_wmd"]), &json!([1, 2])]);
    assert!(run(line, "").ok().out.contains("I see. ↔ the late train, then"));
}

#[test]
fn a_stored_blind_task_names_its_winner_only_with_its_key() {
    let line = "agree tests/fixtures/stored/blind-answers-1.json --format jsonl";
    let without = run(line, "").ok();
    assert!(without.err.contains("its key is missing") && json_lines(&without.out)[0]["comparison"].is_null());
    let comparison = run(&format!("{line} tests/fixtures/stored/key-1.json"), "").rows().remove(0)["comparison"].take();
    assert_eq!([&comparison["systems"], &comparison["wins"]], [&json!(["likelihood", "reference"]), &json!([1, 2])]);
}
