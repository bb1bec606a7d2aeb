//! What a share link holds, and what it lacks of all that the sender's numbers rest on.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use entrain_analysis::chance::Baseline;
use entrain_analysis::grouping::{Group, Grouping};
use entrain_analysis::measure::counting::Needs;
use entrain_analysis::settings::Settings;
use entrain_core::dialogue::Dialogue;
use entrain_core::error::{Cause, Result};
use entrain_core::language::Language;
use entrain_core::model_kind::ModelKind;
use entrain_rating::annotate::task::TaskDialogue;
use entrain_rating::project::Project;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Something that the sender's numbers rest on and that the link does not hold.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lack {
    /// The other dialogues, as partners for the chance levels.
    Swap,
    /// The other dialogues, for BERTScore's weights.
    Idf,
    /// The other dialogues, for the list of frequent words.
    FrequentWords,
    Vectors,
    Bert,
}

/// The fields but the last two are those of version 1's work, so a link is also a project file.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Link {
    pub dialogues: Vec<Rc<Dialogue>>,
    pub shown: usize,
    pub language: Option<Language>,
    pub settings: Settings,
    pub lacks: Vec<Lack>,
    /// That of the packs that the sender had. The first release's links name none.
    pack_version: Option<u32>,
}

/// What the sender has on the screen.
#[derive(Clone, PartialEq)]
pub struct Screen {
    pub dialogues: Rc<Vec<Rc<Dialogue>>>,
    pub shown: usize,
    pub language: Option<Language>,
    pub settings: Settings,
    /// The kinds for which the sender uses a model that the reader cannot fetch from the site.
    pub own_models: Vec<ModelKind>,
    pub pack_version: u32,
}

impl Screen {
    /// What a link would lack without the other dialogues.
    pub fn corpus_needs(&self) -> Vec<Lack> {
        let mut needs = Vec::new();
        if self.dialogues.len() == 1 {
            return needs;
        }
        if self.settings.chance == Some(Baseline::Swap) {
            needs.push(Lack::Swap);
        }
        if self.settings.idf && self.settings.needs_model(ModelKind::Bert) {
            needs.push(Lack::Idf);
        }
        if self.settings.needs(Needs::FrequentWords) {
            needs.push(Lack::FrequentWords);
        }
        needs
    }
}

impl Link {
    /// Ratings, labels, ids and file names stay out: a link holds only what its notice names.
    pub fn new(screen: &Screen, with_corpus: bool) -> Self {
        let mut link = Link { language: screen.language, settings: screen.settings.clone(), ..Link::default() };
        link.pack_version = Some(screen.pack_version);
        let mut included = screen.dialogues.as_slice();
        if with_corpus {
            link.shown = screen.shown;
        } else {
            included = &included[screen.shown..=screen.shown];
            link.lacks = screen.corpus_needs();
        }
        for (place, dialogue) in included.iter().enumerate() {
            let bare = TaskDialogue::new(&(place + 1).to_string(), &dialogue.turns);
            link.dialogues.push(Rc::new(bare.dialogue()));
        }
        if with_corpus && screen.settings.chance == Some(Baseline::Swap) {
            link.add_groups(included);
        }
        for (kind, lack) in [(ModelKind::Vectors, Lack::Vectors), (ModelKind::Bert, Lack::Bert)] {
            if screen.own_models.contains(&kind) && screen.settings.needs_model(kind) {
                link.lacks.push(lack);
            }
        }
        link
    }

    /// A swap matches roles and conditions, so the link says which turns share them. Numbers stand for their names.
    fn add_groups(&mut self, originals: &[Rc<Dialogue>]) {
        let corpus: Vec<&Dialogue> = originals.iter().map(Rc::as_ref).collect();
        let condition_column = self.settings.condition.clone();
        let grouping = Grouping::new(&corpus, condition_column.as_deref());
        let groups: Vec<Vec<Group>> = corpus.iter().map(|dialogue| grouping.groups(dialogue)).collect();
        let roles = numbers_for(groups.iter().flatten().filter_map(|group| group.role.as_ref()));
        let conditions = numbers_for(groups.iter().flatten().filter_map(|group| group.condition.as_ref()));

        for (dialogue, groups) in self.dialogues.iter_mut().zip(&groups) {
            let dialogue = Rc::make_mut(dialogue);
            for (turn, group) in dialogue.turns.iter_mut().zip(groups) {
                // A role that is the speaker's name is found again from the names.
                if let Some(role) = group.role.as_ref().filter(|&role| *role != turn.speaker) {
                    turn.columns.push(("role".into(), roles[role].clone()));
                }
                let Some(condition) = &group.condition else { continue };
                match &condition_column {
                    Some(column) => turn.columns.push((column.as_str().into(), conditions[condition].clone())),
                    None => dialogue.condition = Some(conditions[condition].clone()),
                }
            }
        }
    }

    pub fn pack_version(&self) -> u32 {
        self.pack_version.unwrap_or(1)
    }

    pub fn to_json(&self) -> String {
        json!({ "entrain_project": 1, "tasks": [], "answers": [], "work": self }).to_string()
    }

    pub fn read(json: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Holder {
            work: Link,
        }

        Project::read(json)?;
        let link = serde_json::from_str::<Holder>(json).map_err(|_| Cause::DamagedLink)?.work;
        if link.shown >= link.dialogues.len() {
            return Err(Cause::DamagedLink.into());
        }
        link.settings.check()?;
        Ok(link)
    }
}

/// The numbers sort as the names do, so that the swap's pool comes out in the same order.
fn numbers_for<'a>(names: impl Iterator<Item = &'a String>) -> BTreeMap<&'a String, String> {
    let sorted: BTreeSet<&String> = names.collect();
    let mut numbers = BTreeMap::new();
    for (number, name) in sorted.into_iter().enumerate() {
        numbers.insert(name, format!("{number:06}"));
    }
    numbers
}
