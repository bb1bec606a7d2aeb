//! The answer in a cell, as survey and annotation tools write it.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use entrain_core::error::{Cause, Result};
use entrain_rating::agree::merge::RatingRow;
use entrain_rating::annotate::name_key;
use entrain_rating::annotate::task::Kind;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::Given;
use crate::json::as_text;
use crate::number;

/// What sets a number off from its label.
const SEPARATORS: [char; 9] = ['-', '–', '—', '=', ':', '.', ')', '、', ']'];
const SHOWN_LABELS: usize = 8;

/// The answer in one of Label Studio's results, such as `[{"rating": 4}]` or `{"choices": ["Good"]}`.
pub fn in_result(result: &Value) -> Option<String> {
    match result {
        Value::Array(items) if items.len() == 1 => in_result(&items[0]).or_else(|| as_text(&items[0])),
        Value::Object(fields) => {
            let answer = ["rating", "number", "choices"].iter().find_map(|key| fields.get(*key))?;
            as_text(answer).or_else(|| in_result(answer))
        }
        _ => None,
    }
}

pub fn in_json_cell(cell: &str) -> Option<String> {
    if !cell.starts_with(['[', '{']) {
        return None;
    }
    // A table that went through pandas has Python's quotes.
    in_result(&serde_json::from_str(cell).or_else(|_| serde_json::from_str(&cell.replace('\'', "\""))).ok()?)
}

/// The number in `1 - Not at all`, `Agree (4)` or `4点`. In `System 2` it is part of a name.
pub fn labelled_number(cell: &str) -> Option<f64> {
    let cell: String = cell.trim().nfkc().collect();
    if !cell.contains(char::is_alphabetic) {
        return None;
    }
    leading_number(&cell).or_else(|| trailing_number(&cell))
}

fn leading_number(cell: &str) -> Option<f64> {
    let opened = cell.trim_start_matches(['(', '[']);
    let unsigned = opened.strip_prefix(['-', '+', '−']).unwrap_or(opened);
    let label = unsigned.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let digits = opened[..opened.len() - label.len()].trim_end_matches('.');
    let is_set_off = opened[digits.len()..].starts_with(|c: char| c == ' ' || SEPARATORS.contains(&c) || !c.is_ascii());
    // "2 or 3" and "3-4 times" are no single number.
    let mut words = label.trim_start_matches(SEPARATORS).split_whitespace();
    let is_range = match words.next() {
        Some("or" | "to" | "-") => words.next().is_some_and(|word| word.starts_with(char::is_numeric)),
        first => first.is_some_and(|word| word.starts_with(char::is_numeric)),
    };
    let is_list = label.contains(char::is_numeric) && !opened[digits.len()..].trim_start().starts_with(SEPARATORS);
    number::read(digits).filter(|_| is_set_off && !is_range && !is_list)
}

fn trailing_number(cell: &str) -> Option<f64> {
    if let Some((_, digits)) = cell.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '['])) {
        return number::read(digits);
    }
    let (_, digits) = [" - ", " – ", "=", ": "].iter().find_map(|separator| cell.rsplit_once(separator))?;
    number::read(digits)
}

/// A label's place in the user's order, from 1.
fn rank(label: &str, order: &[String]) -> Option<usize> {
    Some(order.iter().position(|own| name_key(own) == name_key(label))? + 1)
}

/// The number that a rating stands for. `None` if the cell holds no rating.
pub fn value(cell: &str, order: &[String]) -> Result<Option<f64>> {
    if let Some(rank) = rank(cell, order) {
        return Ok(Some(rank as f64));
    }
    match labelled_number(cell) {
        Some(number) => Ok(Some(number)),
        None if order.is_empty() || number::is_missing(cell) => number::optional(cell),
        None => Err(Cause::LabelNotInOrder { label: cell.chars().take(40).collect() }.into()),
    }
}

/// Turns the labels of each question that uses `order` into their places in it.
pub fn apply_order(rows: &mut [Given], order: &[String]) -> Result<()> {
    let is_ordered = |row: &&Given| number::read(&row.rating).is_none() && rank(&row.rating, order).is_some();
    let questions: HashSet<String> = rows.iter().filter(is_ordered).map(|row| row.question.clone()).collect();
    for row in rows.iter_mut().filter(|row| questions.contains(&row.question)) {
        let missing = || Cause::LabelNotInOrder { label: row.rating.chars().take(40).collect() }.at_line(row.line);
        row.rating = rank(&row.rating, order).ok_or_else(missing)?.to_string();
        row.kind.clear();
    }
    Ok(())
}

/// Each question whose answers are three labels or more, with some of them. Two have the same α in any order.
pub fn unordered_labels(rows: &[RatingRow]) -> Vec<(String, String)> {
    let mut labels: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for row in rows.iter().filter(|row| row.kind == Kind::Choice) {
        labels.entry(&row.item.question).or_default().insert(&row.value);
    }
    let mut found = Vec::new();
    for (question, own) in labels.into_iter().filter(|(_, own)| own.len() > 2) {
        found.push((question.to_owned(), own.into_iter().take(SHOWN_LABELS).collect::<Vec<_>>().join(", ")));
    }
    found
}
