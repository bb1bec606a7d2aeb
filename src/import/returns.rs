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

pub struct Returns {
    pub merged: Merged,
    pub notices: Vec<Message>,
    /// Of the files that were left out.
    pub errors: Vec<Error>,
}

/// `files` are names with their texts. With `as_labels`, numbers and words may stand side by side as answers.
pub fn read(files: &[(&str, &str)], as_labels: bool) -> Returns {
    let (mut logs, mut tables, mut notices, mut errors) = (AnswerLogs::default(), Vec::new(), Vec::new(), Vec::new());
    for &(name, text) in files {
        let mut found = Vec::new();
        let added = match Project::is_one(text) {
            true => Project::read(text).and_then(|project| logs.add(name, project)),
            false => table(name, text, files.len() > 1, &mut found).map(|rows| tables.push((name, rows))),
        };
        errors.extend(added.err().map(|error| error.in_file(name)));
        notices.extend(found.iter().map(|notice| Message::from(notice).in_file(name)));
    }
    let mut rows = logs.rows();
    let kinds = kinds(&rows, tables.iter().flat_map(|(_, rows)| rows), as_labels);
    for (name, given) in tables {
        let rated = given.into_iter().filter_map(|row| {
            let (line, kind) = (row.line, kinds[&name_key(&row.question)]);
            rated(row, kind, name).map_err(|error| error.at_line(line).in_file(name)).transpose()
        });
        match rated.collect::<Result<Vec<_>>>() {
            Ok(rated) => rows.extend(rated),
            Err(error) => errors.push(error),
        }
    }
    let merged = merge(rows, logs.tasks);
    let raters: BTreeSet<&str> = merged.rows.iter().map(|row| row.rater.as_str()).collect();
    let twins = collector::similar(raters).map(|(first, second)| Notice::SimilarRaters { first, second });
    notices.extend(merged.notices().chain(twins).map(|notice| Message::from(&notice)));
    Returns { merged, notices, errors }
}

fn table(name: &str, text: &str, is_one_of_many: bool, notices: &mut Vec<Notice>) -> Result<Vec<Given>> {
    let mut rows = ratings::read(text, notices)?;
    let has_raters = rows.iter().any(|row| !row.rater.is_empty());
    if rows.is_empty() || (!has_raters && !is_one_of_many) {
        return Err(if rows.is_empty() { Cause::NoRatings } else { Cause::NoRater }.into());
    }
    notices.extend((!has_raters).then_some(Notice::RaterByFile));
    let has_questions = rows.iter().any(|row| !row.question.is_empty());
    for row in &mut rows {
        if (has_raters && row.rater.is_empty()) || (has_questions && row.question.is_empty()) {
            return Err(
                if has_raters && row.rater.is_empty() { Cause::NoRater } else { Cause::NoQuestion }.at_line(row.line)
            );
        }
        if !has_raters {
            name.clone_into(&mut row.rater);
        }
        if !has_questions {
            ONLY_QUESTION.clone_into(&mut row.question);
        }
    }
    Ok(rows)
}

/// By question. A task or an `answer_kind` column says; otherwise mostly numbers are a scale, so that a typing
/// slip is reported rather than turning a scale into labels.
fn kinds<'a>(known: &[RatingRow], rows: impl Iterator<Item = &'a Given>, as_labels: bool) -> HashMap<String, Kind> {
    let mut by_question: HashMap<String, Vec<&Given>> = HashMap::new();
    rows.for_each(|row| by_question.entry(name_key(&row.question)).or_default().push(row));
    let kind = |rows: &[&Given]| {
        let stated = rows.iter().find_map(|row| serde_json::from_value(fold(&row.kind).into()).ok());
        let numbers = rows.iter().filter(|row| number::optional(&row.rating).is_ok()).count();
        let is_duel = || rows.iter().all(|row| ["a", "b", TIE].contains(&fold(&row.rating).as_str()));
        stated.unwrap_or_else(|| match numbers {
            _ if numbers == rows.len() => Kind::Scale,
            _ if !as_labels
                && rows.iter().filter(|row| number::read(&row.rating).is_some()).count() * 2 >= rows.len() =>
            {
                Kind::Scale
            }
            _ if is_duel() => Kind::Comparison,
            _ => Kind::Choice,
        })
    };
    let guessed = by_question.into_iter().map(|(question, rows)| (question, kind(&rows)));
    guessed.chain(known.iter().map(|row| (name_key(&row.item.question), row.kind))).collect()
}

fn rated(row: Given, kind: Kind, file: &str) -> Result<Option<RatingRow>> {
    let value = match kind {
        Kind::Scale => number::optional(&row.rating)?.map(|value| (value + 0.0).to_string()),
        _ => Some(row.rating),
    };
    let whole = |number: f64| (number.fract() == 0.0 && (0.0..1e9).contains(&number)).then_some(number as usize);
    let turn = number::optional(&row.turn)?.map(|turn| whole(turn).ok_or(Cause::UnknownTurn { turn: row.turn }));
    let speaker = Some(row.speaker).filter(|name| !name.is_empty());
    let item = Item { question: row.question, dialogue: row.dialogue, speaker, turn: turn.transpose()? };
    Ok(value.map(|value| RatingRow {
        item,
        rater: row.rater,
        value,
        kind,
        systems: None,
        seconds: number::read(&row.seconds),
        time: String::new(),
        source: format!("{file}:{}", row.line),
    }))
}
