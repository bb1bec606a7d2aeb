//! Candidates one a line or in a table, with or without scores.

use std::collections::BTreeSet;

use entrain_analysis::rerank::{Candidate, LeftOut};
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;
use entrain_core::stats::mean;

use super::{List, chatbot};
use crate::cells::{Header, is_total};
use crate::{lines, number};

/// A notice names this many lines at most.
const NAMED_LINES: usize = 20;

pub const TEXT: &[&str] = &[
    "text",
    "candidate",
    "candidates",
    "reply",
    "response",
    "hypothesis",
    "utterance",
    "content",
    "候補",
    "応答",
    "発話",
    "テキスト",
];
pub const SCORE: &[&str] = &[
    "logprob",
    "logprobs",
    "loglikelihood",
    "logp",
    "likelihood",
    "score",
    "probability",
    "prob",
    "対数尤度",
    "尤度",
    "スコア",
];

/// The lines in `kept` are replies, whatever they look like.
pub fn read(text: &str, kept: &BTreeSet<usize>) -> Result<List> {
    // A lone "text" heads a list only on the first line; lower down it is somebody's reply.
    let first_line = lines::numbered(text).next().map(|(line, _)| line);
    let is_header = |header: &Header| {
        header.has(TEXT) && (header.has(SCORE) || (header.row.width == 1 && Some(header.row.line) == first_line))
    };
    let mut list = List::default();
    match Header::find(text, is_header) {
        Some(header) if header.row.width > 1 => {
            let count = lines::numbered(text).take_while(|&(line, _)| line < header.row.line).count();
            if let Some(line) = first_line.filter(|_| count > 0) {
                list.notices.push(Notice::SkippedLines { count, line });
            }
            list.candidates = read_table(&header)?;
        }
        header => {
            let mut numbered: Vec<(usize, &str)> = lines::numbered(text).collect();
            if header.is_some_and(|header| !kept.contains(&header.row.line)) && !numbered.is_empty() {
                let (line, name) = numbered.remove(0);
                list.left_out.push(LeftOut { line, text: name.trim().to_owned(), is_part: false });
            }
            let sorted = chatbot::sort(&numbered, kept);
            list.left_out.extend(sorted.left_out);
            list.notices.extend(left_out_notices(&list.left_out));
            list.candidates = read_list(sorted.replies.iter().map(|(line, text)| (*line, text.as_str())).collect())?;
        }
    }
    if ends_in_total(&list.candidates) {
        list.candidates.pop();
        list.notices.push(Notice::TotalRow);
    }
    Ok(list)
}

fn left_out_notices(left_out: &[LeftOut]) -> Vec<Notice> {
    let (parts, whole): (Vec<&LeftOut>, Vec<&LeftOut>) = left_out.iter().partition(|left_out| left_out.is_part);
    let mut notices = Vec::new();
    if !whole.is_empty() {
        notices.push(Notice::NotReplies { count: whole.len(), lines: line_numbers(&whole) });
    }
    if !parts.is_empty() {
        notices.push(Notice::LabelsLeftOut { count: parts.len(), lines: line_numbers(&parts) });
    }
    notices
}

fn line_numbers(left_out: &[&LeftOut]) -> String {
    let mut numbers: Vec<String> = left_out.iter().take(NAMED_LINES).map(|part| part.line.to_string()).collect();
    if left_out.len() > NAMED_LINES {
        numbers.push("…".to_owned());
    }
    numbers.join(", ")
}

/// "Average" can be somebody's reply, so the score must also be the sum or the mean of those above it.
fn ends_in_total(candidates: &[Candidate]) -> bool {
    let [above @ .., Candidate { text, logprob: Some(score) }] = candidates else { return false };
    let scores: Vec<f64> = above.iter().filter_map(|candidate| candidate.logprob).collect();
    let is_rounded_from = |exact: f64| (score - exact).abs() <= 0.01;
    is_total(text)
        && scores.len() > 1
        && (is_rounded_from(scores.iter().sum()) || mean(&scores).is_some_and(is_rounded_from))
}

fn read_table(header: &Header) -> Result<Vec<Candidate>> {
    let text_column = header.column(TEXT)?;
    let score_column = header.column(SCORE)?;
    let candidates = header.body()?.map(|row| {
        let row = row?;
        let cell =
            |column: Option<usize>| column.and_then(|column| row.cells.get(column)).map_or("", |cell| cell.trim());
        let logprob = optional_score(cell(score_column)).map_err(|error| error.at_line(row.line))?;
        Ok(Candidate { text: cell(text_column).to_owned(), logprob })
    });
    candidates.collect()
}

pub fn optional_score(text: &str) -> Result<Option<f64>> {
    let score = || number::read(text).ok_or_else(|| Cause::NotAScore { value: text.to_owned() });
    Ok((!number::is_missing(text)).then(score).transpose()?)
}

#[derive(Clone, Copy)]
struct Layout {
    separator: char,
    score_first: bool,
}

impl Layout {
    /// The text and the score cell of a line that has this separator.
    fn split(self, line: &str) -> Option<(&str, &str)> {
        let (text, cell) = match self.score_first {
            true => line.split_once(self.separator).map(|(cell, text)| (text, cell))?,
            false => line.rsplit_once(self.separator)?,
        };
        Some((text.trim_matches(|c: char| c.is_whitespace() || c == '|'), cell.trim()))
    }

    /// Outside a tab, only what looks like a log-likelihood is a score: "see you at 5" has none.
    fn scored(self, line: &str) -> Option<(&str, f64)> {
        let (text, cell) = self.split(line)?;
        // In a cell of its own, brackets may be an accountant's minus sign.
        let wrapping: &[char] = if self.separator == ' ' { &['(', ')', '[', ']', ':'] } else { &['"'] };
        let value = number::read(cell.trim_matches(wrapping))?;
        let is_marked = self.separator == '\t' || value < 0.0 || (value <= 1.0 && cell.contains('.'));
        is_marked.then_some((text, value))
    }
}

fn read_list(mut lines: Vec<(usize, &str)>) -> Result<Vec<Candidate>> {
    let is_numbered = is_numbered_from(0, &lines) || is_numbered_from(1, &lines);
    for (_, line) in &mut lines {
        if is_numbered && let Some((_, rest)) = line.split_once('\t') {
            *line = rest;
        }
        *line = line.trim_matches(' ').trim_end_matches('\t');
    }
    let layout = find_layout(&lines);
    let mut candidates = Vec::new();
    for (number, line) in lines {
        candidates.push(read_line(line, layout).map_err(|error| error.at_line(number))?);
    }
    Ok(candidates)
}

/// A first column of 1, 2, 3… numbers the rows and is no score.
fn is_numbered_from(first: usize, lines: &[(usize, &str)]) -> bool {
    let row_number = |line: &str| line.split_once('\t')?.0.trim().parse::<usize>().ok();
    lines.iter().zip(first..).all(|((_, line), number)| row_number(line) == Some(number))
}

/// The layout that finds a score in the most lines.
fn find_layout(lines: &[(usize, &str)]) -> Option<Layout> {
    let mut best = None;
    let mut most = 0;
    for separator in ['\t', '|', ';', ',', ' '] {
        for score_first in [false, true] {
            let layout = Layout { separator, score_first };
            let scored = lines.iter().filter(|(_, line)| layout.scored(line).is_some()).count();
            if scored > most && (separator == '\t' || scored * 2 > lines.len()) {
                best = Some(layout);
                most = scored;
            }
        }
    }
    // A second column that holds no score is a mistake, not more text.
    let has_columns = lines.iter().filter(|(_, line)| line.trim().contains('\t')).count() * 2 > lines.len();
    if best.is_none() && has_columns { Some(Layout { separator: '\t', score_first: false }) } else { best }
}

fn read_line(line: &str, layout: Option<Layout>) -> Result<Candidate> {
    if let Some(layout) = layout {
        if let Some((text, score)) = layout.scored(line) {
            return Ok(Candidate { text: unquoted(text), logprob: Some(score) });
        }
        match (layout.separator, layout.split(line)) {
            ('\t', Some((text, cell))) => {
                return Ok(Candidate { text: unquoted(text), logprob: optional_score(&unquoted(cell))? });
            }
            (',' | ';' | '|', Some((text, ""))) => return Ok(Candidate { text: unquoted(text), logprob: None }),
            _ => {}
        }
    }
    Ok(Candidate { text: line.trim().to_owned(), logprob: None })
}

/// Undoes a spreadsheet's quoting.
fn unquoted(cell: &str) -> String {
    match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => inner.replace("\"\"", "\""),
        _ => cell.to_owned(),
    }
}
