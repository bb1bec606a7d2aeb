//! Each sample dialogue shows what its name says.

use entrain_core::language::Language;
use entrain_core::samples::Sample;

use crate::support::run;

/// The mean `lid_wmd` of the turns that `keeps` takes, by their number and their speaker's place.
fn mean_distance(sample: &str, language: &str, keeps: impl Fn(usize, usize) -> bool) -> f64 {
    let rows =
        run(&format!("score src/core/languages/{language}/{sample}.txt --measures lid_wmd --format jsonl"), "").rows();
    let place = |row: &serde_json::Value| rows.iter().position(|first| first["speaker"] == row["speaker"]).unwrap();
    let kept = rows.iter().enumerate().filter(|(turn, row)| keeps(turn + 1, place(row)));
    let distances: Vec<f64> = kept.filter_map(|(_, row)| row["lid_wmd"].as_f64()).collect();
    distances.iter().sum::<f64>() / distances.len() as f64
}

#[test]
fn the_samples_show_what_they_are_named_for() {
    for language in ["en", "ja"] {
        let change = |sample| {
            mean_distance(sample, language, |turn, _| turn > 6) - mean_distance(sample, language, |turn, _| turn <= 6)
        };
        let speaker = |sample, wanted| mean_distance(sample, language, |_, speaker| speaker == wanted);
        assert!(change("converging") < -0.1 && change("diverging") > 0.1, "{language}");
        assert!(speaker("parrot", 1) < 0.4 && speaker("register", 1) > 0.8, "{language}");
        assert!(speaker("three", 1) + 0.3 < speaker("three", 2), "{language}");
    }
}

#[test]
fn the_page_splits_a_sample_as_the_readers_do() {
    for language in Language::all() {
        for sample in Sample::ALL {
            let read = entrain_import::read_transcript(sample.text(language), "1").unwrap();
            assert_eq!(read.dialogues, [sample.dialogue(language)]);
        }
    }
}
