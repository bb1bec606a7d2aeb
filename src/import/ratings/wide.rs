//! Tables with several ratings in a row: a column for each rater, for each item or for each question.

use std::collections::HashSet;

use entrain_core::notice::Notice;

use super::answer;
use crate::cells::{Header, Row, is_total};
use crate::{fold, number};

// All names are folded.
/// How the names of columns start that survey and annotation tools add, or that describe the rater.
const DETAILS: &str = "startdate enddate status ipaddress progress duration finished recordeddate responseid recipient \
    externalreference location distributionchannel userlanguage qrecaptcha timestamp time date starttime completiontime \
    email age gender sex consent note comment remark text annotationid leadtime createdat updatedat median sd std sum avg \
    タイムスタンプ 年齢 性別 備考 コメント";
const RATER_STARTS: &str =
    "r rater annotator coder judge worker evaluator reviewer rating score 評価者 評定者 評価 アノテータ";
const ITEM_STARTS: &str = "q item dialog chat conversation 問 項目 対話";
const QUESTIONS: &str = "fluency coherence naturalness quality engagement engagingness relevance similarity satisfaction \
    empathy rapport overall consistency informativeness politeness helpfulness 自然さ 満足度 類似度";
/// More different labels than this are free text.
const MOST_LABELS: usize = 12;

/// What each of the columns stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Raters,
    Items,
    Questions,
}

impl Spread {
    pub fn notice(self, header: &Header, columns: &[usize]) -> Notice {
        let names: Vec<&str> = columns.iter().map(|&column| header.row.cell(column).trim()).collect();
        let names = names.join(", ").chars().take(300).collect();
        match self {
            Spread::Raters => Notice::RaterColumns { names },
            Spread::Items => Notice::ItemColumns { names },
            Spread::Questions => Notice::QuestionColumns { names },
        }
    }
}

/// Whether a name is one of `starts`, or goes on from one as `rater2` does.
fn starts_with_any(name: &str, starts: &str) -> bool {
    let folded = fold(name);
    starts.split_whitespace().any(|start| match folded.strip_prefix(start) {
        Some(rest) => start.chars().count() > 4 || !rest.starts_with(|c: char| c.is_ascii_alphabetic()),
        None => false,
    })
}

pub fn names_raters(header: &Header, columns: &[usize]) -> bool {
    columns.len() > 1 && columns.iter().all(|&column| starts_with_any(header.row.cell(column), RATER_STARTS))
}

/// For a table with an id in each row, and no column of raters.
pub fn spread_beside_id(header: &Header, id: usize, columns: &[usize]) -> Spread {
    let names = || columns.iter().map(|&column| header.row.cell(column));
    let is_bare_id = fold(header.row.cell(id)) == "id";
    if names_raters(header, columns) {
        Spread::Raters
    } else if is_bare_id && names().all(|name| starts_with_any(name, ITEM_STARTS)) {
        Spread::Items
    } else if columns.len() == 1
        || names().any(|name| starts_with_any(name, QUESTIONS) || starts_with_any(name, "q question"))
    {
        Spread::Questions
    } else {
        Spread::Raters
    }
}

pub fn holds_results(rows: &[Row], column: usize) -> bool {
    rows.iter().any(|row| answer::in_json_cell(row.cell(column)).is_some())
}

/// Of the columns that are not `taken`, those that hold answers: numbers on one scale, or labels that they share.
pub fn answer_columns(header: &Header, rows: &[Row], taken: &[usize]) -> Vec<usize> {
    let mut scales = Vec::new();
    let mut labelled: Vec<(usize, HashSet<&str>)> = Vec::new();
    for (column, name) in header.row.cells.iter().enumerate() {
        if taken.contains(&column) || name.trim().is_empty() || is_total(name) || starts_with_any(name, DETAILS) {
            continue;
        }
        let cells: Vec<&str> =
            rows.iter().map(|row| row.cell(column).trim()).filter(|cell| !number::is_missing(cell)).collect();
        let as_number =
            |cell: &&str| answer::value(&answer::in_json_cell(cell).unwrap_or((*cell).to_owned()), &[]).ok()?;
        let numbers: Vec<f64> = cells.iter().filter_map(as_number).collect();
        let labels: HashSet<&str> = cells.iter().copied().collect();
        if numbers.len() * 2 > cells.len() {
            scales.push((
                column,
                numbers.iter().copied().fold(f64::INFINITY, f64::min),
                numbers.into_iter().fold(0.0, f64::max),
            ));
        } else if !cells.is_empty() && labels.len() <= MOST_LABELS && labels.iter().all(|label| label.len() <= 60) {
            labelled.push((column, labels));
        }
    }

    let mut tops: Vec<f64> = scales.iter().map(|&(_, _, top)| top).collect();
    tops.sort_by(f64::total_cmp);
    let usual_top = tops.get(tops.len().saturating_sub(1) / 2).copied().unwrap_or_default();
    // Ages, counts and ids lie beyond the scale.
    scales.retain(|&(_, bottom, _)| bottom <= 2.0 * usual_top.max(5.0));
    let shares_labels = |(column, own): &&(usize, HashSet<&str>)| {
        labelled.iter().any(|(other, labels)| other != column && !own.is_disjoint(labels))
    };
    let shared: Vec<usize> = labelled.iter().filter(shares_labels).map(|(column, _)| *column).collect();
    if shared.len() > scales.len() {
        shared
    } else if scales.is_empty() && labelled.len() == 1 {
        vec![labelled[0].0]
    } else {
        scales.into_iter().map(|(column, _, _)| column).collect()
    }
}
