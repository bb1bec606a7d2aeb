//! Ratings in a table of their own, as people and tools lay it out.

mod answer;
mod join;
mod label_studio;
mod wide;

use std::collections::{BTreeSet, HashMap};

use entrain_core::corpus::ReadOptions;
use entrain_core::error::{Cause, Result};
use entrain_core::normalise::is_blank;
use entrain_core::notice::Notice;
use entrain_core::spreadsheet;

pub use self::answer::{apply_order, unordered_labels, value};
pub use self::join::join;
use self::wide::Spread;
use crate::cells::{Header, Row, is_total};
use crate::columns::{DIALOGUE, RATING, SPEAKER, TEXT, TURN};
use crate::formats::table;
use crate::{fold, json, lines, number};

const QUESTION: &[&str] = &["question", "questionid", "criterion", "aspect", "質問", "設問", "観点"];
const RATER: &[&str] = &[
    "rater",
    "raterid",
    "ratername",
    "annotator",
    "annotatorid",
    "annotatorname",
    "coder",
    "coderid",
    "judge",
    "worker",
    "workerid",
    "evaluator",
    "reviewer",
    "評価者",
    "評価者id",
    "評価者名",
    "評定者",
    "アノテーター",
    "アノテータ",
    "作業者",
    "回答者",
];
const TIME: &[&str] = &["time", "timestamp", "日時", "タイムスタンプ"];
const WORDING: &[&str] = &["questionwording"];
const OTHER_RATING: &[&str] = &["score", "value", "answer", "label", "スコア", "点数", "回答"];
const FILE: &[&str] = &["file", "filename", "ファイル"];
const OTHER_DIALOGUE: &[&str] = &["item", "itemid", "taskid", "transcriptid", "id"];
/// In a survey's export, where each row is one person's answers.
const RESPONDENT: &[&str] = &[
    "responseid",
    "respondentid",
    "respondent",
    "participant",
    "participantid",
    "name",
    "email",
    "emailaddress",
    "氏名",
    "名前",
];
/// Google's and Microsoft's forms may tell their rows apart by nothing else.
const SUBMITTED: &[&str] = &["timestamp", "タイムスタンプ", "completiontime"];

/// One rating. What is not given is empty.
#[derive(Clone, Default)]
pub struct Given {
    pub line: usize,
    pub dialogue: String,
    /// The file that holds the dialogue, where the table names both.
    pub file: String,
    pub speaker: String,
    pub turn: String,
    pub question: String,
    pub rating: String,
    pub rater: String,
    pub kind: String,
    pub seconds: String,
    pub time: String,
    pub wording: String,
}

/// Which column holds what.
struct Columns {
    dialogue: Option<usize>,
    file: Option<usize>,
    speaker: Option<usize>,
    turn: Option<usize>,
    question: Option<usize>,
    rater: Option<usize>,
    kind: Option<usize>,
    seconds: Option<usize>,
    time: Option<usize>,
    wording: Option<usize>,
    answers: Vec<usize>,
    /// What the names of `answers` stand for. `None` for a table with one rating in each row.
    spread: Option<Spread>,
}

fn names_rating(header: &Header) -> bool {
    header.has(RATING) || header.has(OTHER_RATING)
}

fn names_dialogue(header: &Header) -> bool {
    header.has(DIALOGUE) || header.has(FILE) || header.has(OTHER_DIALOGUE)
}

fn find_header(text: &str) -> Option<Header<'_>> {
    let has_key = |header: &Header| {
        names_dialogue(header) || [RATER, RESPONDENT, SUBMITTED].iter().any(|names| header.has(names))
    };
    Header::find(text, |header| names_rating(header) && names_dialogue(header))
        .or_else(|| Header::find(text, |header| header.row.cells.len() > 1 && has_key(header)))
        .or_else(|| Header::guess(text))
}

impl Columns {
    fn find(header: &Header, rows: &[Row]) -> Result<Columns> {
        // Here "participant" or "name" is as likely to be who rated as who was rated.
        let speakers = &SPEAKER[..SPEAKER.iter().position(|&name| name == "participant").unwrap_or(1)];
        let dialogue = header.column(&[DIALOGUE, FILE, OTHER_DIALOGUE].concat())?;
        let rating = header.column(&[RATING, OTHER_RATING].concat())?;
        let mut columns = Columns {
            dialogue,
            file: header.column(FILE)?.filter(|&file| Some(file) != dialogue),
            speaker: header.column(speakers)?,
            turn: header.column(TURN)?,
            question: header.column(QUESTION)?,
            rater: header.column(RATER)?,
            kind: header.column(&["answerkind"])?,
            seconds: header.column(&["seconds", "leadtime"])?,
            time: header.column(TIME).unwrap_or_default(),
            wording: header.column(WORDING).unwrap_or_default(),
            answers: rating.into_iter().collect(),
            spread: None,
        };
        // Label Studio has a column of results for each question, under any name.
        let results: Vec<usize> =
            (0..header.row.cells.len()).filter(|&column| wide::holds_results(rows, column)).collect();
        if dialogue.is_some() && !results.is_empty() && results != columns.answers {
            columns.answers = results;
            columns.spread = Some(Spread::Questions);
        } else if rating.is_none() {
            columns.spread = Some(columns.find_spread(header, rows)?);
        }
        if columns.answers.is_empty() || (columns.dialogue.is_none() && columns.spread != Some(Spread::Items)) {
            return Err(Cause::NoRatingsHeader.into());
        }
        Ok(columns)
    }

    fn find_spread(&mut self, header: &Header, rows: &[Row]) -> Result<Spread> {
        let respondent = header.column(&[RESPONDENT, SUBMITTED].concat())?;
        let named =
            [self.dialogue, self.file, self.speaker, self.turn, self.question, self.rater, self.seconds, respondent];
        let mut taken: Vec<usize> = named.into_iter().flatten().collect();
        if taken.is_empty() {
            taken.push(0);
        }
        self.answers = wide::answer_columns(header, rows, &taken);
        let spread = match (self.dialogue, self.rater) {
            (Some(_), Some(_)) => Spread::Questions,
            (Some(id), None) => wide::spread_beside_id(header, id, &self.answers),
            (None, None) if wide::names_raters(header, &self.answers) && taken == [0] => {
                self.dialogue = Some(0);
                Spread::Raters
            }
            (None, rater) if rater.or(respondent).is_some() && self.answers.len() > 1 => Spread::Items,
            (None, _) => return Err(Cause::NoRatingsHeader.into()),
        };
        if spread == Spread::Items {
            self.rater = self.rater.or(self.dialogue.take()).or(respondent);
        }
        Ok(spread)
    }

    /// What a row says beside its answers.
    fn given(&self, row: &Row) -> Given {
        let cell = |column: Option<usize>| {
            column.map_or("", |column| spreadsheet::unguarded(row.cell(column).trim())).to_owned()
        };
        Given {
            line: row.line,
            dialogue: cell(self.dialogue),
            file: cell(self.file),
            speaker: cell(self.speaker),
            turn: cell(self.turn),
            question: cell(self.question),
            rating: String::new(),
            rater: cell(self.rater),
            kind: cell(self.kind),
            seconds: cell(self.seconds),
            time: cell(self.time),
            wording: cell(self.wording),
        }
    }
}

/// Whether a file that came among the transcripts is a table of ratings.
pub fn is_one(text: &str, options: &ReadOptions) -> bool {
    if json::is_json(text) {
        return label_studio::is_one(text) && !text.contains("\"entrain_project\"");
    }
    let start = lines::cleaned(&text[..text.floor_char_boundary(20_000)]);
    let Some(header) = find_header(&start).filter(|_| !table::has_header(&start, options)) else { return false };
    let rows: Vec<Row> = header.body().into_iter().flatten().flatten().collect();
    let has_raters = header.has(RATER) || header.has(&["responseid"]);
    if names_rating(&header) && names_dialogue(&header) {
        let has_talk = header.has(TEXT) || table::has_turns_by_shape(&start, options);
        return has_raters || !has_talk;
    }
    Columns::find(&header, &rows).is_ok_and(|columns| has_raters || wide::names_raters(&header, &columns.answers))
}

pub fn read(text: &str, notices: &mut Vec<Notice>) -> Result<Vec<Given>> {
    let text = lines::cleaned(text);
    let is_json = json::is_json(&text) && label_studio::is_one(&text);
    let mut rows = if is_json { label_studio::read(&text)? } else { read_table(&text, notices)? };
    let mut example = None;
    for row in rows.iter_mut().filter(|row| row.kind.is_empty() || row.kind == "scale") {
        if let Some(number) = answer::labelled_number(&row.rating) {
            let label = std::mem::replace(&mut row.rating, number.to_string());
            example.get_or_insert(Notice::LabelledNumbers { example: label, number });
        }
    }
    notices.extend(example);
    Ok(rows)
}

fn read_table(text: &str, notices: &mut Vec<Notice>) -> Result<Vec<Given>> {
    let header = find_header(text).ok_or(Cause::NoRatingsHeader)?;
    let mut skipped: Vec<usize> =
        lines::numbered(text).map(|(line, _)| line).take_while(|&line| line < header.row.line).collect();
    let mut rows: Vec<Row> = header.body()?.collect::<Result<_>>()?;
    // Qualtrics repeats the header in words, and again as its own ids.
    let is_heading = |row: &&Row| fold(row.cell(0)) == fold(header.row.cell(0)) || row.cell(0).contains("ImportId");
    let headings = rows.iter().take(2).filter(is_heading).map(|row| row.line).max();
    rows.retain(|row| Some(row.line) > headings);
    let columns = Columns::find(&header, &rows)?;

    let mut found = Vec::new();
    for row in &rows {
        let shared = columns.given(row);
        if is_total(&shared.dialogue)
            || (columns.spread == Some(Spread::Items) && is_total(&shared.rater))
            || row.width == 1
        {
            skipped.push(row.line);
            continue;
        }
        for &column in &columns.answers {
            let cell = spreadsheet::unguarded(row.cell(column).trim());
            let mut given =
                Given { rating: answer::in_json_cell(cell).unwrap_or_else(|| cell.to_owned()), ..shared.clone() };
            let name = header.row.cell(column).trim().to_owned();
            match columns.spread {
                Some(Spread::Raters) => given.rater = name,
                Some(Spread::Items) => given.dialogue = name,
                Some(Spread::Questions) => given.question = name,
                None => {}
            }
            if !is_answered(&given) {
                continue;
            }
            if is_blank(&given.dialogue) {
                return Err(Cause::NoRatedDialogue.at_line(row.line));
            }
            found.push(given);
        }
    }
    if let Some(&line) = skipped.first() {
        notices.push(Notice::SkippedLines { count: skipped.len(), line });
    }
    notices.extend(columns.spread.map(|spread| spread.notice(&header, &columns.answers)));
    Ok(found)
}

fn is_answered(given: &Given) -> bool {
    // "None" can be one of a choice's answers, and anything can be a note.
    let is_free = ["choice", "note"].contains(&given.kind.as_str()) && !is_blank(&given.rating);
    is_free || fold(&given.rating) == "none" || !number::is_missing(&given.rating)
}

/// Where one id is used in several files, puts its file before each, as lists of dialogues do.
pub fn tell_files_apart(rows: &mut [Given]) {
    let mut files = HashMap::new();
    let is_repeated =
        |row: &Given| files.insert(row.dialogue.clone(), row.file.clone()).is_some_and(|file| file != row.file);
    if rows.iter().any(is_repeated) {
        for row in rows.iter_mut().filter(|row| !row.file.is_empty()) {
            row.dialogue = format!("{}: {}", std::mem::take(&mut row.file), row.dialogue);
        }
    }
}

pub fn questions(rows: &[Given]) -> Vec<String> {
    rows.iter().map(|row| &row.question).collect::<BTreeSet<_>>().into_iter().cloned().collect()
}

#[cfg(test)]
mod tests;
