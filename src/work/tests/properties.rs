//! After any sequence of actions, a reload or a restored project shows the same, and nothing that the user made is
//! gone unless they deleted it. All that they make here holds a mark of its own, which is then looked for.

use std::collections::BTreeSet;

use entrain_core::corpus::{ColumnChoice, Field};
use proptest::prelude::*;

use super::tab::Tab;
use crate::corpus::{self, Layout, SourceFile, Sources, intake};
use crate::{Area, Part, Piece};

const CHAT: &str = "Ann: hello there\nAnn: are you in?\nBo: yes\nAnn: yes\nBo: yes";
const TABLE: &str =
    "dialogue,speaker,text,other,rating\n1,Ann,hi,x,2\n1,Bo,yes,y,4\n1,Bo,yes,z,4\n2,Ann,so,x,1\n2,Bo,no,y,3";
/// Views' own parts, of which the model knows nothing.
const NOTES: [Part<Vec<String>>; 2] = [Part::made(Area::Select, "notes"), Part::made(Area::Corpus, "notes")];

#[derive(Debug, Clone)]
enum Action {
    TypeALine,
    Analyse,
    Paste,
    OpenFiles(usize),
    Sample,
    ChooseColumn(bool),
    Merge(bool),
    Mask(bool),
    Rename(&'static str),
    Edit(usize),
    RemoveEdits,
    Judge(usize),
    AddRatings,
    ChooseOwnRatings,
    ChangeSetting(usize),
    Note(usize),
    ClearNotes(usize),
    Undo,
    OpenEarlier(usize),
    DeleteEarlier(usize),
    FillStore(bool),
    Reload,
    SaveProject,
    OpenProject,
}

fn action() -> impl Strategy<Value = Action> {
    (0..27, 0..12usize, any::<bool>()).prop_map(|(kind, number, is_on)| match kind {
        0 => Action::TypeALine,
        1 => Action::Analyse,
        2 => Action::Paste,
        3 => Action::OpenFiles(number),
        4 => Action::Sample,
        5 => Action::ChooseColumn(is_on),
        6 => Action::Merge(is_on),
        7 => Action::Mask(is_on),
        8 => Action::Rename(["Cy", "Bo", ""][number % 3]),
        9..=11 => Action::Edit(number),
        12 => Action::RemoveEdits,
        13 | 14 => Action::Judge(number),
        15 => Action::AddRatings,
        16 => Action::ChooseOwnRatings,
        17 => Action::ChangeSetting(number % 5 + 1),
        18 => Action::Note(number % 2),
        19 => Action::ClearNotes(number % 2),
        20 => Action::Undo,
        21 => Action::OpenEarlier(number),
        22 => Action::DeleteEarlier(number),
        23 => Action::FillStore(is_on),
        24 => Action::Reload,
        25 => Action::SaveProject,
        _ => Action::OpenProject,
    })
}

struct User {
    tab: Tab,
    marks: BTreeSet<String>,
    mark_count: usize,
    project: Option<String>,
}

impl User {
    /// A mark is also a judge's score, so it is a number that ends in 7.
    fn mark(&mut self) -> String {
        self.mark_count += 1;
        let mark = format!("0.{}7", 9000 + self.mark_count);
        self.marks.insert(mark.clone());
        mark
    }

    /// The place of a turn on show.
    fn turn(&self, number: usize) -> Option<(usize, usize)> {
        let dialogues = self.tab.dialogues();
        let place = number.checked_rem(dialogues.len())?;
        Some((place, number % dialogues[place].turns.len()))
    }

    fn earlier(&self, number: usize) -> Option<Piece> {
        let earlier = self.tab.earlier();
        Some(earlier[number.checked_rem(earlier.len())?].clone())
    }

    fn act(&mut self, action: &Action) {
        match *action {
            Action::TypeALine => {
                let text = format!("{}\nBo: {}", corpus::box_text(&self.tab.workspace), self.mark());
                self.tab.change(|workspace| intake::type_in_box(workspace, text));
            }
            Action::Analyse => self.tab.change(intake::submit_box),
            Action::Paste => {
                // To paste over what one has typed and not yet analysed is to delete it.
                if let Some(draft) = &*self.tab.workspace.get(corpus::DRAFT) {
                    self.marks.retain(|mark| !draft.contains(mark));
                }
                let text = format!("{CHAT}\nAnn: {}", self.mark());
                self.tab.paste(&text);
            }
            Action::OpenFiles(number) => {
                let choices: [&[_]; 4] =
                    [&[("a.csv", TABLE)], &[("a.csv", TABLE), ("b.txt", CHAT)], &[("b.txt", CHAT)], &[("bad.csv", "")]];
                self.tab.open(choices[number % choices.len()]);
            }
            Action::Sample => {
                let files = vec![SourceFile::of_text("", CHAT)];
                let sources = Sources { sample: Some("sample".to_owned()), ..Sources::of(files) };
                self.tab.change(|workspace| intake::offer(workspace, sources));
            }
            Action::ChooseColumn(is_on) => self.tab.change(|workspace| {
                if intake::latest_sources(workspace).files.iter().any(|file| file.path == "a.csv") {
                    intake::change_reading(workspace, |sources| {
                        sources.columns.clear();
                        if is_on {
                            let columns = [(Field::Text, "other".to_owned())].into();
                            sources.columns.insert("a.csv".to_owned(), ColumnChoice { columns, no_header: false });
                        }
                    });
                }
            }),
            Action::Merge(is_on) => self.tab.reshape(|shape| shape.merge = is_on),
            Action::Mask(is_on) => self.tab.reshape(|shape| shape.mask = is_on),
            Action::Rename(name) => self.tab.reshape(|shape| drop(shape.renames.insert("Ann".into(), name.into()))),
            Action::Edit(number) => {
                let Some((place, turn)) = self.turn(number) else { return };
                let text = format!("{} {}", self.tab.dialogues()[place].turns[turn].text, self.mark());
                self.tab.edit(place, turn, &text);
                assert_eq!(self.tab.dialogues()[place].turns[turn].text, text);
            }
            Action::RemoveEdits => self.tab.change(corpus::remove_edits),
            Action::Judge(number) => {
                let Some((place, turn)) = self.turn(number) else { return };
                if self.tab.dialogues()[place].turns[turn].base.is_none() {
                    let score = self.mark().parse().unwrap();
                    self.tab.judge(place, turn, score);
                    assert_eq!(self.tab.dialogues()[place].turns[turn].base, Some(score));
                }
            }
            Action::AddRatings => {
                if self.turn(0).is_some() {
                    let table = format!("dialogue,rating\n1,{}", self.mark());
                    self.tab.add_ratings(&table);
                }
            }
            Action::ChooseOwnRatings => {
                self.tab.change(|workspace| workspace.update(corpus::TABLES, |tables| tables.chosen = None));
            }
            Action::ChangeSetting(window) => {
                self.tab.change(|workspace| workspace.update(corpus::SETTINGS, |settings| settings.window = window));
            }
            Action::Note(view) => {
                let mark = self.mark();
                self.tab.change(|workspace| workspace.update(NOTES[view], |notes| notes.push(mark)));
            }
            Action::ClearNotes(view) => self.tab.change(|workspace| {
                workspace.set_aside(NOTES[view].area);
                workspace.set(NOTES[view], Vec::new());
            }),
            Action::Undo => self.tab.change(|workspace| workspace.undo()),
            Action::OpenEarlier(number) => {
                let Some(piece) = self.earlier(number) else { return };
                self.tab.change(|workspace| workspace.open(vec![piece]));
            }
            Action::DeleteEarlier(number) => {
                let Some(piece) = self.earlier(number) else { return };
                let content = content(&piece);
                self.marks.retain(|mark| !content.contains(mark));
                self.tab.delete(&piece);
            }
            Action::FillStore(is_full) => {
                self.tab.is_store_full = is_full;
                self.tab.change(|_| {});
            }
            Action::Reload => {
                if !self.tab.is_store_full {
                    self.tab = Tab::on(self.tab.store.clone());
                }
            }
            Action::SaveProject => self.project = Some(self.tab.save_project()),
            Action::OpenProject => {
                if let Some(project) = &self.project {
                    self.tab.open_project(project);
                }
            }
        }
    }
}

fn content(piece: &Piece) -> String {
    piece.parts().map(|(key, json)| format!("{key} {json}\n")).collect()
}

/// All that the page's views would be given.
fn screen(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    let open: Vec<String> = tab.workspace.pieces().map(content).filter(|content| !content.is_empty()).collect();
    let earlier: BTreeSet<_> = tab.earlier().iter().map(|piece| piece.header().digest).collect();
    (tab.dialogues(), corpus::box_text(&tab.workspace), open, earlier)
}

proptest! {
    #![proptest_config(entrain_testing::seeded(200))]

    #[test]
    fn no_action_loses_work_and_a_reload_or_a_project_shows_the_same(actions in prop::collection::vec(action(), 1..30)) {
        let mut user = User { tab: Tab::new(), marks: BTreeSet::new(), mark_count: 0, project: None };
        user.act(&Action::Paste);
        for action in &actions {
            user.act(action);
            let tab = &user.tab;

            let reachable: String = tab.workspace.pieces().chain(&tab.earlier()).map(content).collect();
            for mark in &user.marks {
                prop_assert!(reachable.contains(mark), "{mark} is lost after {action:?}");
            }
            if !tab.is_store_full {
                prop_assert_eq!(screen(&Tab::on(tab.store.clone())), screen(tab));
            }
            let mut elsewhere = Tab::new();
            elsewhere.open_project(&tab.save_project());
            prop_assert_eq!(screen(&elsewhere), screen(tab));
        }
    }

    #[test]
    fn reading_in_another_way_and_back_shows_the_same(actions in prop::collection::vec(action(), 1..20)) {
        let mut user = User { tab: Tab::new(), marks: BTreeSet::new(), mark_count: 0, project: None };
        user.act(&Action::OpenFiles(1));
        for action in &actions {
            user.act(action);
        }
        user.tab.change(|workspace| workspace.set(corpus::OFFERED, None));
        let before = user.tab.dialogues();
        let shape = (*user.tab.workspace.get(corpus::SHAPE)).clone();
        let has_column = Layout::of(&user.tab.workspace).read.sources.columns.contains_key("a.csv");

        for action in [Action::Merge(!shape.merge), Action::Mask(!shape.mask), Action::ChooseColumn(!has_column)] {
            user.act(&action);
        }
        user.act(&Action::ChooseColumn(has_column));
        user.tab.reshape(|changed| *changed = shape);
        prop_assert_eq!(user.tab.dialogues(), before);
    }
}
