//! Words that the built-in vectors do not list.

use crate::support::score;

fn distance(flags: &str, first: &str, second: &str) -> f64 {
    let rows = score(&format!("--measures lid_wmd {flags}"), &format!("A: {first}\nB: {second}"));
    rows[1]["lid_wmd"].as_f64().unwrap()
}

#[test]
fn an_echoed_rare_word_is_closer_than_its_misspelling_and_that_than_another_rare_word() {
    for (first, [echo, misspelt, other]) in [
        ("it slips going uphill", ["only uphill?", "only uphil?", "only kayaking?"]),
        ("ディレイラーが壊れました", ["ディレイラーですか", "ディレーラーですか", "クオッカですか"]),
    ] {
        let [echo, misspelt, other] = [echo, misspelt, other].map(|reply| distance("", first, reply));
        assert!(echo < misspelt && misspelt + 0.03 < other, "{first}: {echo}, {misspelt}, {other}");
    }
    assert_eq!(distance("", "quokka", "Quokka"), 0.0);
}

#[test]
fn the_first_version_and_a_file_of_vectors_leave_them_out() {
    for flags in ["--vectors en@1", "--vectors models/en@1.vectors"] {
        let distances = ["only uphill?", "only quokka?"].map(|reply| distance(flags, "it slips going uphill", reply));
        assert_eq!(distances[0], distances[1], "{flags}");
    }
}

#[test]
fn turns_of_listed_words_score_nearly_the_same_in_both_versions() {
    let distances =
        ["--vectors en@1", "--vectors en@2"].map(|flags| distance(flags, "see you at five", "see you then"));
    assert!((distances[0] - distances[1]).abs() < 0.002, "{distances:?}");
}
