//! The Fluent files are plain files, so all crates' are checked here, without building the page.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use entrain_analysis::measure::{Measure, Reason};
use entrain_analysis::report::Flag;
use entrain_core::error::{self, Cause};
use entrain_core::locale::Locale;
use entrain_core::notice::Notice;
use walkdir::WalkDir;

fn files(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).into_iter().flatten() {
        if entry.path().extension().is_some_and(|own| own == extension) {
            found.push((entry.path().to_owned(), fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found
}

fn ids(folder: &Path, locale: Locale) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for (path, source) in files(&folder.join("locales").join(locale.code()), "ftl") {
        let parsed = fluent_bundle::FluentResource::try_new(source.clone());
        assert!(parsed.is_ok(), "{}: {:?}", path.display(), parsed.err().map(|(_, errors)| errors));
        for line in source.lines().filter(|line| line.starts_with(char::is_alphabetic)) {
            let (id, _) = line.split_once(" =").unwrap();
            assert!(ids.insert(id.to_owned()), "{}: {id} is defined twice", path.display());
        }
    }
    ids
}

fn crates() -> Vec<PathBuf> {
    fs::read_dir("src").unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// serde lists the variants when it refuses an unknown one.
fn variants<T: serde::de::DeserializeOwned + std::fmt::Debug>(unknown: &str, group: &str) -> Vec<String> {
    let error = serde_json::from_str::<T>(unknown).unwrap_err().to_string();
    let names: Vec<_> = error.split('`').skip(3).step_by(2).map(|name| format!("{group}-{name}")).collect();
    assert!(names.len() > 3, "{error}");
    names
}

#[track_caller]
fn assert_worded(folder: &str, wanted: &[String]) {
    for &locale in Locale::ALL {
        let ids = ids(Path::new(folder), locale);
        let lacking: Vec<_> = wanted.iter().filter(|id| !ids.contains(*id) && *id != "detail-library").collect();
        assert!(lacking.is_empty(), "{folder} in {locale:?} lacks {lacking:?}");
    }
}

#[test]
fn every_locale_has_the_same_messages() {
    // The command line speaks English alone.
    for folder in crates().into_iter().filter(|folder| !folder.ends_with("cli")) {
        let english = ids(&folder, Locale::En);
        for &locale in Locale::ALL {
            // The page rewords a few of the core's errors, in the locales that need it.
            let is_rewording = |id: &&String| folder.ends_with("page") && id.starts_with("message-");
            let other = ids(&folder, locale);
            let differing: Vec<_> = english.symmetric_difference(&other).filter(|id| !is_rewording(id)).collect();
            assert!(differing.is_empty(), "{} in {locale:?}: {differing:?}", folder.display());
        }
    }
}

#[test]
fn every_error_notice_reason_and_flag_is_worded() {
    assert_worded("src/page", &variants::<Reason>("\"?\"", "reason"));
    assert_worded("src/page", &variants::<Flag>("\"?\"", "flag"));
    assert_worded("src/core", &variants::<Cause>(r#"{"code":"?"}"#, "message"));
    assert_worded("src/core", &variants::<Notice>(r#"{"code":"?"}"#, "message"));
    let unknown = r#"{"kind":"?"}"#;
    assert_worded("src/core", &variants::<error::Setting>(unknown, "detail"));
    assert_worded("src/core", &variants::<error::Damage>(unknown, "detail"));
    assert_worded("src/core", &variants::<error::VectorFault>(unknown, "detail"));
    assert_worded("src/core", &variants::<error::TokenizerFault>(unknown, "detail"));
    assert_worded("src/core", &variants::<error::ProjectFault>(unknown, "detail"));
    assert_worded("src/core", &variants::<error::JsonFault>(unknown, "detail"));
    assert_worded("src/core", &variants::<error::DeviceFault>(unknown, "detail"));
    assert_worded("src/core", &variants::<error::JudgeFault>(unknown, "detail"));
    assert_worded("src/core", &variants::<error::DownloadFault>(unknown, "detail"));
}

#[test]
fn every_message_that_the_code_names_exists() {
    let mut named = 0;
    for folder in crates() {
        let ids = ids(&folder, Locale::En);
        for (path, source) in files(&folder, "rs") {
            let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            let code: String = lines.flat_map(str::split_whitespace).collect();
            for opening in ["say!(locale,\"", "say!(Locale::En,\"", "wording!(\"", "text.get(\"", "text.with(\""] {
                for rest in code.split(opening).skip(1) {
                    let id = rest.split('"').next().unwrap();
                    assert!(ids.contains(id), "{} names {id}", path.display());
                    named += 1;
                }
            }
        }
    }
    assert!(named > 100, "{named}");
}

#[test]
fn the_type_declarations_and_the_manual_name_every_measure() {
    for measure in Measure::ALL {
        assert!(include_str!("../../www/entrain.d.ts").contains(&format!("| \"{measure}\"")), "{measure}");
        assert!(include_str!("../../docs/measures.md").contains(&format!("`{measure}`")), "{measure}");
    }
}
