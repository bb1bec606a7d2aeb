use std::rc::Rc;

use entrain_analysis::chance::Baseline;
use entrain_analysis::measure::Measure;
use entrain_analysis::settings::Settings;
use entrain_core::model_kind::ModelKind;

use super::tab::Tab;
use crate::link::{Lack, Link, Screen};

fn screen(measures: Vec<Measure>) -> Screen {
    let mut tab = Tab::new();
    tab.open(&[("secret.csv", "dialogue,speaker,text,rating,age\np1,A,one,1,71\np1,B,two,2,72\np2,A,three,3,71")]);
    let settings = Settings { measures, idf: true, chance: Some(Baseline::Swap), ..Settings::default() };
    let own_models = vec![ModelKind::Vectors];
    Screen { dialogues: Rc::new(tab.dialogues()), shown: 1, language: None, settings, own_models, pack_version: 2 }
}

#[test]
fn a_link_names_just_what_the_chosen_measures_lack() {
    let all = screen(vec![Measure::LidWmd, Measure::LidBert, Measure::WordFreq]);
    assert_eq!(Link::new(&all, false).lacks, [Lack::Swap, Lack::Idf, Lack::FrequentWords, Lack::Vectors]);
    assert_eq!(Link::new(&all, true).lacks, [Lack::Vectors]);
    assert_eq!(Link::new(&screen(vec![Measure::Ngram1]), false).lacks, [Lack::Swap]);
}

#[test]
fn a_link_reads_back_and_holds_no_id_file_name_or_column() {
    for with_corpus in [false, true] {
        let link = Link::new(&screen(vec![Measure::Ngram1]), with_corpus);
        let json = link.to_json();
        assert_eq!(Link::read(&json).unwrap(), link);
        assert_eq!(link.dialogues[link.shown].turns[0].text, "three");
        for private in ["secret", "p2", "71", "rating"] {
            assert!(!json.contains(private), "{json}");
        }
    }
}
