//! Telling from its values what a column holds, where its name is not known. A key in JSON counts as a column.

use std::collections::HashSet;

use entrain_core::script::Script;

use crate::{fold, names, number, stamp, times};

/// Parts of folded names.
const SPEAKER_HINTS: &str = "speak spk talker author sender user agent role part person interloc actor name who \
    sprecher locuteur hablante 話者 者 名";
const NOT_SPEAKER_HINTS: &str = "type kind sentiment emotion label lang status tag score rating time date turn index \
    gender topic category";
const DIALOGUE_HINTS: &str = "conv dialog session transcript file chat interview call meeting episode thread pair \
    dyad game room channel recording encounter consultation 対話 会話 セッション ファイル ペア";
/// These name parts of one dialogue.
const PART_HINTS: &str = "trial round block phase stage section part page line turn utterance segment topic scene \
    question task item date day time minute start end act score rating label repetition 試行 話題 日付";

pub struct Column<'a> {
    pub name: &'a str,
    /// One for each row, trimmed. Empty where the row has none.
    pub values: Vec<&'a str>,
}

fn has_hint(name: &str, hints: &str) -> bool {
    let folded = fold(name);
    hints.split_whitespace().any(|hint| folded.contains(hint))
}

impl Column<'_> {
    fn filled(&self) -> impl Iterator<Item = &str> {
        self.values.iter().copied().filter(|value| !value.is_empty())
    }

    fn is_mostly_filled(&self) -> bool {
        self.filled().count() * 2 > self.values.len()
    }

    fn different(&self) -> usize {
        self.filled().collect::<HashSet<_>>().len()
    }

    /// The rows at which the value differs from the last one given above.
    fn changes(&self) -> Vec<usize> {
        let mut changes = Vec::new();
        let mut last = None;
        for (row, &value) in self.values.iter().enumerate() {
            if !value.is_empty() && last.replace(value).is_some_and(|last| last != value) {
                changes.push(row);
            }
        }
        changes
    }

    /// Whether it counts the rows, and starts again at each of `starts`.
    fn restarts_at(&self, starts: &[usize]) -> bool {
        let Some(numbers) = self.values.iter().map(|value| times::seconds(value)).collect::<Option<Vec<f64>>>() else {
            return false;
        };
        let falls: Vec<usize> = (1..numbers.len()).filter(|&row| numbers[row] < numbers[row - 1]).collect();
        !falls.is_empty() && falls == starts && self.changes().len() > starts.len()
    }
}

pub fn word_count(text: &str) -> usize {
    if stamp::is_one(text) {
        return 0;
    }
    let spaced = text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count();
    let unspaced = text.chars().filter(|&letter| Script::of(letter) == Some(Script::Japanese)).count();
    spaced + unspaced / 3
}

/// The column with the most words, if its cells are phrases and mostly differ.
pub fn text_column(columns: &[Column]) -> Option<usize> {
    let mut best = None;
    let mut most_words = 0;
    for (position, column) in columns.iter().enumerate() {
        let cells = column.filled().count();
        let words: usize = column.filled().map(word_count).sum();
        let is_talk = column.is_mostly_filled() && words * 2 >= cells * 3 && column.different() * 2 > cells;
        if is_talk && words > most_words {
            most_words = words;
            best = Some(position);
        }
    }
    best
}

/// The column whose few short values take turns.
pub fn speaker_column(columns: &[Column]) -> Option<usize> {
    let mut best = None;
    let mut best_rank = (false, 0);
    for (position, column) in columns.iter().enumerate() {
        let is_hinted = has_hint(column.name, SPEAKER_HINTS);
        let different = column.different();
        let changes = column.changes().len();
        // With more changes than values, some speaker comes back.
        let take_turns = changes >= different && different * 3 <= column.filled().count() * 2;
        let is_lively = is_hinted || changes * 4 >= column.values.len();
        let is_short_exchange = is_hinted && column.values.len() <= 4;
        let is_name = |value: &str| names::is_display_name(value) && !stamp::is_one(value);
        if different < 2
            || !((take_turns && is_lively) || is_short_exchange)
            || !column.is_mostly_filled()
            || (has_hint(column.name, NOT_SPEAKER_HINTS) && !has_hint(column.name, "speak spk"))
            || (!is_hinted && column.filled().all(|value| number::read(value).is_some()) && different > 2)
            || !column.filled().all(is_name)
        {
            continue;
        }
        if (is_hinted, changes) > best_rank {
            best_rank = (is_hinted, changes);
            best = Some(position);
        }
    }
    best
}

/// Whether these are names, and not texts that stand under a key such as "user".
pub fn are_speakers(values: &[&str]) -> bool {
    let filled: Vec<&str> = values.iter().copied().filter(|value| !value.is_empty()).collect();
    let recur = filled.len() <= 3 || names::counts(filled.iter().copied()).len() < filled.len();
    recur && filled.iter().all(|value| names::is_display_name(value))
}

/// The first column of times of day, of dates, or of seconds with decimals that lie further apart than pauses do.
pub fn time_column(columns: &[Column]) -> Option<usize> {
    columns.iter().position(|column| {
        let Some(seconds) = times::all_seconds(&column.values) else { return false };
        let are_clocks = column.values.iter().all(|value| value.contains(':'));
        let are_seconds =
            column.values.iter().any(|value| value.contains('.')) && column.different() * 10 >= seconds.len() * 9;
        let is_long = seconds.iter().any(|&time| time > seconds.len() as f64);
        is_long && (are_clocks || are_seconds)
    })
}

pub enum Division {
    /// The column plainly divides the rows into dialogues.
    Plain(usize),
    /// It divides them into stretches, which may as well be parts of one dialogue.
    Possible(usize),
}

/// `speakers` has a name for each row. `counters` are the other columns that may number or time the turns.
pub fn dialogue_column(columns: &[Column], counters: &[Column], speakers: &[&str]) -> Option<Division> {
    let mut best = None;
    let mut best_rank = (0, 0);
    for (position, column) in columns.iter().enumerate() {
        let different = column.different();
        let is_short = column.filled().all(|value| value.len() <= 200);
        if different < 2 || different * 2 > speakers.len() || !is_short || column.values[0].is_empty() {
            continue;
        }
        let starts = column.changes();
        let is_in_stretches = starts.len() + 1 == different;
        let is_named = has_hint(column.name, DIALOGUE_HINTS);
        if !(is_in_stretches || is_named) || !has_partners(column, speakers) {
            continue;
        }
        let is_part = has_hint(column.name, PART_HINTS);
        let restarts = || columns.iter().chain(counters).any(|counter| counter.restarts_at(&starts));
        let is_id = fold(column.name).ends_with("id") || column.filled().all(|value| value.contains(char::is_numeric));
        let certainty = if is_named && (is_in_stretches || (is_id && !is_part)) {
            4
        } else if !is_in_stretches {
            0
        } else if has_new_speakers(&starts, speakers) || (!is_part && restarts()) {
            3
        } else if is_id && !is_part {
            2
        } else {
            1
        };
        // Trials, days and topics are expected within a dialogue.
        if certainty == 1 && is_part {
            continue;
        }
        if certainty > 0 && (certainty, different) > best_rank {
            best_rank = (certainty, different);
            best = Some(if certainty > 1 { Division::Plain(position) } else { Division::Possible(position) });
        }
    }
    best
}

/// Whether most of the column's values have two speakers or more.
fn has_partners(column: &Column, speakers: &[&str]) -> bool {
    let mut pairs = HashSet::new();
    let mut last = "";
    for (&value, &speaker) in column.values.iter().zip(speakers) {
        if !value.is_empty() {
            last = value;
        }
        pairs.insert((last, speaker));
    }
    let counts = names::counts(pairs.iter().map(|(value, _)| *value));
    counts.values().filter(|&&count| count > 1).count() * 4 >= counts.len() * 3
}

/// Whether nobody speaks on both sides of any of `starts`.
fn has_new_speakers(starts: &[usize], speakers: &[&str]) -> bool {
    let mut earlier: HashSet<&str> = HashSet::new();
    let mut start = 0;
    for &end in starts.iter().chain([&speakers.len()]) {
        let own: HashSet<&str> = speakers[start..end].iter().copied().collect();
        if !own.is_disjoint(&earlier) {
            return false;
        }
        earlier = own;
        start = end;
    }
    true
}
