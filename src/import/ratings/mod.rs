//! Ratings in a table of their own, and joining them to the dialogues.

mod join;

use std::collections::BTreeSet;

use entrain_core::error::{Cause, Result};
use entrain_core::normalise::is_blank;
use entrain_core::notice::Notice;
use entrain_core::spreadsheet;

pub use self::join::join;
use super::cells::{Header, is_total};
use super::columns::{DIALOGUE, RATING, SPEAKER, TURN};
use super::{fold, lines, number};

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
const OTHER_DIALOGUE: &[&str] = &["file", "filename", "item", "itemid", "id", "ファイル"];

/// One row. What is not given is empty.
pub struct Given {
    pub line: usize,
    pub dialogue: String,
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

pub fn read(text: &str, notices: &mut Vec<Notice>) -> Result<Vec<Given>> {
    let (text, ratings, dialogues) =
        (lines::cleaned(text), [RATING, OTHER_RATING].concat(), [DIALOGUE, OTHER_DIALOGUE].concat());
    let header =
        Header::find(&text, |header| header.has(&ratings) && header.has(&dialogues)).ok_or(Cause::NoRatingsHeader)?;
    // Here "participant" or "name" is as likely to be who rated as who was rated.
    let speakers = &SPEAKER[..SPEAKER.iter().position(|&name| name == "participant").unwrap_or(1)];
    let columns = [&dialogues, speakers, TURN, QUESTION, &ratings, RATER, &["answerkind"], &["seconds"], TIME, WORDING]
        .map(|names| header.column(names));
    let columns = columns.into_iter().collect::<Result<Vec<_>>>()?;
    let mut skipped: Vec<usize> =
        lines::numbered(&text).map(|(line, _)| line).take_while(|&line| line < header.row.line).collect();
    let mut rows: Vec<Given> = Vec::new();
    for row in header.body()? {
        let row = row?;
        let cell = |index: usize| {
            columns[index]
                .and_then(|column| row.cells.get(column))
                .map_or("", |cell| spreadsheet::unguarded(cell.trim()))
        };
        let [dialogue, speaker, turn, question, rating, rater, kind, seconds, time, wording] =
            std::array::from_fn(|index| cell(index).to_owned());
        let is_total = is_total(&dialogue);
        // "None" can be one of a choice's answers, and anything can be a note.
        let is_answer = fold(&rating) == "none" || (!is_blank(&rating) && ["choice", "note"].contains(&kind.as_str()));
        if is_total || (number::is_missing(&rating) && !is_answer) {
            skipped.extend((is_total || row.width == 1).then_some(row.line));
        } else if is_blank(&dialogue) {
            return Err(Cause::NoRatedDialogue.at_line(row.line));
        } else {
            rows.push(Given {
                line: row.line,
                dialogue,
                speaker,
                turn,
                question,
                rating,
                rater,
                kind,
                seconds,
                time,
                wording,
            });
        }
    }
    notices.extend(skipped.first().map(|&line| Notice::SkippedLines { count: skipped.len(), line }));
    Ok(rows)
}

pub fn questions(rows: &[Given]) -> Vec<String> {
    rows.iter().map(|row| &row.question).collect::<BTreeSet<_>>().into_iter().cloned().collect()
}
