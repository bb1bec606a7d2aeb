//! What each released version stored opens whole.

use entrain_rating::project::Project;

use super::tab::Tab;
use crate::project::ProjectFile;
use crate::{Records, corpus, migration, parts};

const PROJECT_1: &str = include_str!("../../../tests/fixtures/stored/project-1.json");
const BROWSER_1: &str = include_str!("../../../tests/fixtures/stored/browser-1.json");

fn records(json: &str) -> Records {
    serde_json::from_str::<Vec<(String, std::rc::Rc<str>)>>(json).unwrap().into_iter().collect()
}

#[track_caller]
fn assert_has_all_of_version_1(tab: &Tab) {
    let work = Project::read(PROJECT_1).unwrap().work.unwrap();
    let workspace = &tab.workspace;
    assert_eq!(tab.dialogues(), work.dialogues);
    assert_eq!(corpus::box_text(workspace), work.draft);
    assert_eq!(*workspace.get(corpus::SETTINGS), work.settings);
    assert_eq!(*workspace.get(parts::RERANK_DRAFT), work.rerank_draft);
    assert_eq!(*workspace.get(parts::RERANK_OPTIONS), work.rerank_options);
    assert_eq!(*workspace.get(parts::RERANK_TURNS), work.rerank_turns);
    assert_eq!(*workspace.get(parts::TASK_DRAFT), work.task_draft);
    assert_eq!(*workspace.get(parts::RATING), work.rating);
    assert_eq!(*workspace.get(parts::RETURNS), work.returns);
}

#[test]
fn a_project_of_version_1_opens_whole_and_saves_as_version_2() {
    let mut tab = Tab::new();
    tab.open_project(PROJECT_1);
    assert_has_all_of_version_1(&tab);

    let saved = tab.save_project();
    assert_eq!(Project::read(&saved).unwrap().dialogues(), Project::read(PROJECT_1).unwrap().dialogues());
    let mut elsewhere = Tab::new();
    elsewhere.open_project(&saved);
    assert_has_all_of_version_1(&elsewhere);
}

#[test]
fn the_fields_that_the_fixture_leaves_empty_are_migrated_too() {
    let mut project = Project::read(PROJECT_1).unwrap();
    let work = project.work.as_mut().unwrap();
    work.dialogues.push(work.dialogues[0].clone());
    work.shown = 1;
    work.language = Some(Default::default());
    work.settings.window = 5;
    work.rerank_options.beta = 2.0;
    work.rerank_cases = Some(work.rerank_draft.clone().into());
    work.rerank_choices.insert(3, work.rerank_turns[0].clone());
    let work = work.clone();

    let mut tab = Tab::new();
    tab.open_project(&project.to_json());
    assert_eq!(*tab.workspace.get(corpus::POSITION), 1);
    assert_eq!(*tab.workspace.get(corpus::LANGUAGE), work.language);
    assert_eq!(*tab.workspace.get(corpus::SETTINGS), work.settings);
    assert_eq!(*tab.workspace.get(parts::RERANK_OPTIONS), work.rerank_options);
    assert_eq!(*tab.workspace.get(parts::RERANK_CASES), work.rerank_cases);
    assert_eq!(*tab.workspace.get(parts::RERANK_CHOICES), work.rerank_choices);
}

#[test]
fn a_browser_store_of_version_1_opens_whole_and_a_damaged_desk_is_left_as_it_is() {
    let mut store = records(BROWSER_1);
    store.insert("desk/damaged/dialogues".to_owned(), "[{".into());
    let desks = migration::desks(&store);
    assert_eq!(desks.iter().filter(|desk| desk.is_err()).count(), 1);
    for (key, text) in desks.into_iter().flatten().flatten() {
        match text {
            Some(text) => store.insert(key, text),
            None => store.remove(&key),
        };
    }

    let old_keys = store.keys().filter(|key| migration::PREFIXES.iter().any(|prefix| key.starts_with(prefix)));
    assert_eq!(old_keys.collect::<Vec<_>>(), ["desk/damaged/dialogues"]);
    assert_has_all_of_version_1(&Tab::on(store));
}

#[test]
fn a_project_whose_piece_the_views_could_not_show_is_refused() {
    let mut tab = Tab::new();
    tab.paste("A: one\nB: two");
    tab.change(|workspace| workspace.update(corpus::SETTINGS, |settings| settings.window = 3));
    let saved = tab.save_project();
    assert!(ProjectFile::read(&saved).is_ok());
    for (good, bad) in [("\"window\":3,", "\"window\":0,"), ("\"sources\":{", "\"sources\":7,\"x\":{")] {
        assert!(saved.contains(good));
        assert!(ProjectFile::read(&saved.replace(good, bad)).is_err(), "{bad}");
    }
}
