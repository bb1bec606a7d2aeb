//! The locales are plain files, so they are checked here without building the page.

use std::collections::BTreeSet;

use entrain_analysis::measure::Measure;
use entrain_core::error::Cause;
use entrain_core::notice::Notice;

fn ids(locale: &str) -> BTreeSet<String> {
    locale.lines().filter_map(|line| line.split_once(" =")).map(|(id, _)| id.to_owned()).collect()
}

/// serde lists the variants when it refuses an unknown one.
fn variants<T: serde::de::DeserializeOwned + std::fmt::Debug>(unknown: &str, group: &str) -> Vec<String> {
    let error = serde_json::from_str::<T>(unknown).unwrap_err().to_string();
    let names: Vec<_> = error.split('`').skip(3).step_by(2).map(|name| format!("{group}-{name}")).collect();
    assert!(names.len() > 3, "{error}");
    names
}

#[test]
fn both_locales_word_everything() {
    let (english, japanese) =
        (ids(include_str!("../../src/page/locales/en.ftl")), ids(include_str!("../../src/page/locales/ja.ftl")));
    let lacking = |locale: &BTreeSet<String>, wanted: Vec<String>| {
        wanted.into_iter().filter(|id| !locale.contains(id)).collect::<Vec<_>>()
    };
    let none = Vec::<String>::new();

    let remarks = [
        variants::<entrain_analysis::measure::Reason>("\"?\"", "reason"),
        variants::<entrain_analysis::report::Flag>("\"?\"", "flag"),
    ];
    assert_eq!(lacking(&english, remarks.concat()), none);
    assert_eq!(lacking(&english, japanese.iter().filter(|id| !id.starts_with("message-")).cloned().collect()), none);

    let messages = [variants::<Cause>(r#"{"code":"?"}"#, "message"), variants::<Notice>(r#"{"code":"?"}"#, "message")];
    assert_eq!(lacking(&japanese, [english.into_iter().collect(), messages.concat()].concat()), none);
}

#[test]
fn the_type_declarations_and_the_manual_name_every_measure() {
    for measure in Measure::ALL {
        assert!(include_str!("../../www/entrain.d.ts").contains(&format!("| \"{measure}\"")), "{measure}");
        assert!(include_str!("../../docs/measures.md").contains(&format!("`{measure}`")), "{measure}");
    }
}
