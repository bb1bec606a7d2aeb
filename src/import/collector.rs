//! Gathers turns and their labels into dialogues, within the limits.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use entrain_core::corpus::{Field, Format, Grid, ReadOptions};
use entrain_core::dialogue::{Columns, Dialogue, Rating, Turn, speakers};
use entrain_core::error::{Cause, Error, Result};
use entrain_core::notice::Notice;

use super::order::{self, Link, TimeSource, Timing};
use super::{Transcript, check_turn_length, number, ratings, reshape, times};
pub use crate::names::similar;

pub const MAX_TURNS: usize = 1_000_000;
/// A longer cell is a text, and no label to group by.
const LONGEST_KEPT_CELL: usize = 200;
const MAX_KEPT_COLUMNS: usize = 200;

/// What stands beside a turn or a dialogue, as it was written.
pub struct Labels {
    condition: Option<String>,
    rating: Option<String>,
    base: Option<String>,
    act: Option<String>,
}

impl Labels {
    pub fn new(cell: impl Fn(Field) -> Option<String>) -> Self {
        let given = |field| cell(field).map(|cell| cell.trim().to_owned()).filter(|cell| !cell.is_empty());
        let [condition, rating, base, act] = [Field::Condition, Field::Rating, Field::Base, Field::Act].map(given);
        Labels { condition, rating, base, act }
    }
}

pub struct Collector<'a> {
    pub options: &'a ReadOptions,
    pub notices: Vec<Notice>,
    /// The lines that hold no turn.
    pub skipped: Vec<usize>,
    /// How many messages were left out because nobody typed them.
    pub unsaid: usize,
    /// The lines of the rows that have a text but no speaker.
    pub speakerless: Vec<usize>,
    /// `None` keeps the file's order, whatever the times.
    pub time_source: Option<TimeSource>,
    /// The columns as they were read.
    pub grid: Option<Grid>,
    default_id: &'a str,
    dialogues: Vec<Dialogue>,
    positions: HashMap<String, usize>,
    /// The dialogue of the turn that was pushed last.
    latest: usize,
    turns: usize,
    /// These two are by the dialogue's position.
    links: HashMap<usize, Vec<Link>>,
    times: HashMap<usize, Vec<String>>,
    label_error: Option<Error>,
    column_names: HashSet<Arc<str>>,
}

impl<'a> Collector<'a> {
    pub fn new(default_id: &'a str, options: &'a ReadOptions) -> Self {
        Collector {
            options,
            notices: Vec::new(),
            skipped: Vec::new(),
            unsaid: 0,
            speakerless: Vec::new(),
            time_source: None,
            grid: None,
            default_id,
            dialogues: Vec::new(),
            positions: HashMap::new(),
            latest: 0,
            turns: 0,
            links: HashMap::new(),
            times: HashMap::new(),
            label_error: None,
            column_names: HashSet::new(),
        }
    }

    /// Later turns with this id go to a new dialogue, even if the id was seen before.
    pub fn start_dialogue(&mut self, id: &str) -> usize {
        self.positions.insert(id.to_owned(), self.dialogues.len());
        self.dialogues.push(Dialogue::new(id, Vec::new()));
        self.dialogues.len() - 1
    }

    pub fn rename_speakers(&mut self, names: &HashMap<String, String>) {
        for dialogue in self.dialogues.iter_mut().filter(|_| !names.is_empty()) {
            reshape::rename(dialogue, names);
        }
    }

    pub fn position(&self, id: &str) -> Option<usize> {
        self.positions.get(id).copied()
    }

    pub fn push(&mut self, id: Option<&str>, turn: Turn) -> Result<()> {
        check_turn_length(&turn.text)?;
        self.turns += 1;
        if self.turns > MAX_TURNS {
            return Err(Cause::TooManyTurns { limit: MAX_TURNS }.into());
        }
        let id = id.unwrap_or(self.default_id);
        self.latest = self.position(id).unwrap_or_else(|| self.start_dialogue(id));
        self.dialogues[self.latest].turns.push(turn);
        Ok(())
    }

    /// Takes dialogues that were read before, as they are.
    pub fn adopt(&mut self, dialogues: Vec<Dialogue>) -> Result<()> {
        for mut dialogue in dialogues {
            let position = self.start_dialogue(&dialogue.id);
            let turns = std::mem::take(&mut dialogue.turns);
            let id = dialogue.id.clone();
            self.dialogues[position] = dialogue;
            turns.into_iter().try_for_each(|turn| self.push(Some(&id), turn))?;
        }
        Ok(())
    }

    pub fn push_at(&mut self, line: usize, id: Option<&str>, turn: Turn) -> Result<()> {
        self.push(id, turn).map_err(|error| error.at_line(line))
    }

    /// Adds a notice, unless the same was given before.
    pub fn note(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// The turns of a text that holds one dialogue, each with its line.
    pub fn push_all(&mut self, turns: Vec<(usize, Turn)>) -> Result<()> {
        for (line, turn) in turns {
            self.push_at(line, None, turn)?;
        }
        Ok(())
    }

    /// The names and values of the user's own columns, as a turn or a dialogue keeps them.
    pub fn own_columns<'c>(&mut self, cells: impl IntoIterator<Item = (&'c str, &'c str)>) -> Columns {
        let mut columns = Columns::new();
        for (name, value) in cells {
            let name = name.trim();
            let value = value.trim();
            if name.is_empty() || value.is_empty() || value.len() > LONGEST_KEPT_CELL {
                continue;
            }
            if !self.column_names.contains(name) && self.column_names.len() < MAX_KEPT_COLUMNS {
                self.column_names.insert(name.into());
            }
            if let Some(shared) = self.column_names.get(name) {
                columns.push((shared.clone(), value.to_owned()));
            }
        }
        columns
    }

    pub fn set_dialogue_columns(&mut self, position: usize, columns: Columns) {
        self.dialogues[position].columns = columns;
    }

    /// A fault in the labels stops only what uses them.
    pub fn mislabelled(&mut self, error: Error) {
        self.label_error.get_or_insert(error);
    }

    fn number(&mut self, cell: Option<&str>, line: usize) -> Option<f64> {
        number::optional(cell?).map_err(|error| self.mislabelled(error.at_line(line))).ok()?
    }

    /// For the turn that was pushed last.
    pub fn label(&mut self, mut labels: Labels, line: usize) {
        let base = self.number(labels.base.as_deref().map(|cell| cell.trim_end_matches('%')), line);
        if base.is_some_and(|base| !(0.0..=100.0).contains(&base)) {
            self.mislabelled(Cause::BaseRange.at_line(line));
        }
        let turns = &mut self.dialogues[self.latest].turns;
        let turn = turns.len() - 1;
        turns[turn].act = labels.act.take();
        turns[turn].base = base;
        let speaker = labels.rating.as_ref().map(|_| turns[turn].speaker.clone());
        self.label_dialogue(self.latest, labels, |value| Rating { speaker, turn: Some(turn), value }, line);
    }

    pub fn label_dialogue(&mut self, position: usize, labels: Labels, rating: impl FnOnce(f64) -> Rating, line: usize) {
        let value = ratings::value(labels.rating.as_deref().unwrap_or_default(), &self.options.order);
        let value = value.unwrap_or_else(|error| {
            self.mislabelled(error.at_line(line));
            None
        });
        let dialogue = &mut self.dialogues[position];
        dialogue.ratings.extend(value.map(rating));
        let known = dialogue.condition.clone().zip(labels.condition.clone());
        dialogue.condition = dialogue.condition.take().or(labels.condition);
        if let Some((first, second)) = known.filter(|(first, second)| first != second) {
            self.mislabelled(Cause::TwoConditions { first, second }.at_line(line));
        }
    }

    /// The turn that was pushed last has this `key`, and replies to the one whose key is `parent`.
    pub fn link(&mut self, key: String, parent: Option<String>) {
        let turn = self.dialogues[self.latest].turns.len() - 1;
        self.links.entry(self.latest).or_default().push(Link { turn, key, parent });
    }

    /// When the turn that was pushed last was taken, as the file writes it.
    pub fn time(&mut self, time: String) {
        self.times.entry(self.latest).or_default().push(time);
    }

    fn put_in_order(&mut self) {
        let mut threads = 0;
        let mut sorted = 0;
        let mut going_back = None;
        for (position, dialogue) in self.dialogues.iter_mut().enumerate() {
            let written: Vec<&str> = self.times.get(&position).into_iter().flatten().map(String::as_str).collect();
            let seconds = times::all_seconds(&written).filter(|seconds| seconds.len() == dialogue.turns.len());
            if let Some(links) = self.links.get(&position) {
                threads += usize::from(order::arrange_thread(dialogue, links, seconds.as_deref()));
            } else if let (Some(seconds), Some(source)) = (seconds, self.time_source) {
                match order::sort_by_time(dialogue, &seconds, source) {
                    Timing::InOrder => {}
                    Timing::Sorted => sorted += 1,
                    Timing::GoesBack => _ = going_back.get_or_insert(dialogue.id.clone()),
                }
            }
        }
        if threads > 0 {
            self.notices.push(Notice::Threads { count: threads });
        }
        if sorted > 0 {
            self.notices.retain(|notice| !matches!(notice, Notice::TurnOrder { .. }));
            self.notices.push(Notice::TimeOrder { count: sorted });
        }
        if let Some(dialogue) = going_back {
            self.notices.push(Notice::TimesGoBack { dialogue });
        }
    }

    pub fn finish(mut self, format: Format) -> Result<Transcript> {
        if let Some(&line) = self.speakerless.first() {
            if self.speakerless.len() > self.turns {
                return Err(Cause::NoSpeaker.at_line(line));
            }
            self.notices.push(Notice::SpeakerlessRows { count: self.speakerless.len(), line });
        }
        if let Some(&line) = self.skipped.first() {
            self.notices.insert(0, Notice::SkippedLines { count: self.skipped.len(), line });
        }
        if self.unsaid > 0 {
            self.notices.push(Notice::UnsaidMessages { count: self.unsaid });
        }
        self.put_in_order();
        let Collector { mut dialogues, mut notices, label_error, .. } = self;
        dialogues.retain(|dialogue| !dialogue.turns.is_empty());
        if dialogues.is_empty() {
            return Err(Cause::NoTurns.into());
        }
        if format != Format::Project {
            notices.extend(scale_base(&mut dialogues));
            if !crate::judged::restore(&mut dialogues) {
                notices.extend(gather_ratings(&mut dialogues));
            }
        }
        notices.extend(remarks(&dialogues));
        Ok(Transcript { format, dialogues, notices, label_error })
    }
}

/// Of names that may be slips, and of dialogues with one speaker.
fn remarks(dialogues: &[Dialogue]) -> Vec<Notice> {
    let mut notices = Vec::new();
    if let Some((first, second)) = dialogues.iter().find_map(|dialogue| similar(speakers(&dialogue.turns))) {
        notices.push(Notice::SimilarSpeakers { first, second });
    }
    if let Some((first, second)) = similar(dialogues.iter().map(|dialogue| dialogue.id.as_str())) {
        notices.push(Notice::SimilarDialogues { first, second });
    }
    if let Some((first, second)) = similar(dialogues.iter().filter_map(|dialogue| dialogue.condition.as_deref())) {
        notices.push(Notice::SimilarConditions { first, second });
    }
    let count = dialogues.iter().filter(|dialogue| speakers(&dialogue.turns).len() == 1).count();
    if count > 0 {
        notices.push(Notice::OneSpeaker { count });
    }
    notices
}

fn scale_base(dialogues: &mut [Dialogue]) -> Option<Notice> {
    let bases: Vec<&mut f64> =
        dialogues.iter_mut().flat_map(|dialogue| &mut dialogue.turns).flat_map(|turn| &mut turn.base).collect();
    if !bases.iter().any(|base| **base > 1.0) {
        return None;
    }
    for base in bases {
        *base /= 100.0;
    }
    Some(Notice::BasePercent)
}

/// Beside the turns, a rating is the speaker's for the whole dialogue, unless some speaker's rows differ.
fn gather_ratings(dialogues: &mut [Dialogue]) -> Option<Notice> {
    let differs = |dialogue: &Dialogue| {
        let mut seen = HashMap::new();
        let mut of_turns = dialogue.ratings.iter().filter(|rating| rating.turn.is_some());
        of_turns.any(|rating| seen.insert(&rating.speaker, rating.value).is_some_and(|earlier| earlier != rating.value))
    };
    let per_turn = dialogues.iter().find(|dialogue| differs(dialogue)).map(|dialogue| dialogue.id.clone());
    for dialogue in dialogues.iter_mut().filter(|_| per_turn.is_none()) {
        let mut seen = HashSet::new();
        dialogue.ratings.retain_mut(|rating| {
            rating.turn = None;
            seen.insert(rating.speaker.clone())
        });
    }
    per_turn.map(|dialogue| Notice::RatingsPerTurn { dialogue })
}
