//! What the user adds to a corpus holds however it is read.

use super::tab::Tab;
use crate::corpus::{self, SourceFile, Sources, intake};
use crate::{Area, Part};

const CHAT: &str = "Ann: so\nAnn: tea?\nBo: yes\nAnn: milk?\nBo: yes";
const RATED: &str = "dialogue,speaker,text,rating,base\n1,Ann,so,2,0.5\n1,Ann,tea?,2,0.5\n1,Bo,yes,4,\n";

fn pasted(text: &str) -> Tab {
    let mut tab = Tab::new();
    tab.paste(text);
    tab
}

#[test]
fn edits_scores_and_the_language_hold_through_masking_merging_and_analysing_again() {
    let mut tab = pasted(CHAT);
    tab.edit(0, 1, "coffee?");
    tab.judge(0, 2, 0.8);
    tab.change(|workspace| workspace.set(corpus::LANGUAGE, Some(Default::default())));
    tab.reshape(|shape| (shape.mask, shape.merge) = (true, true));
    tab.change(intake::submit_box);

    assert_eq!(tab.lines(), ["S1: so coffee?", "S2: yes", "S1: milk?", "S2: yes"]);
    assert_eq!(tab.bases(), [None, Some(0.8), None, None]);
    assert!(tab.workspace.get(corpus::LANGUAGE).is_some());
    assert_eq!(corpus::box_text(&tab.workspace), CHAT.replace("tea", "coffee"));
    assert!(tab.earlier().is_empty());
}

#[test]
fn an_edit_of_a_merged_turn_goes_to_the_part_that_it_changed() {
    let mut tab = pasted(CHAT);
    tab.reshape(|shape| shape.merge = true);
    tab.edit(0, 0, "so coffee?");
    tab.reshape(|shape| shape.merge = false);
    assert_eq!(tab.lines()[..2], ["Ann: so", "Ann: coffee?"]);
}

#[test]
fn a_line_added_in_the_box_leaves_each_score_with_its_own_turn() {
    let mut tab = pasted(CHAT);
    tab.judge(0, 2, 0.1);
    tab.judge(0, 4, 0.9);
    tab.edit(0, 2, "please");
    tab.paste(&format!("Bo: hi\n{}", corpus::box_text(&tab.workspace)));

    assert_eq!(tab.lines(), ["Bo: hi", "Ann: so", "Ann: tea?", "Bo: please", "Ann: milk?", "Bo: yes"]);
    assert_eq!(tab.bases(), [None, None, None, Some(0.1), None, Some(0.9)]);
    assert!(tab.workspace.replaced().is_empty());
}

#[test]
fn another_text_takes_no_edits_from_the_last_one() {
    let mut tab = pasted(CHAT);
    tab.edit(0, 2, "please");
    tab.paste("Cy: lunch?\nBo: yes");
    assert_eq!(tab.lines(), ["Cy: lunch?", "Bo: yes"]);
    tab.change(|workspace| workspace.undo());
    assert_eq!(tab.lines()[2], "Bo: please");
}

#[test]
fn judging_one_speaker_keeps_the_files_own_scores() {
    let mut tab = pasted(RATED);
    tab.judge(0, 2, 0.9);
    assert_eq!(tab.bases(), [Some(0.5), Some(0.5), Some(0.9)]);
}

#[test]
fn a_table_keeps_its_meaning_when_the_turns_are_reshaped_and_the_own_ratings_come_back() {
    let mut tab = pasted(RATED);
    tab.reshape(|shape| (shape.mask, shape.merge) = (true, true));
    tab.add_ratings("dialogue,speaker,turn,rating\n1,S2,2,5");
    tab.reshape(|shape| (shape.mask, shape.merge) = (false, false));
    assert_eq!(tab.dialogues()[0].ratings_by_turn(), [None, None, Some(5.0)]);

    tab.change(|workspace| workspace.update(corpus::TABLES, |tables| tables.chosen = None));
    assert_eq!(tab.dialogues()[0].ratings_by_turn(), [Some(2.0), Some(2.0), Some(4.0)]);
}

#[test]
fn a_file_that_fails_leaves_the_corpus_and_only_a_bare_sample_is_not_kept() {
    let mut tab = pasted(CHAT);
    tab.open(&[("empty.csv", "")]);
    assert_eq!(tab.lines().len(), 5);

    for text in ["A: one\nB: two", "A: three\nB: four"] {
        let sample = Sources { sample: Some("sample".to_owned()), ..Sources::of(vec![SourceFile::of_text("", text)]) };
        tab.change(|workspace| intake::offer(workspace, sample));
    }
    let names: Vec<String> = tab.earlier().iter().map(|piece| piece.header().name).collect();
    assert_eq!(names, ["so"]);
    tab.change(|workspace| workspace.undo());
    assert_eq!(corpus::box_text(&tab.workspace), CHAT);
}

#[test]
fn another_tabs_settings_do_not_hide_the_work_at_the_next_visit() {
    let first = pasted(CHAT);
    let mut second = Tab::new();
    second.store = first.store.clone();
    second.change(|workspace| workspace.update(corpus::SETTINGS, |settings| settings.window = 3));
    assert_eq!(Tab::on(second.store).lines(), first.lines());
}

#[test]
fn a_project_leaves_the_areas_in_which_it_holds_no_work() {
    const FILES: Part<String> = Part::made(Area::Agreement, "files");
    let mut tab = Tab::new();
    tab.change(|workspace| workspace.set(FILES, "Ann's answers".to_owned()));
    tab.open_project(&pasted(CHAT).save_project());
    assert_eq!(*tab.workspace.get(FILES), "Ann's answers");
    assert_eq!(tab.lines().len(), 5);
}

#[test]
fn a_large_corpus_is_parsed_and_given_its_ids_in_steps() {
    for length in [50, 20_000] {
        parse_in_steps(length);
    }
}

fn parse_in_steps(length: usize) {
    let mut table = "dialogue,speaker,text\n".to_owned();
    for turn in 0..20_000 {
        let speaker = ["Ann", "Bo"][turn % 2];
        table += &format!("{},{speaker},this is said again {} times over\n", turn / length, turn % 7);
    }
    let mut tab = pasted(&table);
    let whole = tab.workspace.get(corpus::READ);
    let json = serde_json::to_string(&whole.corpus).unwrap();
    let pauses = std::cell::Cell::new(0);
    let pause = async || pauses.set(pauses.get() + 1);
    let parsed = pollster::block_on(corpus::steps::parse_corpus(&json, pause)).unwrap();
    assert!(parsed == whole.corpus);
    assert!(pauses.take() >= 4);

    pollster::block_on(whole.prepare_ids(pause));
    assert!(pauses.get() >= 9);
    let last = 20_000 / length - 1;
    tab.edit(last, length - 1, "the last word");
    let reloaded = Tab::on(tab.store.clone());
    assert!(reloaded.dialogues() == tab.dialogues());
    assert_eq!(reloaded.dialogues()[last].turns[length - 1].text, "the last word");
}
