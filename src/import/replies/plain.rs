//! Candidates one a line or in a table, with or without scores.

use entrain_analysis::rerank::Candidate;
use entrain_core::error::{Cause, Result};
use entrain_core::notice::Notice;
use entrain_core::stats::mean;

use crate::cells::{Header, is_total};
use crate::{lines, number};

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

pub fn read(text: &str, notices: &mut Vec<Notice>) -> Result<Vec<Candidate>> {
    // A lone "text" heads a list only on the first line; lower down it is somebody's reply.
    let first_line = lines::numbered(text).next().map(|(line, _)| line);
    let is_header = |header: &Header| {
        header.has(TEXT) && (header.has(SCORE) || (header.row.width == 1 && Some(header.row.line) == first_line))
    };
    let mut candidates = match Header::find(text, is_header) {
        Some(header) if header.row.width > 1 => {
            let count = lines::numbered(text).take_while(|&(line, _)| line < header.row.line).count();
            notices.extend(first_line.filter(|_| count > 0).map(|line| Notice::SkippedLines { count, line }));
            read_table(&header)
        }
        header => {
            notices.extend(header.as_ref().map(|header| Notice::SkippedLines { count: 1, line: header.row.line }));
            read_list(lines::numbered(text).skip(usize::from(header.is_some())).collect(), notices)
        }
    }?;
    if ends_in_total(&candidates) {
        candidates.pop();
        notices.push(Notice::TotalRow);
    }
    Ok(candidates)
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
    let (text_column, score_column) = (header.column(TEXT)?, header.column(SCORE)?);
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

fn read_list(mut lines: Vec<(usize, &str)>, notices: &mut Vec<Notice>) -> Result<Vec<Candidate>> {
    // Where the items are numbered or bulleted, an unmarked line above them is a title.
    let marked = lines.iter().filter(|(_, line)| lines::after_marker(line).is_some()).count();
    if marked * 2 > lines.len() {
        let count = lines.iter().take_while(|(_, line)| lines::after_marker(line).is_none()).count();
        notices.extend((count > 0).then(|| Notice::SkippedLines { count, line: lines[0].0 }));
        lines =
            lines[count..].iter().map(|&(number, line)| (number, lines::after_marker(line).unwrap_or(line))).collect();
    }
    // A first column of 1, 2, 3… numbers the rows and is no score.
    let row_number = |line: &str| line.split_once('\t')?.0.trim().parse::<usize>().ok();
    let is_numbered =
        |first: usize| lines.iter().zip(first..).all(|((_, line), number)| row_number(line) == Some(number));
    if is_numbered(0) || is_numbered(1) {
        lines.iter_mut().for_each(|(_, line)| *line = line.split_once('\t').map_or(*line, |(_, rest)| rest));
    }
    lines.iter_mut().for_each(|(_, line)| *line = line.trim_matches(' ').trim_end_matches('\t'));

    let layouts = ['\t', '|', ';', ',', ' ']
        .into_iter()
        .flat_map(|separator| [false, true].map(|score_first| Layout { separator, score_first }));
    let fit = |layout: &Layout| lines.iter().filter(|(_, line)| layout.scored(line).is_some()).count();
    let is_likely =
        |layout: &Layout| if layout.separator == '\t' { fit(layout) > 0 } else { fit(layout) * 2 > lines.len() };
    let layout = layouts.filter(is_likely).min_by_key(|layout| std::cmp::Reverse(fit(layout)));
    // A second column that holds no score is a mistake, not more text.
    let has_columns = lines.iter().filter(|(_, line)| line.trim().contains('\t')).count() * 2 > lines.len();
    let layout = layout.or(has_columns.then_some(Layout { separator: '\t', score_first: false }));

    let candidates = lines.iter().map(|&(number, line)| {
        let (text, logprob) = match layout.map(|layout| (layout.separator, layout.scored(line), layout.split(line))) {
            Some((_, Some((text, score)), _)) => (unquoted(text), Some(score)),
            Some(('\t', None, Some((text, cell)))) => {
                (unquoted(text), optional_score(&unquoted(cell)).map_err(|error| error.at_line(number))?)
            }
            Some((',' | ';' | '|', None, Some((text, "")))) => (unquoted(text), None),
            _ => (line.trim().to_owned(), None),
        };
        Ok(Candidate { text, logprob })
    });
    candidates.collect()
}

/// Undoes a spreadsheet's quoting.
fn unquoted(cell: &str) -> String {
    match cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => inner.replace("\"\"", "\""),
        _ => cell.to_owned(),
    }
}
