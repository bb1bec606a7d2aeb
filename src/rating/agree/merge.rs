//! The raters' files as one table, with one rating for each rater and item.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;
use serde::{Deserialize, Serialize};

use crate::annotate::answer::{Answer, Item, standing};
use crate::annotate::name_key;
use crate::annotate::task::{Form, Kind, Task};
use crate::project::Project;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RatingRow {
    pub item: Item,
    pub rater: String,
    pub value: String,
    pub kind: Kind,
    /// A comparison's two, where its task is at hand.
    pub systems: Option<Rc<[String; 2]>>,
    pub seconds: Option<f64>,
    pub time: String,
    /// The file, and for a table the line.
    pub source: String,
}

/// A rater gave an item different ratings. The last one stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Conflict(pub Vec<RatingRow>);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Merged {
    /// In the order of their items.
    pub rows: Vec<RatingRow>,
    /// How many ratings came more than once, and count once.
    pub repeats: usize,
    pub conflicts: Vec<Conflict>,
    pub tasks: Vec<Rc<Task>>,
}

impl Merged {
    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        let repeats = (self.repeats > 0).then_some(Notice::RepeatedRatings { count: self.repeats });
        let conflicts =
            self.conflicts.first().and_then(|Conflict(rows)| rows.last()).map(|last| Notice::ConflictingRatings {
                count: self.conflicts.len(),
                rater: last.rater.clone(),
                place: last.source.clone(),
            });
        let mut seen = HashMap::new();
        let similar = self.rows.iter().map(|row| &row.item.dialogue).find_map(|id| {
            let first = *seen.entry(name_key(id)).or_insert(id);
            (first != id).then(|| Notice::SimilarDialogues { first: first.clone(), second: id.clone() })
        });
        [repeats, conflicts, similar].into_iter().flatten()
    }
}

/// The answers of all the project files, which must be seen together to tell a change of mind from a conflict.
#[derive(Default)]
pub struct AnswerLogs {
    pub tasks: Vec<Rc<Task>>,
    answers: Vec<(Answer, Rc<str>)>,
}

impl AnswerLogs {
    /// A task that was revised merges with its earlier form, so long as an id or a name still means the same.
    pub fn add(&mut self, source: &str, project: Project) -> Result<()> {
        let mut tasks = self.tasks.clone();
        let is_answered = |task: &Rc<Task>| project.answers.iter().any(|answer| answer.task == task.id);
        for task in project.tasks.iter().filter(|task| project.answers.is_empty() || is_answered(task)) {
            if tasks.contains(task) {
                continue;
            }
            if let Some(name) = tasks.iter().find_map(|known| clash(known, task)) {
                return Err(Cause::OtherTask { name }.into());
            }
            tasks.push(task.clone());
        }
        self.tasks = tasks;
        let source = Rc::<str>::from(source);
        self.answers.extend(project.answers.into_iter().map(|answer| (answer, source.clone())));
        Ok(())
    }

    /// An answer that came in several files is there as many times.
    pub fn rows(&self) -> Vec<RatingRow> {
        let all = self.answers.iter().map(|(answer, _)| answer);
        let stands: HashSet<&String> = standing(all).into_iter().map(|answer| &answer.id).collect();
        let row = |(answer, source): &(Answer, Rc<str>)| {
            let form = &self.tasks.iter().find(|task| task.id == answer.task)?.question(&answer.item.question)?.form;
            Some(RatingRow {
                item: answer.item.clone(),
                rater: answer.rater.clone(),
                value: answer.value.clone().filter(|_| stands.contains(&answer.id))?,
                kind: form.kind(),
                systems: if let Form::Comparison { systems } = form { Some(Rc::new(systems.clone())) } else { None },
                seconds: Some(answer.seconds),
                time: answer.time.clone(),
                source: source.to_string(),
            })
        };
        let mut rows: Vec<RatingRow> = self.answers.iter().filter_map(row).collect();
        rows.sort_by(|a, b| a.time.cmp(&b.time));
        rows
    }
}

/// The first name that means one thing in one task and another in the other.
fn clash(known: &Task, other: &Task) -> Option<String> {
    let dialogues: HashMap<_, _> = known.dialogues.iter().map(|shown| (&shown.id, shown)).collect();
    let changed = other.dialogues.iter().find(|shown| dialogues.get(&shown.id).is_some_and(|known| known != shown));
    let mut shared = other.questions.iter().filter_map(|asked| {
        Some((asked, known.questions.iter().find(|known| name_key(&known.name) == name_key(&asked.name))?))
    });
    let clashes = shared.find_map(|(asked, known)| match changed {
        _ if (asked.per, asked.form.values()) != (known.per, known.form.values()) => Some(asked.name.clone()),
        changed => changed.map(|shown| shown.id.clone()),
    });
    clashes.or_else(|| (known.id == other.id).then(|| other.id.clone()))
}

/// Gives each name the spelling that it first had.
#[derive(Default)]
struct Spellings(HashMap<String, String>);

impl Spellings {
    fn settle(&mut self, name: &mut String) {
        name.clone_from(self.0.entry(name_key(name)).or_insert_with(|| name.clone()));
    }
}

/// Of a rater's differing ratings for one item, the last in `rows` stands.
pub fn merge(mut rows: Vec<RatingRow>, tasks: Vec<Rc<Task>>) -> Merged {
    let [mut raters, mut questions, mut speakers] = [(); 3].map(|()| Spellings::default());
    let (mut labels, mut of_turn) = (HashMap::<String, Spellings>::new(), HashMap::new());
    for RatingRow { item, rater, value, kind, .. } in &mut rows {
        raters.settle(rater);
        questions.settle(&mut item.question);
        item.speaker.iter_mut().for_each(|name| speakers.settle(name));
        if *kind != Kind::Note {
            labels.entry(item.question.clone()).or_default().settle(value);
        }
        of_turn.extend(item.turn.zip(item.speaker.clone()).map(|(turn, name)| ((item.dialogue.clone(), turn), name)));
    }
    let mut given: BTreeMap<(Item, String), Vec<RatingRow>> = BTreeMap::new();
    for mut row in rows {
        // One table may name a turn's speaker where another leaves it out.
        let Item { dialogue, speaker, turn, .. } = &mut row.item;
        *speaker = speaker.take().or_else(|| of_turn.get(&(dialogue.clone(), (*turn)?)).cloned());
        given.entry((row.item.clone(), row.rater.clone())).or_default().push(row);
    }
    let mut merged = Merged { tasks, ..Merged::default() };
    for mut rows in given.into_values() {
        if rows.iter().any(|row| row.value != rows[0].value) {
            merged.conflicts.push(Conflict(rows.clone()));
        } else {
            merged.repeats += rows.len() - 1;
        }
        merged.rows.extend(rows.pop());
    }
    merged
}
