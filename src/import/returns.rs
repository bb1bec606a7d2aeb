//! What raters send back: Entrain's own files, and tables from any tool.

use std::collections::{BTreeSet, HashMap};

use entrain_core::error::{Cause, Error, Result};
use entrain_core::notice::{Message, Notice};
use entrain_rating::agree::merge::{AnswerLogs, Merged, RatingRow, merge};
use entrain_rating::annotate::answer::Item;
use entrain_rating::annotate::name_key;
use entrain_rating::annotate::task::{Kind, TIE};
use entrain_rating::project::Project;

use super::ratings::{self, Given};
use super::{collector, fold, number};

/// For a table without a `question` column.
const ONLY_QUESTION: &str = "rating";

#[derive(Default)]
pub struct Returns {
    pub merged: Merged,
    pub notices: Vec<Message>,
    /// Of the files that were left out.
    pub errors: Vec<Error>,
}

struct Table<'a> {
    file: &'a str,
    rows: Vec<Given>,
}

/// `files` are names with their texts. With `as_labels`, numbers and words may stand side by side as answers.
/// `order` lists labels from the lowest to the highest, which makes them a scale.
pub fn read(files: &[(&str, &str)], as_labels: bool, order: &[String]) -> Returns {
    let mut returns = Returns::default();
    let mut projects = Vec::new();
    let mut tables = Vec::new();
    for &(file, text) in files {
        if Project::is_one(text) {
            match Project::read(text) {
                Ok(project) => projects.push((file, project)),
                Err(error) => returns.errors.push(error.in_file(file)),
            }
            continue;
        }
        let mut notices = Vec::new();
        match read_table(file, text, files.len() > 1, order, &mut notices) {
            Ok(rows) => tables.push(Table { file, rows }),
            Err(error) => returns.errors.push(error.in_file(file)),
        }
        for notice in &notices {
            returns.notices.push(Message::from(notice).in_file(file));
        }
    }

    let mut logs = AnswerLogs::with_keys(projects.iter().flat_map(|(_, project)| project.keys.clone()).collect());
    for (file, project) in projects {
        if let Err(error) = logs.add(file, project) {
            returns.errors.push(error.in_file(file));
        }
    }

    let mut rows = logs.rows();
    let kinds = kinds_by_question(&rows, &tables, as_labels);
    for table in &tables {
        match rating_rows(table, &kinds) {
            Ok(mut table_rows) => {
                logs.reveal_rows(&mut table_rows);
                logs.drop_outdated(&mut table_rows);
                rows.extend(table_rows);
            }
            Err(error) => returns.errors.push(error.in_file(table.file)),
        }
    }
    returns.merged = merge(rows, logs.tasks);
    for notice in returns.merged.notices().chain(similar_raters(&returns.merged)) {
        returns.notices.push(Message::from(&notice));
    }
    for (question, labels) in ratings::unordered_labels(&returns.merged.rows).into_iter().filter(|_| !as_labels) {
        returns.notices.push(Message::from(&Notice::UnorderedLabels { question, labels }));
    }
    returns
}

fn similar_raters(merged: &Merged) -> Option<Notice> {
    let raters: BTreeSet<&str> = merged.rows.iter().map(|row| row.rater.as_str()).collect();
    let (first, second) = collector::similar(raters)?;
    Some(Notice::SimilarRaters { first, second })
}

/// Gives every row a rater and a question. Among several files, one without raters is a single rater's.
fn read_table(
    file: &str,
    text: &str,
    is_one_of_many: bool,
    order: &[String],
    notices: &mut Vec<Notice>,
) -> Result<Vec<Given>> {
    let mut rows = ratings::read(text, notices)?;
    if rows.is_empty() {
        return Err(Cause::NoRatings.into());
    }
    ratings::apply_order(&mut rows, order)?;
    ratings::tell_files_apart(&mut rows);
    let has_raters = rows.iter().any(|row| !row.rater.is_empty());
    let has_questions = rows.iter().any(|row| !row.question.is_empty());
    if !has_raters {
        if !is_one_of_many {
            return Err(Cause::NoRater.into());
        }
        notices.push(Notice::RaterByFile);
    }
    for row in &mut rows {
        if !has_raters {
            row.rater = file.to_owned();
        } else if row.rater.is_empty() {
            return Err(Cause::NoRater.at_line(row.line));
        }
        if !has_questions {
            row.question = ONLY_QUESTION.to_owned();
        } else if row.question.is_empty() {
            return Err(Cause::NoQuestion.at_line(row.line));
        }
    }
    Ok(rows)
}

/// By the keys of a question's name and its wording, which may be empty.
type Kinds = HashMap<(String, String), Kind>;

/// Where a question's task is at hand, the task decides.
fn kinds_by_question(from_tasks: &[RatingRow], tables: &[Table], as_labels: bool) -> Kinds {
    let mut rows_by_question: HashMap<_, Vec<&Given>> = HashMap::new();
    for row in tables.iter().flat_map(|table| &table.rows) {
        rows_by_question.entry((name_key(&row.question), name_key(&row.wording))).or_default().push(row);
    }
    let mut kinds = Kinds::new();
    for (question, rows) in &rows_by_question {
        kinds.insert(question.clone(), kind_of(rows, as_labels));
    }
    for row in from_tasks {
        kinds.insert((name_key(&row.item.question), name_key(&row.wording)), row.kind);
    }
    // Rows that do not say what was asked will join those that do.
    let mut worded: Vec<_> = kinds.clone().into_iter().filter(|((_, wording), _)| !wording.is_empty()).collect();
    worded.sort_by(|(a, _), (b, _)| a.cmp(b));
    for namesakes in worded.chunk_by(|((a, _), _), ((b, _), _)| a == b) {
        if let [((name, _), kind)] = namesakes {
            kinds.insert((name.clone(), String::new()), *kind);
        }
    }
    kinds
}

fn kind_of(rows: &[&Given], as_labels: bool) -> Kind {
    for row in rows {
        if let Ok(stated) = serde_json::from_value(fold(&row.kind).into()) {
            return stated;
        }
    }
    if rows.iter().all(|row| number::optional(&row.rating).is_ok()) {
        return Kind::Scale;
    }
    // Mostly numbers are a scale too, so that a typing slip is reported and does not turn them into labels.
    let numbers = rows.iter().filter(|row| number::read(&row.rating).is_some()).count();
    if !as_labels && numbers * 2 >= rows.len() {
        return Kind::Scale;
    }
    if rows.iter().all(|row| ["a", "b", TIE].contains(&fold(&row.rating).as_str())) {
        return Kind::Comparison;
    }
    Kind::Choice
}

fn rating_rows(table: &Table, kinds: &Kinds) -> Result<Vec<RatingRow>> {
    let mut rows = Vec::new();
    for given in &table.rows {
        let kind = kinds[&(name_key(&given.question), name_key(&given.wording))];
        rows.extend(rating_row(given, kind, table.file).map_err(|error| error.at_line(given.line))?);
    }
    Ok(rows)
}

/// `None` where a scale's rating is missing.
fn rating_row(given: &Given, kind: Kind, file: &str) -> Result<Option<RatingRow>> {
    let mut value = given.rating.clone();
    if kind == Kind::Scale {
        let Some(number) = number::optional(&value)? else { return Ok(None) };
        // Adding zero turns −0 into 0.
        value = (number + 0.0).to_string();
    }
    let item = Item {
        question: given.question.clone(),
        dialogue: given.dialogue.clone(),
        speaker: if given.speaker.is_empty() { None } else { Some(given.speaker.clone()) },
        turn: turn_number(&given.turn)?,
    };
    Ok(Some(RatingRow {
        item,
        rater: given.rater.clone(),
        value,
        kind,
        wording: given.wording.clone(),
        systems: None,
        seconds: number::read(&given.seconds),
        time: given.time.clone(),
        source: format!("{file}:{}", given.line),
    }))
}

fn turn_number(cell: &str) -> Result<Option<usize>> {
    let Some(number) = number::optional(cell)? else { return Ok(None) };
    if number.fract() != 0.0 || !(0.0..1e9).contains(&number) {
        return Err(Cause::UnknownTurn { turn: cell.to_owned() }.into());
    }
    Ok(Some(number as usize))
}
